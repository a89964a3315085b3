//! What follows a move's waves: belts, fuses and spreading.

use super::bits::Bits;
use super::own::Spot;
use super::rules::Spreader;
use super::tier::Tier;
use super::turn::Turn;
use crate::Cause;

impl<const N: usize, T: Tier> Turn<'_, '_, N, T> {
    /// Each belt passes its pieces and covers on by one cell.
    #[inline(never)]
    pub(super) fn convey(&mut self) {
        for belt in &self.rules.course.belts {
            let cells = belt.cells.resize();
            if self.board.own().meets(cells) {
                let mut carried = self.own.at(belt.bits[belt.bits.len() - 1]);
                belt.bits.iter().for_each(|&bit| std::mem::swap(&mut carried, self.own.at_mut(bit)));
            }
            let mut passed = self.board;
            passed.rearrange(|plane| plane & !cells);
            passed.fixed &= !cells;
            for &(from, by) in &belt.shifts {
                passed.add_moved(&self.board, from.resize(), by);
            }
            self.board = passed;
            if let Some(log) = &mut self.log {
                log.convey(&belt.bits);
            }
        }
    }

    /// Every fuse that does not wait goes down by one. Says whether one has run out.
    #[inline(never)]
    pub(super) fn burn_fuses(&mut self) -> bool {
        let (table, mut has_run_out) = (&self.rules.table, false);
        for bit in self.board.own().iter() {
            if let Spot { piece: Some(piece), cover } = self.own.at_mut(bit)
                && table[piece.row].fuse
                && cover.is_none_or(|cover| table[cover.row].matches)
            {
                piece.count -= 1;
                has_run_out |= piece.count == 0;
                if let Some(log) = &mut self.log {
                    log.tick(bit, *piece);
                }
            }
        }
        has_run_out
    }

    /// Counts each spreading kind's calm moves, and lets those that are due spread.
    #[inline(never)]
    pub(super) fn spread(&mut self) {
        let damaged = std::mem::take(&mut self.own.ledger.damaged);
        for spreader in &self.rules.spreaders {
            let calm = &mut self.own.ledger.calm[usize::from(spreader.row)];
            *calm = if damaged >> spreader.row & 1 == 1 { 0 } else { *calm + 1 };
            if *calm >= spreader.every {
                *calm = 0;
                self.spread_kind(spreader);
            }
        }
    }

    fn spread_kind(&mut self, spreader: &Spreader) {
        let is_source = |spot: Spot| spot.top().is_some_and(|top| top.row == spreader.row);
        let sources = self.own.select(self.board.own(), is_source);
        let mut gems = self.beside(sources) & self.board.plain_gems();
        for _ in 0..spreader.count.min(gems.count()) {
            let bit = self.shape.cpu.nth_bit(gems, self.own.choose(gems.count() as usize) as u32);
            gems.set(bit, false);
            let gem = self.board.base_piece(bit);
            let token = spreader.tokens[self.own.choose(spreader.tokens.len())];
            let token = self.complete(token, gem.and_then(|gem| gem.color));
            let is_cover = self.rules.table[token.row].cover;
            self.set(bit, if is_cover { Spot { piece: gem, cover: Some(token) } } else { Spot::of(token) });
            let from = (self.beside(Bits::single(bit)) & sources).first_bit();
            match &mut self.log {
                Some(log) if is_cover => log.cover(bit, token, from),
                Some(log) => log.place(bit, token, Cause::Spreads, Some(from)),
                None => {}
            }
        }
    }
}
