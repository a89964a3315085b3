//! New pieces: from the spawn rules, or else from the refill.

use super::bits::Bits;
use super::own::Spot;
use super::refill::Source;
use super::tier::Tier;
use super::turn::Turn;
use crate::catalogue::{FIRST_OWN, GEMS, Parts};
use crate::{Refusal, Spawn};

/// For each spawn rule, how many more pieces it may give while the board is being filled.
type Room = [u32; Spawn::MAX_PER_LEVEL];

/// Whether a rule's `max` counts this piece.
#[cfg_attr(not(smallest), inline(always))]
fn is_of_kind(piece: Parts, given: Parts) -> bool {
    piece.row == given.row && (given.row != GEMS || piece.color == given.color)
}

impl<const N: usize, T: Tier> Turn<'_, '_, N, T> {
    /// Puts new pieces in the `vacant` cells: in chute order, which is fill order unless `by_chutes`.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn refill(&mut self, vacant: Bits<N>, by_chutes: bool) -> Result<(), Refusal> {
        if !T::FULL {
            return self.supply.fill(self.shape, &mut self.board, vacant);
        }
        if !vacant.any() || matches!(self.rules.source, Source::None) {
            return Ok(());
        }
        let mut room = [0; Spawn::MAX_PER_LEVEL];
        let offered = self.find_room(vacant, &mut room);
        if !(offered.any() || by_chutes || matches!(self.rules.source, Source::Mixed { .. })) {
            return self.supply.fill(self.shape, &mut self.board, vacant);
        }
        let (mut order, mut count) = ([0; 256], 0);
        let mut add = |bit: u8| (order[count % 256], count) = (bit, count + 1);
        if by_chutes {
            for (_, bits) in
                self.rules.course.paths().chutes.iter().filter(|(cells, _)| vacant.meets(cells.resize()))
            {
                bits.iter().copied().filter(|&bit| vacant.has(bit.into())).for_each(&mut add);
            }
        } else {
            vacant.for_each(|bit| add(bit as u8));
        }
        for &bit in &order[..count] {
            self.enter(bit.into(), offered.has(bit.into()), &mut room)?;
        }
        Ok(())
    }

    /// Works out each rule's room, and returns the vacant cells for which some rule has any.
    #[cfg_attr(not(smallest), inline(always))]
    fn find_room(&self, vacant: Bits<N>, room: &mut Room) -> Bits<N> {
        let (ledger, mut offered) = (&self.own.ledger, Bits::NONE);
        for (index, (rule, room)) in self.rules.spawners.iter().zip(room).enumerate() {
            let cells = vacant & rule.cells.resize();
            let is_due = self.number.wrapping_sub(ledger.last_gift[index]) >= rule.every;
            if cells.any() && is_due && rule.total.is_none_or(|total| ledger.given[index] < total) {
                *room = rule.max.map_or(u32::MAX, |max| max.saturating_sub(self.on_board(rule.piece)));
                offered |= cells & Bits::splat(*room > 0);
            }
        }
        offered
    }

    /// How many of the pieces that a rule gives are on the board, covered or not.
    #[cfg_attr(not(smallest), inline(always))]
    fn on_board(&self, given: Parts) -> u32 {
        let shown = match given.color {
            _ if given.row >= FIRST_OWN => Bits::NONE,
            Some(gem) => self.board.plain_gems() & self.board.gems_of(gem),
            None => self.board.amounts(given.row)[0],
        };
        let is_such = |spot: Spot| spot.piece.is_some_and(|piece| is_of_kind(piece, given));
        (shown | self.own.select(self.board.own(), is_such)).count()
    }

    #[cfg_attr(not(smallest), inline(always))]
    fn enter(&mut self, bit: u32, is_offered: bool, room: &mut Room) -> Result<(), Refusal> {
        let piece = match is_offered.then(|| self.gift(bit, room)).flatten() {
            Some(token) => {
                let (mut piece, lacks_color) = self.direct(token);
                if lacks_color {
                    piece.color = Some(self.supply.next()?);
                }
                self.set(bit, Spot::of(piece));
                piece
            }
            None => {
                let (gem, cell) = (self.supply.next()?, Bits::single(bit));
                self.board.gem |= cell;
                self.board.put_code(cell, gem as u8);
                Parts { color: Some(gem), ..Parts::of(GEMS) }
            }
        };
        for (rule, room) in self.rules.spawners.iter().zip(room) {
            *room = room.saturating_sub(is_of_kind(piece, rule.piece).into());
        }
        if let Some(log) = &mut self.log {
            log.enter(self.rules.course.paths(), bit, piece);
        }
        Ok(())
    }

    /// The token of the first rule that applies to a cell.
    #[cfg_attr(not(smallest), inline(always))]
    fn gift(&mut self, bit: u32, room: &mut Room) -> Option<Parts> {
        for (index, (rule, room)) in self.rules.spawners.iter().zip(room).enumerate() {
            let may_give = *room > 0 && rule.cells.has(bit);
            if may_give && rule.chance.is_none_or(|chance| self.own.choose(100) < chance as usize) {
                let ledger = &mut self.own.ledger;
                ledger.given[index] = ledger.given[index].saturating_add(1);
                ledger.last_gift[index] = self.number;
                if rule.every > 0 || rule.total == Some(ledger.given[index]) {
                    *room = 0;
                }
                return Some(rule.piece);
            }
        }
        None
    }
}
