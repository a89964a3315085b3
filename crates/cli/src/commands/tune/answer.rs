//! What came of tuning.

use gemfall_search::playtest::Tuning;
use serde::Serialize;

use crate::commands::playtest::batch::Batch;
use crate::source::Finding;

/// One level's answer.
#[derive(Serialize)]
pub(super) struct Tuned {
    pub(super) level: String,
    /// The limit that the level had.
    pub(super) old_moves: Option<u32>,
    #[serde(flatten)]
    pub(super) tuning: Tuning,
    pub(super) warnings: Vec<Finding>,
}

/// The answer of `gemfall tune --json` for several levels.
#[derive(Default, Serialize)]
pub(super) struct Answer {
    pub(super) levels: Vec<Tuned>,
    /// Those with no target.
    pub(super) skipped: Vec<String>,
    /// Those whose files were changed.
    pub(super) written: Vec<String>,
    #[serde(flatten)]
    pub(super) batch: Batch,
}
