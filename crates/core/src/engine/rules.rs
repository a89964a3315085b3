//! A checked level, compiled into masks and tables for play.

use super::bits::{Bits, WIDE};
use super::board::Board;
use super::deal::Dealer;
use super::goal::Target;
use super::layout::Layout;
use super::refill::Source;
use crate::{Cell, Curve, Mode, Palette, Refill, Setup, Specials};

#[derive(Debug)]
pub(crate) struct Rules {
    pub(crate) layout: Layout,
    /// The board as written, with code 0 in the cells to be dealt.
    pub(crate) written: Board<WIDE>,
    pub(crate) dealer: Dealer,
    pub(crate) palette: Palette,
    pub(crate) source: Source,
    pub(crate) goal: Target,
    pub(crate) makes: Specials,
    pub(crate) min_group: u32,
    /// See [`Shape::plain`](super::shape::Shape::plain).
    pub(crate) plain: bool,
    pub(crate) tap_mode: bool,
    pub(crate) shuffles: bool,
    pub(crate) slide: bool,
    pub(crate) swap_empty: bool,
    pub(crate) collapse: bool,
    gem_points: u64,
    square: bool,
    cascade: bool,
}

impl Rules {
    pub(crate) fn new(setup: &Setup) -> Rules {
        let layout = Layout::new(setup.width, setup.height, |cell| setup.board[cell] == Cell::Hole);
        let mut written = Board::EMPTY;
        let mut undealt = Bits::NONE;
        for (cell, (&content, &ice)) in setup.board.iter().zip(&setup.ice).enumerate() {
            let bit = layout.bit(cell);
            written.put(bit, content);
            written.ice[0] |= Bits::single(bit) & Bits::splat(ice & 1 != 0);
            written.ice[1] |= Bits::single(bit) & Bits::splat(ice & 2 != 0);
            if matches!(content, Cell::Undealt | Cell::UndealtChained) {
                undealt.insert(bit);
            }
        }
        let tap_mode = setup.mode == Mode::Tap;
        Rules {
            plain: !tap_mode
                && written.loose_gems().count() as usize == layout.area()
                && !written.iced().any()
                && setup.specials == Specials::NONE
                && setup.refill != Refill::None,
            dealer: Dealer::new(&layout, &written, undealt, !tap_mode),
            palette: setup.colors,
            source: Source::new(&setup.refill, setup.colors),
            goal: Target::new(&setup.goal, &written),
            makes: setup.specials,
            min_group: setup.min_group,
            shuffles: setup.shuffles(),
            slide: setup.slide,
            swap_empty: setup.swap_empty,
            collapse: setup.collapse,
            gem_points: setup.score.gem.into(),
            square: setup.score.curve == Curve::Square,
            cascade: setup.score.cascade,
            tap_mode,
            layout,
            written,
        }
    }

    /// What a wave scores.
    #[inline(always)]
    pub(crate) fn points(&self, gems: u32, wave: u32) -> u64 {
        let counted = if self.square { gems.saturating_sub(2).pow(2) } else { gems };
        self.gem_points * u64::from(counted * if self.cascade { wave } else { 1 })
    }
}
