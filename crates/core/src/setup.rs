//! A level's settings before they are checked.

use std::cmp::Reverse;
use std::fmt;

use crate::catalogue::{BOMB, PRISM, ROCKET};
use crate::{Catalogue, Cell, Flow, Gem, Kind, Name, Palette, Spawn, Token};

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
    /// The level's own pieces, specials and covers. Their order has no effect on play.
    pub kinds: Vec<Kind>,
    /// The cover on each cell. It is empty if no cell has one.
    pub covers: Vec<Option<Token>>,
    /// In place of `specials`: which special each match makes.
    pub makes: Vec<(Match, Name)>,
    /// How often each gem, in the order of [`Gem::ALL`], stands in the list that a random refill picks from.
    pub weights: [u8; 8],
    /// `refill.then = "random"`: whether random gems follow the end of a queue.
    pub then_random: bool,
    /// Whether the board settles, and its matches clear, before the first move.
    pub settle: bool,
    /// Whether a swap needs no match.
    pub swap_any: bool,
    /// Whether two cells of one column may be swapped.
    pub swap_upright: bool,
    /// Gravity, portals, entries, exits, walls and belts.
    pub flow: Flow,
    /// The rules that give pieces in place of new gems.
    pub spawn: Vec<Spawn>,
    pub(crate) note_forms: NoteForms,
}

/// The notes that a file did not write as their text suggests: `"12"` in quotes, or `true` without.
#[derive(Clone, Debug, Default, Eq)]
#[cfg_attr(not(feature = "toml"), allow(dead_code))]
pub(crate) struct NoteForms(pub(crate) Vec<(String, String)>);

/// Notes are text, so two levels are the same however theirs were written.
impl PartialEq for NoteForms {
    fn eq(&self, _: &NoteForms) -> bool {
        true
    }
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
            kinds: Vec::new(),
            covers: Vec::new(),
            makes: Vec::new(),
            weights: [1; 8],
            then_random: false,
            settle: false,
            swap_any: false,
            swap_upright: true,
            flow: Flow::default(),
            spawn: Vec::new(),
            note_forms: NoteForms::default(),
        }
    }

    /// The base kinds and the level's own.
    pub fn catalogue(&self) -> Catalogue<'_> {
        Catalogue::new(&self.kinds)
    }

    /// The cover written on a cell.
    pub fn cover(&self, cell: usize) -> Option<Token> {
        self.covers.get(cell).copied().flatten()
    }

    /// Whether new gems are picked by the seed, from the start or after a queue.
    pub(crate) fn refills_at_random(&self) -> bool {
        self.refill == Refill::Random || self.then_random && self.refill != Refill::None
    }

    /// Whether a board with no legal move is shuffled.
    pub(crate) fn shuffles(&self) -> bool {
        self.stuck.map_or(self.refills_at_random(), |stuck| stuck == Stuck::Shuffle)
    }

    /// What matches make, by `specials` or by `makes`, in the order in which they are tried.
    pub(crate) fn all_makes(&self) -> Vec<(Match, Name)> {
        let Specials { rocket, bomb, prism } = self.specials;
        let base =
            [(prism, PRISM, Match::Five, 9), (bomb, BOMB, Match::Cross, 7), (rocket, ROCKET, Match::Four, 5)];
        let mut makes = self.makes.clone();
        for (_, row, lines, group) in base.into_iter().filter(|&(is_made, ..)| is_made) {
            let shape = if self.mode == Mode::Tap { Match::Group(group) } else { lines };
            makes.push((shape, self.catalogue().kind(row).name));
        }
        crate::order::sort_by_key(&mut makes, |&(shape, _)| match shape {
            Match::Group(size) => (Match::Five, Reverse(size)),
            lines => (lines, Reverse(0)),
        });
        makes
    }

    /// The cells of each large piece on the board, or else the top left cell of one that is not whole.
    pub(crate) fn large_pieces(&self) -> Result<Vec<Vec<usize>>, usize> {
        let catalogue = self.catalogue();
        let (mut pieces, mut is_taken) = (Vec::new(), vec![false; self.board.len()]);
        for (first, &written) in self.board.iter().enumerate() {
            let size = catalogue.kind_of(written).map_or((1, 1), |kind| kind.size);
            if size == (1, 1) || is_taken[first] {
                continue;
            }
            let (width, height) = (usize::from(size.0), usize::from(size.1));
            let cells: Vec<usize> =
                (0..width * height).map(|part| first + part / width * self.width + part % width).collect();
            let is_part = |&cell: &usize| {
                self.board.get(cell).is_some_and(|&other| catalogue.parts(other) == catalogue.parts(written))
                    && !std::mem::replace(&mut is_taken[cell], true)
            };
            if first % self.width + width > self.width || !cells.iter().all(is_part) {
                return Err(first);
            }
            pieces.push(cells);
        }
        Ok(pieces)
    }
}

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
