//! From the bots' figures to people's win rates, fitted to a studio's own results.
//!
//! [`Records`] reads how players fared on each level, and a [`Probe`] has the bots measure the same levels.
//! [`calibrate`] fits one to the other and says how well that predicts. Its [`Model`] then gives a
//! [`Prediction`] for a level that nobody has played.

mod fit;
mod model;
mod probe;
mod records;

pub use fit::{Calibration, FEWEST_LEVELS, Fitted, Sample, calibrate};
pub use model::{Model, Prediction};
pub use probe::Probe;
pub use records::{LeftOut, Record, Records};

/// Why results or a model cannot be used. The message names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PlayersError(String);

impl PlayersError {
    fn unless_enough(levels: usize) -> Result<(), PlayersError> {
        let message = format!(
            "too few levels to calibrate: there are results for {levels}, and a model needs at least {FEWEST_LEVELS}"
        );
        if levels >= FEWEST_LEVELS { Ok(()) } else { Err(PlayersError(message)) }
    }
}
