//! A fast, exact match-3 and tap-to-blast engine.

mod cell;
mod chance;
mod event;
mod gem;
#[cfg(feature = "serde")]
mod json;
mod moves;
mod setup;
mod state;

pub use cell::{Cell, Special};
pub use chance::{Stream, mix};
pub use event::{Event, Partner};
pub use gem::{Gem, Palette};
pub use moves::{Move, ParseMoveError, Refusal};
pub use setup::{Curve, Goal, Mode, Refill, Removal, Scoring, Setup, Specials, Stuck};
pub use state::{GoalPart, Progress, State, Status};

/// The most columns or rows that a board may have.
pub const MAX_SIDE: usize = 16;
/// The largest seed and the largest score: 2^53 − 1, which JSON and JavaScript hold exactly.
pub const MAX_EXACT: u64 = (1 << 53) - 1;
