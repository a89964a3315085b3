//! What a change to a level does to its win rate.
//!
//! Both versions are played with the same seeds, so that the luck which they share cancels out. Only the pairs
//! of games with different outcomes say anything of the change.

use std::ops::Range;

use gemfall_core::{Level, Problem, Setup};
use serde::{Deserialize, Serialize};

use super::part::{Part, Play};
use super::player::{self, Player};
use super::spread::spread;
use super::{Options, PlaytestError, game_seed};
use crate::statistics::{is_clearly_below, paired_interval, rounded, share};

/// The outcomes of pairs of games on two versions of a level. They [`merge`](Pairs::merge) in any order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairs {
    games: u64,
    both_won: u64,
    only_old_won: u64,
    only_new_won: u64,
}

/// How a level's win rate changed: an entry of `gemfall compare --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Comparison {
    /// The level, as the caller named it.
    pub level: String,
    /// Who played.
    pub bot: String,
    /// Pairs of games played. It is 0 if both versions have the same rules.
    pub games: u64,
    /// The old version's win rate, if it was played.
    pub old_win_rate: Option<f64>,
    /// The new version's.
    pub new_win_rate: Option<f64>,
    /// The new win rate less the old, from −1 to 1.
    pub difference: f64,
    /// Its 95% interval.
    pub interval: [f64; 2],
    /// Which way the level clearly changed, if it did.
    pub verdict: Change,
    /// What is surely unmeant in the new version. It is left to the caller.
    pub warnings: Vec<Problem>,
}

/// The verdict on a change to a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Change {
    /// The win rate fell.
    Harder,
    /// It rose.
    Easier,
    /// Chance can explain the difference, if there is one.
    Unclear,
}

/// A text that two levels share if they differ only in name, notes, seed or stars, which no win rate depends on.
pub fn rules_key(level: &Level) -> String {
    let mut setup: Setup = level.setup().clone();
    (setup.name, setup.meta, setup.seed, setup.score.stars) = Default::default();
    Level::new(setup).map_or_else(|_| level.to_toml(), |level| level.to_toml())
}

/// Whether two versions can differ in their win rates, and so are worth playing.
pub fn may_differ(old: &Level, new: &Level) -> bool {
    (old.has_goal() || new.has_goal()) && old != new && rules_key(old) != rules_key(new)
}

/// Has a built-in bot play the games with these numbers on both versions, as [`play`](super::play) does on one.
///
/// # Errors
///
/// If a game cannot be dealt, or `keep_going` returns `false`.
pub fn play_pairs(
    old: &Level,
    new: &Level,
    options: &Options,
    games: Range<u64>,
    mut keep_going: impl FnMut(u64) -> bool,
) -> Result<Pairs, PlaytestError> {
    spread(&[old.clone(), new.clone()], options, games, &mut keep_going)
}

impl Pairs {
    /// Adds `other`, which must be other games of the same versions, bot and options.
    pub fn merge(&mut self, other: &Pairs) {
        self.games = self.games.saturating_add(other.games);
        self.both_won = self.both_won.saturating_add(other.both_won);
        self.only_old_won = self.only_old_won.saturating_add(other.only_old_won);
        self.only_new_won = self.only_new_won.saturating_add(other.only_new_won);
    }
}

impl Part for Pairs {
    type Levels = [Level; 2];

    fn player<'a>(levels: &'a [Level; 2], options: &'a Options) -> impl Play<Pairs> + 'a {
        let mut bots = [player::built_in(options), player::built_in(options)];
        move |games: Range<u64>, pairs: &mut Pairs, keep_going: &mut dyn FnMut(u64) -> bool| {
            let [old_bot, new_bot] = &mut bots;
            let mut old = Player::new(&levels[0], options, old_bot.as_deref_mut());
            let mut new = Player::new(&levels[1], options, new_bot.as_deref_mut());
            for number in games.clone() {
                let seed = game_seed(options.seed, number);
                let mut going = || keep_going(number - games.start);
                let (old_won, new_won) = (old.wins(seed, &mut going)?, new.wins(seed, &mut going)?);
                pairs.games += 1;
                pairs.both_won += u64::from(old_won && new_won);
                pairs.only_old_won += u64::from(old_won && !new_won);
                pairs.only_new_won += u64::from(new_won && !old_won);
                player::go_on(keep_going(number + 1 - games.start))?;
            }
            Ok(())
        }
    }

    fn absorb(&mut self, other: &Pairs) {
        self.merge(other);
    }
}

impl Comparison {
    /// The verdict on `pairs`, as one of `among` that a run plays. The chance that any of a run's verdicts is
    /// false is at most 5%, so the more there are, the clearer a change must be.
    ///
    /// No pairs at all stand for versions that cannot differ, whose difference is exactly 0.
    pub fn new(label: &str, options: &Options, pairs: &Pairs, among: u64) -> Comparison {
        let Pairs { games, both_won, only_old_won: lost, only_new_won: gained } = *pairs;
        let rate = |only: u64| (games > 0).then(|| share(both_won.saturating_add(only), games));
        // With no true change, a pair that differs is as likely to go one way as the other (McNemar's test).
        let is_rarer = |count| is_clearly_below(count, gained.saturating_add(lost), 0.5, among);
        Comparison {
            level: label.to_owned(),
            bot: options.bot.name().to_owned(),
            games,
            old_win_rate: rate(lost),
            new_win_rate: rate(gained),
            difference: rounded(share(gained, games) - share(lost, games)),
            interval: if games == 0 { [0.0; 2] } else { paired_interval(gained, lost, games) },
            verdict: match (is_rarer(gained), is_rarer(lost)) {
                (true, _) => Change::Harder,
                (_, true) => Change::Easier,
                _ => Change::Unclear,
            },
            warnings: Vec::new(),
        }
    }
}
