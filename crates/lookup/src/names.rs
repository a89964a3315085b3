//! The names of built-in levels, and what a name that is nobody's may have meant.

use std::path::Path;

use gemfall_core::builtin;

/// The built-in levels at or below a path.
pub fn built_in(path: &Path) -> impl Iterator<Item = &'static str> {
    builtin::names().filter(move |name| Path::new(name).starts_with(path))
}

/// The built-in level that was likely meant by someone who mistyped it, or left out its folder or number.
pub fn nearest_built_in(given: &str) -> Option<&'static str> {
    let given = given.to_lowercase().trim_end_matches(".toml").to_owned();
    let likeness = |name: &&str| {
        let is_part = given.len() >= 4 && name.contains(&given);
        (is_part, (strsim::normalized_damerau_levenshtein(name, &given) * 100.0) as u32)
    };
    builtin::names().max_by_key(likeness).filter(|name| likeness(name) >= (false, 60))
}

/// The file whose ending was left out, or else the nearest built-in level.
pub(crate) fn nearest(given: &str) -> Option<String> {
    let files = [".toml", ".json", ".txt", ".toml.txt"].map(|ending| format!("{given}{ending}"));
    let file = files.into_iter().find(|file| Path::new(file).is_file());
    file.or_else(|| nearest_built_in(given).map(str::to_owned))
}
