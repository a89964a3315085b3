//! Levels and games as the plain data that the C library and the Godot addon hand over.
//!
//! These shapes are released: a field may be added, and none may change. `crates/typegen` makes each
//! language's types from them.

mod game;
mod level;
mod piece;

pub use game::{Position, Step};
pub use level::{LevelInfo, read};
pub use piece::Piece;
