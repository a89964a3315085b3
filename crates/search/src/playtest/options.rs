//! How a playtest is played.

use gemfall_core::{Level, mix};
use serde::{Deserialize, Serialize};

use super::Boost;
use crate::bots::{BotKind, DEFAULT_EFFORT, Skill};

/// The greatest [`Options::max_moves`]; a larger one counts as this.
pub const MAX_MOVES: u32 = 1_000_000;

/// How to playtest. The defaults are the command line's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(rename = "PlaytestOptions"))]
#[serde(default)]
#[non_exhaustive]
pub struct Options {
    /// Who plays.
    pub bot: BotKind,
    /// How hard the expert searches: each unit is about 50 imagined moves for each move played.
    pub effort: u32,
    /// How well the casual bot plays.
    pub skill: Skill,
    /// The specials that each game starts with.
    pub boost: Boost,
    /// The seed from which each game's own is made.
    pub seed: u64,
    /// A game of a level with no move limit is stopped after so many moves.
    pub max_moves: u32,
    /// How many threads play; 0 means one for each core. It never changes a result.
    pub threads: usize,
    /// Keeps the engine off the processor's optional instructions, to compare the two paths.
    #[doc(hidden)]
    #[serde(skip)]
    pub portable_cpu: bool,
    /// Whether a game that runs out of moves is played on, for [`Report::win_rate_by_limit`](super::Report::win_rate_by_limit).
    #[doc(hidden)]
    #[serde(skip_serializing)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub overtime: bool,
    /// Whether the tally lists each game, and so grows with them.
    #[doc(hidden)]
    #[serde(skip_serializing)]
    #[cfg_attr(feature = "schema", schemars(skip))]
    pub per_game: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            bot: BotKind::Greedy,
            effort: DEFAULT_EFFORT,
            skill: Skill::default(),
            boost: Boost::default(),
            seed: 0,
            max_moves: 1000,
            threads: 0,
            portable_cpu: false,
            overtime: true,
            per_game: false,
        }
    }
}

impl Options {
    pub(super) fn move_cap(&self) -> u32 {
        self.max_moves.clamp(1, MAX_MOVES)
    }
}

/// The seed of game `number`, counted from 0, in a playtest whose [`Options::seed`] is `seed`.
#[inline]
pub const fn game_seed(seed: u64, number: u64) -> u64 {
    mix(seed, number) >> 11
}

/// The same level with another move limit, which is brought within 1 and [`MAX_MOVES`].
pub fn with_moves(level: &Level, moves: u32) -> Level {
    let mut setup = level.setup().clone();
    setup.moves = Some(moves.clamp(1, MAX_MOVES));
    Level::new(setup).expect("a valid level stays valid with any limit from 1 to MAX_MOVES")
}
