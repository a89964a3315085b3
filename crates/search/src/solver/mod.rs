//! Searches that see every refill. [`solve`] proves the shortest routes to a win and counts them,
//! [`solve_any`] finds a win where that is out of reach, and [`best`] looks for the highest score.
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

mod anneal;
mod answer;
mod any;
mod beam;
mod best;
mod bounds;
mod brood;
mod index;
mod memory;
mod pace;
mod quest;
mod search;
mod store;
mod workers;

use gemfall_core::{Game, Status};

pub use answer::{Limit, Options, Progress, Solution, SolveError, Verdict};
pub use best::{Best, BestProgress, best};
pub(crate) use workers::Workers;

/// The time that the command line and the bindings give [`solve_any`] and [`best`], unless told otherwise.
#[doc(hidden)]
pub const USUAL_SECONDS: f64 = 10.0;

/// Finds the shortest routes from the game's present position to a win. It sees every refill and shuffle.
///
/// `keep_going` is called on this thread every few milliseconds; returning `false` ends the search with
/// [`Verdict::Unknown`]. Apart from that, the solution depends on the game and the budget alone.
pub fn solve(
    game: &Game,
    options: &Options,
    mut keep_going: impl FnMut(&Progress) -> bool,
) -> Result<Solution, SolveError> {
    unless_over(game, || search::run(game, options, &mut keep_going))
}

/// Finds a win from the game's present position quickly, and shorter ones while the budget lasts.
///
/// The result is [`Verdict::Found`] until the win is proved the shortest. On most levels that never happens,
/// so set [`Options::max_states`], or have `keep_going` watch a clock or [`Progress::found`]. Otherwise it is
/// like [`solve`].
pub fn solve_any(
    game: &Game,
    options: &Options,
    mut keep_going: impl FnMut(&Progress) -> bool,
) -> Result<Solution, SolveError> {
    unless_over(game, || any::run(game, options, &mut keep_going))
}

fn unless_over(game: &Game, search: impl FnOnce() -> Solution) -> Result<Solution, SolveError> {
    if !game.level().has_goal() {
        return Err(SolveError::NoGoal);
    }
    Ok(match game.status() {
        Status::Playing => search(),
        Status::Won => Solution::solved(Vec::new(), Some(1), 0, 0),
        _ => Solution::unsolvable(0, 0),
    })
}
