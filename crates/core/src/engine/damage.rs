//! Applying a wave's hits: layers taken, pieces that leave, what is counted, and what takes their places.

use super::bits::Bits;
use super::board::Board;
use super::hits::Hits;
use super::links::Pairs;
use super::own::{LIT, Spot};
use super::rules::Opener;
use super::tier::Tier;
use super::turn::{Made, Turn};
use crate::catalogue::{BOMB, CHAINS, COINS, CRATES, ICE, MAX_ROWS, PRISM, Parts, ROCKET, Row, WALLS};
use crate::{Cause, MAX_EXACT};

/// What one wave takes.
struct Losses<const N: usize> {
    /// The cells whose colour counts as cleared.
    cleared: Bits<N>,
    /// The cells of the pieces that become others.
    becoming: Bits<N>,
    /// By row, what `collect` counts.
    counted: [u16; MAX_ROWS],
}

impl<const N: usize> Losses<N> {
    #[cfg_attr(not(smallest), inline(always))]
    fn count(&mut self, row: Row, amount: u32) {
        self.counted[usize::from(row)] += amount as u16;
    }
}

impl<const N: usize, T: Tier> Turn<'_, '_, N, T> {
    /// Steps 2 to 5 of a wave.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn apply(&mut self, hits: &Hits<N>, made: Made<N>) {
        let before = self.board;
        let cleared = hits.direct() & before.plain_gems();
        let mut losses = Losses { cleared, becoming: Bits::NONE, counted: [0; MAX_ROWS] };
        let has_more = T::FULL && (before.own() | before.fixed).any();
        let beside = if has_more { self.beside(hits.radiant) } else { Bits::NONE };
        let struck_own = if has_more { self.struck_own(hits, beside) } else { Bits::NONE };

