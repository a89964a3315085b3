//! Matching the levels of two versions of a folder.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// The levels of an old folder and a new one, matched by their paths within them.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Versions {
    /// The old and the new version of each level that both have, in the new folder's order.
    pub pairs: Vec<(PathBuf, PathBuf)>,
    /// The levels that only the new one has.
    pub added: Vec<PathBuf>,
    /// The levels that only the old one has.
    pub removed: Vec<PathBuf>,
}

impl Versions {
    /// From each folder and the levels that were [found](crate::find) in it.
    pub fn of((old_folder, old): (&Path, &[PathBuf]), (new_folder, new): (&Path, &[PathBuf])) -> Versions {
        let by_name: HashMap<_, _> = old.iter().map(|path| (name_in(old_folder, path), path)).collect();
        let (mut versions, mut kept) = (Versions::default(), HashSet::new());
        for path in new {
            match by_name.get(&name_in(new_folder, path)) {
                Some(&before) => {
                    kept.insert(before);
                    versions.pairs.push((before.clone(), path.clone()));
                }
                None => versions.added.push(path.clone()),
            }
        }
        versions.removed = old.iter().filter(|path| !kept.contains(path)).cloned().collect();
        versions
    }
}

/// A level's path in its folder, without the ending that a built-in level lacks.
fn name_in(folder: &Path, level: &Path) -> PathBuf {
    let name = level.strip_prefix(folder).unwrap_or(level);
    if name.extension().is_some_and(|ending| ending == "toml") {
        name.with_extension("")
    } else {
        name.to_owned()
    }
}
