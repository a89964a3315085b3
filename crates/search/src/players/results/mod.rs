//! How people fared on each level, gathered from spreadsheets and from testers' own files.

mod names;
mod sheet;
mod testers;

use std::collections::{BTreeSet, HashSet};

use gemfall_core::Level;
use serde::{Deserialize, Serialize};

use super::PlayersError;
use super::text::{decode, quoted};
use names::Names;

/// People's results on one level.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LevelResults {
    /// The level, as the caller named it.
    pub level: String,
    /// The games that they played.
    pub attempts: u64,
    /// Those that they won.
    pub wins: u64,
}

/// What was read and not counted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct LeftOut {
    /// The names in the results that fit no level with a goal, sorted.
    pub unknown_levels: BTreeSet<String>,
    /// Games of a level and seed that their tester had played before.
    pub repeated: u64,
    /// Games with a booster, an undo or a hint.
    pub boosted: u64,
    /// Games that end otherwise when they are replayed, as after the level was edited.
    pub not_replayed: u64,
}

/// Gathers results for some levels from any number of files.
pub struct Results {
    levels: Vec<Level>,
    counts: Vec<LevelResults>,
    names: Names,
    /// The tester, the level and the seed of each game so far.
    seen: HashSet<(String, usize, u64)>,
    left_out: LeftOut,
}

impl Results {
    /// The size of the largest file of results: 100 MB.
    pub const MAX_BYTES: usize = 100_000_000;

    /// No results yet for these levels, each with the path or name that the caller knows it by.
    pub fn new(levels: &[(String, Level)]) -> Results {
        let mut labels = HashSet::new();
        let usable = levels.iter().filter(|(label, level)| level.has_goal() && labels.insert(label));
        let (counts, levels): (Vec<_>, Vec<_>) = usable
            .map(|(label, level)| {
                (LevelResults { level: label.clone(), attempts: 0, wins: 0 }, level.clone())
            })
            .unzip();
        let names =
            Names::new(counts.iter().zip(&levels).map(|(counts, level)| (&*counts.level, level.name())));
        Results { levels, counts, names, seen: HashSet::new(), left_out: LeftOut::default() }
    }

    /// Whether a file that starts with these bytes is a tester's, and so no level in JSON.
    pub fn is_testers_file(bytes: &[u8]) -> bool {
        decode(bytes).contains(&format!("\"{}\"", testers::FORMAT))
    }

    /// Adds a spreadsheet's text with the columns `level`, `attempts` and `wins`, or a tester's file.
    ///
    /// # Errors
    ///
    /// If it is neither, a count cannot be read, or a name fits several levels.
    pub fn add(&mut self, bytes: &[u8]) -> Result<(), PlayersError> {
        if bytes.len() > Results::MAX_BYTES {
            return Err(PlayersError(
                "it is over 100 MB; sum the attempts and wins of each level".to_owned(),
            ));
        }
        let text = decode(bytes);
        if text.trim_start().starts_with(['{', '[']) {
            return testers::read(bytes)?.games().try_for_each(|(tester, game)| self.add_game(tester, game));
        }
        for row in sheet::read(&text)? {
            let found =
                self.find(&row.level).map_err(|error| PlayersError(format!("line {}: {error}", row.line)));
            found?.into_iter().for_each(|index| self.count(index, row.attempts, row.wins));
        }
        Ok(())
    }

    /// Each level that was attempted, with its results, in the order given.
    pub fn played(&self) -> impl Iterator<Item = (&LevelResults, &Level)> {
        self.counts.iter().zip(&self.levels).filter(|(counts, _)| counts.attempts > 0)
    }

    /// What was read and not counted.
    pub fn left_out(&self) -> &LeftOut {
        &self.left_out
    }

    /// Says before any bot plays whether [`calibrate`](super::calibrate) will have enough levels.
    ///
    /// # Errors
    ///
    /// If it will not.
    pub fn check_enough(&self) -> Result<(), PlayersError> {
        PlayersError::unless_enough(self.played().count())
    }

    fn add_game(&mut self, tester: &str, game: &testers::Played) -> Result<(), PlayersError> {
        let Some(index) = self.find(&game.level)? else { return Ok(()) };
        if game.moves.trim().is_empty() {
            return Ok(());
        }
        // Whoever plays a seed again knows its refills, whatever came of the first game.
        if !self.seen.insert((tester.to_owned(), index, game.seed)) {
            self.left_out.repeated += 1;
        } else if game.is_boosted() {
            self.left_out.boosted += 1;
        } else if let Some(won) = game.replayed(&self.levels[index]) {
            self.count(index, 1, won.into());
        } else {
            self.left_out.not_replayed += 1;
        }
        Ok(())
    }

    fn find(&mut self, name: &str) -> Result<Option<usize>, PlayersError> {
        match *self.names.find(name) {
            [] => {
                self.left_out.unknown_levels.insert(name.to_owned());
                Ok(None)
            }
            [only] => Ok(Some(only)),
            [one, other, ..] => Err(PlayersError(format!(
                "the level {} could be {} or {}; write more of its path",
                quoted(name),
                self.counts[one].level,
                self.counts[other].level
            ))),
        }
    }

    fn count(&mut self, index: usize, attempts: u64, wins: u64) {
        let counts = &mut self.counts[index];
        counts.attempts = counts.attempts.saturating_add(attempts);
        counts.wins = counts.wins.saturating_add(wins);
    }
}

impl LeftOut {
    /// A sentence for each reason that applies.
    pub fn notes(&self) -> Vec<String> {
        let games = [
            (self.repeated, "repeated a seed that the tester had played"),
            (self.boosted, "used a booster, an undo or a hint"),
            (self.not_replayed, "did not replay as recorded; the level may have changed since"),
        ];
        let games = games.into_iter().filter(|&(count, _)| count > 0);
        let mut notes: Vec<String> = games
            .map(|(count, why)| {
                format!("left out {count} game{} that {why}", if count == 1 { "" } else { "s" })
            })
            .collect();
        if !self.unknown_levels.is_empty() {
            let shown: Vec<String> = self.unknown_levels.iter().take(5).map(|name| quoted(name)).collect();
            let more = self.unknown_levels.len() - shown.len();
            let more = if more > 0 { format!(" and {more} more") } else { String::new() };
            notes.push(format!("left out {}{more}: no level with a goal has such a name", shown.join(", ")));
        }
        notes
    }
}
