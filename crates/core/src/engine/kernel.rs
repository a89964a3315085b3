//! The one cascade, compiled several times over. A game picks its copy once, by its level.

use std::marker::PhantomData;

use super::bits::{Bits, WIDE};
use super::board::Board;
use super::cascade::{self, Choice, Played};
use super::cpu::Cpu;
use super::frame::Frame;
use super::layout::Layout;
use super::legal;
use super::links::Pairs;
use super::position::Position;
use super::recorder::Log;
use super::rules::Rules;
use super::shape::Shape;
use super::tier::{Base, Full, Needs, Plain, Tier};
use crate::Refusal;

/// In place of a square board's side: the size is known only at run time.
const ANY_SIZE: u32 = 0;

type Play = for<'b> fn(&'b Rules, Cpu, &mut Position, Choice, Log<'_, 'b>) -> Result<Played, Refusal>;

#[derive(Debug)]
pub(crate) struct Kernel {
    /// See [`cascade::play`].
    pub(crate) play: Play,
    /// See [`cascade::scan`].
    pub(crate) scan: fn(&Rules, &mut Position),
    /// See [`legal::listed_taps`].
    pub(crate) listed_taps: fn(&Rules, Cpu, &Position) -> Bits<WIDE>,
}

impl Kernel {
    /// It plays every level, and is the only one that writes to a log.
    pub(crate) const FULLEST: &Kernel = &Compiled::<WIDE, ANY_SIZE, Full>::KERNEL;

    /// The fastest kernel that meets these needs.
    #[inline]
    pub(crate) fn of(layout: &Layout, needs: Needs) -> &'static Kernel {
        // The widest copy fits every board, and the page's first download has room for only one.
        if cfg!(smallest) {
            return Kernel::FULLEST;
        }
        let (words, Frame { width, height, .. }) = (layout.area().div_ceil(64), &layout.frame);
        // In a browser the download costs more than these copies gain.
        if !cfg!(target_family = "wasm") {
            match (words, (width, height), needs) {
                (1, (8, 8), Needs::Plain) => return &Compiled::<1, 8, Plain>::KERNEL,
                (1, _, Needs::Plain) => return &Compiled::<1, ANY_SIZE, Plain>::KERNEL,
                (2, (9, 9), Needs::Plain) => return &Compiled::<2, 9, Plain>::KERNEL,
                (2, _, Needs::Plain) => return &Compiled::<2, ANY_SIZE, Plain>::KERNEL,
                (2, (9, 9), Needs::Base) => return &Compiled::<2, 9, Base>::KERNEL,
                (2, (9, 9), Needs::Full) => return &Compiled::<2, 9, Full>::KERNEL,
                _ => {}
            }
        }
        match (words, needs) {
            (1 | 2, Needs::Full) => &Compiled::<2, ANY_SIZE, Full>::KERNEL,
            (_, Needs::Full) => Kernel::FULLEST,
            (1, _) => &Compiled::<1, ANY_SIZE, Base>::KERNEL,
            (2, _) => &Compiled::<2, ANY_SIZE, Base>::KERNEL,
            _ => &Compiled::<WIDE, ANY_SIZE, Base>::KERNEL,
        }
    }
}

struct Compiled<const N: usize, const SIDE: u32, T>(PhantomData<T>);

impl<const N: usize, const SIDE: u32, T: Tier> Compiled<N, SIDE, T> {
    const FRAME: Option<Frame> = if SIDE == ANY_SIZE { None } else { Some(Frame::new(SIDE, SIDE)) };
    const KERNEL: Kernel = Kernel { play: Self::play, scan: Self::scan, listed_taps: Self::listed_taps };

    #[inline(always)]
    fn shape(rules: &Rules, cpu: Cpu) -> Shape<'_, N, T> {
        let shape = Shape { cpu, ..Shape::general(&rules.layout) };
        match &Self::FRAME {
            Some(frame) => Shape { frame, height: SIDE, ..shape },
            None => shape,
        }
    }

    fn play<'b>(
        rules: &'b Rules,
        cpu: Cpu,
        position: &mut Position,
        choice: Choice,
        log: Log<'_, 'b>,
    ) -> Result<Played, Refusal> {
        cpu.run(
            #[inline(always)]
            move |cpu| {
                cascade::play(rules, Self::shape(rules, cpu), position, choice, log.filter(|_| N == WIDE))
            },
        )
    }

    fn scan(rules: &Rules, position: &mut Position) {
        let shape = Self::shape(rules, Cpu::PORTABLE);
        let board = Board::load(shape, &position.board);
        cascade::scan(rules, shape, &board, Pairs::alike(shape, &board), position);
    }

    fn listed_taps(rules: &Rules, cpu: Cpu, position: &Position) -> Bits<WIDE> {
        if T::PLAIN {
            return Bits::NONE;
        }
        legal::listed_taps::<N, T>(rules, cpu, &position.board.resize()).resize()
    }
}
