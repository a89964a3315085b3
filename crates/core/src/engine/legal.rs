//! The legal moves. Swaps stay two masks; a list is made only for a caller who asks for one.

use super::bits::{Bits, WIDE};
use super::board::Board;
use super::cpu::Cpu;
use super::layout::Layout;
use super::links::{Pairs, matching_swaps, squaring_swaps};
use super::own::Own;
use super::rules::Rules;
use super::shape::Shape;
use super::tier::{Full, Tier};
use crate::{Move, Stream};

/// What starts a turn, by bits.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    /// Unless it is `directed`, which of its cells comes first makes no difference.
    Swap {
        from: u32,
        to: u32,
        directed: bool,
    },
    Tap(u32),
    /// Only the full tier plays one.
    Aside(Aside),
}

/// A turn that is no move: a booster that makes waves, or the start of a level that has `settle`.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Aside {
    Hit(u8),
    Row(u8),
    Column(u8),
    Swap(u8, u8),
    Start,
}

impl Aside {
    /// The cells that it blasts.
    pub(crate) fn hits<const N: usize, T: Tier>(self, shape: Shape<N, T>) -> Bits<N> {
        let hits = match self {
            Aside::Hit(bit) => Bits::single(bit.into()),
            Aside::Row(bit) => shape.rows(Bits::single(bit.into())),
            Aside::Column(bit) => shape.columns(Bits::single(bit.into())),
            Aside::Swap(..) | Aside::Start => Bits::NONE,
        };
        hits & shape.cells()
    }
}

/// The pairs that can be swapped, whether or not that would match.
#[inline(always)]
pub(crate) fn movable<const N: usize, T: Tier>(
    rules: &Rules,
    shape: Shape<N, T>,
    board: &Board<N, T>,
    own: &Own,
) -> Pairs<N> {
    let cells = if rules.swap_empty { shape.cells() & !board.fixed } else { board.loose() };
    let pairs = Pairs::within(shape, cells) & !own.walls::<N, T>();
    if T::FULL && !rules.swap_upright { Pairs { up: Bits::NONE, ..pairs } } else { pairs }
}

/// The legal swaps of a board in swap mode.
#[inline(always)]
pub(crate) fn swaps<const N: usize, T: Tier>(
    rules: &Rules,
    shape: Shape<N, T>,
    board: &Board<N, T>,
    own: &Own,
    alike: Pairs<N>,
) -> Pairs<N> {
    let matching = matching_swaps(shape, board, alike);
    if T::PLAIN {
        return matching;
    }
    let triggers = board.triggers();
    let mut legal =
        matching | Pairs { right: triggers | triggers >> shape.height, up: triggers | triggers >> 1 };
    if T::FULL {
        legal = legal | Pairs::within(shape, board.specials());
        if rules.makes.has_squares() {
            legal = legal | squaring_swaps(shape, board, alike);
        }
        if rules.swap_any {
            legal = legal | unlike(shape, &{ *board }, own);
        }
    }
    legal & movable(rules, shape, board, own)
}

/// Of the pairs that hold no fixed top, those whose cells print differently.
#[inline(never)]
pub(crate) fn unlike<const N: usize, T: Tier>(
    shape: Shape<N, T>,
    board: &Board<N, T>,
    own: &Own,
) -> Pairs<N> {
    let planes = [board.code[0], board.code[1], board.code[2], board.gem, board.token, board.own()];
    let both_own = Pairs::within(shape, board.own() & !board.fixed);
    let differing = |step: u32, both_own: Bits<N>| {
        let in_planes = planes.iter().fold(Bits::NONE, |differs, &plane| differs | plane ^ plane >> step);
        in_planes | both_own.filter(|bit| own.at(bit) != own.at(bit + step))
    };
    Pairs { right: differing(shape.height, both_own.right), up: differing(1, both_own.up) }
}

/// Whether a board in tap mode has a legal move.
#[inline(always)]
pub(crate) fn has_tap<const N: usize, T: Tier>(
    rules: &Rules,
    shape: Shape<N, T>,
    board: &Board<N, T>,
) -> bool {
    if rules.min_group > 2 {
        return listed_taps(rules, shape.cpu, &{ *board }).any();
    }
    (tappable(rules, shape, board, Pairs::alike(shape, board)) | board.triggers()).any()
}

/// The loose gems that may be in a group that is large enough.
#[inline(always)]
fn tappable<const N: usize, T: Tier>(
    rules: &Rules,
    shape: Shape<N, T>,
    board: &Board<N, T>,
    alike: Pairs<N>,
) -> Bits<N> {
    board.loose_gems() & (alike.cells(shape) | Bits::splat(T::FULL && rules.min_group == 1))
}

