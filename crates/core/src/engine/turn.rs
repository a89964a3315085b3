//! One turn in progress. Each phase adds its methods from a file of its own; `cascade` puts them in order.

use super::bits::Bits;
use super::board::{Board, base_code};
use super::links::Pairs;
use super::own::{Own, Spot};
use super::position::Tally;
use super::recorder::Log;
use super::refill::Supply;
use super::rules::Rules;
use super::shape::Shape;
use super::tier::Tier;
use crate::catalogue::{Parts, Row};
use crate::{Direction, Gem};

/// No turn is passed to a function that is not inlined, but [`apart`](Turn::apart). So it stays in registers,
/// and its shape stays constant. That is also why the arrays lie behind references.
pub(super) struct Turn<'a, 'b, const N: usize, T> {
    pub(super) rules: &'a Rules,
    pub(super) shape: Shape<'a, N, T>,
    pub(super) board: Board<N, T>,
    pub(super) own: &'a mut Own,
    /// Its `cleared` and `score` are brought up to date from the two below whenever the waves end.
    pub(super) tally: &'a mut Tally,
    pub(super) cleared: u64,
    pub(super) score: u64,
    pub(super) supply: &'a mut Supply<'b>,
    /// By bit, for the length of a wave: the special to be made there, the piece that is to become another, or
    /// what a spawn rule gives.
    pub(super) pending: &'a mut [Parts; 256],
    pub(super) log: Log<'a, 'b>,
    /// The move's number, for the spawn rules.
    pub(super) number: u64,
    pub(super) waves: u32,
    /// Whether a special waits to fire again.
    pub(super) has_lit: bool,
}

/// The specials that a wave's matches make, waiting for their cells to be cleared.
#[derive(Clone, Copy)]
pub(super) struct Made<const N: usize> {
    pub(super) cells: Bits<N>,
    /// The low two planes of their codes. The full tier keeps them in [`Turn::pending`] instead.
    pub(super) code: [Bits<N>; 2],
}

impl<const N: usize> Made<N> {
    pub(super) const NONE: Self = Made { cells: Bits::NONE, code: [Bits::NONE; 2] };
}

impl<'b, const N: usize, T: Tier> Turn<'_, 'b, N, T> {
    /// Lends a copy of the turn to work that is not inlined, and takes back its board.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn apart<R>(&mut self, work: impl FnOnce(&mut Turn<'_, 'b, N, T>) -> R) -> R {
        if cfg!(smallest) {
            return work(self);
        }
        let (own, tally, supply) = (&mut *self.own, &mut *self.tally, &mut *self.supply);
        let mut copy =
            Turn { own, tally, supply, pending: self.pending, log: self.log.as_deref_mut(), ..*self };
        let outcome = work(&mut copy);
        self.board = copy.board;
        outcome
    }

    /// Notes that a match makes a special in a cell, if it has one.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn make(&mut self, made: &mut Made<N>, cell: Bits<N>, special: Parts) {
        made.cells |= cell;
        if !T::FULL {
            made.code[0] |= cell & Bits::splat(base_code(special) & 1 != 0);
            made.code[1] |= cell & Bits::splat(base_code(special) & 2 != 0);
        } else if cell.any() {
            let color = self.rules.table[special.row].colored.then(|| self.board.gem_at(cell));
            self.pending[cell.first_bit() as usize % 256] = Parts { color, ..special };
        }
    }

    /// The special or the own piece that a cell is known to hold.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn piece_at(&self, cell: Bits<N>) -> Parts {
        let own = self.board.own().meets(cell).then(|| self.own.at(cell.first_bit()).piece);
        own.flatten().unwrap_or_else(|| self.board.token_at(cell))
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn set(&mut self, bit: u32, spot: Spot) {
        self.own.set(&mut self.board, &self.rules.table, bit, spot);
    }

    /// The neighbours of the cells, but not across a wall.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn beside(&self, cells: Bits<N>) -> Bits<N> {
        if T::FULL && self.rules.has_walls {
            self.own.walls::<N, T>().neighbours_past(self.shape, cells)
        } else {
            Pairs::NONE.neighbours_past(self.shape, cells)
        }
    }

    /// The cells that stop a rocket.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn stops(&self) -> Bits<N> {
        let table = &self.rules.table;
        let stops = |spot: Spot| spot.piece.is_some_and(|piece| table[piece.row].stops);
        if T::FULL && self.rules.has_stops { self.own.select(self.board.own(), stops) } else { Bits::NONE }
    }

    /// The cells of the piece that has this one among them.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn body(&self, bit: u32, row: Row) -> Bits<N> {
        let Rules { table, bodies, .. } = self.rules;
        let large = table[row].large.then(|| bodies.iter().find(|body| body.has(bit)));
        large.flatten().map_or(Bits::single(bit), |body| body.resize())
    }

    /// Gives a token the direction that it lacks. Says too whether it still lacks a colour.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn direct(&mut self, mut piece: Parts) -> (Parts, bool) {
        let traits = &self.rules.table[piece.row];
        if traits.is_directed() && piece.direction.is_none() {
            piece.direction = Some([Direction::Row, Direction::Column][self.own.choose(2)]);
        }
        (piece, traits.colored && piece.color.is_none())
    }

    /// Completes a token with this colour, or else with one chosen from the palette.
    pub(super) fn complete(&mut self, token: Parts, color: Option<Gem>) -> Parts {
        let (mut piece, lacks_color) = self.direct(token);
        if lacks_color {
            let palette = self.rules.palette;
            piece.color = color.or_else(|| palette.iter().nth(self.own.choose(palette.len())));
        }
        piece
    }
}
