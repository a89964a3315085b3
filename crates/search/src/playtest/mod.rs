//! Has a bot play a level many times, to say how hard it is.
//!
//! [`play`] turns a range of game numbers into a [`Tally`]. Tallies of separate ranges merge exactly and in
//! any order, so threads, web workers and a cluster all arrive at the same [`Report`].
//!
//! ```
//! use gemfall_core::Level;
//! use gemfall_search::playtest::{Options, Report, play};
//!
//! let level: Level = "size = '7x7'\nmoves = 10\ngoal.collect = { R = 20 }".parse()?;
//! let options = Options::default();
//! let mut tally = play(&level, &options, 0..100, |_| true)?;
//! tally.merge(&play(&level, &options, 100..200, |_| true)?);
//! assert_eq!(tally, play(&level, &options, 0..200, |_| true)?);
//!
//! let report = Report::new("rubies", &level, &options, &tally);
//! println!("{} wins {:.0}%", report.bot, report.win_rate * 100.0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod boost;
mod compare;
mod heat;
mod histogram;
mod lockstep;
mod player;
mod precision;
mod report;
mod spread;
mod tally;
mod target;
mod tune;

use std::ops::Range;

use gemfall_core::{Cell, DealError, Level, Move, Refusal, mix};
use serde::{Deserialize, Serialize};

use crate::bots::{Bot, BotKind, DEFAULT_EFFORT, Skill};
pub use boost::{Boost, WrongBoost};
pub use compare::{Change, Comparison, Pairs, may_differ, play_pairs, rules_key};
pub use histogram::Percentiles;
#[doc(hidden)]
pub use lockstep::Lockstep;
use player::Player;
pub use player::{Ending, Playthrough};
pub use precision::{Precision, WrongPrecision};
pub use report::{GoalReport, Report};
pub use tally::{Losses, Tally};
pub use target::{Standing, Target, TargetReport, WrongTarget};
pub use tune::{Trial, Tuning, tune, tune_to};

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
    /// How hard the expert searches, in hundreds of imagined moves for each move played.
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
    /// Whether a game that runs out of moves is played on, for [`Report::win_rate_by_limit`].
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
    fn move_cap(&self) -> u32 {
        self.max_moves.clamp(1, MAX_MOVES)
    }
}

/// Why a playtest or a tuning gave no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaytestError {
    /// The level cannot be dealt with one game's seed. Of several such games, it is the first.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// A bot chose a move that was not among those it was offered.
    #[error("in the game with seed {seed}, the bot chose {chosen}, which is not a legal move: {refusal}")]
    #[non_exhaustive]
    IllegalMove {
        /// The game's seed.
        seed: u64,
        /// The move.
        chosen: Move,
        /// Why the game refused it.
        refusal: Refusal,
    },
    /// The caller's `keep_going` returned `false`.
    #[error("the playtest was stopped")]
    Stopped,
    /// A level with no goal cannot be tuned.
    #[error("the level has no goal, so no move limit changes its win rate; add a [goal]")]
    NoGoal,
    /// The wanted win rate is not above 0 and at most 1.
    #[error("the win rate must be above 0 and at most 1, not {0}")]
    WinRate(f64),
    /// No move limit gave a win.
    #[error("{bot} won no game, with any move limit up to {moves}; ease the goal or try a stronger bot")]
    #[non_exhaustive]
    NeverWon {
        /// Who played.
        bot: BotKind,
        /// The largest limit that was covered.
        moves: u32,
    },
    /// A special of [`Options::boost`] could not be put on the board.
    #[error(
        "cannot boost with {0}: the level has no such special, or no plain gem to put it on; \
         write a rocket as - or |, a bomb as *, a prism as @, and a line special with its direction"
    )]
    Boost(Cell),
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

/// Has a built-in bot play the games with these numbers. Memory does not grow with their count.
///
/// `keep_going` is called often, always on the calling thread, with the number of games finished. Once it
/// returns `false`, so does this, while a thread whose bot is still thinking ends by itself after that move.
///
/// # Errors
///
/// If a game cannot be dealt, or `keep_going` returns `false`.
pub fn play(
    level: &Level,
    options: &Options,
    games: Range<u64>,
    mut keep_going: impl FnMut(u64) -> bool,
) -> Result<Tally, PlaytestError> {
    spread::spread(level, options, games, &mut keep_going)
}

/// Like [`play`], with the caller's own bot and on the calling thread alone.
///
/// # Errors
///
/// As [`play`], and if the bot chooses a move that is not legal.
pub fn play_with(
    level: &Level,
    bot: &mut dyn Bot,
    options: &Options,
    games: Range<u64>,
    mut keep_going: impl FnMut(u64) -> bool,
) -> Result<Tally, PlaytestError> {
    let mut tally = Tally::default();
    Player::new(level, options, Some(bot)).play(games, &mut tally, &mut keep_going)?;
    Ok(tally)
}

/// The moves of one game of a playtest, given that game's own seed, such as [`Report::typical_loss`].
///
/// # Errors
///
/// If the level cannot be dealt with this seed.
pub fn show(level: &Level, options: &Options, seed: u64) -> Result<Playthrough, PlaytestError> {
    let mut bot = player::built_in(options);
    Player::new(level, options, bot.as_deref_mut()).record(seed)
}
