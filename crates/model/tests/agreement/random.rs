//! Random play, which picks from masks and never builds the legal list.

use gemfall_core::{Game, Move, Stream};
use gemfall_model as model;

use crate::play::assert_same;

const LONGEST_PLAY_OUT: u64 = 8;

/// Checks `play_random` and `play_out` on copies of one game on each CPU path, and gives the first move.
pub(crate) fn assert_agrees(games: &[&Game], expected: &model::Game, seed: u64) -> Option<Move> {
    let length = 1 + seed % LONGEST_PLAY_OUT;
    let plays: Vec<_> = games.iter().map(|game| play_singly(game, seed, length)).collect();
    let (moves, _, next_draw) = &plays[0];

    let mut after = expected.clone();
    for mv in moves.iter().map(Move::to_string) {
        assert!(after.legal().contains(&mv), "play_random chose {mv}, which is not listed");
        after.play(&mv).expect("play_random chose a refused move");
    }
    if (moves.len() as u64) < length {
        assert!(after.legal().iter().all(|mv| after.clone().play(mv).is_err()), "play_random gave up");
    }
    let state = after.state();
    for (game, (its_moves, played, _)) in games.iter().zip(&plays) {
        assert_eq!(its_moves, moves, "play_random on two CPU paths");
        assert_same(played, &after, &state);
        assert_eq!(game.is_blocked(), expected.status() == "playing" && moves.is_empty());
        assert_even(game);

        let (mut copy, mut chance) = (Game::clone(game), Stream::for_bots(seed));
        assert_eq!(copy.play_out(&mut chance, length), moves.len() as u64, "play_out");
        assert_same(&copy, &after, &state);
        assert_eq!(chance.draw(), *next_draw, "the draws that play_out used");
    }
    moves.first().copied()
}

/// The moves, the game after them, and the stream's next draw.
fn play_singly(game: &Game, seed: u64, length: u64) -> (Vec<Move>, Game, u64) {
    let (mut game, mut chance) = (game.clone(), Stream::for_bots(seed));
    let moves = (0..length).map_while(|_| game.play_random(&mut chance)).collect();
    (moves, game, chance.draw())
}

/// With as many outcomes of a pick as there are listed moves, each outcome must give a move of its own.
fn assert_even(game: &Game) {
    let mut listed = game.legal_moves();
    if listed.iter().any(|&mv| game.clone().try_play(mv).is_err()) {
        return;
    }
    let count = listed.len();
    for outcome in 0..count {
        let mut chance =
            (0..).map(Stream::for_bots).find(|chance| chance.clone().pick(count) == outcome).unwrap();
        let chosen = game.clone().play_random(&mut chance).unwrap();
        listed.remove(listed.iter().position(|&mv| mv == chosen).expect("two picks gave one move"));
    }
}
