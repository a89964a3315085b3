//! From the board's bits to planes of bytes.

use super::actions::Actions;
use crate::engine::bits::{Bits, WIDE};
use crate::{Game, Gem, Level};

/// Each byte's bits, one to a byte.
const SPREAD: [u64; 256] = {
    let (mut table, mut byte) = ([0; 256], 1);
    while byte < 256 {
        table[byte] = table[byte >> 1] << 8 | byte as u64 & 1;
        byte += 1;
    }
    table
};

/// Where a level's cells lie in planes.
#[derive(Clone, Debug)]
pub struct Canvas {
    area: usize,
    /// Where each bit lies in a plane.
    places: [u8; 256],
    /// The bit at each place in a plane, if the board covers it.
    bits: [Option<u8>; 256],
    /// Whether the board is 8 by 8 and fills its planes.
    is_one_word: bool,
}

impl Canvas {
    /// For a level that lies in its planes as `actions` says.
    pub fn new(level: &Level, actions: &Actions) -> Canvas {
        let layout = &level.rules().layout;
        let places = std::array::from_fn(|bit| actions.place(layout.cell(bit as u32)) as u8);
        let mut bits = [None; 256];
        (0..layout.area()).for_each(|cell| bits[actions.place(cell)] = Some(layout.bit(cell) as u8));
        let is_one_word = (level.width(), level.height(), actions.area()) == (8, 8, 64);
        Canvas { area: actions.area(), places, bits, is_one_word }
    }

    /// The byte that a cell's bit has in a plane.
    #[inline(always)]
    pub fn index(&self, plane: usize, bit: u32) -> usize {
        plane * self.area + usize::from(self.places[bit as usize % 256])
    }

    /// The plane and the bit that [`index`](Self::index) turns into a byte, unless that byte is padding.
    #[inline]
    pub(super) fn locate(&self, index: usize) -> Option<(usize, u32)> {
        Some((index / self.area, self.bits[index % self.area % 256]?.into()))
    }

    /// Sets some cells to 1 on a plane of zeros.
    #[inline(always)]
    pub(super) fn draw_bits(&self, plane: usize, cells: Bits<WIDE>, planes: &mut [i8]) {
        if self.is_one_word {
            draw_word(cells.0[0], &mut planes.as_chunks_mut().0[plane], u8::cast_signed);
        } else {
            cells.for_each(|bit| planes[self.index(plane, bit)] = 1);
        }
    }

    /// Draws the colours on the first eight planes, which have none.
    #[inline(always)]
    pub fn draw_colors(&self, game: &Game, planes: &mut [u8]) {
        if !self.is_one_word {
            return self.draw_cells(game, planes);
        }
        for (gem, plane) in Gem::ALL.into_iter().zip(planes[..8 * 64].as_chunks_mut().0) {
            draw_word(game.position().board.gems_of(gem).0[0], plane, u8::from);
        }
    }

    /// Goes eight cells at a time, with no branch on what they hold: one with no colour writes a 0.
    #[inline]
    fn draw_cells(&self, game: &Game, planes: &mut [u8]) {
        let (area, board) = (self.area, &game.position().board);
        for (eighth, places) in self.places[..game.level().rules().layout.area()].chunks(8).enumerate() {
            let spread = |bits: &Bits<WIDE>| {
                SPREAD[usize::from((bits.0[eighth / 8 % WIDE] >> (eighth % 8 * 8)) as u8)]
            };
            let [low, middle, high] = &board.code;
            let codes = (spread(low) | spread(middle) << 1 | spread(high) << 2).to_le_bytes();
            let gems = spread(&board.gem).to_le_bytes();
            for ((code, gem), &place) in codes.into_iter().zip(gems).zip(places) {
                planes[usize::from(code) * area + usize::from(place)] = gem;
            }
        }
    }
}

/// On 8 by 8 each byte of the board's word is a column, so one bit of every byte is a row of a plane.
#[inline(always)]
fn draw_word<T>(columns: u64, plane: &mut [T; 64], convert: impl Fn(u8) -> T + Copy) {
    if columns == 0 {
        return;
    }
    for (row, cells) in plane.as_chunks_mut().0.iter_mut().enumerate() {
        *cells = (columns >> (7 - row) & SPREAD[255]).to_le_bytes().map(convert);
    }
}
