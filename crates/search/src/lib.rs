//! Everything that searches a Gemfall level.
//!
//! - [`solver`] proves the shortest route to a win, finds any win, or the highest score. It sees every refill.
//! - [`generator`] makes puzzles with one shortest route.
//! - [`bots`] play as a person must, without seeing random refills.
//! - [`playtest`] has bots play a level many times, and tunes its move limit.

pub mod bots;
pub mod generator;
// For the command line and the Python package.
#[doc(hidden)]
pub mod players;
pub mod playtest;
pub mod solver;
mod statistics;

/// Runs the examples in the manual.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../../docs/algorithms.md")]
    struct Algorithms;
    #[doc = include_str!("../../../docs/rust.md")]
    struct Rust;
}
