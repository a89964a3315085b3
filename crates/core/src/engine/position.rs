//! The part of a game that a turn changes.

use super::bits::WIDE;
use super::board::Stored;
use super::links::Pairs;
use super::own::{NOTHING, Own, Spot};
use crate::Stream;
use crate::chance::{CHOICE_STREAM, REFILL_STREAM};

#[derive(Debug)]
pub(crate) struct Position {
    pub(crate) board: Stored,
    /// The legal swaps; none in tap mode.
    pub(crate) swaps: Pairs<WIDE>,
    /// Whether there is any legal move.
    pub(crate) can_move: bool,
    /// The refill stream at its start.
    pub(crate) refill_stream: Stream,
    pub(crate) moves: u64,
    pub(crate) refilled: u64,
    pub(crate) tally: Tally,
    /// Only a level that needs the full tier has it, so that other games stay cheap to copy.
    pub(crate) own: Option<Box<Own>>,
}

/// What the waves have counted.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub(crate) cleared: u64,
    pub(crate) score: u64,
    /// Gems cleared by colour, counted only as far as the goal asks.
    pub(crate) collected: [u32; 8],
}

impl Position {
    /// The legal moves are not known until a kernel has scanned it.
    #[inline]
    pub(crate) fn new(board: Stored, own: Option<Box<Own>>) -> Position {
        Position {
            board,
            swaps: Pairs::NONE,
            can_move: false,
            refill_stream: Stream::new(0, 0),
            moves: 0,
            refilled: 0,
            tally: Tally::default(),
            own,
        }
    }

    /// Takes all later refills and choices from this seed.
    #[inline]
    pub(crate) fn seed(&mut self, seed: u64) {
        self.refill_stream = Stream::new(seed, REFILL_STREAM);
        if let Some(own) = &mut self.own {
            own.ledger.choices = Stream::new(seed, CHOICE_STREAM);
        }
    }

    #[inline(always)]
    pub(crate) fn own(&self) -> &Own {
        self.own.as_deref().unwrap_or(&NOTHING)
    }

    /// What a cell holds. A hole reads as empty.
    #[inline]
    pub(crate) fn spot(&self, bit: u32) -> Spot {
        self.own().get(&self.board, bit)
    }

    #[inline(always)]
    fn with(&self, own: Option<Box<Own>>) -> Position {
        Position { own, refill_stream: self.refill_stream.clone(), ..*self }
    }
}

impl Clone for Position {
    #[inline]
    fn clone(&self) -> Position {
        self.with(self.own.clone())
    }

    #[inline]
    fn clone_from(&mut self, source: &Position) {
        let mut own = self.own.take();
        match (&mut own, &source.own) {
            (Some(own), Some(source)) => own.copy_from(source),
            (own, source) => *own = source.clone(),
        }
        *self = source.with(own);
    }
}
