//! A board, and the words for places on it.

use std::collections::BTreeMap;

use crate::cell::{Cell, Colour, Thing};

/// So many rows down, and columns right.
pub(crate) type Step = (isize, isize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl Grid {
    pub(crate) fn area(self) -> usize {
        self.width * self.height
    }

    pub(crate) fn row(self, at: usize) -> usize {
        at / self.width
    }

    pub(crate) fn column(self, at: usize) -> usize {
        at % self.width
    }

    /// The cell that a step leads to, if that is on the board.
    pub(crate) fn step(self, at: usize, (down, right): Step) -> Option<usize> {
        let row = self.row(at).checked_add_signed(down).filter(|&row| row < self.height)?;
        let column = self.column(at).checked_add_signed(right).filter(|&column| column < self.width)?;
        Some(row * self.width + column)
    }

    /// The cells after `at` in one direction, up to the edge.
    pub(crate) fn ray(self, at: usize, step: Step) -> impl Iterator<Item = usize> {
        std::iter::successors(self.step(at, step), move |&at| self.step(at, step))
    }

    /// In ascending order.
    pub(crate) fn neighbours(self, at: usize) -> Vec<usize> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter().filter_map(|step| self.step(at, step)).collect()
    }

    pub(crate) fn bottom_up(self, column: usize) -> impl Iterator<Item = usize> {
        (0..self.height).rev().map(move |row| row * self.width + column)
    }

    /// The cells that pass a test, in fill order.
    pub(crate) fn select(self, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.width).flat_map(|column| self.bottom_up(column)).filter(|&at| wanted(at)).collect()
    }

    pub(crate) fn first_in_fill_order(self, among: &[usize]) -> Option<usize> {
        among.iter().copied().min_by_key(|&at| (self.column(at), self.height - self.row(at)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board<'a> {
    pub(crate) grid: Grid,
    pub(crate) cells: Vec<Cell<'a>>,
    pub(crate) covers: Vec<Option<Thing<'a>>>,
    pub(crate) ice: Vec<u8>,
    /// The standing walls by their two cells, the lower first, with their layers if they have any.
    pub(crate) walls: BTreeMap<(usize, usize), Option<u64>>,
}

impl<'a> Board<'a> {
    pub(crate) fn top(&self, at: usize) -> Cell<'a> {
        self.covers[at].map_or(self.cells[at], Cell::Of)
    }

    /// Whether the cell has no cover, or one that lets colours show and fuses burn.
    pub(crate) fn shows(&self, at: usize) -> bool {
        self.covers[at].is_none_or(|cover| cover.kind.matches)
    }

    /// The colour that shows.
    pub(crate) fn colour(&self, at: usize) -> Option<Colour> {
        self.cells[at].colour().filter(|_| self.shows(at))
    }

    pub(crate) fn is_plain_gem(&self, at: usize) -> bool {
        matches!(self.top(at), Cell::Gem(_))
    }

    /// Whether a tap or a swap is enough to fire what is here.
    pub(crate) fn is_colourless_special(&self, at: usize) -> bool {
        self.top(at).is_special() && self.top(at).colour().is_none()
    }

    pub(crate) fn wall_between(&self, one: usize, other: usize) -> bool {
        self.walls.contains_key(&(one.min(other), one.max(other)))
    }

    /// The neighbours that no wall parts from this cell.
    pub(crate) fn beside(&self, at: usize) -> Vec<usize> {
        self.grid.neighbours(at).into_iter().filter(|&next| !self.wall_between(at, next)).collect()
    }

    /// All the cells of the piece that is here.
    pub(crate) fn cells_of(&self, at: usize) -> Vec<usize> {
        let corner = |at: usize| self.cells[at].thing().and_then(|thing| thing.corner);
        if corner(at).is_none() { vec![at] } else { self.grid.select(|other| corner(other) == corner(at)) }
    }

    pub(crate) fn gems_of(&self, colour: Colour) -> Vec<usize> {
        self.grid.select(|at| self.colour(at) == Some(colour))
    }

    pub(crate) fn commonest(&self) -> Colour {
        let mut best = 0;
        for colour in 1..8 {
            if self.gems_of(colour).len() > self.gems_of(best).len() {
                best = colour;
            }
        }
        best
    }

    /// How many gems of `colour` follow `at` without a break, in one direction.
    pub(crate) fn run(&self, at: usize, colour: Colour, step: Step) -> usize {
        self.grid.ray(at, step).take_while(|&next| self.colour(next) == Some(colour)).count()
    }

    /// The uncovered coins and pieces that exit, among these cells.
    pub(crate) fn leaving(&self, exits: &[usize]) -> Vec<usize> {
        let leaves = |top: Cell| top == Cell::Coin || top.is(|kind| kind.exits);
        exits.iter().copied().filter(|&at| leaves(self.top(at))).collect()
    }
}
