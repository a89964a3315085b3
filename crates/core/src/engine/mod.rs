//! The rules, on bitboards. Nothing here is public: [`Game`](crate::Game) and [`Grid`](crate::Grid) wrap it.

pub(crate) mod bits;
pub(crate) mod board;
pub(crate) mod cascade;
pub(crate) mod cpu;
pub(crate) mod deal;
mod firing;
mod frame;
mod goal;
pub(crate) mod gravity;
pub(crate) mod kernel;
pub(crate) mod layout;
pub(crate) mod legal;
pub(crate) mod links;
pub(crate) mod making;
pub(crate) mod position;
pub(crate) mod recorder;
pub(crate) mod refill;
mod rules;
mod settle;
pub(crate) mod shape;

pub(crate) use rules::Rules;
