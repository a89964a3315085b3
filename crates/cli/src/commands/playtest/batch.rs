//! Long work on many levels: a wrong level stops no other, and Ctrl-C keeps what is finished.

use std::path::Path;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Result, bail, ensure};
use gemfall_core::{Level, Problem};
use gemfall_search::playtest::PlaytestError;
use serde::Serialize;

use crate::failure::{self, Reported};
use crate::interrupt;
use crate::output::{self, counted, progress, safe};
use crate::source::Source;

/// What went wrong in a run, as its JSON says it.
#[derive(Default, Serialize)]
pub(crate) struct Batch {
    #[serde(rename = "errors")]
    pub(crate) failed: Vec<Failed>,
    pub(crate) interrupted: bool,
}

#[derive(Serialize)]
pub(crate) struct Failed {
    pub(crate) level: String,
    pub(crate) message: String,
}

/// A level that has been read, and whose warnings have been shown.
pub(crate) struct Opened {
    /// The argument that named it.
    pub(crate) label: String,
    pub(crate) level: Level,
    pub(crate) warnings: Vec<Problem>,
}

/// Is told how many games of the present level are finished, and says whether to go on.
pub(crate) type KeepGoing<'a> = &'a mut dyn FnMut(u64) -> bool;

impl Opened {
    pub(crate) fn read(path: &Path) -> Result<(Opened, Source)> {
        let source = Source::open(path)?;
        let level = source.level()?;
        let (label, warnings) = (path.to_string_lossy().into_owned(), source.problems().to_vec());
        Ok((Opened { label, level, warnings }, source))
    }
}

impl Batch {
    /// Open all the levels before playing any, so that a wrong one shows before the long wait.
    pub(crate) fn open(&mut self, path: &Path) -> Option<(Opened, Source)> {
        Opened::read(path).map_err(|error| self.fail(&path.to_string_lossy(), &error)).ok()
    }

    /// Does `work`, which takes about `games` games, on each level and what goes with it.
    pub(crate) fn each<T, R>(
        &mut self,
        levels: Vec<(Opened, T)>,
        games: u64,
        mut work: impl FnMut(Opened, T, KeepGoing) -> Result<R, PlaytestError>,
    ) -> Vec<R> {
        let pressed = interrupt::catch();
        let bar = progress::bar(games.saturating_mul(levels.len() as u64), "games");
        let mut results = Vec::new();
        for (number, (opened, with)) in (0u64..).zip(levels) {
            let label = opened.label.clone();
            bar.set_message(safe(&label));
            let mut keep_going = |finished: u64| {
                bar.set_position(games.saturating_mul(number).saturating_add(finished.min(games)));
                !pressed.load(Relaxed)
            };
            match work(opened, with, &mut keep_going) {
                Ok(result) => results.push(result),
                Err(PlaytestError::Stopped) => {
                    bar.suspend(|| output::note("Stopping. The levels that are finished are kept."));
                    self.interrupted = true;
                    break;
                }
                Err(error) => {
                    bar.suspend(|| self.fail(&label, &anyhow::Error::new(error).context(label.clone())))
                }
            }
        }
        results
    }

    pub(crate) fn fail(&mut self, label: &str, error: &anyhow::Error) {
        failure::report(error);
        self.failed.push(Failed { level: label.to_owned(), message: format!("{error:#}") });
    }

    /// How a run ends that `printed` its results on so many `finished` levels of `all`. `done` is what should have
    /// been done to each, such as `"played"`.
    pub(crate) fn outcome(&self, printed: Result<()>, finished: usize, all: usize, done: &str) -> Result<()> {
        // The status tells of a failed level even if nobody reads the output.
        if printed.as_ref().is_err_and(|error| !failure::is_closed_pipe(error)) {
            return printed;
        }
        let of_all = counted(all as u64, "level");
        ensure!(!self.interrupted, "interrupted, with {finished} of {of_all} finished");
        match self.failed.len() {
            0 => Ok(()),
            _ if all <= 1 => bail!(Reported),
            failed => bail!("{failed} of {of_all} could not be {done}"),
        }
    }
}
