//! Colouring cells one by one so that no match forms, for the deal and the shuffle.
//!
//! Each pick depends on the last, so this one job is done on bytes and not on bitboards.

use super::bits::{Bits, WIDE};
use super::board::Stored;
use super::layout::Layout;
use crate::{MAX_SIDE, Palette, Stream};

/// A sheet has two blank cells round the board, so that looking two cells away needs no check.
const STRIDE: usize = MAX_SIDE + 2;

const MARGIN: usize = 2 * STRIDE;
/// A power of two, so that keeping a place in range is one mask.
const PLACES: usize = (MAX_SIDE * STRIDE).next_power_of_two();

/// Each cell's colour as a one-bit set, or 0 for none.
type Sheet = [u8; PLACES + 2 * MARGIN];

/// For each set of colours, its members in order and then their number.
const MEMBERS: [[u8; 16]; 256] = {
    let mut table = [[0; 16]; 256];
    let mut entry = 0;
    while entry < 256 * 8 {
        let (set, color) = (entry / 8, entry % 8);
        if set >> color & 1 == 1 {
            table[set][table[set][8] as usize] = color as u8;
            table[set][8] += 1;
        }
        entry += 1;
    }
    table
};

/// Where an attempt must look for gems that would match.
#[derive(Clone, Copy, PartialEq)]
enum Looks {
    Behind,
    AlongLines,
    /// At squares and covers too.
    Everywhere,
}

/// Colours some cells of a board, around the gems that stay.
#[derive(Debug)]
pub(crate) struct Dealer {
    /// The cells to colour in fill order, each as its bit and its place on the sheet.
    cells: Vec<(u8, u16)>,
    /// The gems that stay.
    standing: Sheet,
    /// Whether any does. If none does, only cells that have had their turn can make a line.
    has_standing: bool,
    /// What each colour leaves on the sheet: nothing, if lines are allowed.
    marks: [u8; 8],
    /// The codes of all that stays.
    kept: [Bits<WIDE>; 3],
    /// The cells whose colour a cover hides.
    hidden: Bits<WIDE>,
    avoids_squares: bool,
}

impl Dealer {
    pub(crate) fn new(
        layout: &Layout,
        board: &Stored,
        cells: Bits<WIDE>,
        avoids_lines: bool,
        avoids_squares: bool,
    ) -> Dealer {
        let place = |bit: u32| (bit / layout.frame.height * STRIDE as u32 + bit % layout.frame.height) as u16;
        let marks = std::array::from_fn(|color| u8::from(avoids_lines) << color);
        let mut standing = [0; size_of::<Sheet>()];
        (board.gem & !cells).for_each(|bit| {
            standing[usize::from(place(bit)) + MARGIN] = marks[board.gem_at(Bits::single(bit)).index()];
        });
        Dealer {
            cells: cells.iter().map(|bit| (bit as u8, place(bit))).collect(),
            standing,
            has_standing: board.gem != cells,
            hidden: cells & !board.gem,
            avoids_squares,
            marks,
            kept: board.code.map(|plane| plane & !cells),
        }
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.cells.is_empty()
    }

    /// One attempt. `pick` gets the colours that would make a line, and gives a colour if one is left.
    #[inline(always)]
    fn attempt(&self, looks: Looks, mut pick: impl FnMut(u8) -> Option<u8>) -> Option<[Bits<WIDE>; 3]> {
        let mut sheet = self.standing;
        let mut colors = [[0; 8]; 32];
        for &(bit, place) in &self.cells {
            let place = usize::from(place) % PLACES + MARGIN;
            let closing = |step: usize| {
                let (before, after) =
                    (sheet[place - step], if looks != Looks::Behind { sheet[place + step] } else { 0 });
                before & (sheet[place - 2 * step] | after) | after & sheet[place + 2 * step]
            };
            let (mut across, mut upright, mut marks) = (closing(STRIDE), closing(1), &self.marks);
            if looks == Looks::Everywhere {
                let square = |side: usize| {
                    sheet[side] & (sheet[place - 1] & sheet[side - 1] | sheet[place + 1] & sheet[side + 1])
                };
                if self.hidden.has(bit.into()) {
                    (across, upright, marks) = (0, 0, &[0; 8]);
                } else if self.avoids_squares {
                    across |= square(place - STRIDE) | square(place + STRIDE);
                }
            }
            // The cell below was picked just now, and seldom matters. A branch lets the CPU run ahead of it;
            // `black_box` keeps the compiler from merging the two arms.
            let color =
                if upright == 0 { pick(across) } else { pick(std::hint::black_box(across | upright)) }?;
            sheet[place] = marks[usize::from(color % 8)];
            colors.as_flattened_mut()[usize::from(bit)] = color;
        }
        let mut code = self.kept;
        let used = self.cells.last().map_or(0, |&(bit, _)| usize::from(bit) / 8 + 1);
        for (byte, &eight) in colors[..used].iter().enumerate() {
            for (plane, bits) in code.iter_mut().enumerate() {
                // The product gathers one bit from each of eight bytes into its top byte.
                let spread = u64::from_le_bytes(eight) >> plane & 0x0101_0101_0101_0101;
                bits.0[byte / 8] |= spread.wrapping_mul(0x0102_0408_1020_4080) >> 56 << (byte % 8 * 8);
            }
        }
        Some(code)
    }

    pub(crate) fn attempt_from_palette(
        &self,
        palette: Palette,
        stream: &mut Stream,
    ) -> Option<[Bits<WIDE>; 3]> {
        let mut draws = stream.clone();
        let pick = |banned: u8| {
            let allowed = &MEMBERS[usize::from(palette.bits() & !banned)];
            (allowed[8] > 0).then(|| allowed[draws.pick(allowed[8].into()) % 8])
        };
        let code = if cfg!(smallest) || self.avoids_squares || self.hidden.any() {
            self.attempt(Looks::Everywhere, pick)
        } else if self.has_standing {
            self.attempt(Looks::AlongLines, pick)
        } else {
            self.attempt(Looks::Behind, pick)
        };
        *stream = draws;
        code
    }

    /// `bag` counts the gems of each colour.
    pub(crate) fn attempt_from_bag(
        &self,
        mut bag: [usize; 8],
        stream: &mut Stream,
    ) -> Option<[Bits<WIDE>; 3]> {
        self.attempt(Looks::Everywhere, |banned| {
            let allowed: [usize; 8] =
                std::array::from_fn(|color| if banned >> color & 1 == 0 { bag[color] } else { 0 });
            let total = Some(allowed.iter().sum()).filter(|&total| total > 0)?;
            let (picked, mut passed) = (stream.pick(total), 0);
            let color = allowed.iter().position(|count| {
                passed += count;
                picked < passed
            })?;
            bag[color] -= 1;
            Some(color as u8)
        })
    }
}
