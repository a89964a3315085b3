//! Arguments that several commands take.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use gemfall_core::MAX_EXACT;
use gemfall_lookup::{Formats, Found};

use crate::output;

/// The help of a `LEVEL` argument.
pub(crate) const LEVEL: &str = "A level file, - for standard input, or a built-in level's name";

/// The arguments of a command that takes many levels.
#[derive(clap::Args)]
pub(crate) struct Levels {
    /// Level files, folders of them, - for standard input, or built-in levels' names
    #[arg(value_name = "LEVEL", required = true)]
    pub(crate) given: Vec<PathBuf>,
    #[command(flatten)]
    folders: Folders,
}

/// Which files of a folder are levels.
#[derive(clap::Args)]
pub(crate) struct Folders {
    /// Take a folder's .json files as levels too
    #[arg(long)]
    json_levels: bool,
}

impl Folders {
    /// The names, with each folder replaced by its levels. It warns of what it leaves out.
    pub(crate) fn find(&self, names: &[impl AsRef<Path>]) -> Found {
        let formats = if self.json_levels { Formats::TomlAndJson } else { Formats::Toml };
        let mut all = Found::default();
        for found in names.iter().map(|name| gemfall_lookup::find(name.as_ref(), formats)) {
            all.levels.extend(found.levels);
            all.left_out.extend(found.left_out);
        }
        all.left_out.iter().for_each(output::warning);
        all
    }
}

impl Levels {
    pub(crate) fn find(&self) -> Found {
        self.folders.find(&self.given)
    }

    /// Like [`Levels::find`], for a command that needs only the levels.
    pub(crate) fn expand(&self) -> Vec<PathBuf> {
        self.find().levels
    }
}

#[derive(clap::Args)]
pub(crate) struct Threads {
    /// Threads to work on; it never changes a result [default: all cores]
    #[arg(long, value_name = "N", value_parser = whole(1..=1024_usize))]
    threads: Option<usize>,
}

impl Threads {
    /// As the library counts them: 0 is one for each core.
    pub(crate) fn count(&self) -> usize {
        self.threads.unwrap_or(0)
    }
}

/// Reads a `--seed`.
pub(crate) fn seed(text: &str) -> Result<u64, String> {
    whole(0..=MAX_EXACT)(text)
}

/// A reader of whole numbers in this range.
pub(crate) fn whole<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: Clone + Display + FromStr + PartialOrd,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            format!("write a whole number from {} to {}, in digits alone", range.start(), range.end())
        })
    }
}
