//! Arguments that several commands take.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use gemfall_core::MAX_EXACT;

/// The help of a `LEVEL` argument.
pub(crate) const LEVEL: &str = "A level file, - for standard input, or a built-in level's name";
/// The help of a `LEVEL…` argument.
pub(crate) const LEVELS: &str =
    "Level files, folders of them, - for standard input, or built-in levels' names";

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
