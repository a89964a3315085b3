//! A game as numbers, for a learning agent. They describe traits and never names, so that one policy can
//! play pieces that it has not seen. Nothing here depends on a refill that has not yet fallen.

mod actions;
mod canvas;
mod features;
mod mask;
mod planes;

pub use actions::{ACTIONS, Actions};
pub use canvas::Canvas;
pub use features::{GOALS, RULES, goals, rules};
pub use mask::Mask;
pub use planes::{Encoder, PLANES};
