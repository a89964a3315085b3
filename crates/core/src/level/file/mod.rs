//! Level files: reading them as people write them, and writing them back.

#[cfg(feature = "builtin")]
pub mod builtin;
pub mod edit;
mod encoding;
mod grid;
mod legend;
mod read;
mod report;
mod rewrite;
#[cfg(feature = "schema")]
mod schema;
mod slips;
mod splice;
mod syntax;
mod values;
mod write;

use std::str::FromStr;

use super::{Level, LevelError};

/// The newest `format` that this release reads.
const FORMAT: u64 = 1;

impl Level {
    /// The size of the largest level file that is read: 1 MB.
    pub const MAX_BYTES: usize = 1_000_000;

    /// Reads a level file's text. The error lists all that is wrong with it, and where.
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
        let (tree, slips) = slips::parse(text)?;
        let mut reading = read::read(text, &tree, slips);
        reading.check();
        if reading.report.is_empty() {
            Ok(Level::checked(reading.setup))
        } else {
            Err(LevelError::new(reading.report.finish(text)))
        }
    }

    /// Reads a level file in UTF-8, UTF-16 or Windows-1252.
    pub fn from_bytes(bytes: &[u8]) -> Result<Level, LevelError> {
        Level::from_toml(&encoding::decode(bytes)?)
    }

    /// The level as a file's text, without the settings that are at their defaults.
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
