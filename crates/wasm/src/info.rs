//! A level as plain data, and the built-in levels for Gemfall's own page.

use std::collections::BTreeMap;

use gemfall_core::{Cell, Gem, Mode, Refill, Stuck, Wall};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::js::{Result, fail_level, to_js};

/// The names of the built-in levels.
/// @internal
#[cfg(feature = "full")]
#[wasm_bindgen(js_name = builtinNames)]
pub fn builtin_names() -> Vec<String> {
    gemfall_core::builtin::names().map(str::to_owned).collect()
}

/// A built-in level's file, as written.
/// @internal
#[cfg(feature = "full")]
#[wasm_bindgen(js_name = builtinText)]
pub fn builtin_text(name: &str) -> Option<String> {
    gemfall_core::builtin::text(name).map(str::to_owned)
}

/// What a level's text says.
/// @internal
#[wasm_bindgen(js_name = levelInfo, unchecked_return_type = "T.LevelInfo")]
pub fn level_info(text: &str) -> Result<JsValue> {
    to_js(&LevelInfo::new(&gemfall_core::Level::from_toml(text).map_err(fail_level)?))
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
    /// The cover on each cell, with `.` for none.
    covers: Vec<Cell>,
    /// The walls at the start.
    walls: &'a [Wall],
    colors: Vec<Gem>,
    /// Which specials matches make by the key `specials`. A description's `makes` has them all.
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
    /// Whether nothing is left to chance: a written board, no random refill or choice, and no shuffle.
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

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
pub(crate) enum RefillKind {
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
        let is_dealt = setup.board.iter().any(|&cell| {
            cell.gem().is_none() && setup.catalogue().kind_of(cell).is_some_and(|kind| kind.colored)
        });
        // Collecting a map would sort first, and that code is large.
        let mut meta = BTreeMap::new();
        meta.extend(setup.meta.iter().map(|(key, text)| (key.as_str(), text.as_str())));
        LevelInfo {
            name: &setup.name,
            mode: setup.mode,
            width: setup.width,
            height: setup.height,
            cells: &setup.board,
            ice: &setup.ice,
            covers: (0..setup.board.len())
                .map(|cell| setup.cover(cell).map_or(Cell::Empty, Cell::Token))
                .collect(),
            walls: &setup.flow.walls,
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
            is_fixed: !is_dealt && !level.has_chance() && setup.stuck != Some(Stuck::Shuffle),
            stars: setup.score.stars,
            meta,
        }
    }
}
