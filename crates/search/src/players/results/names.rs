//! Finds the level that a row of results means.

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

/// The levels by each way of naming them, surest first.
pub(super) struct Names {
    /// A whole path. It wins over a longer one that ends alike.
    paths: Index,
    /// The end of a path: `world-1/03`, `03`.
    ends: Index,
    /// A level's own `name`.
    titles: Index,
    /// The one number in a file's name, since a spreadsheet turns `007` into `7`.
    numbers: Index,
}

type Index = HashMap<String, Vec<usize>>;

impl Names {
    /// From each level's path and its own name.
    pub(super) fn new<'a>(levels: impl Iterator<Item = (&'a str, &'a str)>) -> Names {
        let [mut paths, mut ends, mut titles, mut numbers] = [(); 4].map(|()| Index::new());
        let levels: Vec<(String, &str)> = levels.map(|(path, title)| (plain(path), title)).collect();
        let folder = common_folder(levels.iter().map(|(path, _)| path.as_str()));
        for (index, (path, title)) in levels.iter().enumerate() {
            let file = |table: &mut Index, key: &str| table.entry(key.to_owned()).or_default().push(index);
            file(&mut paths, path);
            if folder > 0 {
                file(&mut paths, &path[folder..]);
            }
            path.match_indices('/').for_each(|(slash, _)| file(&mut ends, &path[slash + 1..]));
            file(&mut titles, &plain(title));
            let stem = path.rsplit('/').next().unwrap_or(path);
            let mut runs = stem.split(|sign: char| !sign.is_ascii_digit()).filter(|run| !run.is_empty());
            if let (Some(number), None) = (runs.next(), runs.next()) {
                file(&mut numbers, number.trim_start_matches('0'));
            }
        }
        Names { paths, ends, titles, numbers }
    }

    /// The levels that `name` fits in the surest way that fits any.
    pub(super) fn find(&self, name: &str) -> &[usize] {
        let name = plain(name);
        let digits = name.trim_start_matches("level").trim_start_matches([' ', '_', '-', '#']);
        let digits = digits.strip_suffix(".0").unwrap_or(digits);
        let by_number = || self.numbers.get(digits.trim_start_matches('0')).filter(|_| !digits.is_empty());
        let found = [&self.paths, &self.ends, &self.titles].into_iter().find_map(|table| table.get(&name));
        found.or_else(by_number).map_or(&[], Vec::as_slice)
    }
}

/// The length of the folder that holds all the paths, with its last slash.
fn common_folder<'a>(mut paths: impl Iterator<Item = &'a str> + Clone) -> usize {
    let Some(first) = paths.next() else { return 0 };
    let mut ends = first.rmatch_indices('/').map(|(slash, _)| slash + 1);
    ends.find(|&end| paths.clone().all(|path| path.starts_with(&first[..end]))).unwrap_or(0)
}

/// A Mac may spell an accent in a file's name otherwise than the sheet does.
fn plain(name: &str) -> String {
    let name = name.trim().nfkc().collect::<String>().to_lowercase().replace('\\', "/");
    let stem = name.strip_suffix(".toml").or(name.strip_suffix(".json")).unwrap_or(&name);
    stem.trim_start_matches("./").split_whitespace().collect::<Vec<_>>().join(" ")
}
