//! New pieces: from the spawn rules, or else from the refill.

use super::bits::Bits;
use super::course::Course;
use super::own::Spot;
use super::refill::Source;
use super::rules::Rules;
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

#[cold]
fn first_in_order<const N: usize>(course: &Course, cells: Bits<N>) -> Bits<N> {
    course.in_order(cells).next().map_or(Bits::NONE, Bits::single)
}

impl<const N: usize, T: Tier> Turn<'_, '_, N, T> {
    /// Puts new pieces in the `vacant` cells, in chute order.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn refill(&mut self, mut vacant: Bits<N>) -> Result<(), Refusal> {
        if !T::FULL {
            return self.supply.fill(self.shape, &mut self.board, vacant);
        }
        let Rules { course, source, caps_gems, .. } = self.rules;
        while vacant.any() && !matches!(source, Source::None) {
            // Gifts can be chosen before any gem is known, unless a rule counts those gems.
            let batch = if *caps_gems { first_in_order(course, vacant) } else { vacant };
            let (gifts, complete) = self.choose_gifts(batch);
            self.pour_gems(batch & !complete)?;
            for bit in gifts.iter() {
                let mut piece = self.pending[bit as usize % 256];
                if !complete.has(bit) {
                    piece.color = Some(self.board.gem_at(Bits::single(bit)));
                }
                self.set(bit, Spot::of(piece));
            }
            if let Some(log) = &mut self.log {
                log.enter(course, &self.board.resize(), self.own, batch.resize());
            }
            vacant ^= batch;
        }
        Ok(())
    }

    /// Notes in [`Turn::pending`] what the rules give. Returns the cells of the gifts, and of those among them
    /// that need no colour from the refill.
    #[cfg_attr(not(smallest), inline(always))]
    fn choose_gifts(&mut self, vacant: Bits<N>) -> (Bits<N>, Bits<N>) {
        let (mut gifts, mut complete, mut room) = (Bits::NONE, Bits::NONE, [0; Spawn::MAX_PER_LEVEL]);
        let offered = self.find_room(vacant, &mut room);
        for bit in self.rules.course.in_order(offered) {
            let Some(token) = self.gift(bit, &mut room) else { continue };
            let (piece, lacks_color) = self.direct(token);
            self.pending[bit as usize % 256] = piece;
            gifts |= Bits::single(bit);
            complete |= Bits::single(bit) & Bits::splat(!lacks_color);
            for (rule, room) in self.rules.spawners.iter().zip(&mut room) {
                *room = room.saturating_sub(is_of_kind(piece, rule.piece).into());
            }
        }
        (gifts, complete)
    }

    /// Puts the refill's next gems in these cells.
    #[cfg_attr(not(smallest), inline(always))]
    fn pour_gems(&mut self, cells: Bits<N>) -> Result<(), Refusal> {
        if self.rules.course.is_straight && !matches!(self.rules.source, Source::Mixed { .. }) {
            return self.supply.fill(self.shape, &mut self.board, cells);
        }
        for bit in self.rules.course.in_order(cells) {
            self.board.put_code(Bits::single(bit), self.supply.next()? as u8);
        }
        self.board.gem |= cells;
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
