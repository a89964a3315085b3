//! Why there is no model.

/// With results for fewer levels than this, no model is fitted.
const FEWEST_LEVELS: usize = 10;

/// Why results or a model cannot be used. The message names the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PlayersError(pub(super) String);

impl PlayersError {
    pub(super) fn unless_enough(levels: usize) -> Result<(), PlayersError> {
        let message = format!(
            "too few levels to calibrate: there are results for {levels}, and a model needs at least {FEWEST_LEVELS}"
        );
        if levels >= FEWEST_LEVELS { Ok(()) } else { Err(PlayersError(message)) }
    }
}
