//! What came of a playtest.

use std::path::Path;

use gemfall_core::{Level, Problem};
use gemfall_search::playtest::{Report, TargetReport};
use serde::{Serialize, Serializer};

use super::batch::Batch;

/// The answer of `gemfall playtest --json`.
#[derive(Serialize)]
pub(super) struct Results {
    #[serde(rename = "levels", serialize_with = "every_report")]
    pub(super) played: Vec<Played>,
    #[serde(flatten)]
    pub(super) batch: Batch,
}

/// A level that every bot finished.
pub(super) struct Played {
    pub(super) level: Level,
    /// One for each bot, of which there is at least one. A bot that only this level's target names comes last.
    pub(super) reports: Vec<Report>,
    /// Whether `--moves` replaced the level's own limit.
    pub(super) has_other_limit: bool,
}

fn every_report<S: Serializer>(played: &[Played], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(played.iter().flat_map(|played| &played.reports))
}

impl Played {
    /// The argument that named the level.
    pub(super) fn label(&self) -> &str {
        &self.reports[0].level
    }

    /// Its path from `folder` on.
    pub(super) fn label_in(&self, folder: &Path) -> String {
        let path = Path::new(self.label());
        path.strip_prefix(folder).unwrap_or(path).to_string_lossy().into_owned()
    }

    pub(super) fn title(&self) -> &str {
        if self.level.name().trim().is_empty() { "Untitled level" } else { self.level.name() }
    }

    pub(super) fn by(&self, bot: &str) -> Option<&Report> {
        self.reports.iter().find(|report| report.bot == bot)
    }

    /// The report that was held to the level's target, and the verdict.
    pub(super) fn judged(&self) -> Option<(&Report, TargetReport)> {
        self.reports.iter().find_map(|report| Some((report, report.target?)))
    }

    pub(super) fn warnings(&self) -> &[Problem] {
        &self.reports[0].warnings
    }
}

/// The first report of each bot that played any level.
pub(super) fn bots(played: &[Played]) -> Vec<&Report> {
    let mut firsts: Vec<&Report> = Vec::new();
    for report in played.iter().flat_map(|played| &played.reports) {
        if firsts.iter().all(|first| first.bot != report.bot) {
            firsts.push(report);
        }
    }
    firsts
}

/// The folder that holds all the levels, as their arguments spell it; it is empty if there is none.
pub(super) fn common_folder(played: &[Played]) -> &Path {
    let holds_all =
        |folder: &&Path| played.iter().all(|played| Path::new(played.label()).starts_with(folder));
    let folder =
        played.first().and_then(|first| Path::new(first.label()).ancestors().skip(1).find(holds_all));
    folder.unwrap_or(Path::new(""))
}
