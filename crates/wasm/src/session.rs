//! The controller's `Session`, for Gemfall's own page.

use gemfall_controller::SessionError;
use wasm_bindgen::prelude::*;

use crate::info::LevelInfo;
use crate::js::{Result, fail, fail_level, read_move, read_seed, to_js};
use crate::simple::read_simple;

/// A game in hand. Every input takes effect at once; the view catches up from the outcome.
/// @internal
#[wasm_bindgen]
pub struct Session(pub(crate) gemfall_controller::Session);

fn opened(session: std::result::Result<gemfall_controller::Session, SessionError>) -> Result<Session> {
    session.map(Session).map_err(|error| match error {
        SessionError::Level(error) => fail_level(error),
        other => fail(other),
    })
}

#[wasm_bindgen]
impl Session {
    /// Starts a game from a level's text.
    #[wasm_bindgen(constructor)]
    pub fn new(
        level: &str,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
    ) -> Result<Session> {
        opened(gemfall_controller::Session::new(level, read_seed(&seed)?))
    }

    /// Goes on with a saved game.
    pub fn resume(#[wasm_bindgen(unchecked_param_type = "T.SavedGame")] saved: &JsValue) -> Result<Session> {
        opened(gemfall_controller::Session::resume(&read_simple(saved)?))
    }

    /// The game so far.
    #[wasm_bindgen(unchecked_return_type = "T.SavedGame")]
    pub fn save(&self) -> Result<JsValue> {
        to_js(&self.0.save())
    }

    /// What the level says.
    #[wasm_bindgen(getter, unchecked_return_type = "T.LevelInfo")]
    pub fn level(&self) -> Result<JsValue> {
        to_js(&LevelInfo::new(self.0.game().level()))
    }

    /// The level's kinds and flow.
    #[wasm_bindgen(getter, unchecked_return_type = "T.Description")]
    pub fn description(&self) -> Result<JsValue> {
        to_js(&self.0.game().level().describe())
    }

    /// The next gems of a written queue, at most `limit`.
    #[wasm_bindgen(unchecked_return_type = "T.Gem[]")]
    pub fn queue(&self, limit: usize) -> Result<JsValue> {
        to_js(&self.0.game().upcoming().take(limit).collect::<Vec<_>>())
    }

    /// The game's seed.
    #[wasm_bindgen(getter)]
    pub fn seed(&self) -> f64 {
        self.0.game().seed() as f64
    }

    /// Everything that the page draws.
    #[wasm_bindgen(unchecked_return_type = "T.Snapshot")]
    pub fn snapshot(&self) -> Result<JsValue> {
        to_js(&self.0.snapshot())
    }

    /// The moves that stand: none refused, none undone.
    #[wasm_bindgen(unchecked_return_type = "T.Move[]")]
    pub fn route(&self) -> Result<JsValue> {
        to_js(&self.0.route())
    }

    /// In tap mode, what a tap on this cell would clear.
    #[wasm_bindgen(unchecked_return_type = "T.Group | null")]
    pub fn group(&self, cell: usize) -> Result<JsValue> {
        to_js(&self.0.game().group(cell))
    }

    /// A click, a touch or Enter on a cell. It also puts the cursor there.
    #[wasm_bindgen(unchecked_return_type = "T.Outcome")]
    pub fn choose(&mut self, cell: usize) -> Result<JsValue> {
        to_js(&self.0.choose(cell))
    }

    /// A swipe from a cell.
    #[wasm_bindgen(unchecked_return_type = "T.Outcome")]
    pub fn drag(
        &mut self,
        cell: usize,
        #[wasm_bindgen(unchecked_param_type = "T.Direction")] direction: &JsValue,
    ) -> Result<JsValue> {
        to_js(&self.0.drag(cell, read_simple(direction)?))
    }

    /// An arrow key. The cursor wraps at every edge and steps over holes.
    #[wasm_bindgen(js_name = moveCursor, unchecked_return_type = "T.Outcome")]
    pub fn move_cursor(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Direction")] direction: &JsValue,
    ) -> Result<JsValue> {
        to_js(&self.0.move_cursor(read_simple(direction)?))
    }

    /// Puts the cursor on a cell that took the focus.
    #[wasm_bindgen(js_name = placeCursor, unchecked_return_type = "T.Outcome")]
    pub fn place_cursor(&mut self, cell: usize) -> Result<JsValue> {
        to_js(&self.0.place_cursor(cell))
    }

    /// Lets go of the selection.
    #[wasm_bindgen(unchecked_return_type = "T.Outcome")]
    pub fn release(&mut self) -> Result<JsValue> {
        to_js(&self.0.release())
    }

    /// Plays a move as it stands, such as a step of a solution.
    #[wasm_bindgen(unchecked_return_type = "T.Outcome")]
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Move")] attempt: &JsValue,
    ) -> Result<JsValue> {
        to_js(&self.0.play(read_move(attempt)?))
    }

    /// Takes back the last move. The mistakes stay.
    #[wasm_bindgen(unchecked_return_type = "T.Outcome")]
    pub fn undo(&mut self) -> Result<JsValue> {
        to_js(&self.0.undo())
    }

    /// Begins again, with the same seed unless another is given.
    #[wasm_bindgen(unchecked_return_type = "T.Outcome")]
    pub fn restart(
        &mut self,
        #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
    ) -> Result<JsValue> {
        to_js(&self.0.restart(read_seed(&seed)?).map_err(fail)?)
    }
}
