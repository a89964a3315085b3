//! The counts that a playtest keeps.

use gemfall_core::{Game, Status};
use serde::{Deserialize, Serialize};

use super::heat::Leftover;
use super::histogram::{Histogram, score_bucket};

/// How a bot's game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ending {
    /// The goal was reached.
    Won,
    /// The move limit was reached.
    OutOfMoves,
    /// There was no legal move, and no shuffle gave one.
    Stuck,
    /// Every legal move was refused, or the bot gave up.
    Blocked,
    /// The level has no move limit, and the game reached `max_moves`.
    Stopped,
    /// A fuse ran out.
    Exploded,
}

/// The results of some games of one level, by one bot, as whole-number counts.
///
/// Tallies [`merge`](Tally::merge) exactly and in any order. One survives serialization unchanged, so it can
/// come from another process or machine. Read it through a [`Report`](super::Report).
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    format: Format,
    pub(super) games: u64,
    pub(super) wins: u64,
    pub(super) losses: Losses,
    pub(super) moves: u64,
    pub(super) cleared: u64,
    pub(super) score: u64,
    pub(super) shuffles: u64,
    pub(super) shuffled_games: u64,
    /// Games that were still going at twice the move limit.
    pub(super) undecided: u64,
    pub(super) scores: Histogram,
    pub(super) winning_scores: Histogram,
    /// Wins by the moves that they took, those past the limit included.
    pub(super) wins_by_moves: Histogram,
    /// Losses by the percentage of the goal that was done.
    pub(super) losses_by_progress: Histogram,
    /// For each part of the goal, the losses that left it unfinished, and how much of it they left in all.
    pub(super) unfinished: Vec<u64>,
    pub(super) left: Vec<u64>,
    /// For each cell, the losses that left something in it.
    pub(super) heat: Vec<u64>,
    /// Each game, in order, if the options ask for that.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    listed: Vec<Listed>,
}

/// A game's number, whether it was won, its moves and its score.
type Listed = (u64, bool, u64, u64);

/// The games that were not won, by how they ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Losses {
    /// The move limit was reached.
    pub out_of_moves: u64,
    /// A dead board: no legal move, and no shuffle gave one.
    pub stuck: u64,
    /// Every legal move was refused, or the bot gave up.
    pub blocked: u64,
    /// The level has no move limit, and the game reached `max_moves`.
    pub stopped: u64,
    /// A fuse ran out.
    #[serde(default)]
    pub exploded: u64,
}

/// The version of a serialized tally.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
struct Format;

impl From<Format> for u32 {
    fn from(_: Format) -> u32 {
        1
    }
}

impl TryFrom<u32> for Format {
    type Error = String;

    fn try_from(format: u32) -> Result<Format, String> {
        match format {
            1 => Ok(Format),
            _ => Err(format!("this tally has format {format}, and this release of Gemfall reads format 1")),
        }
    }
}

impl Tally {
    /// The games played.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// The games won.
    pub fn wins(&self) -> u64 {
        self.wins
    }

    /// With `Options::per_game`, each game's number, whether it was won, its moves and its score.
    #[doc(hidden)]
    pub fn listed(&self) -> &[Listed] {
        &self.listed
    }

    /// Adds the games of `other`, which must be other games of the same level, bot and options.
    pub fn merge(&mut self, other: &Tally) {
        let totals = [
            (&mut self.games, other.games),
            (&mut self.wins, other.wins),
            (&mut self.losses.out_of_moves, other.losses.out_of_moves),
            (&mut self.losses.stuck, other.losses.stuck),
            (&mut self.losses.blocked, other.losses.blocked),
            (&mut self.losses.stopped, other.losses.stopped),
            (&mut self.losses.exploded, other.losses.exploded),
            (&mut self.moves, other.moves),
            (&mut self.cleared, other.cleared),
            (&mut self.score, other.score),
            (&mut self.shuffles, other.shuffles),
            (&mut self.shuffled_games, other.shuffled_games),
            (&mut self.undecided, other.undecided),
        ];
        totals.into_iter().for_each(|(total, more)| increase(total, more));
        self.listed.extend(&other.listed);
        self.listed.sort();
        self.scores.merge(&other.scores);
        self.winning_scores.merge(&other.winning_scores);
        self.wins_by_moves.merge(&other.wins_by_moves);
        self.losses_by_progress.merge(&other.losses_by_progress);
        let lists = [
            (&mut self.unfinished, &other.unfinished),
            (&mut self.left, &other.left),
            (&mut self.heat, &other.heat),
        ];
        for (totals, more) in lists {
            at_least(totals, more.len())
                .iter_mut()
                .zip(more)
                .for_each(|(total, &more)| increase(total, more));
        }
    }

    /// Counts a game that has ended.
    pub(super) fn add(&mut self, game: &Game, ending: Ending) {
        let (score, shuffles) = (game.score(), game.shuffles());
        self.games += 1;
        self.moves += game.moves();
        self.cleared += game.cleared();
        increase(&mut self.score, score);
        self.shuffles += shuffles;
        self.shuffled_games += u64::from(shuffles > 0);
        self.scores.add(score_bucket(score), 1, game.seed());
        match ending {
            Ending::Won => {
                self.wins += 1;
                self.winning_scores.add(score_bucket(score), 1, game.seed());
                self.wins_by_moves.add(game.moves() as usize, 1, game.seed());
            }
            Ending::OutOfMoves => self.losses.out_of_moves += 1,
            Ending::Stuck => self.losses.stuck += 1,
            Ending::Blocked => self.losses.blocked += 1,
            Ending::Stopped => self.losses.stopped += 1,
            Ending::Exploded => self.losses.exploded += 1,
        }
    }

    /// Lists a game that has ended.
    pub(super) fn list(&mut self, number: u64, game: &Game) {
        let place = self.listed.partition_point(|&(earlier, ..)| earlier < number);
        self.listed.insert(place, (number, game.status() == Status::Won, game.moves(), game.score()));
    }

    /// Counts what a lost game left of its goal.
    pub(super) fn add_loss(&mut self, game: &Game, leftover: Option<&Leftover>) {
        let (mut parts, mut percent) = (0, 0);
        for goal in game.goals() {
            at_least(&mut self.unfinished, parts + 1)[parts] += u64::from(goal.left() > 0);
            increase(&mut at_least(&mut self.left, parts + 1)[parts], goal.left());
            percent += (goal.has * 100).checked_div(goal.needs).unwrap_or(100) as usize;
            parts += 1;
        }
        self.losses_by_progress.add(percent / parts.max(1), 1, game.seed());
        if let Some(leftover) = leftover {
            leftover.count(game, at_least(&mut self.heat, game.level().setup().board.len()));
        }
    }

    /// Counts how a game that ran out of moves ended when it was given as many again.
    pub(super) fn add_overtime(&mut self, game: &Game) {
        match game.status() {
            Status::Won => self.wins_by_moves.add(game.moves() as usize, 1, game.seed()),
            Status::OutOfMoves => self.undecided += 1,
            _ => {}
        }
    }
}

/// A sum that stops at the largest number is still the same in any order.
fn increase(total: &mut u64, more: u64) {
    *total = total.saturating_add(more);
}

fn at_least(counts: &mut Vec<u64>, len: usize) -> &mut [u64] {
    counts.resize(counts.len().max(len), 0);
    counts
}
