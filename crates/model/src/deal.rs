//! Sections 3 and 7: the deal and the shuffle.

use crate::board::{Board, Cell, Colour};
use crate::chance::Stream;
use crate::level::{Level, Refill};
use crate::moves::legal_moves;

const ATTEMPTS: usize = 100;

pub(crate) fn deal(level: &Level, seed: u64) -> Option<Board> {
    if !level.board.cells.iter().any(|cell| matches!(cell, Cell::ToDeal { .. })) {
        return Some(level.board.clone());
    }
    let mut stream = Stream { seed, number: 0, draws: 0 };
    (0..ATTEMPTS).find_map(|_| attempt(level, &level.board, None, &mut stream))
}

pub(crate) fn shuffle(level: &Level, board: &Board, seed: u64, earlier_shuffles: u64) -> Option<Board> {
    let mut stream = Stream { seed, number: 2 + earlier_shuffles, draws: 0 };
    let mut bare = board.clone();
    let mut bag = Vec::new();
    for cell in &mut bare.cells {
        if let Cell::Gem(colour) = *cell {
            bag.push(colour);
            *cell = Cell::ToDeal { chained: false };
        }
    }
    bag.sort();
    let from_the_bag = (0..ATTEMPTS).find_map(|_| attempt(level, &bare, Some(bag.clone()), &mut stream));
    if from_the_bag.is_none() && level.refill == Refill::Random {
        return (0..ATTEMPTS).find_map(|_| attempt(level, &bare, None, &mut stream));
    }
    from_the_bag
}

/// One attempt to fill the cells that wait for a gem, from the bag or, without one, from the palette.
fn attempt(level: &Level, bare: &Board, mut bag: Option<Vec<Colour>>, stream: &mut Stream) -> Option<Board> {
    let mut board = bare.clone();
    for at in board.fill_order() {
        let Cell::ToDeal { chained } = board.cells[at] else { continue };
        let gems = bag.as_ref().unwrap_or(&level.palette);
        let fitting: Vec<usize> =
            (0..gems.len()).filter(|&item| level.tap_mode || !board.lines_up(at, gems[item])).collect();
        if fitting.is_empty() {
            return None;
        }
        let item = stream.pick(&fitting);
        board.cells[at] = if chained { Cell::Chained(gems[item]) } else { Cell::Gem(gems[item]) };
        if let Some(bag) = &mut bag {
            bag.remove(item);
        }
    }
    (!legal_moves(level, &board).is_empty()).then_some(board)
}
