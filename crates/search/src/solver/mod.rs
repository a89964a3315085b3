//! The exact solver: a breadth-first search that proves the shortest routes to a win, and counts them.
//!
//! ```
//! use gemfall_core::{Game, Level};
//! use gemfall_search::solver::{Options, Verdict, solve};
//!
//! let level = Level::builtin("jewel-match").unwrap();
//! let game = Game::new(&level, level.seed())?;
//! let solution = solve(&game, &Options::default(), |_| true)?;
//! assert_eq!(solution.result, Verdict::Solved);
//! assert_eq!((solution.moves, solution.routes), (Some(3), Some(1)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod brood;
mod index;
mod search;
mod store;
mod workers;

use gemfall_core::{Game, MAX_EXACT, Move, Status};
use serde::Serialize;

pub(crate) use workers::Workers;

/// The budget of a search. The first limit that it meets ends it with [`Verdict::Unknown`].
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
}

/// What ended a search before it knew the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Limit {
    /// The limit on moves tried.
    States,
    /// The limit on memory.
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
    /// If solved, the length of the shortest route.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u64>,
    /// If solved, how many routes have that length, capped at 2^53 − 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub routes: Option<u64>,
    /// If solved, the first of them in the order of the legal lists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub route: Option<Vec<Move>>,
    /// If unknown, the length below which there is no route.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_least: Option<u64>,
    /// If unknown, what ended the search.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped_by: Option<Limit>,
    /// Moves tried, refused ones included.
    pub states: u64,
    /// Distinct states held in memory at the end.
    pub stored: u64,
}

impl Solution {
    fn unsolvable(states: u64, stored: u64) -> Solution {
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

    fn solved(route: Vec<Move>, routes: u64, states: u64, stored: u64) -> Solution {
        Solution {
            result: Verdict::Solved,
            moves: Some(route.len() as u64),
            routes: Some(routes),
            route: Some(route),
            ..Solution::unsolvable(states, stored)
        }
    }

    fn unknown(limit: Limit, progress: Progress) -> Solution {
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
}

/// Finds the shortest routes from the game's present position to a win. It sees every refill and shuffle.
///
/// `keep_going` is called on this thread every few milliseconds; returning `false` ends the search with
/// [`Verdict::Unknown`]. Apart from that, the solution depends on the game and the budget alone.
pub fn solve(
    game: &Game,
    options: &Options,
    mut keep_going: impl FnMut(&Progress) -> bool,
) -> Result<Solution, SolveError> {
    if !game.level().has_goal() {
        return Err(SolveError::NoGoal);
    }
    Ok(match game.status() {
        Status::Playing => search::run(game, options, &mut keep_going),
        Status::Won => Solution::solved(Vec::new(), 1, 0, 0),
        _ => Solution::unsolvable(0, 0),
    })
}

/// Capped addition is associative, so a count does not depend on how the work was split.
fn add_routes(routes: u64, more: u64) -> u64 {
    (routes + more).min(MAX_EXACT)
}
