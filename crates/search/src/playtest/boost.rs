//! Specials that every game of a playtest starts with, as a player's boosters would put them.

use std::fmt;
use std::str::FromStr;

use gemfall_core::{Booster, Catalogue, Cell, Game, Kind, Move, Special, Status, Stream};
use serde::{Deserialize, Serialize};

use super::PlaytestError;

const MOST_SPECIALS: usize = 16;

/// Specials to put on plain gems before the first move, written as `*,@`. By default there are none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(into = "String", try_from = "String")]
pub struct Boost(Vec<Cell>);

/// Text that lists no specials.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a boost is up to {MOST_SPECIALS} specials separated by commas: - and | for rockets, * for a bomb, \
     @ for a prism, or the name of a level's own"
)]
#[non_exhaustive]
pub struct WrongBoost;

impl Boost {
    /// Whether there are no specials.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Puts each special on a plain gem that `chance` picks, and tells `played` of the move.
    pub(super) fn apply(
        &self,
        game: &mut Game,
        chance: &mut Stream,
        mut played: impl FnMut(Move),
    ) -> Result<(), PlaytestError> {
        for &special in &self.0 {
            let cells = 0..game.level().setup().board.len();
            let mut gems: Vec<usize> =
                cells.filter(|&cell| matches!(game.cell(cell), Cell::Gem(_))).collect();
            // The engine says which of them are plain.
            while game.status() == Status::Playing {
                if gems.is_empty() {
                    return Err(PlaytestError::Boost(special));
                }
                let put = Move::Boost(Booster::Put(gems.remove(chance.pick(gems.len())), special));
                if game.try_play(put).is_ok() {
                    played(put);
                    break;
                }
            }
        }
        Ok(())
    }
}

/// The first base special of the kind with this name.
fn base_special(name: &str) -> Option<Cell> {
    let is_called_so = |kind: &Kind| kind.name.as_str().eq_ignore_ascii_case(name);
    let mut specials = Special::ALL.iter().map(|&special| Cell::Special(special));
    specials.find(|&cell| Catalogue::new(&[]).kind_of(cell).is_some_and(is_called_so))
}

impl FromStr for Boost {
    type Err = WrongBoost;

    fn from_str(text: &str) -> Result<Boost, WrongBoost> {
        let words = text.split([',', ' ']).filter(|word| !word.is_empty());
        let special = |word| {
            let cell = base_special(word).or(Cell::from_text(word));
            cell.filter(|cell| matches!(cell, Cell::Special(_) | Cell::Token(_)))
        };
        let specials: Option<Vec<Cell>> = words.map(special).collect();
        specials.filter(|specials| specials.len() <= MOST_SPECIALS).map(Boost).ok_or(WrongBoost)
    }
}

impl fmt::Display for Boost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.iter().map(Cell::to_string).collect::<Vec<_>>().join(","))
    }
}

impl TryFrom<String> for Boost {
    type Error = WrongBoost;

    fn try_from(text: String) -> Result<Boost, WrongBoost> {
        text.parse()
    }
}

impl From<Boost> for String {
    fn from(boost: Boost) -> String {
        boost.to_string()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_base_special_may_be_named() {
        assert_eq!("rocket, Bomb,prism,tnt".parse::<Boost>().unwrap().to_string(), "-,*,@,tnt");
    }
}
