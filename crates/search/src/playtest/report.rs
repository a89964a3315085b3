//! The figures that a designer reads, worked out from a tally.

use std::collections::BTreeMap;

use gemfall_core::{Game, GoalPart, Level, Problem};
use serde::Serialize;

use super::heat::Leftover;
use super::histogram::{Histogram, bucket_score};
use super::{Boost, Losses, Options, Percentiles, Precision, Tally, Target, TargetReport, precision};
use crate::bots::{BotKind, MAX_EFFORT, Skill};
use crate::statistics::{rounded, share, wilson_interval};

/// A loss is a near miss from this percentage of the goal.
const NEAR_MISS: usize = 90;
/// Past so many moves, the curve of win rates ends at the last win instead of running on flat.
const LONGEST_FLAT_CURVE: usize = 200;

/// How one bot fared on one level: an entry of `gemfall playtest --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Report {
    /// The level, as the caller named it.
    pub level: String,
    /// The level's own name.
    pub name: String,
    /// Who played.
    pub bot: String,
    /// The expert's effort.
    pub effort: Option<u32>,
    /// The casual bot's skill.
    pub skill: Option<Skill>,
    /// The seed from which each game's own was made.
    pub seed: u64,
    /// Whether the level can be won at all.
    pub has_goal: bool,
    /// The level's move limit.
    pub move_limit: Option<u32>,
    /// Where the games were stopped, if the level has no move limit.
    pub max_moves: u32,
    /// Games played.
    pub games: u64,
    /// Games won.
    pub wins: u64,
    /// Their share, from 0 to 1.
    pub win_rate: f64,
    /// The win rate's 95% interval.
    pub win_rate_interval: [f64; 2],
    /// Attempts for each win, on average.
    pub expected_attempts: Option<f64>,
    /// Moves played in all the games.
    pub moves: u64,
    /// Gems cleared in all the games.
    pub cleared: u64,
    /// Points scored in all the games.
    pub score: u64,
    /// Shuffles in all the games.
    pub shuffles: u64,
    /// Games with at least one shuffle.
    pub shuffled_games: u64,
    /// The games that were not won, by how they ended.
    pub losses: Losses,
    /// The moves that a win took.
    pub moves_to_win: Option<Percentiles>,
    /// The moves left on a win, if there is a limit.
    pub moves_left: Option<Percentiles>,
    /// The percentage of the goal done in a loss, averaged over the goal's parts.
    pub loss_progress: Option<Percentiles>,
    /// Losses with at least 90% of the goal done.
    pub near_misses: u64,
    /// What the losses left of each part of the goal.
    pub goals: Vec<GoalReport>,
    /// The final scores, rounded down to three significant digits.
    pub scores: Option<Percentiles>,
    /// Suggested star scores, which about all, half and a sixth of the wins reach.
    pub stars: Option<[u64; 3]>,
    /// The seed of a win that took the median number of moves.
    pub typical_win: Option<u64>,
    /// The seed of a loss with the median progress or, with no goal, the median score.
    pub typical_loss: Option<u64>,
    /// The win rate with a limit of 1 move, 2 moves, and so on to twice the level's own; any further limit has
    /// the last rate listed. It is exact for `random` and `greedy`, and an estimate for a bot that watches the
    /// limit.
    pub win_rate_by_limit: Vec<f64>,
    /// What `heat` counts, such as `"ice"`.
    pub heat_of: Option<String>,
    /// For each cell, the share of the losses that left such a thing in it. Empty if there is nothing to show.
    pub heat: Vec<f64>,
    /// The specials that each game started with.
    pub boost: Option<Boost>,
    /// The precision at which the games were stopped.
    pub precision: Option<Precision>,
    /// How the win rate stands to the level's target, if this bot's is the one meant.
    pub target: Option<TargetReport>,
    /// People's win rate, as a model predicts it.
    pub players: Option<Prediction>,
    /// The level's notes.
    pub meta: BTreeMap<String, String>,
    /// What is legal in the level but surely unmeant.
    pub warnings: Vec<Problem>,
}

/// What the lost games left of one part of the goal.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct GoalReport {
    /// Which part.
    #[serde(flatten)]
    pub part: GoalPart,
    /// How much of it the goal wants.
    pub needs: u64,
    /// The losses that left it unfinished.
    pub unfinished: u64,
    /// How much of it those losses left, on average.
    pub mean_left: f64,
}

/// The win rate that a model expects of people on one level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Prediction {
    /// The win rate, from 0 to 1.
    pub win_rate: f64,
    /// Where it lies for 95% of the levels that are like those fitted.
    pub interval: [f64; 2],
    /// Whether the bots find this level unlike all that were fitted, so that the interval may not hold.
    pub extrapolated: bool,
}

