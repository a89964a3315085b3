//! `Game`.

use gemfall_core::{Event, Move, Record, RecordedGame, Refusal};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::js::{Result, fail, read_cell, read_move, read_seed, read_text, read_whole, to_js};
use crate::level::Level;

/// A game of a level. The level, the seed and the moves decide it completely.
#[wasm_bindgen]
pub struct Game(pub(crate) gemfall_core::Game, History);

/// How a game came to its position.
#[derive(Clone)]
struct History {
    seed: u64,
    /// There are none to tell once the game has been reseeded.
    tried: Option<Vec<Move>>,
}

/// What came of a move.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Step {
    r#move: Move,
    /// Why the move was refused, or `null` if it was played.
    refused: Option<Refusal>,
    /// How many waves it ran; 0 if it was refused.
    waves: usize,
    /// What happened, in order. Applied to the old board, the events give the new one.
    events: Vec<Event>,
}

#[wasm_bindgen]
impl Game {
    /// Deals the level. Without a seed, the level's own is used.
    #[wasm_bindgen(constructor)]
    pub fn new(
        level: &Level,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
    ) -> Result<Game> {
        let seed = read_seed(&seed)?.unwrap_or(level.0.seed());
        let game = gemfall_core::Game::new(&level.0, seed).map_err(fail)?;
        Ok(Game(game, History { seed, tried: Some(Vec::new()) }))
    }

    /// The game that gave this `record()`. Throws if the record is false, or of another level.
    pub fn restore(
        level: &Level,
        #[wasm_bindgen(unchecked_param_type = "string")] record: &JsValue,
    ) -> Result<Game> {
        let record: Record = read_text(record, "a record")?.parse().map_err(fail)?;
        let game = RecordedGame::restore(&level.0, &record).map_err(fail)?;
        Ok(Game((*game).clone(), History { seed: record.seed(), tried: Some(record.moves().collect()) }))
    }

    /// The game so far as one line of text, for `Game.restore` and `gemfall verify`.
    pub fn record(&self) -> Result<String> {
        let tried =
            self.1.tried.clone().ok_or_else(|| fail("a game that has been reseeded has no record"))?;
        Ok(RecordedGame::record_of(self.0.level(), self.1.seed, tried).map_err(fail)?.to_string())
    }

    /// Plays a swap such as `"10-11"` or a tap such as `10`. A refused move is an answer, not an error:
    /// it changes nothing but the count of mistakes.
    #[wasm_bindgen(unchecked_return_type = "T.Step")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(js_name = "move", unchecked_param_type = "T.Move | number")] attempt: &JsValue,
    ) -> Result<JsValue> {
        let attempt = read_move(attempt)?;
        let result = self.0.play_with_events(attempt);
        self.1.tried.iter_mut().for_each(|tried| tried.push(attempt));
        let refused = result.as_ref().err().copied();
        let events = result.unwrap_or_default();
        let waves = events.iter().filter(|event| matches!(event, Event::Wave { .. })).count();
        to_js(&Step { r#move: attempt, refused, waves, events })
    }

    /// The legal moves; none once the game is over.
    #[wasm_bindgen(js_name = legalMoves, unchecked_return_type = "T.Move[]")]
    pub fn legal_moves(&self) -> Result<JsValue> {
        to_js(&self.0.legal_moves())
    }

    /// What each cell holds, row by row from the top left.
    #[wasm_bindgen(unchecked_return_type = "T.Cell[]")]
    pub fn cells(&self) -> Result<JsValue> {
        to_js(&self.cell_numbers().map(|cell| self.0.cell(cell)).collect::<Vec<_>>())
    }

    /// The layers of ice on each cell.
    #[wasm_bindgen(unchecked_return_type = "number[]")]
    pub fn ice(&self) -> Result<JsValue> {
        to_js(&self.cell_numbers().map(|cell| self.0.ice(cell)).collect::<Vec<_>>())
    }

    /// The cover on each cell, with `"."` for none.
    #[wasm_bindgen(unchecked_return_type = "T.Cell[]")]
    pub fn covers(&self) -> Result<JsValue> {
        let cover = |cell| self.0.cover(cell).map_or(gemfall_core::Cell::Empty, gemfall_core::Cell::Token);
        to_js(&self.cell_numbers().map(cover).collect::<Vec<_>>())
    }

    /// The walls that still stand.
    #[wasm_bindgen(unchecked_return_type = "T.Wall[]")]
    pub fn walls(&self) -> Result<JsValue> {
        to_js(&self.0.walls())
    }

    /// In tap mode, what a tap on this cell would clear and make.
    #[wasm_bindgen(unchecked_return_type = "T.Group | null")]
    pub fn group(&self, #[wasm_bindgen(unchecked_param_type = "number")] cell: &JsValue) -> Result<JsValue> {
        to_js(&self.0.group(read_cell(cell)?))
    }

    /// The board, counts, goals and legal moves, as `gemfall replay --json` gives them.
    #[wasm_bindgen(unchecked_return_type = "T.State")]
    pub fn state(&self) -> Result<JsValue> {
        to_js(&self.0.state())
    }

    /// Whether the game goes on, or how it ended.
    #[wasm_bindgen(getter, unchecked_return_type = "T.Status")]
    pub fn status(&self) -> String {
        self.0.status().name().to_owned()
    }

    /// The score.
    #[wasm_bindgen(getter)]
    pub fn score(&self) -> f64 {
        self.0.score() as f64
    }

    /// The seed that the game was dealt with.
    #[wasm_bindgen(getter)]
    pub fn seed(&self) -> f64 {
        self.1.seed as f64
    }

    /// The level that is being played.
    #[wasm_bindgen(getter)]
    pub fn level(&self) -> Level {
        Level(self.0.level().clone())
    }

    /// An independent game in the same position, for undo or for search.
    pub fn copy(&self) -> Game {
        Game(self.0.clone(), self.1.clone())
    }

    /// Keeps the position but changes the refills and shuffles to come, so that a search cannot see them.
    pub fn reseed(&mut self, #[wasm_bindgen(unchecked_param_type = "number")] seed: &JsValue) -> Result<()> {
        self.0.reseed(read_whole(seed, "a seed")?);
        self.1.tried = None;
        Ok(())
    }
}

impl Game {
    fn cell_numbers(&self) -> std::ops::Range<usize> {
        0..self.0.level().setup().board.len()
    }
}
