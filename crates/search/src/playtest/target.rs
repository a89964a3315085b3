//! The band of win rates that a level is meant to lie in.

use std::str::FromStr;

use gemfall_core::Level;
use serde::{Deserialize, Serialize};

use crate::bots::BotKind;
use crate::statistics::{is_clearly_below, rounded, share};

/// One figure stands for a band that reaches so far either way.
const REACH: f64 = 0.05;
/// With one of these, a figure is not the middle of a band, and must not be read as one.
const BOUND_WORDS: &[&str] =
    &["least", "most", "min", "max", "over", "under", "above", "below", "more", "less", "up"];
const BOUND_SIGNS: [char; 6] = ['<', '>', '≤', '≥', '±', '+'];

/// The win rates that are wanted of a level, as in `meta.target = "greedy 40-60%"`.
///
/// ```
/// use gemfall_search::playtest::Target;
///
/// assert_eq!("40-60%".parse::<Target>()?.band, [0.4, 0.6]);
/// assert_eq!("greedy 78%".parse::<Target>()?.band, [0.73, 0.83]);
/// assert!("a breather".parse::<Target>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Target {
    /// The bot whose win rate is meant, if one is named.
    pub bot: Option<BotKind>,
    /// The lowest and the highest win rate that will do, from 0 to 1.
    pub band: [f64; 2],
    /// The win rate that tuning aims at.
    pub aim: f64,
}

/// Text that states no target.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a target is a band such as 40-60%, or one figure such as 50%, after a bot's name if one is meant")]
#[non_exhaustive]
pub struct WrongTarget;

/// How a win rate stands to its level's target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct TargetReport {
    /// The lowest and the highest win rate that will do.
    pub band: [f64; 2],
    /// Where the win rate lies.
    pub verdict: Standing,
}

/// Where a win rate lies, beside a band.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Standing {
    /// In the band.
    Inside,
    /// Outside it, but by no more than chance can explain.
    Unclear,
    /// Clearly below it.
    TooHard,
    /// Clearly above it.
    TooEasy,
}

impl Standing {
    /// Its name in JSON, such as `"too_hard"`.
    pub const fn name(self) -> &'static str {
        ["inside", "unclear", "too_hard", "too_easy"][self as usize]
    }

    /// Whether the level clearly misses its target.
    pub fn is_miss(self) -> bool {
        matches!(self, Standing::TooHard | Standing::TooEasy)
    }
}

impl Target {
    /// The level's `meta.target`, if that states one and the level can be won.
    pub fn of(level: &Level) -> Option<Target> {
        level.meta("target").filter(|_| level.has_goal())?.parse().ok()
    }

    /// Five points either way of `rate`.
    pub fn around(rate: f64) -> Target {
        Target {
            bot: None,
            band: [rate - REACH, rate + REACH].map(|end| rounded(end.clamp(0.0, 1.0))),
            aim: rate,
        }
    }

    /// Which bot's win rate is meant when `bots` play: the one named, else `greedy`, else the first.
    #[doc(hidden)]
    pub fn judge(&self, bots: &[BotKind]) -> BotKind {
        let first = bots.first().copied().filter(|_| !bots.contains(&BotKind::Greedy));
        self.bot.or(first).unwrap_or(BotKind::Greedy)
    }

    pub(super) fn holds(&self, rate: f64) -> bool {
        (self.band[0]..=self.band[1]).contains(&rate)
    }

    pub(super) fn report(&self, wins: u64, games: u64, tests: u64) -> TargetReport {
        let [low, high] = self.band;
        let verdict = if self.holds(share(wins, games)) {
            Standing::Inside
        } else if is_clearly_below(wins, games, low, tests) {
            Standing::TooHard
        } else if is_clearly_below(games.saturating_sub(wins), games, 1.0 - high, tests) {
            Standing::TooEasy
        } else {
            Standing::Unclear
        };
        TargetReport { band: self.band, verdict }
    }
}

impl FromStr for Target {
    type Err = WrongTarget;

    /// Reads the first percentage or band of them, and a bot's name. Other words are ignored.
    fn from_str(text: &str) -> Result<Target, WrongTarget> {
        let text = text.to_lowercase().replace(['–', '—', '−'], "-").replace("..", "-").replace(" to ", "-");
        let words = || text.split(|sign: char| !sign.is_alphabetic());
        if text.contains(BOUND_SIGNS) || words().any(|word| BOUND_WORDS.contains(&word)) {
            return Err(WrongTarget);
        }
        let (first, second) = percentages(&text).or_else(|| shares(&text)).ok_or(WrongTarget)?;
        let (low, high) = (first.min(second), first.max(second));
        if high > 1.0 {
            return Err(WrongTarget);
        }
        let mut target = Target::around(rounded((low + high) / 2.0));
        if low < high {
            target.band = [low, high].map(rounded);
        }
        Ok(Target { bot: words().find_map(|word| word.parse().ok()), ..target })
    }
}

/// The ends of `40-60%` or `40% - 60%`, or the figure of `50%` twice.
fn percentages(text: &str) -> Option<(f64, f64)> {
    let (before, after) = text.split_once('%')?;
    let (rest, figure) = last_number(before)?;
    let other = match rest.trim_end().strip_suffix('-') {
        // A minus sign straight before the figure, with no number before it.
        Some(start) if last_number(start).is_none() && rest.ends_with('-') => return None,
        Some(start) => last_number(start).map(|(_, number)| number),
        None => after.trim_start().strip_prefix('-').and_then(|end| number(end.split_once('%')?.0)),
    };
    Some((figure / 100.0, other.unwrap_or(figure) / 100.0))
}

/// The ends of `0.4-0.6` or `greedy 0.5`. Without a percent sign, nothing else may stand in the text.
fn shares(text: &str) -> Option<(f64, f64)> {
    let after_bot = text.trim().split_once(' ').filter(|(word, _)| word.parse::<BotKind>().is_ok());
    let figures = after_bot.map_or(text, |(_, rest)| rest);
    let (first, second) = figures.split_once('-').unwrap_or((figures, figures));
    number(first).zip(number(second)).filter(|_| figures.contains(['.', ',']))
}

/// The number that ends `text`, and what stands before it.
fn last_number(text: &str) -> Option<(&str, f64)> {
    let text = text.trim_end();
    let rest = text.trim_end_matches(is_of_number);
    Some((rest, number(&text[rest.len()..])?))
}

fn number(text: &str) -> Option<f64> {
    Some(text.trim()).filter(|text| text.chars().all(is_of_number))?.replace(',', ".").parse().ok()
}

fn is_of_number(sign: char) -> bool {
    matches!(sign, '0'..='9' | '.' | ',')
}
