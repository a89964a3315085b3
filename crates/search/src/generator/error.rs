//! Why a request gave no puzzle, and what to loosen.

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
