//! The bot that stands for an ordinary player.

use gemfall_core::{Move, Stream};
use serde::{Deserialize, Serialize};

use super::appraisal::Glance;
use super::bot::Bot;
use super::greedy::Greedy;
use super::view::View;

/// A move that matches more gems than this catches the eye no better.
const MOST_STRIKING: u32 = 6;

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
pub(super) struct Casual {
    skill: Skill,
    greedy: Greedy,
}

impl Casual {
    pub(super) fn new(skill: Skill) -> Casual {
        Casual { skill, greedy: Greedy::default() }
    }
}

impl Bot for Casual {
    fn choose(&mut self, view: &View, chance: &mut Stream) -> Option<Move> {
        let skill = u64::from(self.skill.0);
        self.greedy.choose_among(view, chance, |moves, chance| {
            // The second move that is noticed helps far more than the tenth, so the share rises as a square.
            let millionths = moves.len().saturating_sub(1) as u64 * skill * skill;
            let noticed = 1 + ((millionths + chance.pick(1_000_000) as u64) / 1_000_000) as usize;
            (0..noticed.min(moves.len())).for_each(|seen| notice(&mut moves[seen..], chance));
            moves.truncate(noticed);
        })
    }

    fn values(&mut self, view: &View, chance: &mut Stream) -> Vec<f64> {
        self.greedy.values(view, chance)
    }
}

/// Brings one move to the front, with a chance in proportion to how obvious it is.
fn notice(unseen: &mut [Glance], chance: &mut Stream) {
    let obviousness = |glance: &Glance| glance.size.clamp(1, MOST_STRIKING) as usize;
    let (drawn, mut passed) = (chance.pick(unseen.iter().map(obviousness).sum()), 0);
    let place = unseen.iter().position(|glance| {
        passed += obviousness(glance);
        passed > drawn
    });
    unseen.swap(0, place.unwrap_or(0));
}
