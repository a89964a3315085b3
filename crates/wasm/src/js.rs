//! Values on their way to and from JavaScript.
//!
//! Data crosses as JSON, so that it has exactly the command line's shapes. Arguments arrive unchecked,
//! since `wasm_bindgen` would turn a wrong one into a wrong number or a memory fault, without a word.

use std::fmt::Display;

use gemfall_core::{LevelError, MAX_EXACT, Move};
use js_sys::{Error, JSON, RangeError, Reflect, TypeError};
use serde::Serialize;
use wasm_bindgen::JsValue;

/// A value, or what to throw.
pub(crate) type Result<T> = std::result::Result<T, JsValue>;

/// Plain data for JavaScript. `None` becomes `null`.
pub(crate) fn to_js(value: &impl Serialize) -> Result<JsValue> {
    JSON::parse(&serde_json::to_string(value).map_err(fail)?)
}

/// Plain data from JavaScript. `undefined` is read as `null`.
#[cfg(feature = "full")]
pub(crate) fn from_js<T: serde::de::DeserializeOwned>(value: &JsValue) -> Result<T> {
    let json = JSON::stringify(value)?.as_string();
    serde_json::from_str(json.as_deref().unwrap_or("null")).map_err(|error| {
        // The place in a text that the caller never saw would only confuse.
        let message = error.to_string();
        TypeError::new(message.rsplit_once(" at line ").map_or(&message, |(cause, _)| cause)).into()
    })
}

/// An object of options. JSON would turn `NaN` and `Infinity` into `null`, and so into the default.
#[cfg(feature = "full")]
pub(crate) fn read_options<T: serde::de::DeserializeOwned>(options: &JsValue) -> Result<T> {
    if options.is_array() {
        return Err(TypeError::new("the options must be an object, not an array").into());
    }
    if options.is_object() {
        for key in Reflect::own_keys(options)? {
            if Reflect::get(options, &key)?.as_f64().is_some_and(|number| !number.is_finite()) {
                let name = key.as_string().unwrap_or_default();
                return Err(RangeError::new(&format!("{name} must be a finite number, or left out")).into());
            }
        }
    }
    from_js(options)
}

/// An `Error` to throw.
pub(crate) fn fail(error: impl Display) -> JsValue {
    Error::new(&error.to_string()).into()
}

/// An `Error` named `LevelError`, which lists its `problems`.
pub(crate) fn fail_level(error: LevelError) -> JsValue {
    let thrown = Error::new(&error.to_string());
    thrown.set_name("LevelError");
    let listed = to_js(&error.problems()).and_then(|all| Reflect::set(&thrown, &"problems".into(), &all));
    listed.err().unwrap_or(thrown.into())
}

pub(crate) fn read_text(value: &JsValue, what: &str) -> Result<String> {
    value.as_string().ok_or_else(|| TypeError::new(&format!("{what} must be a string")).into())
}

/// A whole number that JavaScript holds exactly.
pub(crate) fn read_whole(value: &JsValue, what: &str) -> Result<u64> {
    let wanted = || format!("{what} must be a whole number from 0 to 2^53 - 1");
    let number = value.as_f64().ok_or_else(|| TypeError::new(&wanted()))?;
    let is_whole = number.fract() == 0.0 && (0.0..=MAX_EXACT as f64).contains(&number);
    if is_whole { Ok(number as u64) } else { Err(RangeError::new(&wanted()).into()) }
}

pub(crate) fn read_seed(value: &JsValue) -> Result<Option<u64>> {
    if value.is_null_or_undefined() { Ok(None) } else { read_whole(value, "a seed").map(Some) }
}

/// A cell's number. One too large to hold is still a cell, off every board.
pub(crate) fn read_cell(value: &JsValue) -> Result<usize> {
    Ok(read_whole(value, "a cell")?.try_into().unwrap_or(usize::MAX))
}

/// A move as text, or a tap as its cell's number.
pub(crate) fn read_move(value: &JsValue) -> Result<Move> {
    if value.as_f64().is_some() {
        return read_cell(value).map(Move::Tap);
    }
    read_text(value, "a move")?.parse().map_err(fail)
}
