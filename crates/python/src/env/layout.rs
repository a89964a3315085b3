//! Where a board's cells, goals and moves go in an environment's arrays.

use gemfall_core::internal::each_piece;
use gemfall_core::{Cell, Game, Gem, GoalPart, Level, MAX_SIDE, Move, Removal, Special};

/// The planes of an observation's `board`.
#[rustfmt::skip]
pub(crate) const PLANES: [&str; 17] = [
    "ruby", "sapphire", "emerald", "topaz", "amethyst", "pearl", "onyx", "diamond",
    "row_rocket", "column_rocket", "bomb", "prism", "coin", "chain", "crate", "ice", "cell",
];
const FIRST_SPECIAL: usize = 8;
const COIN: usize = 12;
const CHAIN: usize = 13;
const CRATE: usize = 14;
const ICE: usize = 15;
const CELL: usize = 16;

/// The slots of an observation's `goals`.
#[rustfmt::skip]
pub(crate) const GOALS: [&str; 15] = [
    "ruby", "sapphire", "emerald", "topaz", "amethyst", "pearl", "onyx", "diamond",
    "clear", "score", "ice", "crates", "chains", "coins", "gems",
];

/// The kinds of action, each with a plane of actions. Only two specials are swapped left or up:
/// every other swap is listed once, from its lower-numbered cell.
pub(crate) const ACTIONS: [&str; 5] = ["swap_right", "swap_down", "tap", "swap_left", "swap_up"];
const RIGHT: usize = 0;
const DOWN: usize = 1;
const TAP: usize = 2;
const LEFT: usize = 3;
const UP: usize = 4;

const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

// A new kind of piece or goal needs a new version of the environment.
const _: () = assert!(Gem::ALL.len() == FIRST_SPECIAL && Special::ALL.len() == 4 && Removal::ALL.len() == 5);

/// A part's place in [`GOALS`].
pub(super) fn goal_slot(part: GoalPart) -> Option<usize> {
    match part {
        GoalPart::Collect(gem) => Some(gem.index()),
        GoalPart::Clear => Some(8),
        GoalPart::Score => Some(9),
        GoalPart::Remove(removal) => Some(10 + removal as usize),
        _ => None,
    }
}

/// A level at the top left of planes that may be larger than its board.
pub(super) struct Layout {
    pub(super) level: Level,
    width: usize,
    /// The width of a plane.
    columns: usize,
    /// The size of a plane.
    area: usize,
    /// Where each cell lies in a plane.
    places: [u8; MAX_CELLS],
    /// The `cell` plane, which never changes.
    cell_plane: Vec<u8>,
    /// The cells that start with ice. No other ever has any.
    icy: Vec<usize>,
}

impl Layout {
    /// The level must fit in `rows` by `columns`.
    pub(super) fn new(level: Level, rows: usize, columns: usize) -> Layout {
        let setup = level.setup();
        let width = setup.width;
        let mut places = [0; MAX_CELLS];
        let mut cell_plane = vec![0; rows * columns];
        for (cell, &content) in setup.board.iter().enumerate() {
            let place = cell / width * columns + cell % width;
            places[cell] = place as u8;
            cell_plane[place] = u8::from(content != Cell::Hole);
        }
        let icy = (0..setup.board.len()).filter(|&cell| setup.ice[cell] > 0).collect();
        Layout { level, width, columns, area: rows * columns, places, cell_plane, icy }
    }

    /// The action that plays a legal move.
    #[inline(always)]
    pub(super) fn action(&self, legal: Move) -> u16 {
        // Down and up are tried first: on a board one cell wide, they too are steps of 1.
        let (kind, cell) = match legal {
            Move::Swap(from, to) if to == from + self.width => (DOWN, from),
            Move::Swap(from, to) if to + self.width == from => (UP, from),
            Move::Swap(from, to) => (if to > from { RIGHT } else { LEFT }, from),
            Move::Tap(cell) => (TAP, cell),
            _ => unreachable!("a new kind of move needs a new version of the environment"),
        };
        (kind * self.area + self.place(cell)) as u16
    }

    /// The move of an action that is in the mask.
    pub(super) fn legal_move(&self, action: u16) -> Move {
        let action = usize::from(action);
        let (kind, place) = (action / self.area, action % self.area);
        let cell = place / self.columns * self.width + place % self.columns;
        match kind {
            RIGHT => Move::Swap(cell, cell + 1),
            DOWN => Move::Swap(cell, cell + self.width),
            LEFT => Move::Swap(cell, cell - 1),
            UP => Move::Swap(cell, cell - self.width),
            _ => Move::Tap(cell),
        }
    }

    /// Draws the game into planes that are all zero.
    pub(super) fn draw(&self, game: &Game, planes: &mut [u8]) {
        let area = self.area;
        each_piece(
            game,
            #[inline(always)]
            |cell, piece| {
                let mut set = |plane: usize, value| planes[plane * area + self.place(cell)] = value;
                match piece {
                    Cell::Gem(gem) => set(gem.index(), 1),
                    Cell::Chained(gem) => {
                        set(gem.index(), 1);
                        set(CHAIN, 1);
                    }
                    Cell::Special(special) => set(FIRST_SPECIAL + special as usize, 1),
                    Cell::Coin => set(COIN, 1),
                    Cell::Crate(layers) => set(CRATE, layers),
                    _ => {}
                }
            },
        );
        for &cell in &self.icy {
            planes[ICE * area + self.place(cell)] = game.ice(cell);
        }
        planes[CELL * area..].copy_from_slice(&self.cell_plane);
    }

    #[inline(always)]
    fn place(&self, cell: usize) -> usize {
        self.places[cell % MAX_CELLS].into()
    }
}