/// The cells at which taps are listed in tap mode.
#[inline(never)]
pub(crate) fn listed_taps<const N: usize, T: Tier>(rules: &Rules, cpu: Cpu, board: &Board<N, T>) -> Bits<N> {
    cpu.run(
        #[inline(always)]
        |_| list_taps(rules, Shape::general(&rules.layout), board),
    )
}

#[inline(always)]
fn list_taps<const N: usize, T: Tier>(rules: &Rules, shape: Shape<N, T>, board: &Board<N, T>) -> Bits<N> {
    let alike = Pairs::alike(shape, board);
    let (mut listed, mut unseen) = (board.triggers(), tappable(rules, shape, board, alike));
    let smallest_making = rules.makes.smallest_group();
    if !board.fixed.any() && smallest_making > 2 {
        // Most groups are two gems, and these need no flood.
        let twos = alike.alone(shape);
        unseen &= !twos.cells(shape);
        listed |= (twos.right | twos.up << 1) & Bits::splat(rules.min_group <= 2);
    }
    while unseen.any() {
        let group = alike.flood(shape, unseen.first());
        let loose = group & unseen;
        unseen ^= loose;
        if group.count() < rules.min_group {
            continue;
        }
        listed |= if group.count() >= smallest_making {
            loose
        } else {
            let mut lowest_numbered = usize::MAX;
            loose.for_each(|bit| lowest_numbered = lowest_numbered.min(shape.layout.cell(bit)));
            Bits::single(shape.layout.bit(lowest_numbered))
        };
    }
    listed
}

/// One of the listed moves, evenly. There must be one.
#[inline(always)]
pub(crate) fn choose<const N: usize, T: Tier>(
    rules: &Rules,
    shape: Shape<N, T>,
    board: &Board<N, T>,
    swaps: Pairs<N>,
    stream: &mut Stream,
) -> Action {
    let mut pick = |count: u32| stream.pick(count as usize) as u32;
    if !T::PLAIN && rules.tap_mode {
        let taps = listed_taps(rules, shape.cpu, &{ *board });
        return Action::Tap(shape.cpu.nth_bit(taps, pick(taps.count())));
    }
    let (specials, triggers) = (board.specials(), board.triggers());
    let combos =
        if T::FULL { Pairs::within(shape, specials) & swaps } else { Pairs::within(shape, specials) };
    let (swap_count, tap_count) = (swaps.count(), triggers.count());
    let nth = pick(swap_count + tap_count + combos.count());
    if T::PLAIN || nth < swap_count {
        let (from, to) = nth_pair(shape, swaps, nth);
        Action::Swap { from, to, directed: specials.has(from) && specials.has(to) }
    } else if nth < swap_count + tap_count {
        Action::Tap(shape.cpu.nth_bit(triggers, nth - swap_count))
    } else {
        let (to, from) = nth_pair(shape, combos, nth - swap_count - tap_count);
        Action::Swap { from, to, directed: true }
    }
}

/// The two cells of a pair, lower bit first. Pairs across are counted before upright ones.
#[inline(always)]
fn nth_pair<const N: usize, T: Tier>(shape: Shape<N, T>, pairs: Pairs<N>, nth: u32) -> (u32, u32) {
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
    pub(crate) taps: Bits<WIDE>,
    pub(crate) upward: Bits<WIDE>,
    pub(crate) leftward: Bits<WIDE>,
    pub(crate) rightward: Bits<WIDE>,
    pub(crate) downward: Bits<WIDE>,
}

impl Listed {
    #[inline]
    pub(crate) fn new(
        shape: Shape<WIDE, Full>,
        swaps: Pairs<WIDE>,
        taps: Bits<WIDE>,
        specials: Bits<WIDE>,
    ) -> Listed {
        // A swap of two specials is listed both ways.
        let combos = if specials.any() { Pairs::within(shape, specials) & swaps } else { Pairs::NONE };
        let (upward, leftward) = (combos.up, combos.right << shape.height);
        Listed { taps, upward, leftward, rightward: swaps.right, downward: swaps.up << 1 }
    }

    /// Appends the moves in the order of the rules: by first cell, its tap before its swaps.
    pub(crate) fn append_in_order(self, layout: &Layout, moves: &mut Vec<Move>) {
        let Listed { taps, upward, leftward, rightward, downward } = self;
        let width = layout.frame.width as usize;
        let mut by_number = Bits::<WIDE>::NONE;
        let seldom = taps | upward | leftward;
        (seldom | rightward | downward).for_each(|bit| by_number.insert(layout.cell(bit) as u32));
        by_number.for_each(|cell| {
            let cell = cell as usize;
            let bit = layout.bit(cell);
            if seldom.has(bit) {
                if taps.has(bit) {
                    moves.push(Move::Tap(cell));
                }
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
}
