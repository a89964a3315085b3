//! Settling: falling, refilling, sliding and closing up.

use super::bits::Bits;
use super::board::Board;
use super::gravity::fall;
use super::shape::Shape;
use super::tier::Tier;
use super::turn::Turn;
use crate::Refusal;

impl<const N: usize, T: Tier> Turn<'_, '_, N, T> {
    #[inline(always)]
    pub(super) fn settle(&mut self) -> Result<(), Refusal> {
        let (shape, course) = (self.shape, &self.rules.course);
        // Whole columns fall at once where they can. The chutes serve any flow, and know each piece's path.
        let by_chutes = T::FULL && (!course.is_straight || self.log.is_some());
        let walls = self.own.walls::<N, T>();
        let closed = if T::FULL { walls.up | course.solid_holes.resize() } else { Bits::NONE };
        let fed = if T::FULL {
            shape.pour(course.entries.resize() & !self.board.fixed, self.board.fixed | closed)
        } else if self.board.fixed.any() {
            !shape.and_below(self.board.fixed)
        } else {
            !Bits::NONE
        };
        loop {
            let vacant = if by_chutes {
                self.fall_along_chutes()
            } else {
                self.keeping_order(
                    #[inline(always)]
                    |board| fall(shape, board, closed),
                );
                self.board.empty(shape) & fed
            };
            let gaps = self.board.empty(shape) & !vacant;
            self.refill(vacant, by_chutes)?;
            let has_slid = !T::PLAIN
                && gaps.any()
                && self.rules.slide
                && if by_chutes || walls.any() { self.slide_along_chutes(gaps) } else { self.slide(gaps) };
            if !has_slid {
                break;
            }
        }
        if !T::PLAIN && self.rules.collapse {
            let before = self.board.loose();
            self.keeping_order(
                #[inline(always)]
                |board| collapse(shape, board),
            );
            if T::FULL
                && let Some(log) = &mut self.log
            {
                log.collapse(before.resize(), self.board.loose().resize());
            }
        }
        Ok(())
    }

    /// Moves loose pieces to lower bits, without changing their order.
    #[inline(always)]
    fn keeping_order(&mut self, motion: impl FnOnce(&mut Board<N, T>)) {
        let before = self.board.own() & !self.board.fixed;
        motion(&mut self.board);
        if T::FULL {
            self.own.follow(before, self.board.own() & !self.board.fixed);
        }
    }

    /// Slides one piece into the first of the gaps that has one diagonally above it.
    #[inline(always)]
    fn slide(&mut self, gaps: Bits<N>) -> bool {
        let (shape, loose) = (self.shape, self.board.loose());
        let gap = (gaps & shape.beside(shape.down(loose))).first();
        if gap.any() {
            self.slide_piece((shape.beside(gap << 1) & loose).first(), gap);
        }
        gap.any()
    }
}

/// Closes up the empty columns of a board on which everything has fallen.
#[inline(always)]
fn collapse<const N: usize, T: Tier>(shape: Shape<N, T>, board: &mut Board<N, T>) {
    loop {
        let left_of_gap = (shape.bottom_row() & !board.loose()).first().decrement();
        if !board.loose().meets(!left_of_gap) {
            return;
        }
        board.rearrange(|plane| plane & left_of_gap | (plane & !left_of_gap) >> shape.height);
    }
}
