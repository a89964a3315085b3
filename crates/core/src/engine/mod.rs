//! The rules, on bitboards. Nothing here is public: [`Game`](crate::Game) and [`Grid`](crate::Grid) wrap it.
//!
//! Each group of modules uses only the groups above it.

// Sets of cells.
pub(crate) mod bits;
pub(crate) mod cpu;
pub(crate) mod frame;
pub(crate) mod layout;
pub(crate) mod shape;
pub(crate) mod tier;

// What stands on a board.
pub(crate) mod board;
pub(crate) mod gravity;
pub(crate) mod links;
pub(crate) mod own;
pub(crate) mod position;
mod reach;
pub(crate) mod traits;
pub(crate) mod walls;

// A level, compiled.
pub(crate) mod course;
mod dealer;
pub(crate) mod goal;
pub(crate) mod making;
pub(crate) mod refill;
mod rules;

// One turn, phase by phase.
mod aftermath;
mod damage;
mod falling;
mod firing;
mod hits;
pub(crate) mod legal;
mod opening;
pub(crate) mod recorder;
mod seeking;
pub(crate) mod settle;
mod spawning;
mod turn;

// The phases in order, and their compiled copies.
pub(crate) mod cascade;
pub(crate) mod deal;
pub(crate) mod kernel;

pub(crate) use rules::Rules;
