//! A quick way through the legal moves in no set order, for filling a learning environment's arrays.

use super::Game;
use crate::Move;

/// Visits each of [`Game::legal_moves`].
#[inline]
pub fn each_legal_move(game: &Game, visit: impl FnMut(Move)) {
    if let Some(listed) = game.listed() {
        listed.for_each(&game.level.rules().layout, visit);
    }
}
