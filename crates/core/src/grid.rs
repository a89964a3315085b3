//! The classic match-3 algorithms on their own, for a program that keeps a 2D array.

use crate::engine::bits::{Bits, WIDE};
use crate::engine::board::Stored;
use crate::engine::gravity::fall;
use crate::engine::layout::Layout;
use crate::engine::links::{Pairs, matching_swaps};
use crate::engine::shape::Shape;
use crate::engine::tier::Full;
use crate::{Gem, MAX_SIDE, Match, Setup, Token};

/// A row and a column, counted from 0 at the top left.
pub type Place = (usize, usize);

/// A board of up to 16 × 16 values in any arrangement: it may hold lines, and pieces in mid-air.
///
/// One value means "empty"; up to eight others are colours. The work is done by the engine's own code.
///
/// ```
/// use gemfall_core::Grid;
///
/// let mut grid = Grid::new([[1, 2, 3], [7, 7, 7], [2, 3, 1]], 0)?;
/// let lines = grid.lines();
/// assert_eq!(lines, [[(1, 0), (1, 1), (1, 2)]]);
/// grid.clear(lines.concat());
/// grid.fall();
/// assert_eq!(grid.to_rows(), [[0, 0, 0], [1, 2, 3], [2, 3, 1]]);
/// # Ok::<(), gemfall_core::GridError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grid<T> {
    layout: Layout,
    board: Stored,
    empty: T,
    /// The caller's value for each of the engine's colours.
    colors: Vec<T>,
}

/// Why some rows are no [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// There are no rows or columns, or too many.
    #[error("a grid has 1 to 16 rows and 1 to 16 columns")]
    Size,
    /// A row's length differs from the first's.
    #[error("row {row} is {cells} long, but row 0 is {width} long")]
    #[non_exhaustive]
    Ragged {
        /// The row, counted from 0.
        row: usize,
        /// Its length.
        cells: usize,
        /// The first row's length.
        width: usize,
    },
    /// The value at this place is a ninth colour.
    #[error("row {}, column {} holds a ninth colour; a grid has at most eight", .0.0, .0.1)]
    TooManyColors(Place),
}

impl<T: Copy + PartialEq> Grid<T> {
    /// A grid from its rows, top first. Cells equal to `empty` hold nothing.
    pub fn new(rows: impl IntoIterator<Item = impl AsRef<[T]>>, empty: T) -> Result<Self, GridError> {
        let rows: Vec<_> = rows.into_iter().take(MAX_SIDE + 1).collect();
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        if !(1..=MAX_SIDE).contains(&width) || rows.len() > MAX_SIDE {
            return Err(GridError::Size);
        }
        let layout = Layout::new(width, rows.len(), |_| false);
        let (mut board, mut colors) = (Stored::EMPTY, Vec::new());
        for (row, values) in rows.iter().map(AsRef::as_ref).enumerate() {
            if values.len() != width {
                return Err(GridError::Ragged { row, cells: values.len(), width });
            }
            for (column, value) in values.iter().enumerate().filter(|&(_, value)| *value != empty) {
                let color = colors.iter().position(|known| known == value).unwrap_or_else(|| {
                    colors.push(*value);
                    colors.len() - 1
                });
                let gem = Gem::ALL.get(color).ok_or(GridError::TooManyColors((row, column)))?;
                let cell = Bits::single(layout.bit(row * width + column));
                board.gem |= cell;
                board.put_code(cell, *gem as u8);
            }
        }
        Ok(Grid { layout, board, empty, colors })
    }

    /// The rows, top first, in the values that the grid was made from.
    pub fn to_rows(&self) -> Vec<Vec<T>> {
        let value = |cell| {
            let gem = self.board.base_piece(self.layout.bit(cell)).and_then(|piece| piece.color);
            gem.map_or(self.empty, |gem| self.colors[gem.index()])
        };
        let values: Vec<T> = (0..self.layout.area()).map(value).collect();
        values.chunks(self.layout.frame.width as usize).map(<[T]>::to_vec).collect()
    }

