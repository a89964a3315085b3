//! Counts that a search asks of every position, and the scoring that it must foresee.

use super::Game;
use crate::Gem;

/// The gems and coloured pieces of each colour, in the order of [`Gem::ALL`]. Covered ones count.
#[inline]
pub fn count_colors(game: &Game) -> [u32; 8] {
    let position = &game.run.position;
    let mut counts = game.run.cpu.run(
        #[inline(always)]
        |_| Gem::ALL.map(|gem| position.board.gems_of(gem).count()),
    );
    (position.board.own & !position.board.gem).for_each(|bit| {
        if let Some(hidden) = position.spot(bit).piece.and_then(|piece| piece.color) {
            counts[hidden.index()] += 1;
        }
    });
    counts
}

/// The specials of every kind that are not covered.
#[inline]
pub fn count_specials(game: &Game) -> u32 {
    game.run.position.board.specials().count()
}

/// What a first wave that clears so many gems scores.
#[inline]
pub fn wave_points(game: &Game, gems: u32) -> u64 {
    game.level.rules().points(gems, 1)
}

/// What a win would add to the score, if it came so many moves from now.
#[inline]
pub fn win_points(game: &Game, moves: u64) -> u64 {
    game.level.setup().score.for_win(game.moves_left().unwrap_or(0).saturating_sub(moves))
}

/// Gives an unpacked game the score that its key left out.
#[inline]
pub fn set_score(game: &mut Game, score: u64) {
    game.run.position.tally.score = score;
}
