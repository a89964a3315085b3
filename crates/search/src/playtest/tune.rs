//! Finds the move limit that gives a wanted win rate.

use std::collections::BTreeMap;

use gemfall_core::Level;
use serde::Serialize;

use super::{Options, PlaytestError, Report, Target, play, with_moves};

/// Where the search starts on a level with no move limit.
const FIRST_GUESS: u32 = 20;
/// Games in each of the rough playtests that find the neighbourhood.
const PILOT_GAMES: u64 = 200;

/// The move limit for a wanted win rate: the answer of `gemfall tune --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Tuning {
    /// The move limit.
    pub moves: u32,
    /// The win rate in games played with that limit.
    pub win_rate: f64,
    /// Its 95% interval.
    pub win_rate_interval: [f64; 2],
    /// The win rate that was wanted.
    pub target: f64,
    /// Who played.
    pub bot: String,
    /// Games played with each limit that was tried.
    pub games: u64,
    /// Suggested star scores for that limit, which about all, half and a sixth of the wins reach.
    pub stars: Option<[u64; 3]>,
    /// Every limit that was played in full, lowest first.
    pub tried: Vec<Trial>,
    /// The lowest and the highest win rate that will do.
    pub band: [f64; 2],
    /// Whether the win rate lies in that band.
    pub reached: bool,
}

/// A move limit that was played, and the win rate that it gave.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Trial {
    /// The move limit.
    pub moves: u32,
    /// The win rate.
    pub win_rate: f64,
}

/// Finds the move limit at which the bot's win rate is nearest `target`, and the lowest of equally near ones.
///
/// The answer and the limit beyond it, on the target's other side, are each played for `games` games. A limit
/// with no win is never the answer, nor is one over [`Options::max_moves`]. `keep_going` is called as in
/// [`play`], with the games finished over all the limits.
///
/// # Errors
///
/// If the level has no goal or cannot be dealt, the bot never wins, or `keep_going` returns `false`.
pub fn tune(
    level: &Level,
    options: &Options,
    target: f64,
    games: u64,
    keep_going: impl FnMut(u64) -> bool,
) -> Result<Tuning, PlaytestError> {
    tune_to(level, options, &Target::around(target), games, keep_going)
}

/// Like [`tune`], for a target with a band of its own. If it names a bot, that one plays.
///
/// # Errors
///
/// As [`tune`].
pub fn tune_to(
    level: &Level,
    options: &Options,
    wanted: &Target,
    games: u64,
    mut keep_going: impl FnMut(u64) -> bool,
) -> Result<Tuning, PlaytestError> {
    let (target, options) = (wanted.aim, &Options { bot: wanted.judge(&[options.bot]), ..options.clone() });
    if !(target > 0.0 && target <= 1.0) {
        return Err(PlaytestError::WinRate(target));
    }
    if !level.has_goal() {
        return Err(PlaytestError::NoGoal);
    }
    let mut tuner = Tuner { level, options, target, finished: 0, keep_going: &mut keep_going };

    // A playtest estimates the win rate at other limits too. Follow those estimates until they settle.
    let start = level.setup().moves.unwrap_or(FIRST_GUESS).min(options.move_cap());
    let (_, rough) = tuner.follow_estimates(start, games.min(PILOT_GAMES))?;
    let (mut played, _) = tuner.follow_estimates(rough, games)?;

    // A bot that watches the limit makes them only estimates, so step on while a neighbour is nearer.
    loop {
        let best = tuner.nearest(played.iter().map(|(&moves, report)| (moves, report.win_rate)));
        let Some(moves) = best else {
            return Err(PlaytestError::NeverWon { bot: options.bot, moves: options.move_cap() });
        };
        let report = &played[&moves];
        let neighbour = if report.win_rate < target { moves + 1 } else { moves - 1 };
        if played.contains_key(&neighbour) || !(1..=options.move_cap()).contains(&neighbour) {
            return Ok(Tuning {
                moves,
                win_rate: report.win_rate,
                win_rate_interval: report.win_rate_interval,
                target,
                bot: report.bot.clone(),
                games,
                stars: report.stars,
                tried: played
                    .iter()
                    .map(|(&moves, report)| Trial { moves, win_rate: report.win_rate })
                    .collect(),
                band: wanted.band,
                reached: wanted.holds(report.win_rate),
            });
        }
        played.insert(neighbour, tuner.playtest(neighbour, games)?.0);
    }
}

struct Tuner<'a> {
    level: &'a Level,
    options: &'a Options,
    target: f64,
    finished: u64,
    keep_going: &'a mut dyn FnMut(u64) -> bool,
}

impl Tuner<'_> {
    /// Plays at `limit`, then where that playtest points, until one points at a limit already played.
    /// Returns the playtests and that limit.
    fn follow_estimates(
        &mut self,
        mut limit: u32,
        games: u64,
    ) -> Result<(BTreeMap<u32, Report>, u32), PlaytestError> {
        let mut played = BTreeMap::new();
        let cap = self.options.move_cap();
        while !played.contains_key(&limit) {
            let (report, undecided) = self.playtest(limit, games)?;
            let curve = &report.win_rate_by_limit;
            let falls_short = curve.last().is_none_or(|&rate| rate < self.target);
            let next = if falls_short && undecided > 0 && 2 * limit < cap {
                (3 * limit).min(cap)
            } else {
                self.nearest((1..=cap).zip(curve.iter().copied())).unwrap_or(limit)
            };
            played.insert(limit, report);
            limit = next;
        }
        Ok((played, limit))
    }

    /// Of limits in rising order and their win rates, the first that is nearest the target and has a win.
    fn nearest(&self, rates: impl Iterator<Item = (u32, f64)>) -> Option<u32> {
        let misses =
            rates.filter(|&(_, rate)| rate > 0.0).map(|(moves, rate)| (moves, (rate - self.target).abs()));
        misses.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(moves, _)| moves)
    }

    /// The report at `limit`, and how many games were still going at twice that.
    fn playtest(&mut self, limit: u32, games: u64) -> Result<(Report, u64), PlaytestError> {
        let level = with_moves(self.level, limit);
        let before = self.finished;
        let tally = play(&level, self.options, 0..games, |finished| (self.keep_going)(before + finished))?;
        self.finished += games;
        Ok((Report::new("", &level, self.options, &tally), tally.undecided))
    }
}