    /// Every longest straight run of three or more of one colour: those across, then the upright ones.
    pub fn lines(&self) -> Vec<Vec<Place>> {
        let shape = self.shape();
        let alike = Pairs::alike(shape, &self.board);
        let along = alike.along(alike.lines(shape));
        let mut lines = Vec::new();
        for pairs in [Pairs { up: Bits::NONE, ..along }, Pairs { right: Bits::NONE, ..along }] {
            let (first, mut unseen) = (lines.len(), pairs.cells(shape));
            while unseen.any() {
                let line = pairs.flood(shape, unseen.first());
                lines.push(self.places(line));
                unseen ^= line;
            }
            crate::order::sort(&mut lines[first..]);
        }
        lines
    }

    /// The cells of one colour that can be reached from `place` through neighbours; none if it is empty.
    pub fn group(&self, place: Place) -> Vec<Place> {
        let start = self.cells([place]) & self.board.gem;
        self.places(Pairs::alike(self.shape(), &self.board).flood(self.shape(), start))
    }

    /// The neighbours of different colours that would put one of the two in a line if they were swapped.
    pub fn legal_swaps(&self) -> Vec<(Place, Place)> {
        let shape = self.shape();
        let alike = Pairs::alike(shape, &self.board);
        let (matching, gems) =
            (matching_swaps(shape, &self.board, alike), Pairs::within(shape, self.board.gem));
        let across = self.places(matching.right & gems.right & !alike.right).into_iter();
        let upright = self.places(matching.up & gems.up & !alike.up).into_iter();
        let mut swaps: Vec<_> = (across.map(|(row, column)| ((row, column), (row, column + 1))))
            .chain(upright.map(|(row, column)| ((row - 1, column), (row, column))))
            .collect();
        swaps.sort_unstable();
        swaps
    }

    /// Empties the cells. Places outside the grid are ignored.
    pub fn clear(&mut self, places: impl IntoIterator<Item = Place>) {
        self.board.remove(self.cells(places));
    }

    /// Lets everything fall, and says from where to where each piece went, lowest first in each column.
    pub fn fall(&mut self) -> Vec<(Place, Place)> {
        let before = self.board.gem;
        fall(Shape::wide(&self.layout), &mut self.board, Bits::NONE);
        self.layout
            .motions(before, self.board.gem)
            .map(|(from, to)| (self.place(from), self.place(to)))
            .collect()
    }

    fn shape(&self) -> Shape<'_, WIDE, Full> {
        Shape::wide(&self.layout)
    }

    fn place(&self, cell: usize) -> Place {
        (cell / self.layout.frame.width as usize, cell % self.layout.frame.width as usize)
    }

    fn places(&self, cells: Bits<WIDE>) -> Vec<Place> {
        self.layout.numbers(cells).into_iter().map(|cell| self.place(cell)).collect()
    }

    fn cells(&self, places: impl IntoIterator<Item = Place>) -> Bits<WIDE> {
        let (width, height) = (self.layout.frame.width as usize, self.layout.frame.height as usize);
        let inside = places.into_iter().filter(|&(row, column)| row < height && column < width);
        inside.map(|(row, column)| self.layout.bit(row * width + column)).collect()
    }
}

/// The cells of each line and square among the colours that show on a setup whose size has been checked.
pub(crate) fn written_lines(setup: &Setup) -> Vec<Vec<usize>> {
    let hides = |cover: Token| setup.catalogue().find(cover.name.as_str()).is_some_and(|kind| !kind.matches);
    let shown = |cell: usize| setup.board[cell].gem().filter(|_| !setup.cover(cell).is_some_and(hides));
    let gems: Vec<_> = (0..setup.board.len()).map(shown).collect();
    let Ok(grid) = Grid::new(gems.chunks(setup.width), None) else { return Vec::new() };
    let numbers =
        |line: Vec<Place>| line.into_iter().map(|(row, column)| row * setup.width + column).collect();
    let mut matches: Vec<Vec<usize>> = grid.lines().into_iter().map(numbers).collect();
    if setup.makes.iter().any(|&(shape, _)| shape == Match::Square) {
        let (shape, sides) = (grid.shape(), Pairs::alike(grid.shape(), &grid.board).squares(grid.shape()));
        let mut unseen = sides.cells(shape);
        while unseen.any() {
            let block = sides.flood(shape, unseen.first());
            matches.push(grid.layout.numbers(block));
            unseen ^= block;
        }
    }
    matches
}
