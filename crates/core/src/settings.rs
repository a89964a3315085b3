//! The values that a level's settings take.

use std::fmt;

use crate::{Gem, Name};

/// A match that can make a special. It displays as its key in `makes`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Match {
    /// A line of five or more.
    Five,
    /// A line across and an upright one.
    Cross,
    /// A line of four or more.
    Four,
    /// A block of 2 × 2.
    Square,
    /// In tap mode, a group of at least this size.
    Group(u32),
}

impl Match {
    /// The match with this key.
    pub fn from_text(text: &str) -> Option<Match> {
        let lines = [Match::Five, Match::Cross, Match::Four, Match::Square];
        lines.into_iter().find(|shape| shape.to_string() == text).or(text.parse().ok().map(Match::Group))
    }
}

impl fmt::Display for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Match::Five => f.pad("five"),
            Match::Cross => f.pad("cross"),
            Match::Four => f.pad("four"),
            Match::Square => f.pad("square"),
            Match::Group(size) => size.fmt(f),
        }
    }
}

/// How a player moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Mode {
    /// Swap two neighbours to make a line.
    Swap,
    /// Tap a group of one colour.
    Tap,
}

impl Mode {
    /// The mode's name in a level file: `"swap"` or `"tap"`.
    pub const fn name(self) -> &'static str {
        match self {
            Mode::Swap => "swap",
            Mode::Tap => "tap",
        }
    }
}

/// Which specials matches make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Specials {
    /// From a line of four, or a group of five.
    pub rocket: bool,
    /// From crossing lines, or a group of seven.
    pub bomb: bool,
    /// From a line of five, or a group of nine.
    pub prism: bool,
}

impl Specials {
    /// Matches make nothing.
    pub const NONE: Specials = Specials { rocket: false, bomb: false, prism: false };
    /// Matches make rockets, bombs and prisms.
    pub const ALL: Specials = Specials { rocket: true, bomb: true, prism: true };
}

/// Where new gems come from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refill {
    /// Picked from the palette by the seed.
    Random,
    /// No new gems.
    None,
    /// A written list.
    Queue {
        /// The gems, in the order in which they enter.
        gems: Vec<Gem>,
        /// How many times over the list is read.
        repeat: u32,
    },
}

/// What happens when there is no legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Stuck {
    /// The loose gems are shuffled.
    Shuffle,
    /// The game ends.
    End,
}

/// What wins a game: all of the parts that are given. With none, the game cannot be won.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Goal {
    /// Gems to clear.
    pub clear: Option<u32>,
    /// Gems to clear, by colour.
    pub collect: Vec<(Gem, u32)>,
    /// The score to reach.
    pub score: Option<u64>,
    /// Things of which none may be left.
    pub remove: Vec<Removal>,
    /// The rest of `collect`: layers or pieces to take, by the name of their kind, base or the level's own.
    pub collect_kinds: Vec<(Name, u32)>,
    /// The rest of `remove`: the level's own kinds, and `walls`.
    pub remove_kinds: Vec<Name>,
}

/// Something that a goal wants off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Removal {
    /// Every layer of ice.
    Ice,
    /// Every crate.
    Crates,
    /// Every chain.
    Chains,
    /// Every coin.
    Coins,
    /// Every gem, chained ones too.
    Gems,
}

impl Removal {
    /// Everything that a goal can want removed.
    pub const ALL: &[Removal] =
        &[Removal::Ice, Removal::Crates, Removal::Chains, Removal::Coins, Removal::Gems];

    /// Its name in a level file, such as `"ice"`.
    pub const fn name(self) -> &'static str {
        ["ice", "crates", "chains", "coins", "gems"][self as usize]
    }
}

/// How points are scored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scoring {
    /// Points for each gem.
    pub gem: u32,
    /// Whether a wave's points are multiplied by its number.
    pub cascade: bool,
    /// How a wave's points grow with its gems.
    pub curve: Curve,
    /// Points for winning.
    pub win: u32,
    /// Points for each move left at a win.
    pub move_left: u32,
    /// Three rising scores for one, two and three stars. They are only shown.
    pub stars: Option<[u64; 3]>,
}

impl Scoring {
    /// What a win adds to the score.
    #[inline]
    pub(crate) fn for_win(&self, moves_left: u64) -> u64 {
        moves_left.saturating_mul(self.move_left.into()).saturating_add(self.win.into())
    }
}

impl Default for Scoring {
    fn default() -> Self {
        Scoring { gem: 10, cascade: false, curve: Curve::Linear, win: 0, move_left: 0, stars: None }
    }
}

/// How a wave's points grow with the number *n* of gems that it clears.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Curve {
    /// *n*
    Linear,
    /// max(*n* − 2, 0)²
    Square,
}
