//! Geometry on sets of cells.

use std::marker::PhantomData;

use super::bits::{Bits, WIDE};
use super::cpu::Cpu;
use super::frame::Frame;
use super::layout::Layout;
use super::tier::{Full, Tier};

/// A layout seen through `N` words.
///
/// Where a kernel fixes `frame` or `cpu`, the compiler makes the masks and shifts constant in all that is
/// inlined into that kernel.
#[derive(Clone, Copy)]
pub(crate) struct Shape<'a, const N: usize, T> {
    pub(crate) layout: &'a Layout,
    pub(crate) frame: &'a Frame,
    pub(crate) height: u32,
    pub(crate) cpu: Cpu,
    pub(crate) tier: PhantomData<T>,
}

impl<'a> Shape<'a, WIDE, Full> {
    /// The shape that fits any level, for work that is not worth a kernel.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn wide(layout: &'a Layout) -> Self {
        Shape::general(layout)
    }
}

impl<'a, const N: usize, T: Tier> Shape<'a, N, T> {
    /// Assumes only that the board fits `N` words.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn general(layout: &'a Layout) -> Self {
        // The clamp changes no value. It tells the compiler that no shift leaves a word.
        let height = layout.frame.height.clamp(1, 16);
        Shape { layout, frame: &layout.frame, height, cpu: Cpu::PORTABLE, tier: PhantomData }
    }

    /// Every cell, holes included.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn rectangle(self) -> Bits<N> {
        self.frame.rectangle.resize()
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn cells(self) -> Bits<N> {
        if T::PLAIN { self.rectangle() } else { self.layout.cells.resize() }
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn top_row(self) -> Bits<N> {
        self.frame.top_row.resize()
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn bottom_row(self) -> Bits<N> {
        self.frame.bottom_row.resize()
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn up(self, cells: Bits<N>) -> Bits<N> {
        (cells & !self.top_row()) << 1
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn down(self, cells: Bits<N>) -> Bits<N> {
        (cells & !self.bottom_row()) >> 1
    }

    /// One step left and one step right. The result may reach past the last column.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn beside(self, cells: Bits<N>) -> Bits<N> {
        cells << self.height | cells >> self.height
    }

    /// The cells and their neighbours, on the rectangle with its holes.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn grow(self, cells: Bits<N>) -> Bits<N> {
        (cells | self.up(cells) | self.down(cells) | self.beside(cells)) & self.rectangle()
    }

    /// The cells and everything below them in their columns.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn and_below(self, cells: Bits<N>) -> Bits<N> {
        self.pour(cells, Bits::NONE)
    }

    /// The cells and what lies below them, as far as a `closed` cell, which takes nothing from above.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn pour(self, mut cells: Bits<N>, closed: Bits<N>) -> Bits<N> {
        // `reach` holds the cells that can take from `rows` above them.
        let mut reach = !(self.top_row() | closed);
        for rows in [1, 2, 4, 8] {
            cells |= cells >> rows & reach;
            reach &= reach >> rows;
        }
        cells
    }

    /// Every column that holds one of the cells, whole.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn columns(self, cells: Bits<N>) -> Bits<N> {
        // Adding ones to all but the top bit of a column carries into that bit if any was set.
        let lower = !self.top_row() & self.rectangle();
        self.and_below(((cells & lower).wrapping_add(lower) | cells) & self.top_row())
    }

    /// Every row that holds one of the cells, whole.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn rows(self, cells: Bits<N>) -> Bits<N> {
        let height = self.height;
        let rows = cells.iter().fold(0u64, move |rows, bit| rows | 1 << (bit % height));
        // Multiplying the bottom row by a column's pattern copies that pattern into every column.
        let mut carry = 0;
        Bits(self.bottom_row().0.map(|word| {
            let product = u128::from(word) * u128::from(rows);
            product as u64 | std::mem::replace(&mut carry, (product >> 64) as u64)
        }))
    }
}
