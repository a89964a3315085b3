//! Targets, comparisons, and predictions of people's win rates.

mod compare;
mod players;
mod results;
mod targets;

use gemfall_core::Level;
use gemfall_search::bots::BotKind;
use gemfall_search::playtest::{Options, play};

/// The random bot wins about half of its games, and quickly.
const EVEN: &str = "size = '6x6'\nmoves = 8\ngoal.clear = 42";

fn level(text: &str) -> Level {
    text.parse().unwrap()
}

fn options(bot: BotKind, seed: u64) -> Options {
    let mut options = Options::default();
    (options.bot, options.seed, options.threads) = (bot, seed, 1);
    options
}

/// The random bot's win rate, to within about a tenth of a point.
fn true_rate(level: &Level) -> f64 {
    play(level, &options(BotKind::Random, 1 << 40), 0..200_000, |_| true).unwrap().wins() as f64 / 200_000.0
}

/// Whether so many of 400 intervals can come of a coverage of 95%: the limit is three standard errors below it.
fn covers_enough(covered: usize) -> bool {
    covered >= 367
}