impl Report {
    /// The report on `tally`, whose games were played on `level` with `options`. `label` becomes
    /// [`level`](Report::level).
    pub fn new(label: &str, level: &Level, options: &Options, tally: &Tally) -> Report {
        let limit = level.setup().moves.map(|limit| limit as usize);
        let in_time = |moves| limit.is_none_or(|limit| moves <= limit).then_some(moves);
        let wins = tally.wins_by_moves.regrouped(in_time);
        let moves_left = wins.regrouped(|moves| Some(limit? - moves));
        let near_misses = tally.losses_by_progress.regrouped(|done| (done >= NEAR_MISS).then_some(0));
        let lost = tally.games.saturating_sub(tally.wins);
        let typical_losses = if level.has_goal() { &tally.losses_by_progress } else { &tally.scores };
        let plain = |bucket| bucket as u64;
        let played_to = limit.map(|limit| if options.overtime { 2 * limit } else { limit });
        Report {
            level: label.to_owned(),
            name: level.name().to_owned(),
            bot: options.bot.name().to_owned(),
            effort: (options.bot == BotKind::Expert).then_some(options.effort.clamp(1, MAX_EFFORT)),
            skill: (options.bot == BotKind::Casual).then_some(options.skill),
            seed: options.seed,
            has_goal: level.has_goal(),
            move_limit: level.setup().moves,
            max_moves: options.move_cap(),
            games: tally.games,
            wins: tally.wins,
            win_rate: share(tally.wins, tally.games),
            win_rate_interval: wilson_interval(tally.wins, tally.games),
            expected_attempts: (tally.wins > 0).then(|| rounded(share(tally.games, tally.wins))),
            moves: tally.moves,
            cleared: tally.cleared,
            score: tally.score,
            shuffles: tally.shuffles,
            shuffled_games: tally.shuffled_games,
            losses: tally.losses,
            moves_to_win: wins.percentiles(plain),
            moves_left: moves_left.percentiles(plain),
            loss_progress: tally.losses_by_progress.percentiles(plain),
            near_misses: near_misses.games(),
            goals: goals(level, tally),
            scores: tally.scores.percentiles(bucket_score),
            stars: stars(&tally.winning_scores),
            typical_win: wins.typical_seed(),
            typical_loss: typical_losses.typical_seed(),
            win_rate_by_limit: if level.has_goal() {
                win_rate_by_limit(played_to, tally)
            } else {
                Vec::new()
            },
            heat_of: Leftover::of(level).map(|leftover| leftover.name()),
            heat: tally.heat.iter().map(|&count| rounded(share(count, lost))).collect(),
            boost: Some(options.boost.clone()).filter(|boost| !boost.is_empty()),
            precision: None,
            target: None,
            players: None,
            meta: level.setup().meta.iter().cloned().collect(),
            warnings: level.warnings(),
        }
    }

    /// The same report, for games that the caller's own bot played.
    #[must_use]
    pub fn with_bot(self, name: &str) -> Report {
        Report { bot: name.to_owned(), effort: None, skill: None, ..self }
    }

    /// The same report, for games that stopped at this precision. Its interval allows for that.
    #[must_use]
    pub fn with_precision(self, precision: Precision) -> Report {
        let win_rate_interval = precision::interval(self.wins, self.games);
        Report { precision: Some(precision), win_rate_interval, ..self }
    }

    /// The same report with a verdict on `target`, as one of `among` in a run. The chance that a run calls any
    /// level inside its band a miss is at most 5%. Any [precision](Report::with_precision) must be set first.
    #[must_use]
    pub fn with_target(self, target: &Target, among: u64) -> Report {
        let tests = among.saturating_mul(self.precision.map_or(1, Precision::most_looks));
        Report { target: self.has_goal.then(|| target.report(self.wins, self.games, tests)), ..self }
    }
}

fn win_rate_by_limit(played_to: Option<usize>, tally: &Tally) -> Vec<f64> {
    let last_win = tally.wins_by_moves.percentile(100).unwrap_or(0);
    let last = played_to.map_or(0, |moves| moves.min(LONGEST_FLAT_CURVE)).max(last_win);
    let mut wins = 0u64;
    let rate = |moves| {
        wins = wins.saturating_add(tally.wins_by_moves.games_in(moves));
        share(wins, tally.games)
    };
    (1..=last).map(rate).collect()
}

fn goals(level: &Level, tally: &Tally) -> Vec<GoalReport> {
    // Any game lists the parts of the goal, and one that was played is sure to deal.
    let seed = tally.scores.typical_seed().unwrap_or(level.seed());
    let Ok(game) = Game::new(level, seed) else { return Vec::new() };
    let count = |counts: &[u64], part: usize| counts.get(part).copied().unwrap_or(0);
    let reports = game.goals().enumerate().map(|(part, goal)| {
        let unfinished = count(&tally.unfinished, part);
        let mean_left = rounded(share(count(&tally.left, part), unfinished));
        GoalReport { part: goal.part, needs: goal.needs, unfinished, mean_left }
    });
    reports.collect()
}

/// Round numbers that wins reach, rising strictly as a level file demands. There are none if wins score too little.
fn stars(winning_scores: &Histogram) -> Option<[u64; 3]> {
    let round = |score: u64| score - score % 10u64.pow(score.max(10).ilog10() - 1);
    let at = |percent| Some(round(bucket_score(winning_scores.percentile(percent)?)));
    let below = |score: u64| score.checked_sub(1).map(round);
    let three = at(84)?;
    let two = at(50)?.max(2).min(below(three)?);
    let one = at(0)?.max(1).min(below(two)?);
    (one > 0 && three <= gemfall_core::MAX_EXACT).then_some([one, two, three])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn stars_rise_and_are_reached_even_when_every_win_scores_the_same() {
        for (score, expected) in
            [(190, Some([170, 180, 190])), (100, Some([98, 99, 100])), (2, None), (0, None)]
        {
            let mut scores = Histogram::default();
            scores.add(score, 10, 0);
            assert_eq!(stars(&scores), expected);
        }
    }
}
