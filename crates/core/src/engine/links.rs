//! Lines, groups and legal swaps. All come from masks of "same colour as the cell so far away",
//! with no loop over colours or cells.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use super::bits::Bits;
use super::board::Board;
use super::shape::Shape;
use super::tier::Tier;

/// Pairs of neighbours, each marked at its left or lower cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pairs<const N: usize> {
    pub(crate) right: Bits<N>,
    pub(crate) up: Bits<N>,
}

/// The cells that lie in lines.
#[derive(Clone, Copy)]
pub(crate) struct Lines<const N: usize> {
    pub(crate) across: Bits<N>,
    pub(crate) upright: Bits<N>,
}

/// The gems with the colour of the gem `distance` bits further on.
#[cfg_attr(not(smallest), inline(always))]
fn same_color<const N: usize, T: Tier>(board: &Board<N, T>, distance: u32) -> Bits<N> {
    let differs = |plane: usize| board.code[plane] ^ board.code[plane] >> distance;
    board.gem & board.gem >> distance & !(differs(0) | differs(1) | differs(2))
}

impl<const N: usize> Pairs<N> {
    pub(crate) const NONE: Self = Pairs { right: Bits::NONE, up: Bits::NONE };

    /// The neighbouring gems of one colour.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn alike<T: Tier>(shape: Shape<N, T>, board: &Board<N, T>) -> Self {
        Pairs { right: same_color(board, shape.height), up: same_color(board, 1) & !shape.top_row() }
    }

    /// The pairs with both cells in the set.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn within<T: Tier>(shape: Shape<N, T>, cells: Bits<N>) -> Self {
        Pairs { right: cells & cells >> shape.height, up: cells & shape.down(cells) }
    }

    /// The pairs with either cell in the set.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn touching<T: Tier>(shape: Shape<N, T>, cells: Bits<N>) -> Self {
        Pairs { right: cells | cells >> shape.height, up: cells | shape.down(cells) }
    }

    /// The one pair of two neighbours, on a board of this height.
    pub(crate) fn between(height: u32, one: u32, other: u32) -> Self {
        let (lower, across) = (Bits::single(one.min(other)), Bits::splat(one.abs_diff(other) == height));
        Pairs { right: lower & across, up: lower & !across }
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn resize<const M: usize>(self) -> Pairs<M> {
        Pairs { right: self.right.resize(), up: self.up.resize() }
    }

    /// The neighbours of the cells, with these pairs as walls.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn neighbours_past<T: Tier>(self, shape: Shape<N, T>, cells: Bits<N>) -> Bits<N> {
        let upright = shape.up(cells & !self.up) | shape.down(cells) & !self.up;
        (upright | (cells & !self.right) << shape.height | cells >> shape.height & !self.right)
            & shape.rectangle()
    }

    /// Of the alike pairs, the four sides of each block of 2 × 2.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn squares<T: Tier>(self, shape: Shape<N, T>) -> Self {
        let corners = self.right & self.right >> 1 & self.up;
        Pairs { right: corners | corners << 1, up: corners | corners << shape.height }
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn any(self) -> bool {
        (self.right | self.up).any()
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn count(self) -> u32 {
        self.right.count() + self.up.count()
    }

    /// Both cells of every pair.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn cells<T: Tier>(self, shape: Shape<N, T>) -> Bits<N> {
        self.right | self.right << shape.height | self.up | self.up << 1
    }

    /// The pairs that share no cell with another.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn alone<T: Tier>(self, shape: Shape<N, T>) -> Self {
        let (left, down) = (self.right << shape.height, self.up << 1);
        let shared = self.right & left | self.up & down | (self.right | left) & (self.up | down);
        self & !Pairs::touching(shape, shared)
    }

    /// The cells that can be reached from `start` through these pairs.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn flood<T: Tier>(self, shape: Shape<N, T>, start: Bits<N>) -> Bits<N> {
        let mut reached = start;
        loop {
            let before = reached;
            reached |= (reached & self.right) << shape.height | reached >> shape.height & self.right;
            reached |= (reached & self.up) << 1 | reached >> 1 & self.up;
            if reached == before {
                return reached;
            }
        }
    }

    /// Two alike pairs in a row are a line.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn lines<T: Tier>(self, shape: Shape<N, T>) -> Lines<N> {
        let three = |pairs: Bits<N>, step: u32| {
            let starts = pairs & pairs >> step;
            starts | starts << step | starts << (2 * step)
        };
        Lines { across: three(self.right, shape.height), upright: three(self.up, 1) }
    }

    /// Of the alike pairs, those that lie along a line. Flooding through them gives one match.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn along(self, lines: Lines<N>) -> Self {
        Pairs { right: self.right & lines.across, up: self.up & lines.upright }
    }
}

