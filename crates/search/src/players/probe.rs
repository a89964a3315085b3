//! The figures that the bots give of a level, from which people's win rate is predicted.

use gemfall_core::Level;
use serde::{Deserialize, Serialize};

use crate::bots::{BotKind, Skill};
use crate::playtest::{Options, Percentiles, PlaytestError, Report, play};
use crate::statistics::rounded;

/// For each bot: its win rate, and the moves that its best runs and its median run need.
const FIGURES_PER_BOT: usize = 3;
/// The best runs are this share of all.
const BEST_RUNS: f64 = 0.1;

/// How levels are measured. A model keeps its own, since its weights hold for no other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Probe {
    /// Who plays.
    pub bots: Vec<BotKind>,
    /// Games by each bot on each level.
    pub games: u64,
    /// The expert's effort.
    pub effort: u32,
    /// The casual bot's skill.
    pub skill: Skill,
    /// Where a game of a level with no move limit is stopped.
    pub max_moves: u32,
}

impl Probe {
    /// So many games by each of `bots`, which play as `options` say.
    pub fn new(bots: &[BotKind], games: u64, options: &Options) -> Probe {
        let Options { effort, skill, max_moves, .. } = *options;
        Probe { bots: bots.to_vec(), games, effort, skill, max_moves }
    }

    /// Plays the level, and returns its figures. Of `options`, only the seed, the boost and the threads count.
    ///
    /// # Errors
    ///
    /// If the level has no goal or cannot be dealt, or `keep_going` returns `false`.
    pub fn measure(
        &self,
        level: &Level,
        options: &Options,
        mut keep_going: impl FnMut(u64) -> bool,
    ) -> Result<Vec<f64>, PlaytestError> {
        if !level.has_goal() {
            return Err(PlaytestError::NoGoal);
        }
        let mut figures = Vec::new();
        for (number, &bot) in (0u64..).zip(&self.bots) {
            let Probe { effort, skill, max_moves, .. } = *self;
            let options = Options { bot, effort, skill, max_moves, ..options.clone() };
            let before = number.saturating_mul(self.games);
            let tally = play(level, &options, 0..self.games, |done| keep_going(before.saturating_add(done)))?;
            figures.extend(figures_of(&Report::new("", level, &options, &tally)).map(rounded));
        }
        Ok(figures)
    }

    pub(super) fn figure_count(&self) -> usize {
        FIGURES_PER_BOT * self.bots.len()
    }
}

/// A win rate says nothing more once it is 0% or 100%. The moves that runs need still tell such levels apart.
fn figures_of(report: &Report) -> [f64; FIGURES_PER_BOT] {
    let odds = (report.wins as f64 + 0.5) / ((report.games - report.wins) as f64 + 0.5);
    let progress = |pick: fn(Percentiles) -> u64| report.loss_progress.map_or(0, pick);
    [
        odds,
        limits_needed(report, BEST_RUNS, progress(|done| done.p90)),
        limits_needed(report, 0.5, progress(|done| done.p50)),
    ]
    .map(libm::log)
}

/// The moves within which this `share` of the games is won, in move limits. Games go on to two limits; past that,
/// it is estimated from the `percent` of the goal that such a game did in one.
fn limits_needed(report: &Report, share: f64, percent: u64) -> f64 {
    let curve = &report.win_rate_by_limit;
    let Some(place) = curve.iter().position(|&rate| rate >= share) else {
        return (100.0 / percent.max(1) as f64).clamp(2.0, 8.0);
    };
    // With no limit, moves are never short.
    let Some(limit) = report.move_limit else { return 0.25 };
    let before = place.checked_sub(1).map_or(0.0, |place| curve[place]);
    let moves = place as f64 + (share - before) / (curve[place] - before);
    (moves / f64::from(limit)).max(0.1)
}
