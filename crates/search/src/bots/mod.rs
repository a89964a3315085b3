//! Bots that play as a person must: they see the board, the goal and a written queue, but no random refill.
//!
//! [`BotKind`] names the built-in ones. To write another, implement [`Bot`] and hand it to
//! [`playtest::play_with`](crate::playtest::play_with).

mod appraisal;
mod bot;
mod casual;
mod expert;
mod foresight;
mod greedy;
mod judge;
mod planner;
mod view;

use std::fmt;
use std::str::FromStr;

use gemfall_core::{Game, Move, Status, Stream, mix};
use serde::{Deserialize, Serialize};

pub(crate) use appraisal::Appraiser;
pub use bot::Bot;
use casual::Casual;
pub use casual::{Skill, WrongSkill};
use expert::Expert;
use greedy::Greedy;
pub use view::View;

/// The expert's effort unless another is given. One unit is about 50 imagined moves for each move played.
pub const DEFAULT_EFFORT: u32 = 20;
/// The greatest effort.
pub const MAX_EFFORT: u32 = 10_000;

/// A built-in bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BotKind {
    /// Picks evenly from the legal moves.
    Random,
    /// Takes the move that brings the goal nearest, looking one move ahead.
    #[default]
    Greedy,
    /// Searches many imagined futures, and saves specials for when they count.
    Expert,
    /// Overlooks moves and prefers the obvious ones. By its [`Skill`], it lies between `random` and `greedy`.
    Casual,
}

impl BotKind {
    /// Every built-in bot, weakest first.
    pub const ALL: &[BotKind] = &[BotKind::Random, BotKind::Casual, BotKind::Greedy, BotKind::Expert];

    /// The bot's name, such as `"greedy"`.
    pub const fn name(self) -> &'static str {
        ["random", "greedy", "expert", "casual"][self as usize]
    }

    /// A bot of this kind. Only the expert uses `effort`, which is brought within 1 and [`MAX_EFFORT`].
    pub fn bot(self, effort: u32) -> Box<dyn Bot + Send> {
        self.bot_with_skill(effort, Skill::default())
    }

    /// Like [`bot`](BotKind::bot), with the `skill` that only the casual bot uses.
    pub fn bot_with_skill(self, effort: u32, skill: Skill) -> Box<dyn Bot + Send> {
        match self {
            BotKind::Random => Box::new(Random),
            BotKind::Casual => Box::new(Casual::new(skill)),
            BotKind::Greedy => Box::<Greedy>::default(),
            BotKind::Expert => Box::new(Expert::new(effort.clamp(1, MAX_EFFORT))),
        }
    }
}

impl fmt::Display for BotKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A name that no built-in bot has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no bot named {0:?}; the bots are random, casual, greedy and expert")]
pub struct UnknownBot(String);

impl FromStr for BotKind {
    type Err = UnknownBot;

    fn from_str(name: &str) -> Result<BotKind, UnknownBot> {
        let found = BotKind::ALL.iter().find(|kind| kind.name().eq_ignore_ascii_case(name.trim()));
        found.copied().ok_or_else(|| UnknownBot(name.chars().take(40).collect()))
    }
}

struct Random;

impl Bot for Random {
    fn choose(&mut self, view: &View, chance: &mut Stream) -> Option<Move> {
        let legal = view.legal_moves();
        legal.get(chance.pick(legal.len())).copied()
    }
}

/// A good move for a player who asks: the expert's choice, which aims at the goal and is never refused.
///
/// The same position gives the same hint. There is none once the game is over or every legal move is refused.
pub fn hint(game: &Game) -> Option<Move> {
    if game.status() != Status::Playing {
        return None;
    }
    let mut playable = game.legal_moves();
    playable.retain(|&candidate| game.clone().try_play(candidate).is_ok());
    if playable.is_empty() {
        return None;
    }
    let mut chance = Stream::for_bots(mix(0, game.moves()));
    Expert::new(DEFAULT_EFFORT).choose(&View::new(game, &playable), &mut chance)
}
