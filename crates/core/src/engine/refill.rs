//! Where new gems come from.

use super::bits::Bits;
use super::board::Board;
use super::shape::Shape;
use crate::{Gem, Palette, Refill, Refusal, Stream};

/// A level's `refill`, ready for play.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    Random { colors: [u8; 8], count: usize },
    Queue { gems: Vec<Gem>, total: u64 },
    None,
}

impl Source {
    pub(crate) fn new(refill: &Refill, palette: Palette) -> Source {
        match refill {
            Refill::Random => {
                let mut colors = [0; 8];
                colors.iter_mut().zip(palette.iter()).for_each(|(color, gem)| *color = gem as u8);
                Source::Random { colors, count: palette.len() }
            }
            Refill::Queue { gems, repeat } => {
                Source::Queue { gems: gems.clone(), total: gems.len() as u64 * u64::from(*repeat) }
            }
            Refill::None => Source::None,
        }
    }

    /// What is left of a queue after `used` gems. Other sources show nothing.
    pub(crate) fn upcoming(&self, used: u64) -> impl Iterator<Item = Gem> {
        let (gems, total) = match self {
            Source::Queue { gems, total } => (gems.as_slice(), *total),
            _ => (&[][..], 0),
        };
        (used..total).map(|place| gems[(place % gems.len() as u64) as usize])
    }
}

/// A source part-way through a game.
pub(crate) struct Supply<'a> {
    pub(crate) source: &'a Source,
    /// The refill stream at its start.
    pub(crate) stream: &'a Stream,
    pub(crate) used: u64,
}

impl Supply<'_> {
    /// Puts new gems in the `vacant` cells, in fill order, and returns the cells that it filled.
    #[inline(always)]
    pub(crate) fn fill<const N: usize>(
        &mut self,
        shape: Shape<N>,
        board: &mut Board<N>,
        vacant: Bits<N>,
    ) -> Result<Bits<N>, Refusal> {
        let used = self.used + u64::from(vacant.count());
        match self.source {
            Source::Random { colors, count } => {
                let mut stream = self.stream.skipped(self.used);
                color(board, vacant, || colors[stream.pick(*count) % 8]);
            }
            Source::Queue { total, .. } if used > *total => return Err(Refusal::RefillExhausted),
            Source::Queue { gems, .. } => {
                let mut place = self.used.checked_rem(gems.len() as u64).unwrap_or(0) as usize;
                color(board, vacant, || {
                    let gem = gems[place];
                    place = if place + 1 == gems.len() { 0 } else { place + 1 };
                    gem as u8
                });
            }
            Source::None => return Ok(Bits::NONE),
        }
        board.gem = if shape.plain { shape.cells() } else { board.gem | vacant };
        self.used = used;
        Ok(vacant)
    }
}

#[inline(always)]
fn color<const N: usize>(board: &mut Board<N>, mut vacant: Bits<N>, mut next: impl FnMut() -> u8) {
    while vacant.any() {
        let cell = vacant.first();
        board.put_code(cell, next());
        vacant ^= cell;
    }
}
