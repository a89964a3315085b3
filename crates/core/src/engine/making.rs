//! Which special a match makes, and where it goes.

use super::bits::Bits;
use super::links::{Lines, Pairs};
use super::shape::Shape;
use crate::{Special, Specials};

/// The smallest tapped groups that make each special.
const ROCKET_GROUP: u32 = 5;
const BOMB_GROUP: u32 = 7;
const PRISM_GROUP: u32 = 9;

/// The specials that a wave's matches make, waiting for their cells to be cleared.
#[derive(Clone, Copy)]
pub(crate) struct Made<const N: usize> {
    pub(crate) cells: Bits<N>,
    /// The low two planes of their codes.
    pub(crate) code: [Bits<N>; 2],
}

impl<const N: usize> Made<N> {
    pub(crate) const NONE: Self = Made { cells: Bits::NONE, code: [Bits::NONE; 2] };

    #[inline(always)]
    pub(crate) fn add(&mut self, cell: Bits<N>, special: Special) {
        self.cells |= cell;
        self.code[0] |= cell & Bits::splat(special as u8 & 1 != 0);
        self.code[1] |= cell & Bits::splat(special as u8 & 2 != 0);
    }
}

/// A rocket flies at right angles to the match that made it.
#[inline(always)]
fn rocket(across: u32, upright: u32) -> Special {
    if across >= upright { Special::ColumnRocket } else { Special::RowRocket }
}

/// The gems in the longest chain of `pairs`, or 1 if there is no pair.
#[inline(always)]
fn longest<const N: usize>(mut pairs: Bits<N>, step: u32) -> u32 {
    let mut gems = 1;
    while pairs.any() {
        pairs &= pairs >> step;
        gems += 1;
    }
    gems
}

/// What the lines on a board make, in swap mode.
#[inline(always)]
pub(crate) fn made_by_lines<const N: usize>(
    allowed: Specials,
    shape: Shape<N>,
    alike: Pairs<N>,
    lines: Lines<N>,
    chained: Bits<N>,
    swapped: Bits<N>,
) -> Made<N> {
    let along = alike.along(lines);
    let crossings = lines.across & lines.upright;
    // Most matches are plain threes. Only those with a crossing or a line of four are looked at.
    let mut promising =
        crossings | along.right & along.right >> (2 * shape.height) | along.up & along.up >> 2;
    let mut made = Made::NONE;
    while promising.any() {
        let cells = along.flood(shape, promising.first());
        promising &= !cells;
        let (across, upright) = (longest(along.right & cells, shape.height), longest(along.up & cells, 1));
        let special = if allowed.prism && across.max(upright) >= 5 {
            Special::Prism
        } else if allowed.bomb && cells.meets(crossings) {
            Special::Bomb
        } else if allowed.rocket && across.max(upright) >= 4 {
            rocket(across, upright)
        } else {
            continue;
        };
        made.add((cells & !chained).prefer(swapped).prefer(crossings).first(), special);
    }
    made
}

/// The size from which a tapped group makes something.
#[inline(always)]
pub(crate) fn smallest_making(allowed: Specials) -> u32 {
    let sizes = [(allowed.rocket, ROCKET_GROUP), (allowed.bomb, BOMB_GROUP), (allowed.prism, PRISM_GROUP)];
    sizes.into_iter().find_map(|(allowed, size)| allowed.then_some(size)).unwrap_or(u32::MAX)
}

/// What a tapped group makes.
#[inline(always)]
pub(crate) fn made_by_group<const N: usize>(
    allowed: Specials,
    shape: Shape<N>,
    group: Bits<N>,
) -> Option<Special> {
    match group.count() {
        PRISM_GROUP.. if allowed.prism => Some(Special::Prism),
        BOMB_GROUP.. if allowed.bomb => Some(Special::Bomb),
        ROCKET_GROUP.. if allowed.rocket => {
            let columns = shape.columns(group).count() / shape.height;
            let rows = shape.rows(group).count() / shape.frame.width;
            Some(rocket(columns, rows))
        }
        _ => None,
    }
}
