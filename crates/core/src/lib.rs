//! A fast, exact match-3 and tap-to-blast engine. A level, a seed and the moves decide a game exactly, on
//! every platform and in every release. The crate uses no file, thread or clock.
//!
//! ```
//! use gemfall_core::{Game, Level, Setup, Specials, Status};
//!
//! let mut setup = Setup::new(8, 8);
//! setup.specials = Specials::ALL;
//! setup.goal.clear = Some(100);
//! let level = Level::new(setup)?;
//!
//! let mut game = Game::new(&level, 7)?;
//! while let Some(&chosen) = game.legal_moves().first() {
//!     for event in game.play_with_events(chosen)? {
//!         println!("{event:?}");
//!     }
//! }
//! assert_eq!(game.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | to | use |
//! |---|---|
//! | describe a level | a level file's text, or a [`Setup`]; either is checked into a [`Level`] |
//! | play it | [`Game`], with [`Move`]s; one that cannot be played gives a [`Refusal`] |
//! | animate it | the [`Event`]s of [`Game::play_with_events`] |
//! | save and restore it | a [`RecordedGame`] and its [`Record`] |
//! | find lines, groups and swaps in your own 2D array | [`Grid`] |
//!
//! The solver, bots and puzzle generator are in `gemfall-search`.
//!
//! # Features
//!
//! | feature | adds |
//! |---|---|
//! | `toml` (default) | reading, writing and editing level files |
//! | `builtin` (default) | the levels that ship with Gemfall |
//! | `serde` | `Serialize` for states, moves and events, in the command line's JSON shapes |
//! | `schema` | JSON Schemas of level files and of the serialized types |

mod blast;
mod catalogue;
mod cell;
mod chance;
mod chutes;
mod description;
mod engine;
mod event;
mod flow;
mod game;
mod gem;
mod grid;
#[cfg(feature = "serde")]
mod json;
mod kind;
mod level;
mod moves;
mod name;
mod observation;
mod order;
mod record;
mod replay;
mod settings;
mod setup;
mod state;
mod token;

pub use blast::{Blast, Pattern};
pub use catalogue::Catalogue;
pub use cell::{Cell, Special};
pub use chance::{Stream, mix};
pub use description::Description;
pub use event::{Cause, Event, Joined, Partner};
pub use flow::{Flow, Heading, Spawn, Wall};
pub use game::{DealError, Game, Group};
pub use gem::{Gem, Palette};
pub use grid::{Grid, GridError, Place};
pub use kind::{Countable, Counts, HitBy, Kind, Role};
pub use level::*;
pub use moves::{Booster, Move, ParseMoveError, Refusal};
pub use name::Name;
pub use record::{Record, RecordError, RecordedGame};
pub use replay::{Replay, ReplayError, Step};
pub use settings::{Curve, Goal, Match, Mode, Refill, Removal, Scoring, Specials, Stuck};
pub use setup::Setup;
pub use state::{GoalPart, Progress, State, Status};
pub use token::{Direction, Token};

/// What Gemfall's own crates share. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::engine::bits::Bits;
    pub use crate::engine::cpu::Cpu;
    pub use crate::game::Packer;
    pub use crate::game::census::{count_colors, count_specials, set_score, wave_points, win_points};
    pub use crate::game::heap::{Heap, HeapRules, Links, Spot, Spots};
    pub use crate::game::identity::position_key;
    pub use crate::game::survey::{Survey, Thing};

    /// A game as numbers, for a learning agent.
    pub mod observation {
        pub use crate::observation::*;
    }
}

/// The most columns or rows that a board may have.
pub const MAX_SIDE: usize = 16;
/// The largest seed and the largest score: 2^53 − 1, which JSON and JavaScript hold exactly.
pub const MAX_EXACT: u64 = (1 << 53) - 1;
