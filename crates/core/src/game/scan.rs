//! Quick ways through a game in no set order, for filling a learning environment's arrays.

use super::Game;
use crate::engine::bits::WIDE;
use crate::{Cell, Gem, Move};

/// Visits each cell that holds a piece, by its number.
#[inline]
pub fn each_piece(game: &Game, mut visit: impl FnMut(usize, Cell)) {
    let (layout, board) = (&game.level.rules().layout, &game.run.position.board);
    // Nearly every piece is a plain gem, and these need no branch on what they are.
    let gems = board.plain_gems();
    for word in 0..WIDE {
        let [low, middle, high] = board.code.map(|plane| plane.0[word]);
        let mut left = gems.0[word];
        while left != 0 {
            let bit = left.trailing_zeros();
            let code = (low >> bit & 1) + (middle >> bit & 1) * 2 + (high >> bit & 1) * 4;
            visit(layout.cell(word as u32 * 64 + bit), Cell::Gem(Gem::ALL[code as usize]));
            left &= left - 1;
        }
    }
    (board.token | board.fixed | board.own).for_each(|bit| {
        if let Some(piece) = game.run.position.spot(bit).piece {
            visit(layout.cell(bit), game.level.setup().catalogue().cell(piece));
        }
    });
}

/// Visits each of [`Game::legal_moves`].
#[inline]
pub fn each_legal_move(game: &Game, visit: impl FnMut(Move)) {
    if let Some(listed) = game.listed() {
        listed.for_each(&game.level.rules().layout, visit);
    }
}
