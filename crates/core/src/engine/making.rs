//! Which special a match makes, and where it goes.

use super::bits::Bits;
use super::links::Matches;
use super::shape::Shape;
use super::tier::Tier;
use crate::catalogue::{Parts, Row};
use crate::{Direction, Match, Setup};

/// What a level's matches make.
#[derive(Debug, Default)]
pub(crate) struct Makes {
    five: Option<Recipe>,
    cross: Option<Recipe>,
    four: Option<Recipe>,
    square: Option<Recipe>,
    /// By the size of a tapped group, largest first.
    by_size: Vec<(u32, Recipe)>,
    pub(crate) is_any: bool,
}

#[derive(Clone, Copy, Debug)]
struct Recipe {
    row: Row,
    is_directed: bool,
}

impl Recipe {
    /// A rocket flies at right angles to the match that made it.
    #[cfg_attr(not(smallest), inline(always))]
    fn make(self, spans: impl FnOnce() -> (u32, u32)) -> Parts {
        let direction = self
            .is_directed
            .then(spans)
            .map(|(across, upright)| if across >= upright { Direction::Column } else { Direction::Row });
        Parts { direction, ..Parts::of(self.row) }
    }
}

impl Makes {
    pub(super) fn new(setup: &Setup) -> Makes {
        let (catalogue, mut makes) = (setup.catalogue(), Makes::default());
        for (shape, name) in setup.all_makes() {
            let row = catalogue.row(name).expect("a match makes only a known special");
            let recipe = Recipe { row, is_directed: catalogue.kind(row).is_directed() };
            makes.is_any = true;
            match shape {
                Match::Five => makes.five = Some(recipe),
                Match::Cross => makes.cross = Some(recipe),
                Match::Four => makes.four = Some(recipe),
                Match::Square => makes.square = Some(recipe),
                Match::Group(size) => makes.by_size.push((size, recipe)),
            }
        }
        makes
    }

    /// The rows of all that is made.
    pub(super) fn rows(&self) -> impl Iterator<Item = Row> {
        let by_lines = [self.five, self.cross, self.four, self.square].into_iter().flatten();
        by_lines.chain(self.by_size.iter().map(|&(_, recipe)| recipe)).map(|recipe| recipe.row)
    }

    /// Whether a block of 2 × 2 is a match.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn has_squares(&self) -> bool {
        self.square.is_some()
    }

    /// Gives `make` the cell and the special, with no colour yet, of each match in swap mode that makes one.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn by_matches<const N: usize, T: Tier>(
        &self,
        shape: Shape<N, T>,
        matches: Matches<N>,
        plain_gems: Bits<N>,
        swapped: Bits<N>,
        mut make: impl FnMut(Bits<N>, Parts),
    ) {
        let Matches { alike, lines, squares } = matches;
        let (along, joints) = (alike.along(lines), matches.joints());
        let crossings = lines.across & lines.upright;
        // Most matches are plain threes. Only those with a crossing, a line of four or a square are looked at.
        let mut promising = crossings
            | along.right & along.right >> (2 * shape.height)
            | along.up & along.up >> 2
            | squares.up;
        while promising.any() {
            let cells = joints.flood(shape, promising.first());
            promising &= !cells;
            let (across, upright) =
                (longest(along.right & cells, shape.height), longest(along.up & cells, 1));
            let recipe = (self.five.filter(|_| across.max(upright) >= 5))
                .or(self.cross.filter(|_| across.min(upright) >= 3))
                .or(self.four.filter(|_| across.max(upright) >= 4))
                .or(self.square.filter(|_| cells.meets(squares.up)));
            if let Some(recipe) = recipe {
                let cell = (cells & plain_gems).prefer(swapped).prefer(crossings).first();
                make(cell, recipe.make(|| (across, upright)));
            }
        }
    }

    /// The size from which a tapped group makes something.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn smallest_group(&self) -> u32 {
        self.by_size.last().map_or(u32::MAX, |&(size, _)| size)
    }

    /// What a tapped group makes, with no colour yet.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn by_group<const N: usize, T: Tier>(
        &self,
        shape: Shape<N, T>,
        group: Bits<N>,
    ) -> Option<Parts> {
        let gems = group.count();
        let &(_, recipe) = self.by_size.iter().find(|&&(size, _)| gems >= size)?;
        Some(recipe.make(
            #[cfg_attr(not(smallest), inline(always))]
            || (shape.columns(group).count() / shape.height, shape.rows(group).count() / shape.frame.width),
        ))
    }
}

/// The gems in the longest chain of `pairs`, or 1 if there is no pair.
#[cfg_attr(not(smallest), inline(always))]
fn longest<const N: usize>(mut pairs: Bits<N>, step: u32) -> u32 {
    let mut gems = 1;
    while pairs.any() {
        pairs &= pairs >> step;
        gems += 1;
    }
    gems
}
