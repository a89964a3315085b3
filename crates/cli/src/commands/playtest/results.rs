//! Plays every level with every bot, and keeps what came of each.

use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;

use anyhow::Result;
use gemfall_core::Level;
use gemfall_search::bots::BotKind;
use gemfall_search::playtest::{PlaytestError, Report, play};
use serde::{Serialize, Serializer};

use super::options::PlayArgs;
use crate::output::{progress, safe};
use crate::source::Source;
use crate::{failure, interrupt};

/// The answer of `gemfall playtest --json`.
#[derive(Default, Serialize)]
pub(super) struct Results {
    #[serde(rename = "levels", serialize_with = "every_report")]
    pub(super) played: Vec<Played>,
    #[serde(rename = "errors")]
    pub(super) failed: Vec<Failed>,
    pub(super) interrupted: bool,
}

/// A level that every bot finished.
pub(super) struct Played {
    pub(super) level: Level,
    /// One for each bot, of which there is at least one.
    pub(super) reports: Vec<Report>,
}

#[derive(Serialize)]
pub(super) struct Failed {
    pub(super) level: String,
    pub(super) message: String,
}

fn every_report<S: Serializer>(played: &[Played], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(played.iter().flat_map(|played| &played.reports))
}

impl Played {
    /// The argument that named the level.
    pub(super) fn label(&self) -> &str {
        &self.reports[0].level
    }

    pub(super) fn title(&self) -> &str {
        if self.level.name().trim().is_empty() { "Untitled level" } else { self.level.name() }
    }
}

/// The folder that holds all the levels, as their arguments spell it; it is empty if there is none.
pub(super) fn common_folder(played: &[Played]) -> &Path {
    let holds_all =
        |folder: &&Path| played.iter().all(|played| Path::new(played.label()).starts_with(folder));
    let folder =
        played.first().and_then(|first| Path::new(first.label()).ancestors().skip(1).find(holds_all));
    folder.unwrap_or(Path::new(""))
}

impl Results {
    /// A level that fails is reported at once, and the rest are played.
    pub(super) fn play(paths: &[PathBuf], bots: &[BotKind], args: &PlayArgs) -> Results {
        let mut results = Results::default();
        // All are read first, so that a wrong one shows before the long wait.
        let mut levels = Vec::new();
        for path in paths {
            match Source::open(path).and_then(|source| source.level()) {
                Ok(level) => levels.push((path, level)),
                Err(error) => results.fail(path, &error),
            }
        }

        let interrupted = interrupt::catch();
        let games_before = |playtest: usize| args.games.saturating_mul(playtest as u64);
        let bar = progress::bar(games_before(levels.len() * bots.len()), "games");
        for (number, (path, level)) in levels.into_iter().enumerate() {
            let label = path.to_string_lossy();
            let reports = (number * bots.len()..).zip(bots).map(|(playtest, &bot)| {
                bar.set_message(format!("{bot} on {}", safe(&label)));
                let options = args.options(&level, bot);
                let tally = play(&level, &options, 0..args.games, |finished| {
                    bar.set_position(games_before(playtest).saturating_add(finished));
                    !interrupted.load(Relaxed)
                })?;
                Ok(Report::new(&label, &level, &options, &tally))
            });
            match reports.collect() {
                Ok(reports) => results.played.push(Played { level, reports }),
                Err(PlaytestError::Stopped) => return Results { interrupted: true, ..results },
                Err(error) => {
                    let error = anyhow::Error::new(error).context(label.into_owned());
                    bar.suspend(|| results.fail(path, &error));
                }
            }
        }
        results
    }

    fn fail(&mut self, path: &Path, error: &anyhow::Error) {
        failure::report(error);
        self.failed
            .push(Failed { level: path.to_string_lossy().into_owned(), message: format!("{error:#}") });
    }
}
