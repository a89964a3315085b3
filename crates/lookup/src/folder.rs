//! From a folder to its levels.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use crate::names::built_in;
use crate::source::Source;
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

/// The levels in and below a folder, with `2` before `10` and without hidden ones. A file that another
/// includes is no level. Linked folders are followed, and each is read once. The built-in levels have folders too, such as `journey`.
///
/// Any other name stands for itself, and so does a folder that gives no level: opening it says why.
pub fn find(name: &Path, formats: Formats) -> Found {
    let mut found = Found::default();
    if name.is_dir() {
        let Walk { files, mut strays, .. } = Walk::of(name, formats);
        let unused_kits;
        (found.levels, unused_kits) = without_kits(files);
        strays.extend(
            unused_kits.into_iter().map(|kit| (kit, "it has no board, and no level here includes it")),
        );
        found.left_out = strays.into_iter().map(|(path, reason)| LeftOut { path, reason }).collect();
    } else if !name.exists() && !name.as_os_str().is_empty() {
        found.levels.extend(built_in(name).map(PathBuf::from));
    }
    if found.levels.is_empty() {
        found.levels.push(name.to_owned());
    }
    found
}

/// The files that no other includes: the levels, and the kits that nothing uses.
fn without_kits(files: Vec<PathBuf>) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let (mut included, mut kits) = (HashSet::new(), HashSet::new());
    for file in &files {
        // One that cannot be read stays, and says why when it is opened.
        let Ok(source) = Source::open(file) else { continue };
        // Most files can be passed over without being parsed.
        let text = source.text.to_lowercase();
        if text.contains("include") {
            let reached: HashSet<_> = source.includes().iter().flat_map(fs::canonicalize).collect();
            // The files of a ring stay, or its error would never show.
            if fs::canonicalize(file).is_ok_and(|itself| !reached.contains(&itself)) {
                included.extend(reached);
            }
        }
        if !plainly_has_a_board(&text) && source.is_kit() {
            kits.insert(file.clone());
        }
    }
    let alone =
        files.into_iter().filter(|file| !fs::canonicalize(file).is_ok_and(|real| included.contains(&real)));
    alone.partition(|file| !kits.contains(file))
}

/// Whether a line above the first table sets `board` or `size`.
fn plainly_has_a_board(text: &str) -> bool {
    let top = text.lines().map(str::trim_start).take_while(|line| !line.starts_with('['));
    top.filter_map(|line| line.split_once('=')).any(|(key, _)| matches!(key.trim_end(), "board" | "size"))
}
