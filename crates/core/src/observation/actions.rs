//! Moves as numbers: a plane of actions for each way to move.

use crate::{Level, MAX_SIDE, Move};

/// The ways to move. Only two specials are swapped left or up: every other swap is listed once, from its
/// lower-numbered cell.
pub const ACTIONS: [&str; 5] = ["swap_right", "swap_down", "tap", "swap_left", "swap_up"];
const RIGHT: usize = 0;
const DOWN: usize = 1;
const TAP: usize = 2;
const LEFT: usize = 3;
const UP: usize = 4;

const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// A level at the top left of planes that may be larger than its board.
#[derive(Clone, Debug)]
pub struct Actions {
    width: usize,
    /// The size of a plane.
    area: usize,
    /// Where each cell lies in a plane.
    places: [u8; MAX_CELLS],
    /// The cell at each place in a plane.
    cells: [u8; MAX_CELLS],
}

impl Actions {
    /// The level must fit in `rows` by `columns`, which are at most 16.
    pub fn new(level: &Level, rows: usize, columns: usize) -> Actions {
        let width = level.width();
        let places = std::array::from_fn(|cell| (cell / width * columns + cell % width) as u8);
        let cells = std::array::from_fn(|place| (place / columns * width + place % columns) as u8);
        Actions { width, area: rows * columns, places, cells }
    }

    /// The size of a plane.
    #[inline(always)]
    pub fn area(&self) -> usize {
        self.area
    }

    /// Where a cell lies in a plane.
    #[inline(always)]
    pub fn place(&self, cell: usize) -> usize {
        self.places[cell % MAX_CELLS].into()
    }

    /// The action that plays a listed move.
    #[inline(always)]
    pub fn action(&self, listed: Move) -> u16 {
        // Down and up are tried first: on a board one cell wide, they too are steps of 1.
        let (kind, cell) = match listed {
            Move::Swap(from, to) if to == from + self.width => (DOWN, from),
            Move::Swap(from, to) if to + self.width == from => (UP, from),
            Move::Swap(from, to) => (if to > from { RIGHT } else { LEFT }, from),
            Move::Tap(cell) => (TAP, cell),
            Move::Boost(_) => unreachable!("a booster is never listed"),
        };
        (kind * self.area + self.place(cell)) as u16
    }

    /// The move of an action that is in the mask.
    #[inline]
    pub fn listed_move(&self, action: u16) -> Move {
        let action = usize::from(action);
        let (kind, cell) = (action / self.area, usize::from(self.cells[action % self.area % MAX_CELLS]));
        match kind {
            RIGHT => Move::Swap(cell, cell + 1),
            DOWN => Move::Swap(cell, cell + self.width),
            LEFT => Move::Swap(cell, cell - 1),
            UP => Move::Swap(cell, cell - self.width),
            _ => Move::Tap(cell),
        }
    }
}
