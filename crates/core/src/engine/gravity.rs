//! Falling straight down, in all columns at once.

use super::bits::Bits;
use super::board::Board;
use super::cpu::Modern;
use super::shape::Shape;
use super::tier::Tier;

/// Drops the loose pieces of every shaft to its bottom. The `closed` cells take nothing from above.
#[cfg_attr(not(smallest), inline(always))]
pub(crate) fn fall<const N: usize, T: Tier>(shape: Shape<N, T>, board: &mut Board<N, T>, closed: Bits<N>) {
    let Some(modern) = shape.cpu.modern else { return fall_by_steps(shape, board, closed) };
    if N <= 2 && !(board.fixed | closed).any() {
        let settled = resting_cells(modern, shape, board.loose());
        return move_at_once(modern, board, settled, Bits::NONE);
    }
    // One plane finds the way, and the others follow in one go.
    let mut shadow = Board { token: board.loose(), fixed: board.fixed, ..Board::EMPTY };
    fall_by_steps(shape, &mut shadow, closed);
    move_at_once(modern, board, shadow.token, shadow.fixed);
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

/// Falling keeps fill order, so each plane is gathered from the cells held before, and spread over the
/// `settled` ones. With no loop there is no branch to mispredict.
#[cfg_attr(not(smallest), inline(always))]
fn move_at_once<const N: usize, T: Tier>(
    modern: Modern,
    board: &mut Board<N, T>,
    Bits(settled): Bits<N>,
    fixed: Bits<N>,
) {
    let Bits(held) = board.loose();
    // For each word, how many of its pieces go to the word before, and its cells that take from the next.
    let (mut given, mut taking) = ([0; N], [0; N]);
    for word in 0..N - 1 {
        let staying = modern.extract(held[word], held[word]) >> given[word];
        taking[word] = settled[word] ^ modern.deposit(staying, settled[word]);
        given[word + 1] = taking[word].count_ones();
    }
    board.rearrange(
        #[cfg_attr(not(smallest), inline(always))]
        |plane| {
            let mut moved = plane & fixed;
            for word in 0..N {
                let gathered = modern.extract(plane.0[word], held[word]);
                moved.0[word] |= modern.deposit(gathered >> given[word], settled[word]);
                if word > 0 {
                    moved.0[word - 1] |= modern.deposit(gathered, taking[word - 1]);
                }
            }
            moved
        },
    );
    if !T::FULL {
        board.gem = Bits(settled) & !board.token | board.gem & fixed;
    }
}

/// The cells that the `held` pieces will rest in, on a board of one or two words with nothing in their way.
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
