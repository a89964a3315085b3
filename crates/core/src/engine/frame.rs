//! What follows from a board's size alone. For the commonest sizes it is known at compile time.

use super::bits::{Bits, WIDE};

#[derive(Clone, Debug)]
pub(crate) struct Frame {
    pub(crate) width: u32,
    pub(crate) height: u32,
    /// Every cell, holes included.
    pub(crate) rectangle: Bits<WIDE>,
    pub(crate) top_row: Bits<WIDE>,
    pub(crate) bottom_row: Bits<WIDE>,
    /// The bits in a band: as many pairs of columns as fit one word.
    pub(crate) band: u32,
    /// The first column of each pair in a band.
    pub(crate) even_columns: u64,
}

impl Frame {
    /// `width` and `height` are 1 to 16.
    pub(crate) const fn new(width: u32, height: u32) -> Frame {
        let area = width * height;
        let band = 64 / (2 * height) * (2 * height);
        Frame {
            width,
            height,
            rectangle: spaced(0, 1, area),
            top_row: spaced(height - 1, height, area),
            bottom_row: spaced(0, height, area),
            band,
            even_columns: spaced(0, 2 * height, band).0[0] * ((1 << height) - 1),
        }
    }
}

/// Every `step`th bit from `bit` up to `end`.
const fn spaced(mut bit: u32, step: u32, end: u32) -> Bits<WIDE> {
    let mut words = [0; WIDE];
    while bit < end {
        words[bit as usize / 64] |= 1 << (bit % 64);
        bit += step;
    }
    Bits(words)
}
