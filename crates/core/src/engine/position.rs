//! The part of a game that a cascade changes.

use super::bits::WIDE;
use super::board::Board;
use super::links::Pairs;
use crate::Stream;

#[derive(Clone, Debug)]
pub(crate) struct Position {
    pub(crate) board: Board<WIDE>,
    /// The legal swaps; none in tap mode.
    pub(crate) swaps: Pairs<WIDE>,
    /// Whether there is any legal move.
    pub(crate) can_move: bool,
    /// The refill stream at its start.
    pub(crate) refill_stream: Stream,
    pub(crate) moves: u64,
    pub(crate) refilled: u64,
    pub(crate) cleared: u64,
    pub(crate) score: u64,
    /// Gems cleared by colour, counted only as far as the goal asks.
    pub(crate) collected: [u32; 8],
}

impl Position {
    /// The legal moves are not known until a kernel has scanned it.
    #[inline]
    pub(crate) fn new(board: Board<WIDE>, refill_stream: Stream) -> Position {
        Position {
            board,
            swaps: Pairs::NONE,
            can_move: false,
            refill_stream,
            moves: 0,
            refilled: 0,
            cleared: 0,
            score: 0,
            collected: [0; 8],
        }
    }
}
