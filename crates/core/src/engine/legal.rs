//! The legal moves. Swaps stay two masks; a list is made only for a caller who asks for one.

use super::bits::{Bits, WIDE};
use super::board::Board;
use super::cpu::Cpu;
use super::layout::Layout;
use super::links::{Pairs, matching_swaps};
use super::making::smallest_making;
use super::rules::Rules;
use super::shape::Shape;
use crate::{Move, Stream};

/// A move, by bits.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    /// Unless it is `directed`, which of its cells comes first makes no difference.
    Swap {
        from: u32,
        to: u32,
        directed: bool,
    },
    Tap(u32),
}

/// The cells that a swap may name.
#[inline(always)]
pub(crate) fn swappable<const N: usize>(rules: &Rules, shape: Shape<N>, board: &Board<N>) -> Bits<N> {
    if shape.plain || rules.swap_empty { shape.cells() & !board.fixed } else { board.loose() }
}

/// The legal swaps of a board in swap mode.
#[inline(always)]
pub(crate) fn swaps<const N: usize>(
    rules: &Rules,
    shape: Shape<N>,
    board: &Board<N>,
    alike: Pairs<N>,
) -> Pairs<N> {
    let matching = matching_swaps(shape, board, alike);
    if shape.plain {
        return matching;
    }
    let movable = Pairs::within(shape, swappable(rules, shape, board));
    let specials = board.specials();
    Pairs {
        right: movable.right & (matching.right | specials | specials >> shape.height),
        up: movable.up & (matching.up | specials | specials >> 1),
    }
}

/// Whether a board in tap mode has a legal move.
#[inline(always)]
pub(crate) fn has_tap<const N: usize>(rules: &Rules, shape: Shape<N>, board: &Board<N>) -> bool {
    if rules.min_group > 2 {
        return listed_taps(rules, shape.cpu, &{ *board }).any();
    }
    (Pairs::alike(shape, board).cells(shape) & board.loose_gems() | board.specials()).any()
}

/// The cells at which taps are listed in tap mode.
#[inline(never)]
pub(crate) fn listed_taps<const N: usize>(rules: &Rules, cpu: Cpu, board: &Board<N>) -> Bits<N> {
    cpu.run(
        #[inline(always)]
        |_| list_taps(rules, Shape::general(&rules.layout), board),
    )
}

#[inline(always)]
fn list_taps<const N: usize>(rules: &Rules, shape: Shape<N>, board: &Board<N>) -> Bits<N> {
    let alike = Pairs::alike(shape, board);
    let mut listed = board.specials();
    let mut unseen = alike.cells(shape) & board.loose_gems();
    while unseen.any() {
        let group = alike.flood(shape, unseen.first());
        let loose = group & unseen;
        unseen ^= loose;
        if group.count() < rules.min_group {
            continue;
        }
        listed |= if group.count() >= smallest_making(rules.makes) {
            loose
        } else {
            let lowest_numbered = loose.iter().map(|bit| shape.layout.cell(bit)).min();
            Bits::single(shape.layout.bit(lowest_numbered.unwrap_or_default()))
        };
    }
    listed
}

/// One of the listed moves, evenly. There must be one.
#[inline(always)]
pub(crate) fn choose<const N: usize>(
    rules: &Rules,
    shape: Shape<N>,
    board: &Board<N>,
    swaps: Pairs<N>,
    stream: &mut Stream,
) -> Action {
    let mut pick = |count: u32| stream.pick(count as usize) as u32;
    if !shape.plain && rules.tap_mode {
        let taps = listed_taps(rules, shape.cpu, &{ *board });
        return Action::Tap(shape.cpu.nth_bit(taps, pick(taps.count())));
    }
    let specials = board.specials();
    let combos = Pairs::within(shape, specials);
    let (swap_count, tap_count) = (swaps.count(), specials.count());
    let nth = pick(swap_count + tap_count + combos.count());
    if shape.plain || nth < swap_count {
        let (from, to) = nth_pair(shape, swaps, nth);
        Action::Swap { from, to, directed: specials.has(from) && specials.has(to) }
    } else if nth < swap_count + tap_count {
        Action::Tap(shape.cpu.nth_bit(specials, nth - swap_count))
    } else {
        let (to, from) = nth_pair(shape, combos, nth - swap_count - tap_count);
        Action::Swap { from, to, directed: true }
    }
}

/// The two cells of a pair, lower bit first. Pairs across are counted before upright ones.
#[inline(always)]
fn nth_pair<const N: usize>(shape: Shape<N>, pairs: Pairs<N>, nth: u32) -> (u32, u32) {
    let across = pairs.right.count();
    let (mask, nth, step) = std::hint::select_unpredictable(
        nth < across,
        (pairs.right, nth, shape.height),
        (pairs.up, nth.wrapping_sub(across), 1),
    );
    let lower = shape.cpu.nth_bit(mask, nth);
    (lower, lower + step)
}

/// The listed moves: for each kind, a mask of their first cells.
pub(crate) struct Listed {
    taps: Bits<WIDE>,
    upward: Bits<WIDE>,
    leftward: Bits<WIDE>,
    rightward: Bits<WIDE>,
    downward: Bits<WIDE>,
}

impl Listed {
    #[inline]
    pub(crate) fn new(shape: Shape<WIDE>, swaps: Pairs<WIDE>, taps: Bits<WIDE>) -> Listed {
        // Where there are swaps, the taps are the specials, and two of those are listed both ways.
        let combos = if taps.any() && swaps.any() { Pairs::within(shape, taps) } else { Pairs::NONE };
        let (upward, leftward) = (combos.up, combos.right << shape.height);
        Listed { taps, upward, leftward, rightward: swaps.right, downward: swaps.up << 1 }
    }

    /// Appends the moves in the order of the rules: by first cell, its tap before its swaps.
    pub(crate) fn append_in_order(self, layout: &Layout, moves: &mut Vec<Move>) {
        let Listed { taps, upward, leftward, rightward, downward } = self;
        let width = layout.frame.width as usize;
        let mut by_number = Bits::<WIDE>::NONE;
        (taps | upward | leftward | rightward | downward)
            .for_each(|bit| by_number.insert(layout.cell(bit) as u32));
        by_number.for_each(|cell| {
            let cell = cell as usize;
            let bit = layout.bit(cell);
            if taps.has(bit) {
                moves.push(Move::Tap(cell));
                if upward.has(bit) {
                    moves.push(Move::Swap(cell, cell - width));
                }
                if leftward.has(bit) {
                    moves.push(Move::Swap(cell, cell - 1));
                }
            }
            if rightward.has(bit) {
                moves.push(Move::Swap(cell, cell + 1));
            }
            if downward.has(bit) {
                moves.push(Move::Swap(cell, cell + width));
            }
        });
    }

    /// Visits the moves kind by kind, which is several times quicker than putting them in order.
    #[inline]
    pub(crate) fn for_each(self, layout: &Layout, mut visit: impl FnMut(Move)) {
        let width = layout.frame.width as usize;
        let swap = |bit, step| Move::Swap(layout.cell(bit), layout.cell(bit).wrapping_add_signed(step));
        self.rightward.for_each(|bit| visit(swap(bit, 1)));
        self.downward.for_each(|bit| visit(swap(bit, width as isize)));
        if self.taps.any() {
            self.taps.for_each(|bit| visit(Move::Tap(layout.cell(bit))));
            self.leftward.for_each(|bit| visit(swap(bit, -1)));
            self.upward.for_each(|bit| visit(swap(bit, -(width as isize))));
        }
    }
}
