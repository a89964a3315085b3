//! What a search is given, and what it answers.

use gemfall_core::{MAX_EXACT, Move};
use serde::Serialize;

/// With no move limit, a search for score follows no line further than this.
pub(super) const LONGEST_GAME: usize = 10_000;

/// The budget of a search. The first limit that it meets ends it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The most moves to try, refused ones included.
    pub max_states: Option<u64>,
    /// The most memory for stored states. With the default, a whole search fits in 1 GB on any level.
    pub max_bytes: usize,
    /// How many threads to use, or 0 for all of the current Rayon pool. It never changes the solution.
    pub threads: usize,
}

impl Default for Options {
    fn default() -> Options {
        Options { max_states: None, max_bytes: 850_000_000, threads: 0 }
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "SolveProgress"))]
#[non_exhaustive]
pub struct Progress {
    /// Moves tried so far.
    pub states: u64,
    /// Distinct states held in memory.
    pub stored: u64,
    /// No route is shorter than this.
    pub at_least: u64,
    /// The length of the shortest win so far, in a search for any win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub found: Option<u64>,
}

/// What a search proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// The shortest routes are known.
    Solved,
    /// No line of play wins.
    Unsolvable,
    /// The search ended before it knew.
    Unknown,
    /// A search for any win found one, and ended before it knew whether there is a shorter.
    Found,
}

/// What ended a search before it knew the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Limit {
    /// The limit on moves tried.
    States,
    /// The limit on memory, or all that the system would give.
    Memory,
    /// Whoever started the search, by a clock or an interrupt.
    Caller,
}

/// The answer of a search. It serializes as `gemfall solve --json` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Solution {
    /// What was proved.
    pub result: Verdict,
    /// If solved or found, the length of the route.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u64>,
    /// If solved, how many routes have that length, capped at 2^53 − 1. A search for any win does not count them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub routes: Option<u64>,
    /// If solved or found, the route. The exact search gives the first in the order of the legal lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub route: Option<Vec<Move>>,
    /// If unknown or found, the length below which there is no route.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<u64>,
    /// If unknown or found, what ended the search.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped_by: Option<Limit>,
    /// Moves tried, refused ones included.
    pub states: u64,
    /// Distinct states held in memory at the end.
    pub stored: u64,
}

impl Solution {
    pub(super) fn unsolvable(states: u64, stored: u64) -> Solution {
        Solution {
            result: Verdict::Unsolvable,
            moves: None,
            routes: None,
            route: None,
            at_least: None,
            stopped_by: None,
            states,
            stored,
        }
    }

    pub(super) fn solved(route: Vec<Move>, routes: Option<u64>, states: u64, stored: u64) -> Solution {
        Solution {
            result: Verdict::Solved,
            moves: Some(route.len() as u64),
            routes,
            route: Some(route),
            ..Solution::unsolvable(states, stored)
        }
    }

    pub(super) fn unknown(limit: Limit, progress: Progress) -> Solution {
        Solution {
            result: Verdict::Unknown,
            at_least: Some(progress.at_least),
            stopped_by: Some(limit),
            ..Solution::unsolvable(progress.states, progress.stored)
        }
    }
}

/// Why a game cannot be searched.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// Nothing wins the level.
    #[error("the level has no goal, so there is nothing to solve; add a [goal], such as `clear = 30`")]
    NoGoal,
    /// A search for score met a game that does not seem to end.
    #[error(
        "a game was still going after {LONGEST_GAME} moves, so no score is the highest; set a limit, such as `moves = 30`"
    )]
    Endless,
}

/// Capped addition is associative, so a count does not depend on how the work was split.
pub(super) fn add_routes(routes: u64, more: u64) -> u64 {
    (routes + more).min(MAX_EXACT)
}
