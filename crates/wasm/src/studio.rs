//! What the studio needs of the engine: to read a level's text, to change it, and to playtest it.

mod playtest;
mod setup;

use gemfall_core::{Level, Problem, edit};
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::js::{Result, fail_level, from_js, to_js};
use setup::Setup;

/// All that can be said of a level's text. Its problems' spans count UTF-16 units, as a text field does.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Inspection {
    /// What the text says, if every value in it could be read. It may still have errors.
    setup: Option<Setup>,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

/// Reads and checks a level's text.
/// @internal
#[wasm_bindgen(js_name = inspectLevel, unchecked_return_type = "T.Inspection")]
pub fn inspect_level(text: &str) -> Result<JsValue> {
    let edit::Inspection { setup, mut errors, mut warnings, .. } = edit::inspect(text);
    let units_before = |byte: usize| text[..byte].encode_utf16().count();
    for span in errors.iter_mut().chain(&mut warnings).filter_map(|problem| problem.span.as_mut()) {
        *span = units_before(span.start)..units_before(span.end);
    }
    to_js(&Inspection { setup: setup.map(Setup::from), errors, warnings })
}

/// `text`, changed to say `setup`, with its comments and layout kept.
/// @internal
#[wasm_bindgen(js_name = rewriteLevel)]
pub fn rewrite_level(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "T.Setup")] setup: &JsValue,
) -> Result<String> {
    Ok(edit::rewrite(text, &from_js::<Setup>(setup)?.into()))
}

/// Reads rows of cells, as pasted from a spreadsheet, by the legend of the level `text`.
/// @internal
#[wasm_bindgen(js_name = readGrid, unchecked_return_type = "T.Setup")]
pub fn read_grid(rows: &str, text: &str) -> Result<JsValue> {
    to_js(&Setup::from(edit::paste(rows, text).map_err(fail_level)?))
}

/// The text of a level file.
/// @internal
#[wasm_bindgen(js_name = decodeLevel)]
pub fn decode_level(bytes: &[u8]) -> Result<String> {
    edit::decode(bytes).map_err(fail_level)
}

/// The size of the largest level file.
/// @internal
#[wasm_bindgen(js_name = maxLevelBytes)]
pub fn max_level_bytes() -> usize {
    Level::MAX_BYTES
}
