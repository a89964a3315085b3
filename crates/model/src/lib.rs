//! A slow, obvious model of the rules, which the tests hold the engine to.
//!
//! It follows the rules in `docs/` sentence by sentence, on a plain array, and shares no code with the engine: it
//! has its own level reader, random generator and search. It reads only clean, valid levels, and panics on
//! others. Keep it obvious; never make it fast.

mod after;
mod blast;
mod board;
mod booster;
mod cell;
mod chance;
mod deal;
mod flow;
mod game;
mod hits;
mod kind;
mod level;
mod matches;
mod moves;
mod position;
mod search;
mod seekers;
mod settle;
mod values;
mod wave;

pub use game::State;
pub use level::Level;
pub use position::Game;
pub use search::{Answer, search};
