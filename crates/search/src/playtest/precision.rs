//! Playing a level only until its win rate is known well enough.
//!
//! Stopping once an interval looks narrow favours lucky runs, so the usual interval would cover the true rate
//! less often than it claims. So the games are looked at only at set counts, and the interval is a little
//! wider. The tests sum its coverage exactly, over every way that the games can go.

use std::ops::Range;
use std::str::FromStr;

use gemfall_core::Level;
use serde::{Deserialize, Serialize};

use super::{Options, PlaytestError, Tally, play};
use crate::statistics::wilson;

/// In place of 1.96.
const Z: f64 = 2.05;
/// Each look has a quarter more games than the one before.
const GROWTH: u64 = 4;

/// How far a win rate's 95% interval may reach either way, as a share from 0.0001 to 0.25.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(into = "f64", try_from = "f64")]
pub struct Precision(f64);

/// A precision that is out of range, or no number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a precision is from 0.01% to 25%, written as 1% or 0.01")]
#[non_exhaustive]
pub struct WrongPrecision;

impl TryFrom<f64> for Precision {
    type Error = WrongPrecision;

    fn try_from(reach: f64) -> Result<Precision, WrongPrecision> {
        (0.0001..=0.25).contains(&reach).then_some(Precision(reach)).ok_or(WrongPrecision)
    }
}

impl From<Precision> for f64 {
    fn from(precision: Precision) -> f64 {
        precision.0
    }
}

impl FromStr for Precision {
    type Err = WrongPrecision;

    fn from_str(text: &str) -> Result<Precision, WrongPrecision> {
        let text = text.trim().trim_start_matches('±').replace(',', ".");
        let (number, whole) = text.strip_suffix('%').map_or((&*text, 1.0), |number| (number, 100.0));
        (number.trim().parse::<f64>().map_err(|_| WrongPrecision)? / whole).try_into()
    }
}

impl Precision {
    /// The games that a win rate of one half needs. No level needs more.
    pub fn most_games(self) -> u64 {
        let reach = Z / (2.0 * self.0);
        (reach * reach + 1.0 / self.0).ceil() as u64
    }

    /// The games to add to `tally` before looking again. There are none once it is precise enough, or has `most`.
    #[doc(hidden)]
    pub fn next_games(self, tally: &Tally, most: u64) -> Range<u64> {
        tally.games()..self.next_look(tally.wins(), tally.games()).min(most).max(tally.games())
    }

    /// Like [`play`], from game 0 until the win rate is precise enough or `most` games are played.
    ///
    /// # Errors
    ///
    /// As [`play`].
    pub fn play(
        self,
        level: &Level,
        options: &Options,
        most: u64,
        mut keep_going: impl FnMut(u64) -> bool,
    ) -> Result<Tally, PlaytestError> {
        let mut tally = Tally::default();
        loop {
            let games = self.next_games(&tally, most);
            if games.is_empty() {
                return Ok(tally);
            }
            tally.merge(&play(level, options, games.clone(), |finished| keep_going(games.start + finished))?);
        }
    }

    /// How many chances a verdict on such games has had to be wrong.
    pub(super) fn most_looks(self) -> u64 {
        self.looks().count() as u64
    }

    fn next_look(self, wins: u64, games: u64) -> u64 {
        let [low, high] = interval(wins, games);
        let is_precise = high - low <= 2.0 * self.0;
        self.looks().find(|&look| look > games && !is_precise).unwrap_or(games)
    }

    fn looks(self) -> impl Iterator<Item = u64> {
        // With fewer games than this, not even a level that is never won is known well enough.
        let first = ((Z * Z + 1.0) / (2.0 * self.0)).ceil() as u64;
        let last = self.most_games();
        let next = move |&games: &u64| (games < last).then(|| (games + games / GROWTH).min(last));
        std::iter::successors(Some(first), next)
    }
}

/// Wilson's interval, with half a win's allowance for counting in whole games.
pub(super) fn interval(wins: u64, games: u64) -> [f64; 2] {
    if games == 0 {
        return [0.0, 1.0];
    }
    let (wins, games) = (wins as f64, games as f64);
    let with = |more: f64| wilson((wins + more).clamp(0.0, games) / games, games, Z);
    [with(-0.5)[0], with(0.5)[1]]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::statistics::tests::one_more_game;

    /// The exact chance that the interval holds `rate` when the games stop, and their expected number.
    fn coverage_and_games(precision: Precision, rate: f64) -> (f64, f64) {
        let (mut going, mut covered, mut expected) = (vec![1.0], 0.0, 0.0);
        for look in precision.looks() {
            while going.len() as u64 <= look {
                going = one_more_game(&going, rate);
            }
            for (wins, chance) in (0..).zip(&mut going) {
                if precision.next_look(wins, look) == look {
                    let [low, high] = interval(wins, look);
                    assert!(high - low <= 2.0 * precision.0, "{wins} of {look} stop too wide");
                    covered += *chance * f64::from((low..=high).contains(&rate));
                    expected += std::mem::take(chance) * look as f64;
                }
            }
        }
        assert_eq!(going.iter().sum::<f64>(), 0.0);
        (covered, expected)
    }

    #[test]
    fn the_interval_covers_every_rate_as_often_as_it_claims() {
        for (reach, steps) in [(0.25, 500), (0.1, 500), (0.05, 200), (0.03, 50), (0.02, 12)] {
            // Rates crowd towards 0, where stopping early does most harm. Those above one half mirror them.
            for rate in (1..=steps).map(|step| (f64::from(step) / f64::from(steps)).powi(2) / 2.0) {
                let (covered, _) = coverage_and_games(Precision(reach), rate);
                assert!(covered >= 0.95, "±{reach} at a rate of {rate}: {covered}");
            }
        }
    }

    #[test]
    fn a_lopsided_level_takes_far_fewer_games() {
        let games = |rate| coverage_and_games(Precision(0.03), rate).1;
        assert!(games(0.02) < games(0.5) / 5.0 && games(0.5) < 1250.0);
    }
}
