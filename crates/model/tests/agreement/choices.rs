//! Random moves and boosters, good and bad.

use gemfall_core::{Game, Move, Role};
use gemfall_model as model;
use proptest::prelude::*;

use crate::random;

/// A move, in terms that fit any board.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Choice {
    Listed(usize),
    /// The other way round, which is legal but mostly not listed.
    Reversed(usize),
    /// By `play_random`, with this seed.
    Random(u64),
    Tap(usize),
    /// With the next cell in one of four directions, even over an edge.
    Near(usize, usize),
    Far(usize, usize),
    /// Which booster, its cell, and its direction, special or number.
    Boost(usize, usize, usize),
}

pub(crate) fn choices() -> impl Strategy<Value = Choice> {
    let number = || 0..1000_usize;
    prop_oneof![
        8 => number().prop_map(Choice::Listed),
        3 => number().prop_map(Choice::Reversed),
        4 => (0..1000_u64).prop_map(Choice::Random),
        3 => number().prop_map(Choice::Tap),
        3 => (number(), 0..4_usize).prop_map(|(cell, direction)| Choice::Near(cell, direction)),
        1 => (number(), number()).prop_map(|(from, to)| Choice::Far(from, to)),
        4 => (number(), number(), number()).prop_map(|(which, cell, how)| Choice::Boost(which, cell, how)),
    ]
}

/// `games` are the engine's, one for each CPU path.
pub(crate) fn pick(choice: Choice, games: &[&Game], game: &model::Game, state: &model::State) -> Move {
    let level = games[0].level();
    let width = level.width();
    // One past the last cell, to be off the board.
    let cell = |number: usize| number % (width * level.height() + 1);
    let near =
        |from: usize, way: usize| [from + 1, from + width, from.abs_diff(1), from.abs_diff(width)][way % 4];
    let listed = |number: usize| match state.legal.len() {
        0 => Move::Tap(cell(number)),
        count => state.legal[number % count].parse().unwrap(),
    };
    match choice {
        Choice::Listed(number) => listed(number),
        Choice::Reversed(number) => match listed(number) {
            Move::Swap(from, to) => Move::Swap(to, from),
            tap => tap,
        },
        Choice::Random(seed) => random::assert_agrees(games, game, seed).unwrap_or(Move::Tap(0)),
        Choice::Tap(number) => Move::Tap(cell(number)),
        Choice::Near(number, direction) => Move::Swap(cell(number), near(cell(number), direction)),
        Choice::Far(from, to) => Move::Swap(cell(from), cell(to)),
        Choice::Boost(which, number, how) => {
            let at = cell(number);
            let text = match if state.status == "out_of_moves" { 7 } else { which % 8 } {
                0 | 1 => format!("hit:{at}"),
                2 => format!("{}:{at}", ["row", "column"][how % 2]),
                3 => format!("swap:{at}-{}", near(at, how)),
                4 | 5 => format!("put:{at}:{}", token_to_put(games[0], how)),
                6 => "shuffle".to_owned(),
                _ => format!("+{}", [2, 1, 5, 0, 1_000_000, 1_000_001][how % 6]),
            };
            text.parse().unwrap()
        }
    }
}

/// Mostly a special of the level, spelt well or not.
fn token_to_put(game: &Game, number: usize) -> String {
    let mut tokens = ["*", "-", "|", "@", "R", "rocket"].map(String::from).to_vec();
    for kind in game.level().setup().kinds.iter().filter(|kind| kind.role != Role::Cover) {
        let endings: &[&str] = if kind.role == Role::Special { &["", "", "-", "|", ":R"] } else { &[""] };
        tokens.extend(endings.iter().map(|ending| format!("{}{ending}", kind.name)));
    }
    tokens.swap_remove(number % tokens.len())
}
