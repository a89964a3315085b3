//! Where a game stands, and what a move did.

use gemfall_core::{Cell, Event, Game, Move, ParseMoveError, RecordedGame, Refusal, State, Token};
use serde::Serialize;

/// Where a game stands.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Position {
    /// Each cell, row by row from the top left.
    cells: Vec<CellState>,
    #[serde(flatten)]
    state: State,
}

/// What is in, on and under a cell.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
struct CellState {
    /// Its piece's token; `.` if it is empty, and `#` if it is a hole.
    piece: Cell,
    /// Its cover's token, if it has one.
    cover: Option<Token>,
    /// Its layers of ice.
    ice: u8,
}

impl Position {
    /// All that a player can see.
    pub fn of(game: &Game) -> Position {
        let cell = |(cell, piece)| CellState { piece, cover: game.cover(cell), ice: game.ice(cell) };
        Position { cells: game.cells().enumerate().map(cell).collect(), state: game.state() }
    }
}

/// What came of a move.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Step {
    /// The move or booster.
    r#move: Move,
    /// Why it was refused, if it was.
    refused: Option<Refusal>,
    /// How many waves it ran.
    waves: usize,
    /// What happened, in order. Applied to the old board, the events give the new one.
    events: Vec<Event>,
}

impl Step {
    /// Plays a move or a booster. A refusal is an answer; only a text that is no move is an error.
    pub fn play(game: &mut RecordedGame, text: &str) -> Result<Step, ParseMoveError> {
        let chosen = text.parse()?;
        let outcome = game.play_with_events(chosen);
        let (refused, events) = (outcome.as_ref().err().copied(), outcome.unwrap_or_default());
        let waves = events.iter().filter(|event| matches!(event, Event::Wave { .. })).count();
        Ok(Step { r#move: chosen, refused, waves, events })
    }
}
