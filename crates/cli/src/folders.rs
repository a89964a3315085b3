//! From folders to the levels in them.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Error, anyhow};
use gemfall_core::builtin;

use crate::output;

/// The arguments, with each folder replaced by the `.toml` files in and below it, in natural order.
/// The built-in levels have folders too, such as `journey`.
///
/// A folder that is unreadable, or that was named and gives no level, stays in the list. It then fails as a
/// wrong level does, and stops no other.
pub(crate) fn expand(arguments: &[PathBuf]) -> Vec<PathBuf> {
    let levels = |argument: &PathBuf| {
        let mut found = Vec::new();
        if argument.is_dir() {
            let mut misnamed = Vec::new();
            gather(argument, &mut found, &mut misnamed);
            found.sort_by_cached_key(|path| natural_order(path));
            misnamed.sort();
            for path in misnamed {
                output::warning(format_args!("{} is left out; take .txt off its name", path.display()));
            }
        } else if !argument.exists() {
            found.extend(built_in(argument).map(PathBuf::from));
        }
        if found.is_empty() { vec![argument.clone()] } else { found }
    };
    arguments.iter().flat_map(levels).collect()
}

/// The built-in levels at or below a path.
pub(crate) fn built_in(path: &Path) -> impl Iterator<Item = &'static str> {
    builtin::names().filter(move |name| Path::new(name).starts_with(path))
}

/// Why a folder cannot be opened as a level.
pub(crate) fn error(folder: &Path) -> Error {
    let (shown, mut found) = (folder.display(), Vec::new());
    gather(folder, &mut found, &mut Vec::new());
    match fs::read_dir(folder) {
        Err(error) => anyhow!(error).context(format!("cannot read {shown}")),
        Ok(_) if found.is_empty() => anyhow!("{shown} holds no .toml file"),
        Ok(_) => anyhow!("{shown} is a folder; name one level file"),
    }
}

fn gather(folder: &Path, found: &mut Vec<PathBuf>, misnamed: &mut Vec<PathBuf>) {
    let Ok(entries) = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>) else {
        return found.push(folder.to_owned());
    };
    for entry in entries {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if name.starts_with('.') {
            continue;
        }
        // A link to a folder is not followed, as it may lead round in a circle.
        if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            gather(&entry.path(), found, misnamed);
        } else if name.ends_with(".toml") {
            found.push(entry.path());
        } else if name.ends_with(".toml.txt") {
            // Notepad and TextEdit add the ending, and file managers hide it.
            misnamed.push(entry.path());
        }
    }
}

/// A key that sorts `level-2` before `level-10`.
fn natural_order(path: &Path) -> (String, PathBuf) {
    let signs: Vec<char> = path.to_string_lossy().to_lowercase().chars().collect();
    let runs = signs.chunk_by(|one, other| one.is_ascii_digit() && other.is_ascii_digit());
    let padded = runs.map(|run| match String::from_iter(run) {
        number if run[0].is_ascii_digit() => format!("{number:0>20}"),
        sign => sign,
    });
    (padded.collect(), path.to_owned())
}
