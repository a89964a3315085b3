//! A position as sets of cells, for the bots, which weigh millions of them.
//!
//! Cells are numbered as [`Bits`] numbers them, and kinds by their place in the catalogue.

use super::Game;
use crate::catalogue::{ICE, Parts, Row, WALLS};
use crate::engine::bits::{Bits, WIDE};
use crate::engine::board::Stored;
use crate::engine::goal::{Aim, counted, rows_in};
use crate::engine::own::Spot;
use crate::engine::shape::Shape;
use crate::{Direction, Gem};

/// A piece or a cover.
#[derive(Clone, Copy, Debug)]
pub struct Thing {
    /// Its kind.
    pub row: usize,
    /// Its layers, or the moves left on its fuse.
    pub count: u8,
    /// Its colour, whether or not that shows.
    pub color: Option<Gem>,
    /// The way that it fires.
    pub direction: Option<Direction>,
}

/// A look at a game's position, in `N` words, which must be enough for the board.
#[derive(Clone, Copy)]
pub struct Survey<'a, const N: usize>(pub &'a Game);

impl<'a, const N: usize> Survey<'a, N> {
    /// The kind that lies under the pieces.
    pub const GROUND: usize = ICE as usize;
    /// The kind that stands between cells.
    pub const EDGE: usize = WALLS as usize;

    #[inline(always)]
    fn board(self) -> &'a Stored {
        &self.0.run.position.board
    }

    /// The bit of the cell with this number.
    #[inline(always)]
    pub fn bit(self, cell: usize) -> u32 {
        self.0.level.rules().layout.bit(cell)
    }

    /// The number of the cell with this bit.
    #[inline(always)]
    pub fn cell(self, bit: u32) -> usize {
        self.0.level.rules().layout.cell(bit)
    }

    /// Every cell that is no hole.
    #[inline(always)]
    pub fn cells(self) -> Bits<N> {
        self.0.level.rules().layout.cells.resize()
    }

    /// The cells that show a colour.
    #[inline(always)]
    pub fn colored(self) -> Bits<N> {
        self.board().gem.resize()
    }

    /// The cells that show this colour.
    #[inline(always)]
    pub fn of_color(self, gem: Gem) -> Bits<N> {
        self.board().gems_of(gem).resize()
    }

    /// The cells whose pieces can move.
    #[inline(always)]
    pub fn loose(self) -> Bits<N> {
        self.board().loose().resize()
    }

    /// The cells that hold anything but a plain gem.
    #[inline(always)]
    pub fn unusual(self) -> Bits<N> {
        (self.board().token | self.board().fixed | self.board().own).resize()
    }

    /// The cells that are fixed.
    #[inline(always)]
    pub fn fixed(self) -> Bits<N> {
        self.board().fixed.resize()
    }

    /// The uncovered specials.
    #[inline(always)]
    pub fn specials(self) -> Bits<N> {
        self.board().specials().resize()
    }

    /// The layers of ice in binary, low bit first.
    #[inline(always)]
    pub fn ground(self) -> [Bits<N>; 2] {
        [self.board().ice[0].resize(), self.board().ice[1].resize()]
    }

    /// The cells with a wall to their right, and those with one above.
    #[inline(always)]
    pub fn walls(self) -> [Bits<N>; 2] {
        let walls = &self.0.run.position.own().ledger.walls.standing;
        [walls.right.resize(), walls.up.resize()]
    }

    /// The layers of those walls in binary, low bit first. A wall that stands for good has none.
    #[inline(always)]
    pub fn wall_layers(self) -> [[Bits<N>; 2]; 4] {
        self.0.run.position.own().ledger.walls.layers.map(|walls| [walls.right.resize(), walls.up.resize()])
    }

    /// A cell's piece and its cover.
    #[inline(always)]
    pub fn at(self, bit: u32) -> (Option<Thing>, Option<Thing>) {
        let thing =
            |Parts { row, count, color, direction }| Thing { row: row.into(), count, color, direction };
        let Spot { piece, cover } = self.0.run.position.spot(bit);
        (piece.map(thing), cover.map(thing))
    }

    /// The cells that hold a kind in any layer. A wall that can break is in the cells on both its sides.
    pub fn holding(self, row: usize) -> Bits<N> {
        let (board, own) = (self.board(), self.0.run.position.own());
        if row == Self::EDGE {
            let shape = Shape::wide(&self.0.level.rules().layout);
            return own.ledger.walls.breakable().cells(shape).resize();
        }
        let [low, high] = board.amounts(row as Row);
        (low | high | own.select(board.own, |spot| rows_in(spot) >> row & 1 == 1)).resize()
    }

    /// The cells whose pieces have this colour, whether or not it shows.
    pub fn holding_color(self, gem: Gem) -> Bits<N> {
        let (board, own) = (self.board(), self.0.run.position.own());
        let has_it = |spot: Spot| spot.piece.is_some_and(|piece| piece.color == Some(gem));
        (board.gems_of(gem) | own.select(board.own & !board.gem, has_it)).resize()
    }

    /// What a kind's blast covers from a cell, if nothing stops it.
    pub fn blast(self, row: usize, bit: u32, direction: Option<Direction>) -> Bits<N> {
        let rules = self.0.level.rules();
        rules.table[row as u8].blast(&rules.layout, Bits::<WIDE>::single(bit), direction).resize()
    }

    /// The kind that a part of the goal collects or removes. The parts are in the order of [`Game::goals`].
    pub fn goal_row(self, part: usize) -> Option<usize> {
        match self.0.level.rules().goal.parts[part].aim {
            Aim::Collect(row) | Aim::Remove(row) => Some(row.into()),
            Aim::Clear | Aim::Color(_) | Aim::Score => None,
        }
    }

    /// What a part of the goal still wants, unless it is a removal.
    #[inline(always)]
    pub fn still_wanted(self, part: usize) -> u64 {
        let (part, position) = (&self.0.level.rules().goal.parts[part], &self.0.run.position);
        part.needs.saturating_sub(counted(part.aim, &position.tally, position.own()))
    }

    /// Puts this position into a game of a level that differs only in its refill, spawning and shuffles, unless
    /// just one of the two goes beyond the base rules.
    #[inline]
    pub fn copy_into(self, other: &mut Game) -> bool {
        let (from, to) = (&self.0.run, &mut other.run);
        let fits = from.position.own.is_some() == to.position.own.is_some();
        if fits {
            to.position.clone_from(&from.position);
            (to.seed, to.status, to.move_limit) = (from.seed, from.status, from.move_limit);
        }
        fits
    }
}
