//! The puzzle generator: levels with nothing left to chance and exactly one shortest route.
//!
//! ```
//! use gemfall_search::generator::{Request, generate};
//!
//! let mut request = Request::new(5, 5, 5, 3);
//! request.seed = 7;
//! let puzzle = generate(&request, |_| true)?;
//! assert_eq!(puzzle.route.len(), 3);
//! println!("{}", puzzle.text);
//! # Ok::<(), gemfall_search::generator::GenerateError>(())
//! ```
//!
//! Every draw, constant and count of work in this module decides which level a request gives. A change to any
//! of them is a new [`VERSION`], beside which the old one stays.

mod clear;
mod daily;
mod difficulty;
mod draft;
mod empty;
mod error;
mod heap;
mod request;
mod survey;

use serde::Serialize;

pub use daily::daily;
pub use difficulty::Difficulty;
pub use draft::Puzzle;
pub use error::GenerateError;
pub use request::{Aim, Request, VERSION};

use crate::solver::Workers;
use draft::{Draft, Flaws};
use survey::Miss;

/// The waves that a request may take on a board of up to 64 cells.
const BUDGET: u64 = 40_000_000;
/// The waves for which to hold out for a draft without flaws. After that, the best so far will do.
const PATIENCE: u64 = 500_000;
/// What an attempt is charged before it plays a wave, so that the budget also bounds the attempts.
const ATTEMPT_WORK: u64 = 1000;

/// How far the work on a request has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "GenerateProgress"))]
#[non_exhaustive]
pub struct Progress {
    /// Boards tried so far.
    pub attempts: u64,
    /// How much of the budget they took.
    pub work: u64,
    /// The work at which the generator gives up.
    pub budget: u64,
}

#[derive(Default)]
struct Attempt {
    work: u64,
    outcome: Option<Result<Draft, Miss>>,
}

/// Makes the puzzle of a request: the same one on every platform and on any number of threads.
///
/// `keep_going` is called on this thread between attempts; returning `false` gives [`GenerateError::Stopped`].
pub fn generate(
    request: &Request,
    mut keep_going: impl FnMut(&Progress) -> bool,
) -> Result<Puzzle, GenerateError> {
    request.check()?;
    let workers = Workers::new(request.threads);
    // A wave takes longer on a larger board.
    let budget = BUDGET / request.cells().div_ceil(64) as u64;
    let mut progress = Progress { attempts: 0, work: 0, budget };
    let mut misses = Vec::new();
    let mut best: Option<(Flaws, Draft)> = None;
    while keep_going(&progress) {
        // Threads run ahead, but the attempts are judged in order, as one thread would.
        let mut attempts: Vec<Attempt> = (0..workers.count()).map(|_| Attempt::default()).collect();
        workers.for_each(&mut attempts, |ahead, Attempt { work, outcome }| {
            let number = progress.attempts + ahead as u64;
            *outcome = Some(match request.goal {
                Aim::Clear => clear::attempt(request, number, work),
                Aim::Empty => empty::attempt(request, number, work),
            });
        });
        for Attempt { work, outcome } in attempts {
            progress.attempts += 1;
            progress.work += ATTEMPT_WORK + work;
            match outcome.expect("every attempt has run") {
                Ok(draft) => {
                    let rivals = best.into_iter().chain([(draft.flaws(request), draft)]);
                    best = rivals.min_by_key(|&(flaws, _)| flaws);
                }
                Err(miss) => misses.push(miss),
            }
            let will_do = |flaws: Flaws| flaws == Flaws::default() || progress.work >= PATIENCE;
            if let Some((_, draft)) = best.take_if(|(flaws, _)| will_do(*flaws)) {
                return draft.prove(request, || keep_going(&progress));
            }
            if progress.work >= budget {
                return Err(out_of_budget(request, &misses));
            }
        }
    }
    Err(GenerateError::Stopped)
}

/// The error that says what went wrong most often, and what to loosen.
fn out_of_budget(request: &Request, misses: &[Miss]) -> GenerateError {
    let times = |kind: &Miss| misses.iter().filter(|&miss| miss == kind).count();
    let commonest = [Miss::NotUnique, Miss::EndsEarly, Miss::TooManyLines].into_iter().max_by_key(times);
    let advice = match (request.goal, commonest) {
        (Aim::Clear, Some(Miss::TooManyLines)) => {
            "there are too many lines of play to prove one the best; \
             ask for fewer moves, more colours or a smaller board"
        }
        (Aim::Clear, Some(Miss::EndsEarly)) => {
            "play ends too soon on such boards; ask for fewer moves, fewer colours or a larger board"
        }
        (Aim::Clear, _) => {
            "several routes always tied for the best; ask for fewer moves or a board of another size"
        }
        (Aim::Empty, Some(Miss::TooManyLines)) => {
            "there are too many lines of play to prove a route the only one; ask for fewer moves"
        }
        (Aim::Empty, _) if request.colors > request.moves => {
            "so few moves seldom clear so many colours; ask for fewer colours, more moves or a larger board"
        }
        (Aim::Empty, _) => {
            "no board kept a single route that long; ask for fewer moves, more colours or a larger board"
        }
    };
    GenerateError::OutOfBudget { attempts: misses.len() as u64, advice }
}
