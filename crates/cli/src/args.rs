//! Arguments that several commands take.

use gemfall_core::MAX_EXACT;

/// The help of a `LEVEL` argument.
pub(crate) const LEVEL: &str = "A level file, - for standard input, or a built-in level's name";
/// The help of a `LEVEL…` argument.
pub(crate) const LEVELS: &str =
    "Level files, folders of them, - for standard input, or built-in levels' names";

/// Reads a `--seed`.
pub(crate) fn seed(text: &str) -> Result<u64, String> {
    let seed = text.parse().ok().filter(|&seed| seed <= MAX_EXACT);
    seed.ok_or_else(|| format!("write a whole number from 0 to {MAX_EXACT}"))
}
