//! `Level`.

use gemfall_core::edit;
use js_sys::{Error, Function, TypeError, Uint8Array};
use wasm_bindgen::prelude::*;

use crate::info::{LevelInfo, builtin_names};
use crate::js::{Result, fail, fail_level, read_text, to_js};

/// A level that has passed every check.
#[wasm_bindgen]
pub struct Level(pub(crate) gemfall_core::Level);

#[wasm_bindgen]
impl Level {
    /// Reads a level file, as text or as bytes. Throws a `LevelError` that lists all that is wrong.
    ///
    /// `load` gives each file that the level includes, by its path from the level's folder. Without it, only
    /// built-in kits can be included.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] file: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "(path: string) => string | Uint8Array | undefined")]
        load: JsValue,
    ) -> Result<Level> {
        let text = match file.dyn_ref::<Uint8Array>() {
            Some(bytes) => edit::decode(&bytes.to_vec()).map_err(fail_level)?,
            None => {
                file.as_string().ok_or_else(|| TypeError::new("a level must be a string or a Uint8Array"))?
            }
        };
        let level = match load.dyn_ref::<Function>() {
            Some(load) => gemfall_core::Level::from_toml_with(&text, &|path| included(load, path)),
            None if load.is_undefined() => gemfall_core::Level::from_toml(&text),
            None => return Err(TypeError::new("load must be a function").into()),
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

    /// The level's kinds and flow, with every default filled in.
    #[wasm_bindgen(unchecked_return_type = "T.Description")]
    pub fn describe(&self) -> Result<JsValue> {
        to_js(&self.0.describe())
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

/// The bytes that a caller's function gives for an included file, or why there are none.
fn included(load: &Function, path: &str) -> std::result::Result<Vec<u8>, String> {
    let file = load.call1(&JsValue::UNDEFINED, &path.into()).map_err(|thrown| {
        thrown.dyn_ref::<Error>().map_or("it cannot be read".into(), |error| String::from(error.message()))
    })?;
    let bytes = file.dyn_ref::<Uint8Array>().map(Uint8Array::to_vec);
    bytes.or(file.as_string().map(String::into_bytes)).ok_or_else(|| "it does not exist".to_owned())
}
