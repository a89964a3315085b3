//! A list of moves played from the start, with the state after each.

use crate::{DealError, Event, Game, Level, Move, ParseMoveError, Refusal, State};

/// A whole game, in the shape of `gemfall replay --json`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Replay {
    /// The state before any move.
    pub start: State,
    /// One step for each move given, refused ones too.
    pub steps: Vec<Step>,
}

/// One move of a [`Replay`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Step {
    /// The move, as it was given.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    pub text: String,
    /// Why it was refused, if it was.
    pub refused: Option<Refusal>,
    /// Its number of waves; 0 if it was refused.
    pub waves: u32,
    /// The state after it.
    pub state: State,
    /// What happened, if events were asked for; none if it was refused.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub events: Option<Vec<Event>>,
}

/// Why a [`Replay`] could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// Some text is no move.
    #[error(transparent)]
    Move(#[from] ParseMoveError),
    /// The level cannot be dealt with the seed.
    #[error(transparent)]
    Deal(#[from] DealError),
}

impl Replay {
    /// Plays `moves`, separated by spaces or commas, from the start of a level.
    pub fn run(level: &Level, seed: u64, moves: &str, with_events: bool) -> Result<Replay, ReplayError> {
        let texts =
            moves.split(|sign: char| sign == ',' || sign.is_whitespace()).filter(|text| !text.is_empty());
        let moves =
            texts.map(|text| Ok((text, text.parse()?))).collect::<Result<Vec<_>, ParseMoveError>>()?;
        let mut game = Game::new(level, seed)?;
        let start = game.state();
        let steps = moves.into_iter().map(|(text, chosen)| Step::play(&mut game, text, chosen, with_events));
        Ok(Replay { start, steps: steps.collect() })
    }
}

impl Step {
    fn play(game: &mut Game, text: &str, chosen: Move, with_events: bool) -> Step {
        let mut events = Vec::new();
        let outcome = if with_events {
            game.play_with_events(chosen).map(|played| {
                events = played;
                events.iter().filter(|event| matches!(event, Event::Wave { .. })).count() as u32
            })
        } else {
            game.play(chosen)
        };
        Step {
            text: text.to_owned(),
            refused: outcome.err(),
            waves: outcome.unwrap_or(0),
            state: game.state(),
            events: with_events.then_some(events),
        }
    }
}
