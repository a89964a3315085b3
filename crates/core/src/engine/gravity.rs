//! Falling straight down, in all columns at once.

use super::bits::Bits;
use super::board::Board;
use super::cpu::Modern;
use super::shape::Shape;
use super::tier::Tier;

/// Drops the loose pieces of every shaft to its bottom. The `closed` cells take nothing from above.
#[cfg_attr(not(smallest), inline(always))]
pub(crate) fn fall<const N: usize, T: Tier>(shape: Shape<N, T>, board: &mut Board<N, T>, closed: Bits<N>) {
    match shape.cpu.modern {
        Some(modern) if N <= 2 && !(board.fixed | closed).any() => fall_at_once(modern, shape, board),
        _ => fall_by_steps(shape, board, closed),
    }
}

#[cfg_attr(not(smallest), inline(always))]
fn fall_by_steps<const N: usize, T: Tier>(shape: Shape<N, T>, board: &mut Board<N, T>, closed: Bits<N>) {
    let holes = shape.rectangle() ^ shape.cells();
    let shaft_bottoms = (shape.bottom_row() | shape.up(board.fixed | closed)) & !board.fixed;
    loop {
        // Adding 1 at a shaft's bottom carries up through the resting pieces and stops at the first gap,
        // so the bits that change are the ones that do not fall:
        //
        //   bottom → top    1 1 0 1 1 0 0
        //   plus one        0 0 1 1 1 0 0
        //   falling         0 0 0 1 1 0 0
        let stack = (board.loose() | holes) & !(shape.top_row() | closed);
        let falling = board.loose() & !(stack.wrapping_add(shaft_bottoms) ^ stack);
        if !falling.any() {
            return;
        }
        if !holes.any() {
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

/// Falling keeps fill order, so each plane is gathered from the cells held before, and spread over those
/// held after. With no loop there is no branch to mispredict. For one or two words, and no fixed piece.
#[cfg_attr(not(smallest), inline(always))]
fn fall_at_once<const N: usize, T: Tier>(modern: Modern, shape: Shape<N, T>, board: &mut Board<N, T>) {
    let [held, held_above] = board.loose().resize().0;
    let settled = resting_cells(modern, shape, board.loose());
    let [low, high] = settled.resize().0;
    // The cells of the first word that take pieces from the second.
    let spilled = low ^ modern.deposit(modern.extract(held, held), low);
    board.rearrange(
        #[cfg_attr(not(smallest), inline(always))]
        |plane| {
            let first = modern.deposit(modern.extract(plane.0[0], held), low);
            if N == 1 {
                return Bits([first]).resize();
            }
            let second = modern.extract(plane.0[N - 1], held_above);
            let stays = modern.deposit(second >> spilled.count_ones(), high);
            Bits([first | modern.deposit(second, spilled), stays]).resize()
        },
    );
    if !T::FULL {
        board.gem = settled & !board.token;
    }
}

/// The cells that the `held` pieces will rest in.
#[cfg_attr(not(smallest), inline(always))]
fn resting_cells<const N: usize, T: Tier>(modern: Modern, shape: Shape<N, T>, held: Bits<N>) -> Bits<N> {
    let (height, even) = (shape.height, shape.frame.even_columns);
    let (held, cells) = (held.to_u128(), shape.cells().to_u128());
    let (mut resting, mut start) = (0, 0);
    while start < shape.frame.width * height {
        for first in [start, start + height] {
            // Each even column's gaps are moved into the odd column beside it. Gathering `even` from under
            // the pieces and gaps then reads, for each column, a one for each piece and a zero for each gap.
            let (held, cells) =
                (held.unbounded_shr(first) as u64 & even, cells.unbounded_shr(first) as u64 & even);
            let sorted = modern.extract(even, held | (cells ^ held) << height);
            resting |= u128::from(modern.deposit(sorted, cells)).unbounded_shl(first);
        }
        start += shape.frame.band;
    }
    Bits([resting as u64, (resting >> 64) as u64]).resize()
}
