//! What an editor of level files needs: every problem with its place, and changes that keep comments.

use super::read::{self, Reading};
pub use super::rewrite::{rewrite, rewrite_with};
use super::sources::{Load, Sources, no_files};
use super::text::encoding::check_length;
pub use super::text::encoding::decode;
#[doc(hidden)]
pub use super::text::encoding::encode_like;
use super::text::report::{self, Report};
use crate::level::check;
use crate::{Game, Kind, Level, LevelError, Name, Problem, Setup};

/// All that can be said of a level file's text.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Inspection {
    /// What the text says, if every value in it could be read. It may still be no level, as with a line on
    /// the board.
    pub setup: Option<Setup>,
    /// The level, if there is no error.
    pub level: Option<Level>,
    /// The errors, in the order of the text.
    pub errors: Vec<Problem>,
    /// What is legal but surely unmeant. Only a level without errors has warnings.
    pub warnings: Vec<Problem>,
    /// Every kind that the level can use, in the order of its files. The setup leaves out unused included ones.
    #[doc(hidden)]
    pub kinds: Vec<Kind>,
    /// Those of the kinds that come from an included file or a built-in kit, and its path or name.
    #[doc(hidden)]
    pub included: Vec<(Name, String)>,
    /// Whether the text has keys but no board, and so is only for levels to include.
    #[doc(hidden)]
    pub is_kit: bool,
}

/// Reads and checks `text`, and deals it with its own seed.
///
/// ```
/// let found = gemfall_core::edit::inspect("board = 'R R R'");
/// assert_eq!(found.errors[0].cells, [0, 1, 2]);
/// assert_eq!(found.setup.unwrap().width, 3);
/// ```
pub fn inspect(text: &str) -> Inspection {
    inspect_with(text, &no_files)
}

/// As [`inspect`], for a level that may include files.
pub fn inspect_with(text: &str, load: Load) -> Inspection {
    let sources = Sources::new(text, load);
    let mut reading = read::read(&sources, false);
    let setup = reading.report.is_empty().then(|| reading.setup.clone());
    reading.check();
    let mut level = reading.report.is_empty().then(|| Level::checked(reading.setup.clone()));
    if let Some(Err(error)) = level.as_ref().map(|level| Game::new(level, level.seed())) {
        let (message, help) = error.parts();
        reading.add(vec![Problem::about("board", message).help(help)]);
        level = None;
    }
    let mut warnings = Report::default();
    for warning in level.iter().flat_map(Level::warnings) {
        let span = if warnings.is_full() { None } else { reading.span_of(&warning) };
        warnings.add(span, warning);
    }
    Inspection { setup, level, warnings: sources.finish(warnings), ..found(&sources, reading) }
}

/// Reads a file that is only for levels to include, and checks each of its kinds. It gives no level. Its setup
/// has a board of one cell, and can be changed and given to [`rewrite_with`].
#[doc(hidden)]
pub fn inspect_kit(text: &str, load: Load) -> Inspection {
    let sources = Sources::new(text, load);
    let mut reading = read::read(&sources, true);
    let setup = reading.report.is_empty().then(|| reading.setup.clone());
    let (mut kinds, mut problems) =
        (Vec::from_iter(reading.kinds.iter().map(|(kind, _)| kind.clone())), Vec::new());
    kinds.sort_unstable_by_key(|kind| kind.name);
    check::kinds::check(&kinds, &mut problems);
    reading.add(problems);
    Inspection { setup, ..found(&sources, reading) }
}

fn found(sources: &Sources, reading: Reading) -> Inspection {
    let included = reading.kinds.iter().filter(|(_, given)| given.file > 0);
    Inspection {
        included: included.map(|(kind, given)| (kind.name, sources.files[given.file].path.clone())).collect(),
        is_kit: reading.is_kit(),
        kinds: reading.kinds.into_iter().map(|(kind, _)| kind).collect(),
        errors: sources.finish(reading.report),
        ..Inspection::default()
    }
}

/// The path of every file that `text` includes, itself or through another, whether or not it can be read.
///
/// ```
/// let load = |_: &str| Ok(b"include = 'art.json'".to_vec());
/// let text = "include = ['kit/standard', 'kits/all.toml']";
/// assert_eq!(gemfall_core::edit::includes(text, &load), ["kits/all.toml", "kits/art.json"]);
/// ```
#[doc(hidden)]
pub fn includes(text: &str, load: Load) -> Vec<String> {
    Sources::new(text, load).included_files()
}

/// Reads rows of cells, as pasted from a spreadsheet, into a setup that has defaults for everything else.
/// The legend of the level file `text`, if it has one, holds for the rows, which may name its kinds.
///
/// ```
/// let no_files = |_: &str| Err("it does not exist".to_owned());
/// let pasted = gemfall_core::edit::paste("1\t2\n2\t#", "legend = { 1 = 'R', 2 = 'S' }", &no_files)?;
/// assert_eq!((pasted.width, pasted.board[3]), (2, gemfall_core::Cell::Hole));
/// # Ok::<(), gemfall_core::LevelError>(())
/// ```
#[doc(hidden)]
pub fn paste(rows: &str, text: &str, load: Load) -> Result<Setup, LevelError> {
    check_length(rows.len())?;
    let (sources, mut report) = (Sources::new(text, load), Report::default());
    let setup = read::pasted(rows, &read::read(&sources, true).legends[0], &mut report);
    setup
        .filter(|_| report.is_empty())
        .ok_or_else(|| LevelError::new(report.finish(&|problem| report::locate(problem, rows))))
}
