//! Moves, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

/// A move. Cells are numbered from 0, row by row from the top left.
///
/// ```
/// use gemfall_core::Move;
///
/// assert_eq!("10-11".parse(), Ok(Move::Swap(10, 11)));
/// assert_eq!(Move::Tap(10).to_string(), "10");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Swaps the first cell's piece with the second's.
    Swap(usize, usize),
    /// Fires a special or, in tap mode, clears a group.
    Tap(usize),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Swap(from, to) => f.pad(&format!("{from}-{to}")),
            Move::Tap(cell) => cell.fmt(f),
        }
    }
}

/// Text that is no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a move; write a swap as 10-11 and a tap as 10")]
pub struct ParseMoveError {
    text: String,
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        // A number too large to hold is still a move, one that is off every board.
        let cell = |digits: &str| {
            let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then(|| digits.parse().unwrap_or(usize::MAX))
        };
        let parsed = match text.split_once('-') {
            Some((from, to)) => cell(from).zip(cell(to)).map(|(from, to)| Move::Swap(from, to)),
            None => cell(text).map(Move::Tap),
        };
        parsed.ok_or_else(|| ParseMoveError { text: text.chars().take(40).collect() })
    }
}

/// Why a move was not played. A refused move changes nothing but the count of mistakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Refusal {
    /// The status is not `playing`.
    #[error("the game is over")]
    GameOver,
    /// A number is past the last cell.
    #[error("that cell is not on the board")]
    OffBoard,
    /// A cell holds no loose piece, or the move is a swap in tap mode.
    #[error("that cannot be moved")]
    NotMovable,
    /// The two cells share no edge.
    #[error("those cells are not neighbours")]
    NotAdjacent,
    /// The move makes no match and fires no special.
    #[error("that makes no match")]
    NoMatch,
    /// The move needs more gems than the queue has left.
    #[error("the queue has too few gems left for that move")]
    RefillExhausted,
    /// The move needs more than 1,000 waves.
    #[error("that move's cascade would not end")]
    EndlessCascade,
}

impl Refusal {
    /// The refusal's name in JSON, such as `"no_match"`.
    pub const fn name(self) -> &'static str {
        match self {
            Refusal::GameOver => "game_over",
            Refusal::OffBoard => "off_board",
            Refusal::NotMovable => "not_movable",
            Refusal::NotAdjacent => "not_adjacent",
            Refusal::NoMatch => "no_match",
            Refusal::RefillExhausted => "refill_exhausted",
            Refusal::EndlessCascade => "endless_cascade",
        }
    }

    /// Whether it counts as a mistake.
    pub const fn is_mistake(self) -> bool {
        !matches!(self, Refusal::GameOver | Refusal::OffBoard)
    }
}
