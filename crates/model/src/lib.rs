//! A slow, obvious model of the rules, which the tests hold the engine to.
//!
//! It follows `docs/rules.md` sentence by sentence, on a plain array, and shares no code with the engine: it
//! has its own level reader, random generator and search. It reads only clean, valid levels, and panics on
//! others. Keep it obvious; never make it fast.

mod board;
mod chance;
mod deal;
mod game;
mod level;
mod matches;
mod moves;
mod search;
mod settle;
mod wave;

pub use game::{Game, State};
pub use level::Level;
pub use search::{Answer, search};
