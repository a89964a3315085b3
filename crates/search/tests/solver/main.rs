//! The searches that see every refill.

mod any;
mod best;
mod bounds;
mod exact;
mod levels;
mod plain;

use gemfall_core::{Game, Level, Move};
use gemfall_search::solver::Options;

const SAMEGAME: &str = "mode = 'tap'\nrefill = 'none'\ncollapse = true\ngoal.remove = ['gems']\n\
                        score = { gem = 1, curve = 'square', win = 1000 }\n";

fn start(text: &str) -> Game {
    let level: Level = text.parse().unwrap();
    Game::new(&level, level.seed()).unwrap()
}

fn budget(max_states: u64, threads: usize) -> Options {
    let mut options = Options::default();
    (options.max_states, options.threads) = (Some(max_states), threads);
    options
}

/// The game after a route, which must be of listed moves.
#[track_caller]
fn after(game: &Game, route: &[Move]) -> Game {
    let mut game = game.clone();
    for chosen in route {
        assert!(game.legal_moves().contains(chosen), "{chosen} is not listed");
        game.play(*chosen).unwrap();
    }
    game
}
