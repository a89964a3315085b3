//! The deal and the shuffle.

use crate::board::Board;
use crate::cell::{Cell, Colour};
use crate::chance::Stream;
use crate::level::Level;
use crate::matches::{is_in_match, line_matches};
use crate::moves::legal_moves;

const ATTEMPTS: usize = 100;

impl Level {
    /// Whether the level is wrong in a way that only its rules show: a ring of cells, or without `settle`,
    /// a written match or a piece that would leave at once.
    pub fn breaks_a_rule(&self) -> bool {
        let board = self.board();
        let has_ring =
            self.flow.chutes.concat().len() < board.grid.select(|at| board.cells[at] != Cell::Hole).len();
        let at_rest =
            line_matches(self, &board, &[]).is_empty() && board.leaving(&self.flow.exits).is_empty();
        has_ring || !(at_rest || self.settle)
    }
}

pub(crate) fn deal(level: &Level, seed: u64) -> Option<Board<'_>> {
    let written = level.board();
    if !written.cells.iter().any(|cell| cell.needs_colour()) {
        return Some(written);
    }
    let mut stream = Stream { seed, number: 0, draws: 0 };
    (0..ATTEMPTS).find_map(|_| {
        attempt(level, &written, None, &mut stream).filter(|board| level.settle || has_move(level, board))
    })
}

pub(crate) fn shuffle<'a>(level: &Level, board: &Board<'a>, seed: u64, earlier: u64) -> Option<Board<'a>> {
    let mut stream = Stream { seed, number: 2 + earlier, draws: 0 };
    let mut bare = board.clone();
    let mut bag = Vec::new();
    for at in board.grid.select(|at| board.is_plain_gem(at)) {
        bag.extend(board.colour(at));
        bare.cells[at] = Cell::ToDeal { chained: false };
    }
    bag.sort();
    let mut attempts = |bag: Option<Vec<Colour>>| {
        (0..ATTEMPTS).find_map(|_| {
            attempt(level, &bare, bag.clone(), &mut stream).filter(|board| has_move(level, board))
        })
    };
    let from_the_bag = attempts(Some(bag));
    if from_the_bag.is_none() && level.refill.as_ref().is_some_and(|refill| refill.then_random) {
        return attempts(None);
    }
    from_the_bag
}

fn has_move(level: &Level, board: &Board) -> bool {
    legal_moves(level, board).next().is_some()
}

/// One attempt to colour the cells that wait for it, from the bag or, without one, from the palette.
fn attempt<'a>(
    level: &Level,
    bare: &Board<'a>,
    mut bag: Option<Vec<Colour>>,
    stream: &mut Stream,
) -> Option<Board<'a>> {
    let mut board = bare.clone();
    for at in bare.grid.select(|at| bare.cells[at].needs_colour()) {
        let gems = bag.as_ref().unwrap_or(&level.palette);
        let fitting: Vec<usize> =
            (0..gems.len()).filter(|&item| !is_in_match(level, &board, at, gems[item])).collect();
        if fitting.is_empty() {
            return None;
        }
        let item = stream.pick(&fitting);
        board.cells[at] = board.cells[at].coloured(gems[item]);
        if let Some(bag) = &mut bag {
            bag.remove(item);
        }
    }
    Some(board)
}
