//! The files in and below a folder that may be levels.

use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

/// Which files of a folder are levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Formats {
    /// Those named `.toml`.
    #[default]
    Toml,
    /// Those named `.toml` or `.json`.
    TomlAndJson,
}

#[derive(Default)]
pub(crate) struct Walk {
    /// What is named like a level, and the folders that cannot be read: opening one of those says why.
    pub(crate) files: Vec<PathBuf>,
    /// What is nearly a level, and what to do about it.
    pub(crate) strays: Vec<(PathBuf, &'static str)>,
    formats: Formats,
    entered: HashSet<PathBuf>,
    linked: BTreeSet<PathBuf>,
}

impl Walk {
    pub(crate) fn of(folder: &Path, formats: Formats) -> Walk {
        let mut walk = Walk { formats, ..Walk::default() };
        walk.enter(folder);
        // Links come last, so that a folder that can be reached in two ways goes by its own name.
        while let Some(link) = walk.linked.pop_first() {
            walk.enter(&link);
        }
        walk.files.sort_by_cached_key(|path| natural_order(path));
        walk.strays.sort();
        walk
    }

    fn enter(&mut self, folder: &Path) {
        if fs::canonicalize(folder).is_ok_and(|real| !self.entered.insert(real)) {
            return;
        }
        match fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>) {
            Ok(entries) => entries.iter().for_each(|entry| self.visit(entry.path())),
            Err(_) => self.files.push(folder.to_owned()),
        }
    }

    fn visit(&mut self, path: PathBuf) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let is_level = |name: &str| {
            name.ends_with(".toml") || self.formats == Formats::TomlAndJson && name.ends_with(".json")
        };
        match fs::metadata(&path) {
            _ if name.starts_with('.') => {}
            Ok(found) if found.is_dir() && path.is_symlink() => _ = self.linked.insert(path),
            Ok(found) if found.is_dir() => self.enter(&path),
            // Opening a pipe would wait for a writer.
            Ok(found) if is_level(&name) && !found.is_file() => {
                self.strays.push((path, "it is a pipe or a device, not a file"));
            }
            _ if is_level(&name) => self.files.push(path),
            Err(_) if path.is_symlink() => self.strays.push((path, "it is a link that leads nowhere")),
            // Notepad and TextEdit add the ending, and file managers hide it.
            _ if name.strip_suffix(".txt").is_some_and(is_level) => {
                self.strays.push((path, "take .txt off its name"));
            }
            _ => {}
        }
    }
}

/// A key that sorts `level-2` before `level-10`.
pub fn natural_order(path: &Path) -> (String, PathBuf) {
    let signs: Vec<char> = path.to_string_lossy().to_lowercase().chars().collect();
    let runs = signs.chunk_by(|one, other| one.is_ascii_digit() && other.is_ascii_digit());
    let padded = runs.map(|run| match String::from_iter(run) {
        number if run[0].is_ascii_digit() => format!("{number:0>20}"),
        sign => sign,
    });
    (padded.collect(), path.to_owned())
}
