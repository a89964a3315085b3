//! Seekers, which fly one at a time to the cells that matter most.

use super::bits::Bits;
use super::hits::Hits;
use super::tier::Tier;
use super::turn::Turn;
use crate::catalogue::Parts;

/// The seekers that one special launches from some cells.
#[derive(Clone, Copy)]
pub(super) struct Flock<const N: usize> {
    from: Bits<N>,
    /// How many fly from each cell, and how many have yet to fly from the first.
    each: u8,
    left: u8,
    piece: Parts,
    /// The special whose blast they carry.
    carries: Option<Parts>,
}

impl<const N: usize> Flock<N> {
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn new(from: Bits<N>, each: u8, piece: Parts, carries: Option<Parts>) -> Option<Self> {
        (each > 0 && from.any()).then_some(Flock { from, each, left: each, piece, carries })
    }

    /// The flock after one more has flown.
    fn rest(self) -> Option<Self> {
        match self.left {
            1 => Flock::new(self.from ^ self.from.first(), self.each, self.piece, self.carries),
            left => Some(Flock { left: left - 1, ..self }),
        }
    }
}

/// The seekers of a wave that have yet to fly.
pub(super) struct Seekers<const N: usize> {
    /// Those that fly next. A combo's come first, since only they can carry a blast.
    pub(super) flocks: [Option<Flock<N>>; 2],
    /// The cells of the pieces that fired singly, and whose seekers are in no flock yet.
    pub(super) launchers: Bits<N>,
    /// The three sets of targets, best first, once they are known.
    targets: Option<[Bits<N>; 3]>,
}

impl<const N: usize> Seekers<N> {
    pub(super) const NONE: Self = Seekers { flocks: [None; 2], launchers: Bits::NONE, targets: None };

    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn any(&self) -> bool {
        self.flocks[0].is_some() || self.launchers.any()
    }
}

impl<const N: usize, T: Tier> Turn<'_, '_, N, T> {
    /// Flies the next seeker. With no target left, it and all the others are lost.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn fly(&mut self, seekers: &mut Seekers<N>, hits: &mut Hits<N>) -> bool {
        let mut flock = seekers.flocks[0];
        if flock.is_none() {
            let cell = seekers.launchers.first();
            seekers.launchers ^= cell;
            let piece = self.piece_at(cell);
            flock = Flock::new(cell, self.rules.table[piece.row].seeks, piece, None);
        }
        if seekers.targets.is_none() {
            seekers.targets = Some(self.targets());
        }
        let open = seekers.targets.iter().flatten().map(|&set| set & !hits.direct()).find(|set| set.any());
        let Some((flock, open)) = flock.zip(open) else { return false };
        seekers.flocks[0] = flock.rest().or_else(|| seekers.flocks[1].take());

        let target = self.shape.cpu.nth_bit(open, self.own.choose(open.count() as usize) as u32);
        let reached = match flock.carries {
            Some(special) => self.apart(move |turn| turn.carry(special, target)),
            None => Bits::single(target),
        };
        hits.blasted |= reached;
        if let Some(log) = &mut self.log {
            log.seek(flock.from.first_bit(), target, flock.piece, flock.carries, reached.resize());
        }
        true
    }

    #[inline(never)]
    fn carry(&self, special: Parts, target: u32) -> Bits<N> {
        self.rules.table[special.row].reach.from(
            self.shape,
            Bits::single(target),
            special.direction,
            self.stops(),
        )
    }

    /// What the goal wants; then what is in the way; then gems.
    #[cfg_attr(not(smallest), inline(always))]
    fn targets(&self) -> [Bits<N>; 3] {
        let (board, table) = (&self.board, &self.rules.table);
        let own_tops = self.own.select(board.own() & !board.specials(), |spot| {
            spot.top().is_some_and(|top| table[top.row].hit_by_blast)
        });
        let obstacles = own_tops | board.fixed & !board.own();
        let all = obstacles | board.plain_gems() | board.empty(self.shape);
        [all & self.rules.goal.wanted(board, self.own, self.tally), obstacles, board.plain_gems()]
    }
}
