//! Reading a level, and what it says.

use std::collections::BTreeMap;

use gemfall_core::{Description, Gem, Level, LevelError, Load, Mode, Problem, edit};
use serde::Serialize;

/// Reads a level file in any usual encoding, and gives its warnings too.
pub fn read(bytes: &[u8], load: Load) -> Result<(Level, Vec<Problem>), LevelError> {
    let text = edit::decode(bytes)?;
    Ok((Level::from_toml_with(&text, load)?, edit::inspect_with(&text, load).warnings))
}

/// What a level says.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct LevelInfo {
    /// The level's name, which may be empty.
    name: String,
    /// The number of columns.
    width: usize,
    /// The number of rows.
    height: usize,
    /// Whether moves are swaps or taps.
    mode: Mode,
    /// The colours that are dealt and refilled.
    colors: Vec<Gem>,
    /// The seed that the level names.
    seed: u64,
    /// The move limit, if there is one.
    move_limit: Option<u32>,
    /// The scores for one, two and three stars.
    stars: Option<[u64; 3]>,
    /// Notes such as `tip` and `author`.
    meta: BTreeMap<String, String>,
    #[serde(flatten)]
    description: Description,
}

impl LevelInfo {
    /// All that a view needs to know before a game starts.
    pub fn of(level: &Level) -> LevelInfo {
        let setup = level.setup();
        LevelInfo {
            name: setup.name.clone(),
            width: setup.width,
            height: setup.height,
            mode: setup.mode,
            colors: setup.colors.iter().collect(),
            seed: setup.seed,
            move_limit: setup.moves,
            stars: setup.score.stars,
            meta: setup.meta.iter().cloned().collect(),
            description: level.describe(),
        }
    }
}
