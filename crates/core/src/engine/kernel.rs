//! The one cascade, compiled several times over. A game picks its copy once, by its level.

use super::bits::{Bits, WIDE};
use super::board::Board;
use super::cascade::{self, Choice};
use super::cpu::Cpu;
use super::frame::Frame;
use super::legal::{self, Action};
use super::links::Pairs;
use super::position::Position;
use super::recorder::Log;
use super::rules::Rules;
use super::shape::Shape;
use crate::Refusal;

/// In place of a square board's side: the size is known only at run time.
const ANY_SIZE: u32 = 0;

type Play = fn(&Rules, Cpu, &mut Position, Choice, Log) -> Result<(Action, u32), Refusal>;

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
    /// The fastest kernel for a level. It may ignore a log.
    pub(crate) fn fastest(rules: &Rules) -> &'static Kernel {
        // In a browser the download costs more than the extra copies gain.
        if cfg!(target_family = "wasm") {
            return Kernel::recording(rules);
        }
        let Frame { width, height, .. } = rules.layout.frame;
        match (rules.layout.area().div_ceil(64), (width, height), rules.plain) {
            (1, (8, 8), true) => &Compiled::<1, 8, true>::KERNEL,
            (1, _, true) => &Compiled::<1, ANY_SIZE, true>::KERNEL,
            (2, (9, 9), true) => &Compiled::<2, 9, true>::KERNEL,
            (2, _, true) => &Compiled::<2, ANY_SIZE, true>::KERNEL,
            (2, (9, 9), false) => &Compiled::<2, 9, false>::KERNEL,
            _ => Kernel::recording(rules),
        }
    }

    /// A kernel that writes to a log.
    pub(crate) fn recording(rules: &Rules) -> &'static Kernel {
        // The widest copy fits every board, and the page's first download has room for only one.
        if cfg!(smallest) {
            return &Compiled::<WIDE, ANY_SIZE, false>::KERNEL;
        }
        match rules.layout.area().div_ceil(64) {
            1 => &Compiled::<1, ANY_SIZE, false>::KERNEL,
            2 => &Compiled::<2, ANY_SIZE, false>::KERNEL,
            _ => &Compiled::<WIDE, ANY_SIZE, false>::KERNEL,
        }
    }
}

struct Compiled<const N: usize, const SIDE: u32, const PLAIN: bool>;

impl<const N: usize, const SIDE: u32, const PLAIN: bool> Compiled<N, SIDE, PLAIN> {
    const FRAME: Option<Frame> = if SIDE == ANY_SIZE { None } else { Some(Frame::new(SIDE, SIDE)) };
    const KERNEL: Kernel = Kernel { play: Self::play, scan: Self::scan, listed_taps: Self::listed_taps };

    #[inline(always)]
    fn shape(rules: &Rules, cpu: Cpu) -> Shape<'_, N> {
        let shape = Shape { plain: PLAIN, cpu, ..Shape::general(&rules.layout) };
        match &Self::FRAME {
            Some(frame) => Shape { frame, height: SIDE, ..shape },
            None => shape,
        }
    }

    fn play(
        rules: &Rules,
        cpu: Cpu,
        position: &mut Position,
        choice: Choice,
        log: Log,
    ) -> Result<(Action, u32), Refusal> {
        cpu.run(
            #[inline(always)]
            move |cpu| {
                let log = if PLAIN || SIDE != ANY_SIZE { None } else { log };
                cascade::play(rules, Self::shape(rules, cpu), position, choice, log)
            },
        )
    }

    fn scan(rules: &Rules, position: &mut Position) {
        let shape = Self::shape(rules, Cpu::PORTABLE);
        let board = Board::load(shape, &position.board);
        cascade::scan(rules, shape, &board, Pairs::alike(shape, &board), position);
    }

    fn listed_taps(rules: &Rules, cpu: Cpu, position: &Position) -> Bits<WIDE> {
        legal::listed_taps::<N>(rules, cpu, &position.board.resize()).resize()
    }
}
