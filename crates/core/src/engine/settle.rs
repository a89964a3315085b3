//! Falling, refilling, sliding and closing up.

use super::bits::Bits;
use super::board::Board;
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

/// Drops the loose pieces of every shaft at once, a cell at a time.
#[inline(always)]
pub(crate) fn fall<const N: usize>(shape: Shape<N>, board: &mut Board<N>) {
    let holes = if shape.plain { Bits::NONE } else { shape.layout.holes.resize() };
    let shaft_bottoms = (shape.bottom_row() | shape.up(board.fixed)) & !board.fixed;
    loop {
        // Adding 1 at a shaft's bottom carries up through the resting pieces and stops at the first gap,
        // so the bits that change are the ones that do not fall:
        //
        //   bottom → top    1 1 0 1 1 0 0
        //   plus one        0 0 1 1 1 0 0
        //   falling         0 0 0 1 1 0 0
        let stack = (board.loose() | holes) & !shape.top_row();
        let falling = board.loose() & !(stack.wrapping_add(shaft_bottoms) ^ stack);
        if !falling.any() {
            return;
        }
        if shape.plain || shape.layout.drops.is_empty() {
            board.rearrange(|plane| plane & !falling | (plane & falling) >> 1);
        } else {
            board.rearrange(|plane| {
                let fallen = plane & !falling | (plane & falling) >> 1 & !holes;
                let drops = shape.layout.drops.iter();
                drops.fold(fallen, |fallen, &(rows, cells)| {
                    fallen | (plane & falling & cells.resize()) >> rows
                })
            });
        }
    }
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
