//! Why a request gave no puzzle, and what to loosen.

use super::survey::Miss;
use super::{Aim, Request};

/// Why there is no puzzle. The message says what to change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GenerateError {
    /// A value is out of range, or is no date.
    #[error("{0}")]
    Invalid(String),
    /// No such puzzle exists.
    #[error("no such puzzle exists: {0}")]
    Impossible(String),
    /// The budget ran out.
    #[error("no puzzle was found within the budget, in {attempts} attempts: {advice}")]
    #[non_exhaustive]
    OutOfBudget {
        /// How many boards were tried.
        attempts: u64,
        /// What went wrong most often, and what to loosen.
        advice: &'static str,
    },
    /// The caller ended the work.
    #[error("stopped before a puzzle was found")]
    Stopped,
    /// The solver did not confirm the generator's route.
    #[error("the solver did not confirm the puzzle, which is a bug in Gemfall; try another seed")]
    Unproved,
}

impl GenerateError {
    pub(super) fn out_of_budget(request: &Request, misses: &[Miss]) -> GenerateError {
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
}
