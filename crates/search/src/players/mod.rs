//! From the bots' figures to people's win rates, fitted to a studio's own results.
//!
//! [`Results`] reads how players fared on each level, and a [`Probe`] has the bots measure the same levels.
//! [`calibrate`] fits one to the other and says how well that predicts. Its [`Model`] then gives a
//! [`Prediction`](crate::playtest::Prediction) for a level that nobody has played.

mod error;
mod fit;
mod model;
mod probe;
mod results;
mod text;

pub use error::PlayersError;
pub use fit::{Calibration, Fitted, Sample, calibrate};
pub use model::Model;
pub use probe::Probe;
pub use results::{LeftOut, LevelResults, Results};
