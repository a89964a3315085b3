//! Falling, refilling, sliding and closing up.

use super::bits::Bits;
use super::board::Board;
use super::gravity::fall;
use super::recorder::Log;
use super::refill::Supply;
use super::rules::Rules;
use super::shape::Shape;
use crate::{Event, Refusal};

#[inline(always)]
pub(crate) fn settle<const N: usize>(
    rules: &Rules,
    shape: Shape<N>,
    board: &mut Board<N>,
    supply: &mut Supply,
    log: &mut Log,
) -> Result<(), Refusal> {
    let has_fixed = board.fixed.any();
    let sheltered = if has_fixed { shape.and_below(board.fixed) } else { Bits::NONE };
    loop {
        let before = board.loose();
        fall(shape, board);
        if let Some(log) = log {
            log.motions(before.resize(), board.loose().resize(), |from, to| Event::Fall { from, to });
        }

        let vacant = board.empty(shape) & !sheltered;
        let entered = supply.fill(shape, board, vacant)?;
        if let Some(log) = log {
            log.enter(&board.resize(), entered.resize());
        }

        if !(has_fixed && rules.slide && slide(shape, board, sheltered, log)) {
            break;
        }
    }
    if !shape.plain && rules.collapse {
        let before = board.loose();
        collapse(shape, board);
        if let Some(log) = log {
            log.motions(before.resize(), board.loose().resize(), |from, to| Event::Collapse { from, to });
        }
    }
    Ok(())
}

/// Slides one piece into the first sheltered gap that has one diagonally above it.
#[inline(always)]
fn slide<const N: usize>(shape: Shape<N>, board: &mut Board<N>, sheltered: Bits<N>, log: &mut Log) -> bool {
    let gap = (board.empty(shape) & sheltered & shape.beside(shape.down(board.loose()))).first();
    if !gap.any() {
        return false;
    }
    let piece = (shape.beside(gap << 1) & board.loose()).first();
    board.rearrange(|plane| plane & !piece | gap & Bits::splat(plane.meets(piece)));
    if let Some(log) = log {
        log.motions(piece.resize(), gap.resize(), |from, to| Event::Slide { from, to });
    }
    true
}

/// Closes up the empty columns of a board on which everything has fallen.
#[inline(always)]
fn collapse<const N: usize>(shape: Shape<N>, board: &mut Board<N>) {
    loop {
        let left_of_gap = (shape.bottom_row() & !board.loose()).first().decrement();
        if !board.loose().meets(!left_of_gap) {
            return;
        }
        board.rearrange(|plane| plane & left_of_gap | (plane & !left_of_gap) >> shape.height);
    }
}
