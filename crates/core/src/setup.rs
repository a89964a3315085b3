//! A level's settings before they are checked.

use std::cmp::Reverse;

use crate::catalogue::{BOMB, PRISM, ROCKET};
use crate::{
    Catalogue, Cell, Flow, Goal, Kind, Match, Mode, Name, Palette, Refill, Scoring, Spawn, Specials, Stuck,
    Token,
};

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
    /// How often each gem, in the order of [`Gem::ALL`](crate::Gem::ALL), stands in the list that a random refill picks from.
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
