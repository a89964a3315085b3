//! Settling: falling, refilling, sliding and closing up.

use super::bits::Bits;
use super::board::Board;
use super::gravity::fall;
use super::shape::Shape;
use super::tier::Tier;
use super::turn::Turn;
use crate::Refusal;

impl<const N: usize, T: Tier> Turn<'_, '_, N, T> {
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn settle(&mut self) -> Result<(), Refusal> {
        let (shape, course) = (self.shape, &self.rules.course);
        // Whole columns fall at once where they can. The chutes serve any flow, and know each piece's path.
        let by_chutes = T::FULL && (!course.is_straight || self.log.is_some());
        let walls = self.own.walls::<N, T>();
        let closed = if T::FULL { walls.up | course.solid_holes.resize() } else { Bits::NONE };
        let mut fed = if by_chutes {
            Bits::NONE
        } else if T::FULL {
            shape.pour(course.entries.resize() & !self.board.fixed, self.board.fixed | closed)
        } else if self.board.fixed.any() {
            // Or the compiler works it out for every board, to save a branch.
            std::hint::cold_path();
            !shape.and_below(self.board.fixed)
        } else {
            !Bits::NONE
        };
        let mut disturbed = self.board.empty(shape);
        loop {
            if by_chutes {
                fed |= self.apart(|turn| turn.fall_along_chutes(disturbed));
            } else {
                self.keeping_order(
                    #[cfg_attr(not(smallest), inline(always))]
                    |board| fall(shape, board, closed),
                );
            }
            let empty = self.board.empty(shape);
            self.refill(empty & fed)?;
            if !(self.rules.slide && (T::FULL || self.board.fixed.any()) && empty.meets(!fed)) {
                break;
            }
            let gaps = empty & !fed;
            let slide = if by_chutes || walls.any() {
                self.apart(|turn| turn.slide_along_chutes(gaps))
            } else {
                self.slide(gaps)
            };
            let Some((piece, gap)) = slide else { break };
            self.slide_piece(piece, gap);
            disturbed = piece | gap;
        }
        if !T::PLAIN && self.rules.collapse {
            let before = self.board.loose();
            self.keeping_order(
                #[cfg_attr(not(smallest), inline(always))]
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
    #[cfg_attr(not(smallest), inline(always))]
    fn keeping_order(&mut self, motion: impl FnOnce(&mut Board<N, T>)) {
        let before = self.board.own() & !self.board.fixed;
        motion(&mut self.board);
        if T::FULL {
            self.own.follow(before, self.board.own() & !self.board.fixed);
        }
    }

    /// The first of the gaps that has a piece diagonally above it, after that piece.
    #[cfg_attr(not(smallest), inline(always))]
    fn slide(&self, gaps: Bits<N>) -> Option<(Bits<N>, Bits<N>)> {
        let (shape, loose) = (self.shape, self.board.loose());
        let gap = (gaps & shape.beside(shape.down(loose))).first();
        gap.any().then(|| ((shape.beside(gap << 1) & loose).first(), gap))
    }

    #[cfg_attr(not(smallest), inline(always))]
    fn slide_piece(&mut self, piece: Bits<N>, gap: Bits<N>) {
        self.board.rearrange(|plane| plane & !piece | gap & Bits::splat(plane.meets(piece)));
        if T::FULL {
            let (from, to) = (piece.first_bit(), gap.first_bit());
            *self.own.at_mut(to) = self.own.at(from);
            if let Some(log) = &mut self.log {
                log.slide(from, to);
            }
        }
    }
}

/// Closes up the empty columns of a board on which everything has fallen.
#[inline(always)]
pub(crate) fn collapse<const N: usize, T: Tier>(shape: Shape<N, T>, board: &mut Board<N, T>) {
    loop {
        let left_of_gap = (shape.bottom_row() & !board.loose()).first().decrement();
        if !board.loose().meets(!left_of_gap) {
            return;
        }
        board.rearrange(|plane| plane & left_of_gap | (plane & !left_of_gap) >> shape.height);
    }
}
