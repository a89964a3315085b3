//! Moves, their refusals and the legal list.

use crate::board::Board;
use crate::cell::Cell;
use crate::level::Level;
use crate::matches::{group_match, is_in_match};

/// A refusal, by its name in the rules.
pub(crate) type Refusal = &'static str;

pub(crate) fn refuse_if(applies: bool, refusal: Refusal) -> Result<(), Refusal> {
    if applies { Err(refusal) } else { Ok(()) }
}

#[derive(Clone, Copy)]
pub(crate) enum Move {
    Swap(usize, usize),
    Tap(usize),
}

impl Move {
    /// Gives nothing for a booster.
    pub(crate) fn read(text: &str) -> Option<Move> {
        let number = |digits: &str| digits.parse().ok().filter(|_| !digits.starts_with('+'));
        Some(match text.split_once('-') {
            Some((from, to)) => Move::Swap(number(from)?, number(to)?),
            None => Move::Tap(number(text)?),
        })
    }

    pub(crate) fn name(self) -> String {
        match self {
            Move::Swap(from, to) => format!("{from}-{to}"),
            Move::Tap(at) => at.to_string(),
        }
    }
}

/// The checks from `off_board` to `no_match`, in the order of the table.
pub(crate) fn check(level: &Level, board: &Board, mv: Move, swap_any: bool) -> Result<(), Refusal> {
    match mv {
        Move::Swap(from, to) => {
            refuse_if(from >= board.cells.len() || to >= board.cells.len(), "off_board")?;
            refuse_if(level.tap_mode, "not_movable")?;
            refuse_if(!board.grid.neighbours(from).contains(&to), "not_adjacent")?;
            let movable = |top: Cell| top.is_loose() || (level.swap_empty && top == Cell::Empty);
            refuse_if(!movable(board.top(from)) || !movable(board.top(to)), "not_movable")?;
            refuse_if(board.wall_between(from, to), "not_movable")?;
            refuse_if(
                !level.swap_upright && board.grid.column(from) == board.grid.column(to),
                "not_movable",
            )?;
            let mut after = board.clone();
            after.cells.swap(from, to);
            let needs_no_match = swap_any && after.cells[from].token() != after.cells[to].token();
            refuse_if(!needs_no_match && !swap_acts(level, &after, from, to), "no_match")
        }
        Move::Tap(at) => {
            refuse_if(at >= board.cells.len(), "off_board")?;
            refuse_if(!board.top(at).is_loose(), "not_movable")?;
            refuse_if(!board.is_colourless_special(at) && group_match(level, board, at).is_none(), "no_match")
        }
    }
}

/// Whether a swap, which `after` shows done, matches or fires.
pub(crate) fn swap_acts(level: &Level, after: &Board, from: usize, to: usize) -> bool {
    // A board at rest has no match, so a new one passes through a swapped cell.
    let matches = |at: usize| after.colour(at).is_some_and(|colour| is_in_match(level, after, at, colour));
    let acts = |at: usize| after.is_colourless_special(at) || matches(at);
    acts(from) || acts(to) || (after.cells[from].is_special() && after.cells[to].is_special())
}

pub(crate) fn legal_moves(level: &Level, board: &Board) -> impl Iterator<Item = Move> {
    let moves = (0..board.cells.len()).flat_map(|first| {
        let swaps = board.grid.neighbours(first).into_iter().map(move |second| Move::Swap(first, second));
        [Move::Tap(first)].into_iter().chain(swaps)
    });
    moves.filter(|&mv| is_listed(level, board, mv) && check(level, board, mv, level.swap_any).is_ok())
}

/// Of several legal moves that do the same, only one is listed.
fn is_listed(level: &Level, board: &Board, mv: Move) -> bool {
    match mv {
        Move::Swap(from, to) => from < to || (board.cells[from].is_special() && board.cells[to].is_special()),
        Move::Tap(at) => group_match(level, board, at).is_none_or(|group| {
            let lowest = group.cells.iter().filter(|&&cell| board.top(cell).is_loose()).min();
            group.special.is_some() || lowest == Some(&at)
        }),
    }
}