macro_rules! sidewise {
    ($trait:ident $method:ident $operator:tt) => {
        impl<const N: usize> $trait for Pairs<N> {
            type Output = Self;

            #[cfg_attr(not(smallest), inline(always))]
            fn $method(self, other: Self) -> Self {
                Pairs { right: self.right $operator other.right, up: self.up $operator other.up }
            }
        }
    };
}

sidewise!(BitAnd bitand &);
sidewise!(BitOr bitor |);
sidewise!(BitXor bitxor ^);

impl<const N: usize> Not for Pairs<N> {
    type Output = Self;

    #[cfg_attr(not(smallest), inline(always))]
    fn not(self) -> Self {
        Pairs { right: !self.right, up: !self.up }
    }
}

/// What matches on a board in swap mode.
#[derive(Clone, Copy)]
pub(crate) struct Matches<const N: usize> {
    pub(crate) alike: Pairs<N>,
    pub(crate) lines: Lines<N>,
    /// The sides of the squares, in a level where those match.
    pub(crate) squares: Pairs<N>,
}

impl<const N: usize> Matches<N> {
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn on<T: Tier>(shape: Shape<N, T>, board: &Board<N, T>, with_squares: bool) -> Self {
        let alike = Pairs::alike(shape, board);
        let squares = if T::FULL && with_squares { alike.squares(shape) } else { Pairs::NONE };
        Matches { alike, lines: alike.lines(shape), squares }
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn cells<T: Tier>(self, shape: Shape<N, T>) -> Bits<N> {
        self.lines.cells() | self.squares.right | self.squares.right << shape.height
    }

    /// The pairs through which a flood gives one match.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn joints(self) -> Pairs<N> {
        self.alike.along(self.lines) | self.squares
    }
}

impl<const N: usize> Lines<N> {
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn cells(self) -> Bits<N> {
        self.across | self.upright
    }
}

/// The pairs that would put a gem in a line if they were swapped, whether or not they can move.
///
/// A gem `g` that moves to `_` finds its two partners `a a`, `b b`, `c c`, or one `b` and one `c`:
///
/// ```text
///   . b . .
///   . b . .
///   g _ a a
///   . c . .
///   . c . .
/// ```
#[cfg_attr(not(smallest), inline(always))]
pub(crate) fn matching_swaps<const N: usize, T: Tier>(
    shape: Shape<N, T>,
    board: &Board<N, T>,
    alike: Pairs<N>,
) -> Pairs<N> {
    let column = shape.height;
    let Pairs { right, up } = alike;
    let two_right = same_color(board, 2 * column);
    let two_up = same_color(board, 2) & !(shape.top_row() | shape.top_row() >> 1);
    let up_right = same_color(board, column + 1) & !shape.top_row();
    let down_right = same_color(board, column - 1) & !shape.bottom_row();

    let pair_below = up << 2;
    let pair_to_the_left = right << (2 * column);
    // The cell above matches the cell to the right; so do the cell below and the cell to the right.
    let (above_is_right, below_is_right) = (down_right >> 1, up_right << 1);
    let (up_left, above_is_left) = (down_right << (column - 1), up_right << column);

    let going_right = two_right & right >> (2 * column)
        | up_right & (up >> (column + 1) | down_right)
        | down_right & (up << 1) >> (column - 1);
    let coming_left = two_right << column & pair_to_the_left
        | above_is_right & (up >> 1 | below_is_right)
        | below_is_right & pair_below;
    let going_up =
        two_up & up >> 2 | up_right & (right >> (column + 1) | up_left) | up_left & right << (2 * column - 1);
    let coming_down = two_up << 1 & pair_below
        | above_is_right & (right >> column | above_is_left)
        | above_is_left & pair_to_the_left;
    Pairs { right: going_right | coming_left, up: going_up | coming_down }
}

/// The pairs that would put a gem in a square if they were swapped, whether or not they can move.
///
/// A gem `g` that moves to `_` needs `a` and either `b b` or `c c`:
///
/// ```text
///   . b b
///   g _ a
///   . c c
/// ```
#[cfg_attr(not(smallest), inline(always))]
pub(crate) fn squaring_swaps<const N: usize, T: Tier>(
    shape: Shape<N, T>,
    board: &Board<N, T>,
    Pairs { right, up }: Pairs<N>,
) -> Pairs<N> {
    let column = shape.height;
    let two_right = same_color(board, 2 * column);
    let two_up = same_color(board, 2) & !(shape.top_row() | shape.top_row() >> 1);
    Pairs {
        right: two_right & hooks(up, 1, right << column) >> (2 * column)
            | (two_right & hooks(up, 1, right)) << column,
        up: two_up & hooks(right, column, up << 1) >> 2 | (two_up & hooks(right, column, up)) << 1,
    }
}

/// The gems whose partner in one of the `pairs`, which are `step` bits apart, is among the `linked`.
#[cfg_attr(not(smallest), inline(always))]
fn hooks<const N: usize>(pairs: Bits<N>, step: u32, linked: Bits<N>) -> Bits<N> {
    pairs & linked >> step | (pairs & linked) << step
}
