//! From a folder to its levels.

use std::fmt;
use std::path::{Path, PathBuf};

use crate::names::built_in;
use crate::walk::{Formats, Walk};

/// What a name stands for.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Found {
    /// The names to [open](crate::Source::open).
    pub levels: Vec<PathBuf>,
    /// What the user may have taken for a level.
    pub left_out: Vec<LeftOut>,
}

/// Something in a folder that gives no level. It displays as a warning.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LeftOut {
    /// Where it is.
    pub path: PathBuf,
    reason: &'static str,
}

impl fmt::Display for LeftOut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is left out; {}", self.path.display(), self.reason)
    }
}

/// The levels in and below a folder, with `2` before `10` and without hidden ones. Linked folders are
/// followed, and each is read once. The built-in levels have folders too, such as `journey`.
///
/// Any other name stands for itself, and so does a folder that gives no level: opening it says why.
pub fn find(name: &Path, formats: Formats) -> Found {
    let mut found = Found::default();
    if name.is_dir() {
        let Walk { files, strays, .. } = Walk::of(name, formats);
        found.levels = files;
        found.left_out = strays.into_iter().map(|(path, reason)| LeftOut { path, reason }).collect();
    } else if !name.exists() && !name.as_os_str().is_empty() {
        found.levels.extend(built_in(name).map(PathBuf::from));
    }
    if found.levels.is_empty() {
        found.levels.push(name.to_owned());
    }
    found
}
