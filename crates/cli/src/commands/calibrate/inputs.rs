//! Tells the files of results from the levels, and reads them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use gemfall_core::Level;
use gemfall_search::players::{Model, Results};

use crate::failure::Usage;

/// Enough of a file to tell what it is.
const START: usize = 4096;

pub(super) struct Inputs {
    pub(super) results: Vec<PathBuf>,
    pub(super) levels: Vec<PathBuf>,
}

impl Inputs {
    /// The first argument is results, or a folder of them. Any other is if it looks so.
    pub(super) fn sort(first: &Path, others: &[PathBuf]) -> Result<Inputs> {
        let usage = "name the results first and then the levels, as in: gemfall calibrate results.csv levels";
        ensure!(!has_ending(first, &["toml"]), Usage(usage.to_owned()));
        let mut results = vec![first.to_owned()];
        if first.is_dir() {
            let entries = fs::read_dir(first).and_then(Iterator::collect::<io::Result<Vec<_>>>);
            let entries = entries.with_context(|| format!("cannot read {}", first.display()))?;
            results = entries.iter().map(fs::DirEntry::path).filter(|path| is_results(path)).collect();
            results.sort();
            ensure!(
                !results.is_empty(),
                "{} holds no results, in CSV or from testers; {usage}",
                first.display()
            );
        }
        let (more, levels): (Vec<_>, Vec<_>) = others.iter().cloned().partition(|path| is_results(path));
        results.extend(more);
        ensure!(!levels.is_empty(), Usage(usage.to_owned()));
        Ok(Inputs { results, levels })
    }

    pub(super) fn add_to(&self, results: &mut Results) -> Result<()> {
        self.results.iter().try_for_each(|path| {
            let bytes = read(path, Results::MAX_BYTES + 1)
                .with_context(|| format!("cannot read {}", path.display()))?;
            results.add(&bytes).with_context(|| path.display().to_string())
        })
    }
}

/// Whether writing a model to `path` would destroy something else, such as results.
pub(super) fn holds_something_else(path: &Path) -> bool {
    path.is_file()
        && read(path, Level::MAX_BYTES).is_ok_and(|old| !old.is_empty() && Model::from_json(&old).is_err())
}

fn is_results(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let is_testers =
        || path.is_file() && read(path, START).is_ok_and(|start| Results::is_testers_file(&start));
    !is_hidden && (has_ending(path, &["csv", "tsv"]) || (!has_ending(path, &["toml"]) && is_testers()))
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

fn read(path: &Path, most: usize) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(most as u64).read_to_end(&mut bytes)?;
    Ok(bytes)
}
