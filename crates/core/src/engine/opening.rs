//! The first phase of a turn: the move itself, and what it gives the first wave.

use super::bits::Bits;
use super::legal::{Action, Aside};
use super::links::{Matches, Pairs};
use super::tier::Tier;
use super::turn::{Made, Turn};
use crate::Gem;

/// What starts a wave, beside the matches that it finds on the board.
#[derive(Clone, Copy)]
pub(super) struct Opening<const N: usize> {
    /// Whether there is a wave even if the board gives no cause.
    pub(super) is_forced: bool,
    /// Whether the board settles first.
    pub(super) settles: bool,
    pub(super) swapped: Bits<N>,
    /// A tapped group, and what it makes.
    pub(super) group: Bits<N>,
    pub(super) made: Made<N>,
    pub(super) trigger: Trigger<N>,
}

/// What a move sets off.
#[derive(Clone, Copy)]
pub(super) enum Trigger<const N: usize> {
    Nothing,
    /// These cells are blasted. `color` is that of the gem that a special there was swapped with.
    Blast {
        cells: Bits<N>,
        color: Option<Gem>,
    },
    Combo {
        centre: Bits<N>,
        partner: Bits<N>,
    },
}

impl<const N: usize> Opening<N> {
    pub(super) const NOTHING: Self = Opening {
        is_forced: false,
        settles: false,
        swapped: Bits::NONE,
        group: Bits::NONE,
        made: Made::NONE,
        trigger: Trigger::Nothing,
    };
    /// The board settles, and waves run as needed.
    pub(super) const SETTLE: Self = Opening { settles: true, ..Self::NOTHING };
    const FORCED: Self = Opening { is_forced: true, ..Self::NOTHING };

    #[cfg_attr(not(smallest), inline(always))]
    fn blast(cells: Bits<N>) -> Self {
        Opening { trigger: Trigger::Blast { cells, color: None }, ..Self::FORCED }
    }
}

impl<const N: usize, T: Tier> Turn<'_, '_, N, T> {
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn open(&mut self, action: Action) -> Opening<N> {
        let (from, to, needs_no_match) = match action {
            Action::Swap { from, to, .. } => (from, to, self.rules.swap_any),
            _ if T::PLAIN => return Opening::FORCED,
            Action::Tap(bit) => return self.tap(bit),
            _ if !T::FULL => return Opening::FORCED,
            Action::Aside(Aside::Swap(from, to)) => (from.into(), to.into(), true),
            Action::Aside(Aside::Start) => return Opening::SETTLE,
            Action::Aside(aside) => return Opening::blast(aside.hits(self.shape)),
        };
        let opening = self.swap(from, to);
        let may_be_idle = T::FULL && needs_no_match && matches!(opening.trigger, Trigger::Nothing);
        if may_be_idle && !self.apart(|turn| turn.has_match()) { Opening::SETTLE } else { opening }
    }

    #[inline(never)]
    fn has_match(&self) -> bool {
        Matches::on(self.shape, &self.board, self.rules.makes.has_squares()).cells(self.shape).any()
    }

    #[cfg_attr(not(smallest), inline(always))]
    fn swap(&mut self, from: u32, to: u32) -> Opening<N> {
        self.board.exchange(Bits::single(from) | Bits::single(to));
        self.board = self.board.at_rest(self.shape);
        if T::FULL {
            (*self.own.at_mut(from), *self.own.at_mut(to)) = (self.own.at(to), self.own.at(from));
            if let Some(log) = &mut self.log {
                log.swap(from, to);
            }
        }
        let (board, from, to) = (&self.board, Bits::single(from), Bits::single(to));
        let (swapped, fired) = (from | to, board.triggers() & (from | to));
        let other = swapped ^ fired;
        let trigger = if !board.specials().meets(swapped) {
            Trigger::Nothing
        } else if !swapped.meets(!board.specials()) {
            Trigger::Combo { centre: to, partner: from }
        } else if fired.any() {
            Trigger::Blast { cells: fired, color: board.gem.meets(other).then(|| board.gem_at(other)) }
        } else {
            Trigger::Nothing
        };
        Opening { swapped, trigger, ..Opening::FORCED }
    }

    #[cfg_attr(not(smallest), inline(always))]
    fn tap(&mut self, bit: u32) -> Opening<N> {
        if T::FULL
            && let Some(log) = &mut self.log
        {
            log.tap(bit);
        }
        let (shape, cell) = (self.shape, Bits::single(bit));
        if self.board.gem.meets(cell) {
            let group = Pairs::alike(shape, &self.board).flood(shape, cell);
            let mut made = Made::NONE;
            if let Some(special) = self.rules.makes.by_group(shape, group) {
                let place =
                    if T::FULL { (group & self.board.plain_gems()).prefer(cell).first() } else { cell };
                self.make(&mut made, place, special);
            }
            return Opening { group, made, ..Opening::FORCED };
        }
        // In tap mode a special joins its strongest neighbour; of equals, the first in fill order.
        let mut neighbours =
            shape.grow(cell) & !cell & self.board.triggers() & Bits::splat(self.rules.tap_mode);
        let mut strongest = None;
        while neighbours.any() {
            let partner = neighbours.first();
            let class = self.rules.table[self.piece_at(partner).row].class;
            strongest = strongest.filter(|&(known, _)| known >= class).or(Some((class, partner)));
            neighbours ^= partner;
        }
        match strongest {
            Some((_, partner)) => {
                Opening { trigger: Trigger::Combo { centre: cell, partner }, ..Opening::FORCED }
            }
            None => Opening::blast(cell),
        }
    }
}
