//! The cells that a blast covers.

use super::bits::Bits;
use super::shape::Shape;
use super::tier::Tier;
use crate::{Blast, Direction};

/// A [`Blast`], in the form that is quickest to draw. Each includes the cell that it starts from.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Reach {
    Line,
    Cross,
    All,
    /// Which cells these are depends on the board, so firing finds them.
    Color,
    /// Every cell within so many steps.
    Steps(u8),
    /// So many columns to each side, and rows above and below.
    Rectangle(u8, u8),
    /// Columns to the right and rows down.
    Offsets(Vec<(isize, isize)>),
}

impl Reach {
    pub(super) fn of(blast: Option<&Blast>) -> Reach {
        let pattern = match blast {
            None => return Reach::Steps(0),
            Some(Blast::Line) => return Reach::Line,
            Some(Blast::Cross) => return Reach::Cross,
            Some(Blast::All) => return Reach::All,
            Some(Blast::Color) => return Reach::Color,
            Some(Blast::Area(pattern)) => pattern,
        };
        let around = || pattern.offsets().filter(|&offset| offset != (0, 0));
        let ((width, height), count) = (pattern.size(), around().count());
        let steps =
            around().map(|(right, down)| right.unsigned_abs() + down.unsigned_abs()).max().unwrap_or(0);
        if count == 2 * steps * (steps + 1) {
            Reach::Steps(steps as u8)
        } else if count == width * height - 1 {
            Reach::Rectangle(width as u8 / 2, height as u8 / 2)
        } else {
            Reach::Offsets(around().collect())
        }
    }

    /// What is hit from each of the cells. A rocket goes no further than a cell that `stops` it.
    #[inline(always)]
    pub(super) fn from<const N: usize, T: Tier>(
        &self,
        shape: Shape<N, T>,
        cells: Bits<N>,
        direction: Option<Direction>,
        stops: Bits<N>,
    ) -> Bits<N> {
        let hits = match *self {
            Reach::Line | Reach::Cross if T::FULL && stops.any() => stopped(shape, cells, direction, stops),
            Reach::Line if direction == Some(Direction::Row) => shape.rows(cells),
            Reach::Line => shape.columns(cells),
            Reach::Steps(steps) => (0..steps).fold(cells, |cells, _| shape.grow(cells)),
            _ if !T::FULL => cells,
            Reach::Color => cells,
            Reach::Cross => shape.rows(cells) | shape.columns(cells),
            Reach::All => shape.cells(),
            Reach::Rectangle(columns, rows) => {
                let tall = (0..rows).fold(cells, |cells, _| cells | shape.up(cells) | shape.down(cells));
                (0..columns).fold(tall, |cells, _| cells | shape.beside(cells))
            }
            Reach::Offsets(ref offsets) => stamped(shape, cells, offsets),
        };
        hits & shape.cells()
    }
}

/// The rows and columns through the cells, as far as the first stop each way. With no direction, both.
#[inline(never)]
fn stopped<const N: usize, T: Tier>(
    shape: Shape<N, T>,
    cells: Bits<N>,
    direction: Option<Direction>,
    stops: Bits<N>,
) -> Bits<N> {
    let mut hits = Bits::NONE;
    for start in cells.iter().map(Bits::single) {
        let lines = [(Direction::Row, shape.rows(start)), (Direction::Column, shape.columns(start))];
        for (_, line) in lines.into_iter().filter(|&(way, _)| direction.is_none_or(|only| only == way)) {
            // Along a row or a column, bits ascend.
            let (stops, before) = (line & stops & !start, start.decrement());
            let after = (stops & !before).first();
            let cut_off =
                (stops & before).iter().last().map_or(Bits::NONE, |bit| Bits::single(bit).decrement());
            hits |= line & (after | after.decrement()) & !cut_off;
        }
    }
    hits
}

#[inline(never)]
fn stamped<const N: usize, T: Tier>(
    shape: Shape<N, T>,
    cells: Bits<N>,
    offsets: &[(isize, isize)],
) -> Bits<N> {
    let (width, height) = (shape.frame.width as isize, shape.height as isize);
    let mut hits = cells;
    for bit in cells.iter() {
        for &(right, down) in offsets {
            let (column, row) = (bit as isize / height + right, bit as isize % height - down);
            if (0..width).contains(&column) && (0..height).contains(&row) {
                hits.insert((column * height + row) as u32);
            }
        }
    }
    hits
}
