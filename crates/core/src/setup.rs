//! A level's settings before they are checked.

use crate::{Cell, Gem, Palette};

/// Everything that a level says, editable and unchecked. [`Level::new`](crate::Level::new) checks it.
///
/// The fields have the names and meanings of a level file's keys.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// The level's name.
    pub name: String,
    /// Whether moves are swaps or taps.
    pub mode: Mode,
    /// Columns, 1 to 16.
    pub width: usize,
    /// Rows, 1 to 16.
    pub height: usize,
    /// The cells, row by row from the top left.
    pub board: Vec<Cell>,
    /// Layers of ice, 0 to 3, for each cell.
    pub ice: Vec<u8>,
    /// The colours that are dealt and refilled.
    pub colors: Palette,
    /// Which specials matches make.
    pub specials: Specials,
    /// Where new gems come from.
    pub refill: Refill,
    /// What happens with no legal move. `None` shuffles if the refill is random, else ends the game.
    pub stuck: Option<Stuck>,
    /// The move limit.
    pub moves: Option<u32>,
    /// The game locks at this many mistakes.
    pub mistakes: Option<u32>,
    /// The seed to use when no other is given.
    pub seed: u64,
    /// Whether pieces slide under fixed pieces.
    pub slide: bool,
    /// Whether a piece may be swapped into an empty cell.
    pub swap_empty: bool,
    /// Whether empty columns close up.
    pub collapse: bool,
    /// In tap mode, the smallest group that clears.
    pub min_group: u32,
    /// What wins the game.
    pub goal: Goal,
    /// How points are scored.
    pub score: Scoring,
    /// Notes such as `tip` and `author`, as keys and their text. They have no effect on play.
    pub meta: Vec<(String, String)>,
}

impl Setup {
    /// A board of gems to be dealt, with a level file's defaults for everything else.
    pub fn new(width: usize, height: usize) -> Setup {
        // An oversized board is refused by `Level::new`; it must not be allocated first.
        let cells = width.saturating_mul(height).min(crate::MAX_SIDE * crate::MAX_SIDE);
        Setup {
            name: String::new(),
            mode: Mode::Swap,
            width,
            height,
            board: vec![Cell::Undealt; cells],
            ice: vec![0; cells],
            colors: Palette::first(5),
            specials: Specials::NONE,
            refill: Refill::Random,
            stuck: None,
            moves: None,
            mistakes: None,
            seed: 0,
            slide: true,
            swap_empty: false,
            collapse: false,
            min_group: 2,
            goal: Goal::default(),
            score: Scoring::default(),
            meta: Vec::new(),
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
