//! Section 4: moves, their refusals and the legal list.

use crate::board::{Board, Cell};
use crate::level::Level;
use crate::matches::group_match;

/// A refusal, by its name in the rules.
pub(crate) type Refusal = &'static str;

#[derive(Clone, Copy)]
pub(crate) enum Move {
    Swap(usize, usize),
    Tap(usize),
}

impl Move {
    pub(crate) fn read(text: &str) -> Move {
        let number = |digits: &str| digits.parse().expect("a cell's number");
        match text.split_once('-') {
            Some((from, to)) => Move::Swap(number(from), number(to)),
            None => Move::Tap(number(text)),
        }
    }

    pub(crate) fn name(self) -> String {
        match self {
            Move::Swap(from, to) => format!("{from}-{to}"),
            Move::Tap(at) => at.to_string(),
        }
    }
}

/// The checks from `off_board` to `no_match`, in the order of the table.
pub(crate) fn check(level: &Level, board: &Board, mv: Move) -> Result<(), Refusal> {
    let refuse_if = |applies: bool, refusal: Refusal| if applies { Err(refusal) } else { Ok(()) };
    match mv {
        Move::Swap(from, to) => {
            refuse_if(from >= board.cells.len() || to >= board.cells.len(), "off_board")?;
            refuse_if(level.tap_mode, "not_movable")?;
            refuse_if(!board.neighbours(from).contains(&to), "not_adjacent")?;
            let movable = |cell: Cell| cell.is_loose() || (level.swap_empty && cell == Cell::Empty);
            refuse_if(!movable(board.cells[from]) || !movable(board.cells[to]), "not_movable")?;
            let mut after = board.clone();
            after.cells.swap(from, to);
            // A board at rest has no line, so a new one passes through a swapped cell.
            let acts = |at: usize| {
                let cell = after.cells[at];
                cell.is_special() || cell.colour().is_some_and(|colour| after.lines_up(at, colour))
            };
            refuse_if(!acts(from) && !acts(to), "no_match")
        }
        Move::Tap(at) => {
            refuse_if(at >= board.cells.len(), "off_board")?;
            refuse_if(!board.cells[at].is_loose(), "not_movable")?;
            refuse_if(!board.cells[at].is_special() && group_match(level, board, at).is_none(), "no_match")
        }
    }
}

pub(crate) fn legal_moves(level: &Level, board: &Board) -> Vec<Move> {
    let mut moves = Vec::new();
    for first in 0..board.cells.len() {
        moves.push(Move::Tap(first));
        moves.extend(board.neighbours(first).into_iter().map(|second| Move::Swap(first, second)));
    }
    moves.retain(|&mv| check(level, board, mv).is_ok() && is_listed(level, board, mv));
    moves
}

/// Of several legal moves that do the same, only one is listed.
fn is_listed(level: &Level, board: &Board, mv: Move) -> bool {
    match mv {
        Move::Swap(from, to) => from < to || (board.cells[from].is_special() && board.cells[to].is_special()),
        Move::Tap(at) => group_match(level, board, at).is_none_or(|group| {
            let lowest = group.cells.iter().filter(|&&cell| board.cells[cell].is_loose_gem()).min();
            group.makes.is_some() || lowest == Some(&at)
        }),
    }
}
