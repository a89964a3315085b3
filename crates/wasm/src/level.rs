//! `Level`.

use js_sys::{TypeError, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::info::{LevelInfo, builtin_names};
use crate::js::{Result, fail, fail_level, read_text, to_js};

/// A level that has passed every check.
#[wasm_bindgen]
pub struct Level(pub(crate) gemfall_core::Level);

#[wasm_bindgen]
impl Level {
    /// Reads a level file, as text or as bytes. Throws a `LevelError` that lists all that is wrong.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] file: &JsValue,
    ) -> Result<Level> {
        let level = match file.dyn_ref::<Uint8Array>() {
            Some(bytes) => gemfall_core::Level::from_bytes(&bytes.to_vec()),
            None => {
                let wrong = || TypeError::new("a level must be a string or a Uint8Array");
                gemfall_core::Level::from_toml(&file.as_string().ok_or_else(wrong)?)
            }
        };
        level.map(Level).map_err(fail_level)
    }

    /// A level that ships with Gemfall, such as `"jewel-match"` or `"classic"`.
    pub fn builtin(#[wasm_bindgen(unchecked_param_type = "string")] name: &JsValue) -> Result<Level> {
        let name = read_text(name, "a level's name")?;
        let missing = || fail(format!("no built-in level is called {name:?}; see Level.builtinNames()"));
        gemfall_core::Level::builtin(&name).map(Level).ok_or_else(missing)
    }

    /// The names of the built-in levels.
    #[wasm_bindgen(js_name = builtinNames)]
    pub fn builtin_names() -> Vec<String> {
        builtin_names()
    }

    /// The level's name, which may be empty.
    #[wasm_bindgen(getter)]
    pub fn name(&self) -> String {
        self.0.name().to_owned()
    }

    /// The number of columns.
    #[wasm_bindgen(getter)]
    pub fn width(&self) -> usize {
        self.0.width()
    }

    /// The number of rows.
    #[wasm_bindgen(getter)]
    pub fn height(&self) -> usize {
        self.0.height()
    }

    /// What the level says, as plain data.
    #[wasm_bindgen(unchecked_return_type = "T.LevelInfo")]
    pub fn info(&self) -> Result<JsValue> {
        to_js(&LevelInfo::new(&self.0))
    }

    /// What is legal but surely unmeant.
    #[wasm_bindgen(unchecked_return_type = "T.Problem[]")]
    pub fn warnings(&self) -> Result<JsValue> {
        to_js(&self.0.warnings())
    }

    /// The level as a level file.
    #[wasm_bindgen(js_name = toToml)]
    pub fn to_toml(&self) -> String {
        self.0.to_toml()
    }
}
