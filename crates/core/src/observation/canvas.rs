//! From the board's bits to planes of bytes.

use super::actions::Actions;
use crate::engine::bits::{Bits, WIDE};
use crate::{Game, Level};

/// Each byte's bits, one to a byte.
const SPREAD: [u64; 256] = {
    let (mut table, mut byte) = ([0; 256], 1);
    while byte < 256 {
        table[byte] = table[byte >> 1] << 8 | byte as u64 & 1;
        byte += 1;
    }
    table
};

/// Where a level's cells lie in planes whose first eight are the colours.
#[derive(Clone, Debug)]
pub struct Canvas {
    area: usize,
    /// Where each bit lies in a plane.
    places: [u8; 256],
}

impl Canvas {
    /// For a level that lies in its planes as `actions` says.
    pub fn new(level: &Level, actions: &Actions) -> Canvas {
        let layout = &level.rules().layout;
        let places = std::array::from_fn(|bit| actions.place(layout.cell(bit as u32)) as u8);
        Canvas { area: actions.area(), places }
    }

    /// The byte that a cell's bit has in a plane.
    #[inline(always)]
    pub fn index(&self, plane: usize, bit: u32) -> usize {
        plane * self.area + usize::from(self.places[bit as usize % 256])
    }

    /// Goes eight cells at a time, with no branch on what they hold: one with no colour writes a 0.
    #[inline]
    pub fn draw_colors(&self, game: &Game, planes: &mut [u8]) {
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
