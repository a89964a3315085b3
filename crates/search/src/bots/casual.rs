//! The bot that stands for an ordinary player.

use gemfall_core::{Game, Move, Stream};
use serde::{Deserialize, Serialize};

use super::greedy::Greedy;
use super::{Bot, View};

/// A move that clears more gems than this catches the eye no better.
const MOST_STRIKING: u64 = 6;

/// How much of the board the casual bot takes in: from 0, one move, to 1, all of them. It is kept in thousandths.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema), schemars(inline))]
#[serde(into = "f64", try_from = "f64")]
pub struct Skill(u16);

/// A skill that is no number from 0 to 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a skill is a number from 0 to 1, such as 0.5")]
#[non_exhaustive]
pub struct WrongSkill;

impl Default for Skill {
    fn default() -> Skill {
        Skill(500)
    }
}

impl TryFrom<f64> for Skill {
    type Error = WrongSkill;

    fn try_from(skill: f64) -> Result<Skill, WrongSkill> {
        (0.0..=1.0).contains(&skill).then(|| Skill((skill * 1000.0).round() as u16)).ok_or(WrongSkill)
    }
}

impl From<Skill> for f64 {
    fn from(skill: Skill) -> f64 {
        f64::from(skill.0) / 1000.0
    }
}

impl std::str::FromStr for Skill {
    type Err = WrongSkill;

    fn from_str(text: &str) -> Result<Skill, WrongSkill> {
        text.trim().parse::<f64>().map_err(|_| WrongSkill)?.try_into()
    }
}

impl std::fmt::Display for Skill {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f64::from(*self).fmt(f)
    }
}

/// Notices only some of the moves, the large ones sooner, and takes the one of those that `greedy` would.
pub(super) struct Casual(pub(super) Skill);

impl Bot for Casual {
    fn choose(&mut self, view: &View, chance: &mut Stream) -> Option<Move> {
        let mut root = view.imagine(chance.draw());
        root.set_move_limit(None);
        let mut unseen: Vec<_> =
            view.legal_moves().iter().map(|&one| (one, obviousness(&root, one))).collect();

        // The second move that is noticed helps far more than the tenth, so the share rises as a square.
        let skill = usize::from(self.0.0);
        let more = (unseen.len().saturating_sub(1) * skill * skill + chance.pick(1_000_000)) / 1_000_000;
        let noticed: Vec<Move> = (0..=more).map_while(|_| notice(&mut unseen, chance)).collect();
        Greedy.choose(&View::new(&root, &noticed), chance)
    }
}

fn obviousness(root: &Game, candidate: Move) -> usize {
    let mut trial = root.clone();
    let _ = trial.try_play(candidate);
    (trial.cleared() - root.cleared()).clamp(1, MOST_STRIKING) as usize
}

/// Takes one move off the list, with a chance in proportion to how obvious it is.
fn notice(unseen: &mut Vec<(Move, usize)>, chance: &mut Stream) -> Option<Move> {
    let drawn = chance.pick(unseen.iter().map(|(_, weight)| weight).sum());
    let mut passed = 0;
    let place = unseen.iter().position(|(_, weight)| {
        passed += weight;
        passed > drawn
    })?;
    Some(unseen.swap_remove(place).0)
}
