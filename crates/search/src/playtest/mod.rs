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
mod error;
mod heat;
mod histogram;
mod lockstep;
mod options;
mod part;
mod player;
mod precision;
mod report;
mod spread;
mod tally;
mod target;
mod tune;

use std::ops::Range;

use gemfall_core::Level;

use crate::bots::Bot;
pub use boost::{Boost, WrongBoost};
pub use compare::{Change, Comparison, Pairs, play_pairs};
#[doc(hidden)]
pub use compare::{may_differ, rules_key};
pub use error::PlaytestError;
pub use histogram::Percentiles;
#[doc(hidden)]
pub use lockstep::Lockstep;
pub use options::{MAX_MOVES, Options, game_seed, with_moves};
use player::Player;
pub use player::Playthrough;
pub use precision::{Precision, WrongPrecision};
pub use report::{GoalReport, Prediction, Report};
pub use tally::{Ending, Losses, Tally};
pub use target::{Standing, Target, TargetReport, WrongTarget};
pub use tune::{Trial, Tuning, tune, tune_to};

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
