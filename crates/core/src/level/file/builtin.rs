//! The levels and kits that ship with Gemfall.

use crate::Level;

/// Each level's name and text, in the order of the names.
const LEVELS: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// The names of the built-in levels, in order: `blast`, `classic`, `jewel-match`, `journey/…`, `puzzles/…`.
pub fn names() -> impl Iterator<Item = &'static str> {
    LEVELS.iter().map(|&(name, _)| name)
}

/// The level file of the built-in level `name`.
pub fn text(name: &str) -> Option<&'static str> {
    LEVELS.iter().find(|(other, _)| *other == name).map(|&(_, text)| text)
}

/// The text of a built-in kit, such as `"kit/standard"`.
pub fn kit(name: &str) -> Option<&'static str> {
    super::sources::kit(name)
}

impl Level {
    /// The built-in level `name`, such as `"jewel-match"` or `"classic"`. [`names`] lists them.
    pub fn builtin(name: &str) -> Option<Level> {
        Some(Level::from_toml(text(name)?).ok()?.or_named(name))
    }
}
