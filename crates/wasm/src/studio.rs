//! What the studio needs of the engine: to read a level's text, to change it, and to playtest it.

mod playtest;
mod setup;
mod trace;

use gemfall_core::{Kind, Level, Name, Problem, edit};
use gemfall_search::playtest::{Target, rules_key};
use js_sys::Function;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::js::{Result, fail_level, from_js, to_js};
use setup::Setup;
pub(crate) use trace::Trace;

/// All that can be said of a level's text. Its problems' spans count UTF-16 units, as a text field does.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Inspection {
    /// What the text says, if every value in it could be read. It may still have errors.
    setup: Option<Setup>,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
    /// Every kind that the level can use, the unused ones of its kits too.
    kinds: Vec<Kind>,
    /// Those of them that come from an included file or a built-in kit, and its path or name.
    included: Vec<(Name, String)>,
    /// The files that it includes, from its own folder.
    includes: Vec<String>,
    /// A text that includes no file and says the same, if this one includes any and has no error.
    whole: Option<String>,
    /// The win rates that its notes ask for.
    target: Option<Target>,
    /// The same for levels that differ only in name, notes, seed and stars.
    rules_key: Option<String>,
}

/// Asks the page for the text of an included file.
fn loader(load: Option<&Function>) -> impl Fn(&str) -> std::result::Result<Vec<u8>, String> {
    move |path| {
        let load =
            load.ok_or("a draft has no files beside it; open its folder with `gemfall studio FOLDER`")?;
        let text = load.call1(&JsValue::NULL, &path.into()).ok().and_then(|text| text.as_string());
        text.map(String::into_bytes).ok_or_else(|| "it is no .toml level or kit inside the folder".to_owned())
    }
}

/// Reads and checks a level's text.
/// @internal
#[wasm_bindgen(js_name = inspectLevel, unchecked_return_type = "T.Inspection")]
pub fn inspect_level(text: &str, load: Option<Function>) -> Result<JsValue> {
    let load = loader(load.as_ref());
    present(text, edit::inspect_with(text, &load), edit::includes(text, &load))
}

/// Reads and checks a kit's text, which needs no board.
/// @internal
#[wasm_bindgen(js_name = inspectKit, unchecked_return_type = "T.Inspection")]
pub fn inspect_kit(text: &str, load: Option<Function>) -> Result<JsValue> {
    present(text, edit::inspect_kit(text, &loader(load.as_ref())), Vec::new())
}

fn present(text: &str, found: edit::Inspection, includes: Vec<String>) -> Result<JsValue> {
    let edit::Inspection { setup, level, kinds, included, mut errors, mut warnings, .. } = found;
    let units_before = |byte: usize| text[..byte].encode_utf16().count();
    for problem in errors.iter_mut().chain(&mut warnings) {
        if let Some(file) = &problem.file {
            // Its place is in another text than the one on show.
            let line = problem.line.take().map(|line| format!(", line {line}")).unwrap_or_default();
            (problem.message, problem.span) = (format!("in `{file}`{line}: {}", problem.message), None);
        }
        problem.span = problem.span.take().map(|span| units_before(span.start)..units_before(span.end));
    }
    let level = level.as_ref();
    to_js(&Inspection {
        setup: setup.map(Setup::from),
        whole: level.filter(|_| !includes.is_empty()).map(Level::to_toml),
        target: level.and_then(Target::of),
        rules_key: level.map(rules_key),
        errors,
        warnings,
        kinds,
        included,
        includes,
    })
}

/// `text`, changed to say `setup`, with its comments and layout kept.
/// @internal
#[wasm_bindgen(js_name = rewriteLevel)]
pub fn rewrite_level(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "T.Setup")] setup: &JsValue,
    load: Option<Function>,
) -> Result<String> {
    Ok(edit::rewrite_with(text, &from_js::<Setup>(setup)?.into(), &loader(load.as_ref())))
}

/// Where a drawing's pieces will go, unless its flow has an error.
/// @internal
#[wasm_bindgen(js_name = traceFlow, unchecked_return_type = "T.Trace | null")]
pub fn trace_flow(#[wasm_bindgen(unchecked_param_type = "T.Setup")] setup: &JsValue) -> Result<JsValue> {
    to_js(&Trace::of(&from_js::<Setup>(setup)?.into()))
}

/// Reads rows of cells, as pasted from a spreadsheet, by the legend and the kinds of the level `text`.
/// @internal
#[wasm_bindgen(js_name = readGrid, unchecked_return_type = "T.Setup")]
pub fn read_grid(rows: &str, text: &str, load: Option<Function>) -> Result<JsValue> {
    to_js(&Setup::from(edit::paste(rows, text, &loader(load.as_ref())).map_err(fail_level)?))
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
