//! What a player's input means in a Gemfall game: the selection, the cursor, undo, saves and links.
//!
//! A view sends each click, swipe and key to a [`Session`], animates the [`Outcome`] and draws the
//! [`Snapshot`]. It then holds no rule of its own.
//!
//! ```
//! use gemfall_controller::{Outcome, Session};
//!
//! let mut session = Session::new(gemfall_core::builtin::text("jewel-match").unwrap(), None)?;
//! assert_eq!(session.choose(10), Outcome::Selected { cell: 10 });
//! assert!(matches!(session.choose(11), Outcome::Played { .. }));
//! assert_eq!(session.snapshot().cleared, 3);
//! # Ok::<(), gemfall_controller::SessionError>(())
//! ```

mod cursor;
pub mod link;
mod outcome;
mod save;
mod session;
mod snapshot;

pub use cursor::Direction;
pub use outcome::Outcome;
pub use save::SavedGame;
pub use session::{Session, SessionError};
pub use snapshot::Snapshot;
