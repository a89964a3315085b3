//! The part of a position that only the full tier has: what the planes cannot say.

use super::bits::Bits;
use super::board::{Board, EXITS, Face, INERT, base_code};
use super::links::Pairs;
use super::tier::Tier;
use super::traits::Table;
use super::walls::Walls;
use crate::catalogue::{FIRST_OWN, MAX_ROWS, Parts};
use crate::{Spawn, Stream};

/// The count of a special that has fired, and will fire again.
pub(super) const LIT: u8 = 0;

/// All that a cell holds but its ice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(8))]
pub(crate) struct Spot {
    pub(crate) piece: Option<Parts>,
    pub(crate) cover: Option<Parts>,
}

impl Spot {
    pub(crate) const EMPTY: Spot = Spot { piece: None, cover: None };

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn of(piece: Parts) -> Spot {
        Spot { piece: Some(piece), cover: None }
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn top(self) -> Option<Parts> {
        self.cover.or(self.piece)
    }

    #[cfg_attr(not(smallest), inline(always))]
    fn face(self, table: &Table) -> Face {
        if let Some(cover) = self.cover {
            let shown = self.piece.and_then(|piece| piece.color).filter(|_| table[cover.row].matches);
            let code = shown.map_or(0, |gem| gem as u8);
            return Face { code, gem: shown.is_some(), token: false, fixed: true, own: true };
        }
        let Some(piece) = self.piece else { return Face::default() };
        let (traits, own, gem) = (&table[piece.row], piece.row >= FIRST_OWN, piece.color.is_some());
        let code = match piece.color {
            Some(gem) => gem as u8,
            None if !own => base_code(piece),
            None if traits.special || !traits.loose => 0,
            None if traits.exits => EXITS,
            None => INERT,
        };
        Face { code, gem, token: traits.special || traits.loose && !gem, fixed: !traits.loose, own }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Own {
    /// By bit, what the board's [`own`](Board::own) cells hold. The other places mean nothing.
    spots: [Spot; 256],
    /// How many of those places the board has. A copy needs no more.
    area: usize,
    pub(crate) ledger: Ledger,
}

/// What a game remembers beside its cells.
#[derive(Clone, Debug)]
pub(crate) struct Ledger {
    pub(crate) walls: Walls,
    /// The stream of choices at its start, and how many draws have been taken from it.
    pub(crate) choices: Stream,
    pub(crate) draws: u64,
    /// By row, what has been counted, only as far as the goal asks.
    pub(crate) collected: [u32; MAX_ROWS],
    /// By row, the calm moves of a kind that spreads.
    pub(crate) calm: [u32; MAX_ROWS],
    /// As bits, the rows that have lost a layer since spreading last ran.
    pub(crate) damaged: u64,
    /// For each spawn rule, how many pieces it has given, and the number of the move of its last.
    pub(crate) given: [u32; Spawn::MAX_PER_LEVEL],
    pub(crate) last_gift: [u64; Spawn::MAX_PER_LEVEL],
}

/// What a level has that uses only the base rules.
pub(crate) static NOTHING: Own = Own::EMPTY;

impl Own {
    pub(crate) const EMPTY: Own = Own {
        spots: [Spot::EMPTY; 256],
        area: 0,
        ledger: Ledger {
            walls: Walls::NONE,
            choices: Stream::new(0, 0),
            draws: 0,
            collected: [0; MAX_ROWS],
            calm: [0; MAX_ROWS],
            damaged: 0,
            given: [0; Spawn::MAX_PER_LEVEL],
            last_gift: [0; Spawn::MAX_PER_LEVEL],
        },
    };

    pub(super) fn new(area: usize, walls: Walls) -> Own {
        Own { area, ledger: Ledger { walls, ..Own::EMPTY.ledger }, ..Own::EMPTY }
    }

    #[inline]
    pub(super) fn copy_from(&mut self, source: &Own) {
        self.area = source.area;
        self.spots[..source.area].copy_from_slice(&source.spots[..source.area]);
        self.ledger = source.ledger.clone();
    }

    /// What a cell holds that is known to be [`own`](Board::own).
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn at(&self, bit: u32) -> Spot {
        self.spots[bit as usize % 256]
    }

    /// The same, to change in a way that the planes do not show, or that the caller shows on them.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn at_mut(&mut self, bit: u32) -> &mut Spot {
        &mut self.spots[bit as usize % 256]
    }

    /// What any cell holds. A hole reads as empty.
    #[inline]
    pub(crate) fn get<const N: usize, T: Tier>(&self, board: &Board<N, T>, bit: u32) -> Spot {
        if board.own().has(bit) { self.at(bit) } else { Spot { piece: board.base_piece(bit), cover: None } }
    }

    /// Replaces what a cell holds. A coloured piece must have its colour.
    #[inline]
    pub(crate) fn set<const N: usize, T: Tier>(
        &mut self,
        board: &mut Board<N, T>,
        table: &Table,
        bit: u32,
        spot: Spot,
    ) {
        board.put_face(bit, spot.face(table));
        *self.at_mut(bit) = spot;
    }

    /// Those of these own cells whose contents pass a test.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn select<const N: usize>(&self, cells: Bits<N>, test: impl Fn(Spot) -> bool) -> Bits<N> {
        cells.filter(|bit| test(self.at(bit)))
    }

    /// Follows a motion of pieces to lower bits that keeps their order.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn follow<const N: usize>(&mut self, before: Bits<N>, after: Bits<N>) {
        if before != after {
            before.iter().zip(after.iter()).for_each(|(from, to)| *self.at_mut(to) = self.at(from));
        }
    }

    /// The walls that stand.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn walls<const N: usize, T: Tier>(&self) -> Pairs<N> {
        if T::FULL { self.ledger.walls.standing.resize() } else { Pairs::NONE }
    }

    /// A choice from `len` items, of which there is at least one.
    #[inline]
    pub(super) fn choose(&mut self, len: usize) -> usize {
        if len == 1 {
            return 0;
        }
        self.ledger.draws += 1;
        self.ledger.choices.skipped(self.ledger.draws - 1).pick(len)
    }
}
