//! Where new gems come from.

use super::bits::Bits;
use super::board::Board;
use super::cpu::Modern;
use super::position::Position;
use super::shape::Shape;
use super::tier::Tier;
use crate::{Gem, Refill, Refusal, Setup, Stream};

/// A level's `refill`, ready for play.
#[derive(Clone, Debug)]
// A tag of its own is quicker to test than one hidden in a vector.
#[repr(u8)]
pub(crate) enum Source {
    Random {
        colors: [u32; 8],
        count: usize,
    },
    Queue {
        gems: Vec<Gem>,
        total: u64,
    },
    /// A queue, which may be empty, and then picks from a list in which each gem stands by its weight.
    Mixed {
        gems: Vec<Gem>,
        total: u64,
        weighted: Vec<Gem>,
    },
    None,
}

impl Source {
    pub(crate) fn new(setup: &Setup) -> Source {
        let (gems, total) = match &setup.refill {
            Refill::None => return Source::None,
            Refill::Random if setup.weights == [1; 8] => {
                let mut colors = [0; 8];
                colors.iter_mut().zip(setup.colors.iter()).for_each(|(color, gem)| *color = gem as u32);
                return Source::Random { colors, count: setup.colors.len() };
            }
            Refill::Random => (Vec::new(), 0),
            Refill::Queue { gems, repeat } => (gems.clone(), gems.len() as u64 * u64::from(*repeat)),
        };
        if !setup.refills_at_random() {
            return Source::Queue { gems, total };
        }
        let repeated = |gem: Gem| std::iter::repeat_n(gem, setup.weights[gem.index()].into());
        Source::Mixed { gems, total, weighted: setup.colors.iter().flat_map(repeated).collect() }
    }

    /// Whether gems are picked by the seed, at once or after a queue.
    pub(crate) fn is_random(&self) -> bool {
        matches!(self, Source::Random { .. } | Source::Mixed { .. })
    }

    /// What is left of a queue after `used` gems. Other sources show nothing.
    pub(crate) fn upcoming(&self, used: u64) -> impl Iterator<Item = Gem> {
        let (gems, total) = match self {
            Source::Queue { gems, total } | Source::Mixed { gems, total, .. } => (gems.as_slice(), *total),
            _ => (&[][..], 0),
        };
        (used..total).map(|place| gems[(place % gems.len() as u64) as usize])
    }
}

/// A source part-way through a game.
pub(crate) struct Supply<'a> {
    source: &'a Source,
    /// The refill stream at its start.
    stream: Stream,
    pub(crate) used: u64,
    /// How many gems to keep ready. It pays to pick any before they are needed only if many moves follow.
    reserve: u32,
    /// The next `ready` random gems, as three planes.
    code: [u64; 3],
    ready: u32,
}

impl<'a> Supply<'a> {
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn new(source: &'a Source, position: &Position, many_follow: bool) -> Self {
        let (stream, used) = (position.refill_stream.clone(), position.refilled);
        Supply { source, stream, used, reserve: if many_follow { 16 } else { 0 }, code: [0; 3], ready: 0 }
    }

    /// The next gem alone.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn next(&mut self) -> Result<Gem, Refusal> {
        let mut stream = self.stream.skipped(self.used);
        let gem = match self.source {
            Source::Random { colors, count } => Gem::ALL[colors[stream.pick(*count) % 8] as usize % 8],
            Source::Queue { gems, total } | Source::Mixed { gems, total, .. } if self.used < *total => {
                gems[(self.used % gems.len() as u64) as usize]
            }
            Source::Mixed { weighted, .. } => weighted[stream.pick(weighted.len())],
            Source::Queue { .. } | Source::None => return Err(Refusal::RefillExhausted),
        };
        (self.used, self.code, self.ready) = (self.used + 1, [0; 3], 0);
        Ok(gem)
    }

    /// Puts new gems in the `vacant` cells, in fill order. A mixed source gives them only by [`Supply::next`].
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn fill<const N: usize, T: Tier>(
        &mut self,
        shape: Shape<N, T>,
        board: &mut Board<N, T>,
        vacant: Bits<N>,
    ) -> Result<(), Refusal> {
        let used = self.used + u64::from(vacant.count());
        if let Source::Random { colors, count } = self.source {
            match shape.cpu.modern {
                Some(modern) if N == 1 || vacant.count() < 64 => {
                    self.color_by_eights(modern, board, vacant, colors, *count);
                }
                _ => {
                    let mut stream = self.stream.skipped(self.used);
                    color(board, vacant, || colors[stream.pick(*count) % 8] as u8);
                    (self.code, self.ready) = ([0; 3], 0);
                }
            }
        } else {
            let Source::Queue { gems, total } = self.source else { return Ok(()) };
            if used > *total {
                return Err(Refusal::RefillExhausted);
            }
            let mut place = self.used.checked_rem(gems.len() as u64).unwrap_or(0) as usize;
            color(board, vacant, || {
                let gem = gems[place];
                place = if place + 1 == gems.len() { 0 } else { place + 1 };
                gem as u8
            });
        }
        board.gem |= vacant;
        self.used = used;
        Ok(())
    }

    /// Picks eight gems at a time, needed or not, and spreads them over up to 64 `vacant` cells.
    #[cfg_attr(not(smallest), inline(always))]
    fn color_by_eights<const N: usize, T: Tier>(
        &mut self,
        modern: Modern,
        board: &mut Board<N, T>,
        vacant: Bits<N>,
        colors: &[u32; 8],
        count: usize,
    ) {
        while self.ready < vacant.count() {
            self.pick_eight(modern, self.used, colors, count);
        }
        for (word, &cells) in vacant.0.iter().enumerate() {
            for (plane, bits) in board.code.iter_mut().zip(&mut self.code) {
                plane.0[word] |= modern.deposit(*bits, cells);
                *bits = bits.unbounded_shr(cells.count_ones());
            }
        }
        self.ready -= vacant.count();
        if self.ready < self.reserve {
            // Picking is slow to finish, but no wave waits for these.
            for _ in 0..3 {
                self.pick_eight(modern, self.used + u64::from(vacant.count()), colors, count);
            }
        }
    }

    /// Adds to the ready gems as many as fit their word, which is not full. The first is number `next` in the stream.
    #[cfg_attr(not(smallest), inline(always))]
    fn pick_eight(&mut self, modern: Modern, next: u64, colors: &[u32; 8], count: usize) {
        let more = modern.pick_eight(&self.stream.skipped(next + u64::from(self.ready)), colors, count);
        for (bits, more) in self.code.iter_mut().zip(more) {
            *bits |= more << (self.ready % 64);
        }
        self.ready = (self.ready + 8).min(64);
    }
}

#[cfg_attr(not(smallest), inline(always))]
fn color<const N: usize, T: Tier>(
    board: &mut Board<N, T>,
    mut vacant: Bits<N>,
    mut next: impl FnMut() -> u8,
) {
    while vacant.any() {
        let cell = vacant.first();
        board.put_code(cell, next());
        vacant ^= cell;
    }
}
