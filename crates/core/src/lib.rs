//! A fast, exact match-3 and tap-to-blast engine.

mod cell;
mod chance;
mod engine;
mod event;
mod game;
mod gem;
mod grid;
#[cfg(feature = "serde")]
mod json;
mod level;
mod moves;
mod replay;
mod setup;
mod state;

pub use cell::{Cell, Special};
pub use chance::{Stream, mix};
pub use event::{Event, Partner};
pub use game::{DealError, Game, Group};
pub use gem::{Gem, Palette};
pub use grid::{Grid, GridError, Place};
pub use level::*;
pub use moves::{Move, ParseMoveError, Refusal};
pub use replay::{Replay, ReplayError, Step};
pub use setup::{Curve, Goal, Mode, Refill, Removal, Scoring, Setup, Specials, Stuck};
pub use state::{GoalPart, Progress, State, Status};

/// What Gemfall's own crates share. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::engine::cpu::Cpu;
    pub use crate::game::Packer;
}

/// The most columns or rows that a board may have.
pub const MAX_SIDE: usize = 16;
/// The largest seed and the largest score: 2^53 − 1, which JSON and JavaScript hold exactly.
pub const MAX_EXACT: u64 = (1 << 53) - 1;
