//! Moves, and the reasons for refusing one.

use std::fmt;
use std::str::FromStr;

use crate::Cell;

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
    /// Uses a booster, which is never listed and counts as neither a move nor a mistake.
    Boost(Booster),
}

/// Help from outside the board. The engine allows any number; the host keeps the stock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Booster {
    /// `hit:10`: blasts a cell.
    Hit(usize),
    /// `row:10`: blasts a cell's whole row.
    Row(usize),
    /// `column:10`: blasts a cell's whole column.
    Column(usize),
    /// `swap:10-11`: a swap that needs no match.
    Swap(usize, usize),
    /// `put:10:*`: a special in place of a plain gem.
    Put(usize, Cell),
    /// `shuffle`: shuffles the plain gems.
    Shuffle,
    /// `+5`: adds moves to the limit, even after they ran out.
    Moves(u32),
}

impl fmt::Display for Booster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Booster::Hit(cell) => format!("hit:{cell}"),
            Booster::Row(cell) => format!("row:{cell}"),
            Booster::Column(cell) => format!("column:{cell}"),
            Booster::Swap(from, to) => format!("swap:{from}-{to}"),
            Booster::Put(cell, special) => format!("put:{cell}:{special}"),
            Booster::Shuffle => "shuffle".to_owned(),
            Booster::Moves(moves) => format!("+{moves}"),
        })
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Move::Swap(from, to) => f.pad(&format!("{from}-{to}")),
            Move::Tap(cell) => cell.fmt(f),
            Move::Boost(booster) => booster.fmt(f),
        }
    }
}

/// Text that is no move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{text:?} is not a move; write a swap as 10-11, a tap as 10, or a booster such as hit:10 or +5")]
pub struct ParseMoveError {
    text: String,
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Move, ParseMoveError> {
        let parsed = (pair(text).map(|(from, to)| Move::Swap(from, to)))
            .or_else(|| number(text).map(Move::Tap))
            .or_else(|| booster(text).map(Move::Boost));
        parsed.ok_or_else(|| ParseMoveError { text: text.chars().take(40).collect() })
    }
}

/// A number too large to hold is still a number, one that is past every limit.
fn number(digits: &str) -> Option<usize> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

fn pair(text: &str) -> Option<(usize, usize)> {
    text.split_once('-').and_then(|(from, to)| number(from).zip(number(to)))
}

fn booster(text: &str) -> Option<Booster> {
    match text.split_once(':') {
        Some(("hit", cell)) => number(cell).map(Booster::Hit),
        Some(("row", cell)) => number(cell).map(Booster::Row),
        Some(("column", cell)) => number(cell).map(Booster::Column),
        Some(("swap", cells)) => pair(cells).map(|(from, to)| Booster::Swap(from, to)),
        Some(("put", rest)) => {
            let (cell, special) = rest.split_once(':')?;
            Some(Booster::Put(number(cell)?, Cell::from_text(special)?))
        }
        None if text == "shuffle" => Some(Booster::Shuffle),
        _ => Some(Booster::Moves(number(text.strip_prefix('+')?)?.try_into().unwrap_or(u32::MAX))),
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
    /// The booster would do nothing there.
    #[error("that booster has nothing to act on")]
    NoTarget,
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
            Refusal::NoTarget => "no_target",
        }
    }

    /// Whether it counts as a mistake. For a booster, none does.
    pub const fn is_mistake(self) -> bool {
        !matches!(self, Refusal::GameOver | Refusal::OffBoard | Refusal::NoTarget)
    }
}
