//! Where new gems come from.

use super::bits::Bits;
use super::board::Board;
use super::cpu::Modern;
use super::shape::Shape;
use crate::{Gem, Palette, Refill, Refusal, Stream};

/// A level's `refill`, ready for play.
#[derive(Clone, Debug)]
pub(crate) enum Source {
    Random { colors: [u32; 8], count: usize },
    Queue { gems: Vec<Gem>, total: u64 },
    None,
}

impl Source {
    pub(crate) fn new(refill: &Refill, palette: Palette) -> Source {
        match refill {
            Refill::Random => {
                let mut colors = [0; 8];
                colors.iter_mut().zip(palette.iter()).for_each(|(color, gem)| *color = gem as u32);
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
                match shape.cpu.modern {
                    Some(modern) if N == 1 || vacant.count() < 64 => {
                        color_by_eights(modern, board, vacant, &stream, colors, *count);
                    }
                    _ => color(board, vacant, || colors[stream.pick(*count) % 8] as u8),
                }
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
        board.gem |= vacant;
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

/// Picks eight gems at a time, needed or not, and spreads them over up to 64 `vacant` cells.
#[inline(always)]
fn color_by_eights<const N: usize>(
    modern: Modern,
    board: &mut Board<N>,
    vacant: Bits<N>,
    stream: &Stream,
    colors: &[u32; 8],
    count: usize,
) {
    let mut code = modern.pick_eight(stream, colors, count);
    let mut picked = 8;
    while picked < vacant.count() {
        let more = modern.pick_eight(&stream.skipped(picked.into()), colors, count);
        code = std::array::from_fn(|plane| code[plane] | more[plane] << picked);
        picked += 8;
    }
    for (word, &cells) in vacant.0.iter().enumerate() {
        for (plane, bits) in board.code.iter_mut().zip(&mut code) {
            plane.0[word] |= modern.deposit(*bits, cells);
            *bits = bits.wrapping_shr(cells.count_ones());
        }
    }
}
