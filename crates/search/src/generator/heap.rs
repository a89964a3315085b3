//! A settled board of gems, into which cleared ones can be put back.
//!
//! ```text
//! . . .      . S .      . S .
//! . S .  ->  E E T  ->  E R T      put back a line of R, lifting what lies on it;
//! E E T      R R R      R E R      then undo the swap that made it
//! ```

use gemfall_core::{Cell, Gem, MAX_SIDE, Stream};

/// A column, and a row counted from the floor.
type Place = (usize, usize);

#[derive(Clone)]
pub(super) struct Heap {
    width: usize,
    height: usize,
    columns: [[Option<Gem>; MAX_SIDE]; MAX_SIDE],
    heights: [usize; MAX_SIDE],
    by_colour: [usize; Gem::ALL.len()],
}

impl Heap {
    pub(super) fn new(width: usize, height: usize) -> Heap {
        Heap {
            width,
            height,
            columns: [[None; MAX_SIDE]; MAX_SIDE],
            heights: [0; MAX_SIDE],
            by_colour: [0; Gem::ALL.len()],
        }
    }

    pub(super) fn gems(&self) -> usize {
        self.by_colour.iter().sum()
    }

    pub(super) fn holds(&self, gem: Gem) -> bool {
        self.by_colour[gem.index()] > 0
    }

    /// The cells, row by row from the top left.
    pub(super) fn cells(&self) -> Vec<Cell> {
        let places = (0..self.height).rev().flat_map(|row| (0..self.width).map(move |column| (column, row)));
        places.map(|place| self.at(place).map_or(Cell::Empty, Cell::Gem)).collect()
    }

    /// Puts a straight run somewhere, if it fits there, and gives its places.
    pub(super) fn insert_line(&mut self, gem: Gem, length: usize, chance: &mut Stream) -> Option<Vec<Place>> {
        let places: Vec<Place> = if chance.pick(2) == 0 {
            let left = chance.pick(self.width.checked_sub(length)? + 1);
            let row = chance.pick(self.heights[left..left + length].iter().min()? + 1);
            (left..left + length).map(|column| (column, row)).collect()
        } else {
            let column = chance.pick(self.width);
            let bottom = chance.pick(self.heights[column] + 1);
            (bottom..bottom + length).map(|row| (column, row)).collect()
        };
        places.iter().try_for_each(|&place| self.insert(gem, place))?;
        Some(places)
    }

    /// Puts a connected group somewhere, if it fits there: in each of a few columns, a run that touches the last.
    pub(super) fn insert_group(&mut self, gem: Gem, size: usize, chance: &mut Stream) -> Option<()> {
        let mut runs = vec![1; 1 + chance.pick(size.min(self.width))];
        for _ in runs.len()..size {
            let longer = chance.pick(runs.len());
            runs[longer] += 1;
        }
        let left = chance.pick(self.width - runs.len() + 1);
        let mut touching = chance.pick(self.heights[left] + 1);
        for (column, run) in (left..).zip(runs) {
            let bottom = touching.saturating_sub(chance.pick(run));
            (bottom..bottom + run).try_for_each(|row| self.insert(gem, (column, row)))?;
            touching = bottom + chance.pick(run);
        }
        Some(())
    }

    /// Swaps a gem of `line` with a neighbour, if some such swap leaves no three in a row.
    pub(super) fn unswap(&mut self, line: &[Place], chance: &mut Stream) -> Option<()> {
        let mut swaps = Vec::new();
        for &(column, row) in line {
            let (left, below) = (column.wrapping_sub(1), row.wrapping_sub(1));
            for neighbour in [(left, row), (column + 1, row), (column, below), (column, row + 1)] {
                if self.at(neighbour).is_some() && self.at(neighbour) != self.at((column, row)) {
                    self.swap((column, row), neighbour);
                    swaps.extend((!self.has_three_in_a_row()).then_some(((column, row), neighbour)));
                    self.swap((column, row), neighbour);
                }
            }
        }
        let &(first, second) = swaps.get(chance.pick(swaps.len()))?;
        self.swap(first, second);
        Some(())
    }

    fn at(&self, (column, row): Place) -> Option<Gem> {
        *self.columns.get(column)?.get(row)?
    }

    fn insert(&mut self, gem: Gem, (column, row): Place) -> Option<()> {
        let top = self.heights[column];
        (row <= top && top < self.height).then(|| {
            self.columns[column].copy_within(row..top, row + 1);
            self.columns[column][row] = Some(gem);
            self.heights[column] += 1;
            self.by_colour[gem.index()] += 1;
        })
    }

    fn swap(&mut self, first: Place, second: Place) {
        (self.columns[first.0][first.1], self.columns[second.0][second.1]) =
            (self.at(second), self.at(first));
    }

    /// Only a sieve, far cheaper than making a level to hear it refused.
    fn has_three_in_a_row(&self) -> bool {
        (0..self.width).any(|column| {
            (0..self.heights[column]).any(|row| {
                let same = |right, up| self.at((column + right, row + up)) == self.at((column, row));
                (same(1, 0) && same(2, 0)) || (same(0, 1) && same(0, 2))
            })
        })
    }
}
