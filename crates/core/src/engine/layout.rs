//! A board's outline: which bits are cells, and how bits and cell numbers correspond.

use super::bits::{Bits, WIDE};
use super::frame::Frame;

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub(crate) frame: Frame,
    /// The whole rectangle but its holes.
    pub(crate) cells: Bits<WIDE>,
    /// The cells with holes between them and the next cell down, by how many rows down that is.
    pub(crate) drops: Vec<(u32, Bits<WIDE>)>,
    bit_of_cell: [u8; 256],
    cell_of_bit: [u8; 256],
}

impl Layout {
    /// `width` and `height` are 1 to 16; `is_hole` takes a cell's number.
    pub(crate) fn new(width: usize, height: usize, is_hole: impl Fn(usize) -> bool) -> Layout {
        let mut layout = Layout {
            frame: Frame::new(width as u32, height as u32),
            cells: Bits::NONE,
            drops: Vec::new(),
            bit_of_cell: [0; 256],
            cell_of_bit: [0; 256],
        };
        for column in 0..width {
            let bottom = (column * height) as u32;
            let mut cell_below = None;
            for (bit, row) in (bottom..).zip((0..height).rev()) {
                let cell = row * width + column;
                layout.bit_of_cell[cell] = bit as u8;
                layout.cell_of_bit[bit as usize] = cell as u8;
                if !is_hole(cell) {
                    layout.add_cell(bit, cell_below.replace(bit));
                }
            }
        }
        layout
    }

    fn add_cell(&mut self, bit: u32, cell_below: Option<u32>) {
        let cell = Bits::single(bit);
        self.cells |= cell;
        match cell_below.map(|below| bit - below) {
            None | Some(1) => {}
            Some(rows) => match self.drops.iter_mut().find(|(known, _)| *known == rows) {
                Some((_, cells)) => *cells |= cell,
                None => self.drops.push((rows, cell)),
            },
        }
    }

    /// The number of cells, holes included.
    #[inline]
    pub(crate) fn area(&self) -> usize {
        (self.frame.width * self.frame.height) as usize
    }

    #[inline]
    pub(crate) fn bit(&self, cell: usize) -> u32 {
        self.bit_of_cell[cell % 256].into()
    }

    #[inline]
    pub(crate) fn cell(&self, bit: u32) -> usize {
        self.cell_of_bit[bit as usize % 256].into()
    }

    /// Whether two bits of the rectangle share an edge.
    #[inline]
    pub(crate) fn are_neighbours(&self, one: u32, other: u32) -> bool {
        let distance = one.abs_diff(other);
        distance == self.frame.height || distance == 1 && !self.frame.top_row.has(one.min(other))
    }

    /// The set of the cells with these numbers.
    pub(crate) fn set(&self, cells: &[usize]) -> Bits<WIDE> {
        cells.iter().map(|&cell| self.bit(cell)).collect()
    }

    /// The numbers of the cells in a set, ascending.
    pub(crate) fn numbers(&self, cells: Bits<WIDE>) -> Vec<usize> {
        (0..self.area()).filter(|&cell| cells.has(self.bit(cell))).collect()
    }

    /// Where each piece went, given the cells held before and after a motion that keeps fill order.
    pub(crate) fn motions(
        &self,
        before: Bits<WIDE>,
        after: Bits<WIDE>,
    ) -> impl Iterator<Item = (usize, usize)> {
        let moved = before.iter().zip(after.iter()).filter(|(from, to)| from != to);
        moved.map(|(from, to)| (self.cell(from), self.cell(to)))
    }
}
