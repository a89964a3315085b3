//! What an editor of level files needs: every problem with its place, and changes that keep comments.

pub use super::encoding::decode;
#[doc(hidden)]
pub use super::encoding::encode_like;
use super::grid::GridText;
use super::legend::Legend;
use super::report::Report;
pub use super::rewrite::rewrite;
use super::{read, slips};
use crate::{Game, Level, LevelError, Problem, Setup};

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
}

/// Reads and checks `text`, and deals it with its own seed.
///
/// ```
/// let found = gemfall_core::edit::inspect("board = 'R R R'");
/// assert_eq!(found.errors[0].cells, [0, 1, 2]);
/// assert_eq!(found.setup.unwrap().width, 3);
/// ```
pub fn inspect(text: &str) -> Inspection {
    let (tree, slips) = match slips::parse(text) {
        Ok(parsed) => parsed,
        Err(error) => return Inspection { errors: error.problems().to_vec(), ..Inspection::default() },
    };
    let mut reading = read::read(text, &tree, slips);
    let setup = reading.report.is_empty().then(|| reading.setup.clone());
    reading.check();
    let mut level = reading.report.is_empty().then(|| Level::checked(reading.setup.clone()));
    if let Some(Err(error)) = level.as_ref().map(|level| Game::new(level, level.seed())) {
        let error = error.to_string();
        let (message, help) = error.split_once("; ").unwrap_or((&error, "try another seed"));
        let problem = Problem::about("board", message.to_owned()).help(help);
        reading.report.add(reading.span_of(&problem), problem);
        level = None;
    }
    let mut warnings = Report::default();
    for warning in level.iter().flat_map(Level::warnings) {
        let span = if warnings.is_full() { None } else { reading.span_of(&warning) };
        warnings.add(span, warning);
    }
    Inspection { setup, level, errors: reading.report.finish(text), warnings: warnings.finish(text) }
}

/// Reads rows of cells, as pasted from a spreadsheet, into a setup that has defaults for everything else.
/// The legend of the level file `text`, if it has one, holds for the rows.
///
/// ```
/// let pasted = gemfall_core::edit::paste("1\t2\n2\t#", "legend = { 1 = 'R', 2 = 'S' }")?;
/// assert_eq!((pasted.width, pasted.board[3]), (2, gemfall_core::Cell::Hole));
/// # Ok::<(), gemfall_core::LevelError>(())
/// ```
#[doc(hidden)]
pub fn paste(rows: &str, text: &str) -> Result<Setup, LevelError> {
    super::encoding::check_length(rows.len())?;
    let legend: Legend =
        slips::parse(text).map(|(tree, slips)| read::read(text, &tree, slips).legend).unwrap_or_default();
    let source =
        GridText { key: "board", text: rows, offsets: (0..=rows.len()).collect(), whole: 0..rows.len() };
    let mut report = Report::default();
    let setup = source
        .split(&|row| legend.first_name(row), &mut report)
        .map(|grid| Setup { board: grid.cells(&legend, &mut report), ..Setup::new(grid.width, grid.height) });
    setup.filter(|_| report.is_empty()).ok_or_else(|| LevelError::new(report.finish(rows)))
}
