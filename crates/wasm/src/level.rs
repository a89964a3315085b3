//! `Level`.

use std::collections::BTreeMap;

use gemfall_core::{Cell, Gem, Mode, Refill, Stuck, builtin};
use js_sys::Uint8Array;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::js::{Result, fail, fail_level, read_text, to_js};

/// A level that has passed every check.
#[wasm_bindgen]
pub struct Level(pub(crate) gemfall_core::Level);

#[wasm_bindgen]
impl Level {
    /// Reads a level file, as text or as bytes. Throws a `LevelError` that lists all that is wrong.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_param_type = "string | Uint8Array")] file: &JsValue) -> Result<Level> {
        let level = match file.dyn_ref::<Uint8Array>() {
            Some(bytes) => gemfall_core::Level::from_bytes(&bytes.to_vec()),
            None => gemfall_core::Level::from_toml(&read_text(file, "a level")?),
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
        builtin::names().map(str::to_owned).collect()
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

/// A built-in level's file, as written.
/// @internal
#[wasm_bindgen(js_name = builtinText)]
pub fn builtin_text(name: &str) -> Option<String> {
    builtin::text(name).map(str::to_owned)
}

/// What a level says.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct LevelInfo<'a> {
    name: &'a str,
    mode: Mode,
    width: usize,
    height: usize,
    /// The board as written, row by row: `?` is a gem to be dealt.
    cells: &'a [Cell],
    /// The layers of ice on each cell.
    ice: &'a [u8],
    colors: Vec<Gem>,
    /// Which specials matches make.
    specials: Vec<SpecialKind>,
    refill: RefillKind,
    move_limit: Option<u32>,
    mistake_limit: Option<u32>,
    /// In tap mode, the smallest group that clears.
    min_group: u32,
    /// The seed to use when no other is given.
    seed: u64,
    /// Without a goal, the level cannot be won.
    has_goal: bool,
    /// Whether nothing is left to chance: a written board, no random refill and no shuffle.
    is_fixed: bool,
    /// The scores for one, two and three stars.
    stars: Option<[u64; 3]>,
    /// Notes such as `tip` and `author`.
    meta: BTreeMap<&'a str, &'a str>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
enum SpecialKind {
    Rocket,
    Bomb,
    Prism,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
enum RefillKind {
    Random,
    None,
    Queue,
}

impl<'a> LevelInfo<'a> {
    pub(crate) fn new(level: &'a gemfall_core::Level) -> LevelInfo<'a> {
        let setup = level.setup();
        let specials = [
            setup.specials.rocket.then_some(SpecialKind::Rocket),
            setup.specials.bomb.then_some(SpecialKind::Bomb),
            setup.specials.prism.then_some(SpecialKind::Prism),
        ];
        let is_dealt = setup.board.iter().any(|cell| matches!(cell, Cell::Undealt | Cell::UndealtChained));
        LevelInfo {
            name: &setup.name,
            mode: setup.mode,
            width: setup.width,
            height: setup.height,
            cells: &setup.board,
            ice: &setup.ice,
            colors: setup.colors.iter().collect(),
            specials: specials.into_iter().flatten().collect(),
            refill: match setup.refill {
                Refill::None => RefillKind::None,
                Refill::Queue { .. } => RefillKind::Queue,
                _ => RefillKind::Random,
            },
            move_limit: setup.moves,
            mistake_limit: setup.mistakes,
            min_group: setup.min_group,
            seed: setup.seed,
            has_goal: level.has_goal(),
            is_fixed: !is_dealt && setup.refill != Refill::Random && setup.stuck != Some(Stuck::Shuffle),
            stars: setup.score.stars,
            meta: setup.meta.iter().map(|(key, text)| (key.as_str(), text.as_str())).collect(),
        }
    }
}
