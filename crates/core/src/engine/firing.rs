//! What specials hit, alone, in combos and in chain reactions.

use super::bits::Bits;
use super::board::Board;
use super::layout::Layout;
use super::recorder::Log;
use super::shape::Shape;
use crate::{Gem, Special};

/// What a move sets off.
#[derive(Clone, Copy)]
pub(crate) enum Trigger<const N: usize> {
    Nothing,
    /// One special. `color` is that of the gem that it was swapped with.
    Single {
        cell: Bits<N>,
        color: Option<Gem>,
    },
    Combo {
        centre: Bits<N>,
        partner: Bits<N>,
    },
}

impl<const N: usize> Trigger<N> {
    /// What a swap sets off, on the board after it.
    #[inline(always)]
    pub(crate) fn of_swap(board: &Board<N>, from: Bits<N>, to: Bits<N>) -> Self {
        let specials = board.specials() & (from | to);
        let other = (from | to) ^ specials;
        if !specials.any() {
            Trigger::Nothing
        } else if other.any() {
            Trigger::Single { cell: specials, color: board.gem.meets(other).then(|| board.gem_at(other)) }
        } else {
            Trigger::Combo { centre: to, partner: from }
        }
    }

    /// What a tap on a special sets off in tap mode, where it joins its strongest neighbour.
    #[inline(always)]
    pub(crate) fn joining(shape: Shape<N>, board: &Board<N>, cell: Bits<N>) -> Self {
        let neighbours = shape.grow(cell) & !cell & board.specials();
        if !neighbours.any() {
            return Trigger::Single { cell, color: None };
        }
        let strongest =
            neighbours.prefer(board.specials_of(Special::Prism)).prefer(board.specials_of(Special::Bomb));
        Trigger::Combo { centre: cell, partner: strongest.first() }
    }
}

/// Every cell that the trigger hits, with all the specials that it sets off in turn.
#[inline(always)]
pub(crate) fn fire<const N: usize>(
    shape: Shape<N>,
    board: &Board<N>,
    trigger: Trigger<N>,
    log: &mut Log,
) -> Bits<N> {
    let (mut hit, mut fired, mut color) = match trigger {
        Trigger::Nothing => return Bits::NONE,
        Trigger::Single { cell, color } => (cell, Bits::NONE, color),
        Trigger::Combo { centre, partner } => {
            let (targets, hits) = combo(shape.layout, &{ *board }, centre, partner);
            if let Some(log) = log {
                log.fire(&board.resize(), centre.resize(), partner.resize(), targets.resize(), hits.resize());
            }
            (hits | centre | partner, centre | partner, None)
        }
    };
    loop {
        let cell = (hit & board.specials() & !fired).first();
        if !cell.any() {
            return hit;
        }
        let (targets, hits) = match board.special_at(cell) {
            Special::Prism => {
                let targets = color.map_or_else(|| commonest(board), |gem| board.gems_of(gem));
                (targets, targets | shape.grow(targets) & board.crates())
            }
            special => (Bits::NONE, reach(shape, special, cell)),
        };
        if let Some(log) = log {
            log.fire(&board.resize(), cell.resize(), Bits::NONE, targets.resize(), hits.resize());
        }
        (hit, fired, color) = (hit | hits, fired | cell, None);
    }
}

/// The gems that a combo's prism chose, and the cells that the combo hits.
#[inline(never)]
fn combo<const N: usize>(
    layout: &Layout,
    board: &Board<N>,
    centre: Bits<N>,
    partner: Bits<N>,
) -> (Bits<N>, Bits<N>) {
    let shape = Shape::general(layout);
    let cross = |cells| shape.rows(cells) | shape.columns(cells);
    let hits = match (board.special_at(centre), board.special_at(partner)) {
        (Special::Prism, Special::Prism) => shape.cells(),
        (Special::Prism, other) | (other, Special::Prism) => {
            let targets = commonest(board);
            return (targets, reach(shape, other, targets));
        }
        (Special::Bomb, Special::Bomb) => (0..4).fold(centre, |cells, _| shape.grow(cells)),
        (Special::Bomb, _) | (_, Special::Bomb) => cross(shape.grow(centre)),
        _ => cross(centre),
    };
    (Bits::NONE, hits & shape.cells())
}

/// What a rocket or a bomb would hit from each of the cells.
#[inline(always)]
fn reach<const N: usize>(shape: Shape<N>, special: Special, cells: Bits<N>) -> Bits<N> {
    let hits = match special {
        Special::RowRocket => shape.rows(cells),
        Special::ColumnRocket => shape.columns(cells),
        _ => shape.grow(shape.grow(cells)),
    };
    hits & shape.cells()
}

/// The gems of the commonest colour; of equally common ones, the earliest.
#[inline(always)]
fn commonest<const N: usize>(board: &Board<N>) -> Bits<N> {
    let mut commonest = Bits::NONE;
    for gem in Gem::ALL {
        let gems = board.gems_of(gem);
        if gems.count() > commonest.count() {
            commonest = gems;
        }
    }
    commonest
}
