//! Lines, groups and legal swaps. All come from masks of "same colour as the cell so far away",
//! with no loop over colours or cells.

use super::bits::Bits;
use super::board::Board;
use super::shape::Shape;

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
#[inline(always)]
fn same_color<const N: usize>(board: &Board<N>, distance: u32) -> Bits<N> {
    let differs = |plane: usize| board.code[plane] ^ board.code[plane] >> distance;
    board.gem & board.gem >> distance & !(differs(0) | differs(1) | differs(2))
}

impl<const N: usize> Pairs<N> {
    pub(crate) const NONE: Self = Pairs { right: Bits::NONE, up: Bits::NONE };

    /// The neighbouring gems of one colour.
    #[inline(always)]
    pub(crate) fn alike(shape: Shape<N>, board: &Board<N>) -> Self {
        Pairs { right: same_color(board, shape.height), up: same_color(board, 1) & !shape.top_row() }
    }

    /// The pairs with both cells in the set.
    #[inline(always)]
    pub(crate) fn within(shape: Shape<N>, cells: Bits<N>) -> Self {
        Pairs { right: cells & cells >> shape.height, up: cells & shape.down(cells) }
    }

    #[inline(always)]
    pub(crate) fn any(self) -> bool {
        (self.right | self.up).any()
    }

    #[inline(always)]
    pub(crate) fn count(self) -> u32 {
        self.right.count() + self.up.count()
    }

    /// Both cells of every pair.
    #[inline(always)]
    pub(crate) fn cells(self, shape: Shape<N>) -> Bits<N> {
        self.right | self.right << shape.height | self.up | self.up << 1
    }

    /// The cells that can be reached from `start` through these pairs.
    #[inline(always)]
    pub(crate) fn flood(self, shape: Shape<N>, start: Bits<N>) -> Bits<N> {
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
    #[inline(always)]
    pub(crate) fn lines(self, shape: Shape<N>) -> Lines<N> {
        let three = |pairs: Bits<N>, step: u32| {
            let starts = pairs & pairs >> step;
            starts | starts << step | starts << (2 * step)
        };
        Lines { across: three(self.right, shape.height), upright: three(self.up, 1) }
    }

    /// Of the alike pairs, those that lie along a line. Flooding through them gives one match.
    #[inline(always)]
    pub(crate) fn along(self, lines: Lines<N>) -> Self {
        Pairs { right: self.right & lines.across, up: self.up & lines.upright }
    }
}

impl<const N: usize> Lines<N> {
    #[inline(always)]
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
#[inline(always)]
pub(crate) fn matching_swaps<const N: usize>(shape: Shape<N>, board: &Board<N>, alike: Pairs<N>) -> Pairs<N> {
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
