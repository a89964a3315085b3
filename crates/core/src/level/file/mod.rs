//! Level files: reading them as people write them, and writing them back.

#[cfg(feature = "builtin")]
pub mod builtin;
pub mod edit;
mod legend;
mod read;
mod rewrite;
#[cfg(feature = "schema")]
mod schema;
mod sources;
mod text;
mod write;

use std::str::FromStr;

pub use sources::Load;
use sources::{Sources, no_files};
use text::encoding;

use super::{Level, LevelError};

impl Level {
    /// The size of the largest level file that is read, with all that it includes: 1 MB.
    pub const MAX_BYTES: usize = encoding::MAX_BYTES;

    /// Reads a level file's text, in TOML or JSON. The error lists all that is wrong with it, and where.
    /// It can include only built-in kits.
    ///
    /// ```
    /// use gemfall_core::Level;
    ///
    /// assert_eq!(Level::from_toml("size = '8x6'")?.height(), 6);
    ///
    /// let error = Level::from_toml("size = '8x6'\nmvoes = 10").unwrap_err();
    /// assert_eq!(error.in_file("a.toml"), "a.toml:2:1: `mvoes` is unknown; did you mean `moves`?");
    /// # Ok::<(), gemfall_core::LevelError>(())
    /// ```
    pub fn from_toml(text: &str) -> Result<Level, LevelError> {
        Level::from_toml_with(text, &no_files)
    }

    /// As [`from_toml`](Level::from_toml), for a level that may include files, which `load` gives.
    ///
    /// ```
    /// let load = |path: &str| match path {
    ///     "pieces.toml" => Ok(b"piece.egg = { loose = true }".to_vec()),
    ///     _ => Err("it does not exist".to_owned()),
    /// };
    /// let level = gemfall_core::Level::from_toml_with("include = 'pieces.toml'\nboard = '? egg ?'", &load)?;
    /// assert!(level.to_toml().contains("egg = { loose = true }"));
    /// # Ok::<(), gemfall_core::LevelError>(())
    /// ```
    pub fn from_toml_with(text: &str, load: Load) -> Result<Level, LevelError> {
        let sources = Sources::new(text, load);
        let mut reading = read::read(&sources, false);
        reading.check();
        if reading.report.is_empty() {
            Ok(Level::checked(reading.setup))
        } else {
            Err(LevelError::new(sources.finish(reading.report)))
        }
    }

    /// Reads a level file in UTF-8, UTF-16 or Windows-1252.
    pub fn from_bytes(bytes: &[u8]) -> Result<Level, LevelError> {
        Level::from_toml(&encoding::decode(bytes)?)
    }

    /// The level as a file's text, without the settings that are at their defaults. It includes
    /// nothing: all that the level took from other files is written out.
    pub fn to_toml(&self) -> String {
        write::write(self.setup())
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Level, LevelError> {
        Level::from_toml(text)
    }
}
