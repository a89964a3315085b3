//! Links, for Gemfall's own page.

use gemfall_controller::link::Link;
use wasm_bindgen::prelude::*;

use crate::js::{Result, fail, read_seed, to_js};
use crate::session::Session;

/// What a link's fragment holds.
/// @internal
#[wasm_bindgen(js_name = readLink, unchecked_return_type = "T.Link")]
pub fn read_link(fragment: &str) -> Result<JsValue> {
    to_js(&Link::from_fragment(fragment).map_err(fail)?)
}

/// The fragment that plays a level.
/// @internal
#[wasm_bindgen(js_name = playFragment)]
pub fn play_fragment(
    level: String,
    #[wasm_bindgen(unchecked_optional_param_type = "number")] seed: JsValue,
) -> Result<String> {
    Link::Play { level, seed: read_seed(&seed)? }.to_fragment().map_err(fail)
}

/// The fragment that opens a level in the studio.
/// @internal
#[wasm_bindgen(js_name = studioFragment)]
pub fn studio_fragment(level: String) -> Result<String> {
    Link::Studio { level }.to_fragment().map_err(fail)
}

/// The fragment that replays a game.
/// @internal
#[wasm_bindgen(js_name = replayFragment)]
pub fn replay_fragment(session: &Session) -> Result<String> {
    let saved = session.0.save();
    Link::Replay { level: saved.level, seed: saved.seed, moves: session.0.record() }
        .to_fragment()
        .map_err(fail)
}