        self.strike_base(hits, beside, &mut losses);
        if T::FULL {
            if struck_own.any() {
                self.strike_own(struck_own, hits.combined, &mut losses);
            }
            self.strike_walls(hits.direct(), &mut losses);
            self.leave(&mut losses);
        }
        if T::FULL && !self.rules.openers.is_empty() {
            self.open_covers(&before, &mut losses);
        }
        if T::FULL && losses.becoming.any() {
            let cells = losses.becoming;
            self.apart(|turn| turn.place_successors(cells));
        }
        self.place_made(made);
        self.count(&before, &losses);
    }

    /// Takes a layer from each base top that is struck, and from the ice.
    #[cfg_attr(not(smallest), inline(always))]
    fn strike_base(&mut self, hits: &Hits<N>, beside: Bits<N>, losses: &mut Losses<N>) {
        let before = self.board;
        let bare = hits.direct() & !before.fixed;
        let thawing = bare & before.iced();
        let mut struck = hits.direct() & !before.own() & !before.exiting();
        take_layer(&mut self.board.ice, thawing);
        // Below the full tier no hit changes what leaves, so that can go at the same time.
        self.board.remove(struck & !before.fixed | if T::FULL { Bits::NONE } else { self.leaving() });
        if (before.fixed & !before.own()).any() {
            let beside = if T::FULL { beside } else { self.shape.grow(hits.radiant) };
            struck |= beside & before.crates();
            let board = &mut self.board;
            let mut layers = [board.code[0], board.code[1]];
            take_layer(&mut layers, struck & before.crates());
            [board.code[0], board.code[1]] = layers;
            board.fixed &= !struck | !board.gem & (layers[0] | layers[1]);
        }
        if T::FULL && self.rules.counts_base {
            losses.count(ICE, thawing.count());
            for row in [ROCKET, BOMB, PRISM, CRATES, CHAINS] {
                let [low, high] = before.amounts(row);
                losses.count(row, ((low | high) & struck).count());
            }
        }
        if T::FULL
            && let Some(log) = &mut self.log
        {
            log.strike(&before.resize(), struck.resize(), thawing.resize());
        }
    }

    #[cfg_attr(not(smallest), inline(always))]
    fn strike_own(&mut self, struck: Bits<N>, combined: Bits<N>, losses: &mut Losses<N>) {
        // The pieces come first, so that a cover shields its cell for the whole wave.
        let pieces = self.uncovered(struck);
        let mut left = pieces;
        while left.any() {
            let bit = left.first_bit();
            let piece = self.piece_at(left.first());
            let body = self.body(bit, piece.row);
            left &= !body;
            if self.rules.table[piece.row].special {
                self.spend(bit, piece, !combined.has(bit), losses);
            } else {
                self.chip(body, piece, (body & pieces).count(), losses);
            }
        }
        for bit in (struck ^ pieces).iter() {
            self.peel(bit, 1, losses);
        }
    }

    /// Takes away a special that has fired, or lights it.
    #[cfg_attr(not(smallest), inline(always))]
    fn spend(&mut self, bit: u32, special: Parts, fired_singly: bool, losses: &mut Losses<N>) {
        let is_fresh = special.count != LIT;
        losses.count(special.row, is_fresh.into());
        losses.cleared.set(bit, special.color.is_some());
        let stays = is_fresh && fired_singly && self.rules.table[special.row].again;
        let lit = stays.then_some(Parts { count: LIT, color: None, ..special });
        self.has_lit |= stays;
        self.set(bit, Spot { piece: lit, cover: None });
        if let Some(log) = &mut self.log {
            log.spend(bit, special, lit);
        }
    }

    /// Takes a layer from a piece for each blow.
    #[cfg_attr(not(smallest), inline(always))]
    fn chip(&mut self, body: Bits<N>, piece: Parts, blows: u32, losses: &mut Losses<N>) {
        let traits = &self.rules.table[piece.row];
        let layers = if traits.endless { u8::MAX } else { traits.layers(piece) };
        let taken = layers.min(blows as u8);
        losses.count(piece.row, if traits.counts_layers { taken.into() } else { (taken == layers).into() });
        self.own.ledger.damaged |= 1 << piece.row;
        let count = if traits.endless { piece.count } else { layers - taken };
        let left = (taken < layers).then_some(Parts { count, ..piece });
        for bit in body.iter() {
            if left.is_some() {
                self.own.at_mut(bit).piece = left;
            } else {
                self.set(bit, Spot { piece: None, ..self.own.at(bit) });
                self.pending[bit as usize % 256] = piece;
                losses.cleared.set(bit, piece.color.is_some());
                losses.becoming.set(bit, !traits.becomes.is_empty());
            }
            if let Some(log) = &mut self.log {
                log.chip(bit, piece, left, taken);
            }
        }
    }

    /// Takes up to so many layers from a cover.
    #[cfg_attr(not(smallest), inline(always))]
    fn peel(&mut self, bit: u32, most: u32, losses: &mut Losses<N>) {
        let Spot { piece, cover: Some(cover) } = self.own.at(bit) else { return };
        let taken = most.min(cover.count.into());
        losses.count(cover.row, taken);
        self.own.ledger.damaged |= 1 << cover.row;
        let left = Some(Parts { count: cover.count - taken as u8, ..cover }).filter(|left| left.count > 0);
        match left {
            Some(_) => self.own.at_mut(bit).cover = left,
            None => self.set(bit, Spot { piece, cover: None }),
        }
        if let Some(log) = &mut self.log {
            log.peel(bit, cover, left);
        }
    }

    #[cfg_attr(not(smallest), inline(always))]
    fn strike_walls(&mut self, cells: Bits<N>, losses: &mut Losses<N>) {
        if !self.rules.has_walls {
            return;
        }
        let walls = &mut self.own.ledger.walls;
        let struck = Pairs::touching(self.shape, cells) & walls.breakable();
        if struck.any() {
            losses.count(WALLS, struck.count());
            walls.strike(struck.resize());
            if let Some(log) = &mut self.log {
                log.breach(walls, struck.resize());
            }
        }
    }

    /// The pieces that rest on an exit and leave there.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn leaving(&self) -> Bits<N> {
        self.board.exiting() & self.rules.course.exits.resize()
    }

    #[cfg_attr(not(smallest), inline(always))]
    fn leave(&mut self, losses: &mut Losses<N>) {
        let leaving = self.leaving();
        if leaving.any() {
            losses.count(COINS, (leaving & !self.board.own()).count());
            for bit in (leaving & self.board.own()).iter() {
                let piece = self.piece_at(Bits::single(bit));
                losses.count(piece.row, self.rules.table[piece.row].worth(piece).into());
                self.own.ledger.damaged |= 1 << piece.row;
            }
            if let Some(log) = &mut self.log {
                log.leave(&self.board.resize(), self.own, leaving.resize());
            }
            self.board.remove(leaving);
        }
    }

    #[cfg_attr(not(smallest), inline(always))]
    fn open_covers(&mut self, before: &Board<N, T>, losses: &mut Losses<N>) {
        for &(row, opener) in &self.rules.openers {
            let turns = match opener {
                Opener::Color(gem) => (losses.cleared & before.gems_of(gem)).count(),
                Opener::Row(key) => losses.counted[usize::from(key)].into(),
            };
            if turns > 0 {
                let is_such = |spot: Spot| spot.cover.is_some_and(|cover| cover.row == row);
                for bit in self.own.select(self.board.own() & self.board.fixed, is_such).iter() {
                    self.peel(bit, turns, losses);
                }
            }
        }
    }

    /// Places what the pieces that went from these cells become.
    #[inline(never)]
    fn place_successors(&mut self, cells: Bits<N>) {
        for bit in cells.iter() {
            let old = self.pending[bit as usize % 256];
            let choices = &self.rules.table[old.row].becomes;
            let Some(token) = choices[self.own.choose(choices.len())] else { continue };
            let piece = self.complete(token, old.color);
            self.set(bit, Spot { piece: Some(piece), cover: self.own.at(bit).cover });
            if let Some(log) = &mut self.log {
                log.place(bit, piece, Cause::Becomes, None);
            }
        }
    }

    #[cfg_attr(not(smallest), inline(always))]
    fn place_made(&mut self, made: Made<N>) {
        if !T::FULL {
            self.board.token |= made.cells;
            self.board.code[0] |= made.code[0];
            self.board.code[1] |= made.code[1];
            return;
        }
        for bit in made.cells.iter() {
            let special = self.pending[bit as usize % 256];
            self.set(bit, Spot::of(special));
            if let Some(log) = &mut self.log {
                log.place(bit, special, Cause::Match, None);
            }
        }
    }

    #[cfg_attr(not(smallest), inline(always))]
    fn count(&mut self, before: &Board<N, T>, losses: &Losses<N>) {
        let (goal, gems) = (&self.rules.goal, losses.cleared.count());
        for &(gem, needs) in &goal.colors {
            let count = &mut self.tally.collected[gem.index()];
            *count = needs.min(*count + (losses.cleared & before.gems_of(gem)).count());
        }
        if T::FULL {
            for &(row, needs) in &goal.rows {
                let count = &mut self.own.ledger.collected[usize::from(row)];
                *count = needs.min(*count + u32::from(losses.counted[usize::from(row)]));
            }
        }
        let earlier = self.score;
        self.cleared += u64::from(gems);
        self.score = MAX_EXACT.min(earlier + self.rules.points(gems, self.waves));
        if T::FULL
            && let Some(log) = &mut self.log
        {
            log.score(self.score - earlier, self.score);
        }
    }
}

/// Subtracts one from a two-bit count in each of the cells.
#[cfg_attr(not(smallest), inline(always))]
fn take_layer<const N: usize>([low, high]: &mut [Bits<N>; 2], cells: Bits<N>) {
    *high ^= cells & !*low;
    *low ^= cells;
}
