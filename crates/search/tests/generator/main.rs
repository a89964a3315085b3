//! The generator, the daily puzzle and the built-in puzzles.

mod builtin;
mod daily;
mod frozen;
mod requests;

use gemfall_core::{Game, Level, Mode, Move};
use gemfall_model::{self as model, Answer};
use gemfall_search::generator::{Aim, Puzzle, Request, generate};

fn request(mode: Mode, goal: Aim, (width, height): (usize, usize), colors: usize, moves: usize) -> Request {
    let mut request = Request::new(width, height, colors, moves);
    (request.mode, request.goal, request.threads) = (mode, goal, 1);
    request
}

fn make(request: &Request, seed: u64) -> Puzzle {
    let mut request = request.clone();
    request.seed = seed;
    generate(&request, |_| true).unwrap_or_else(|error| panic!("{request:?}: {error}"))
}

/// All that decides how a puzzle plays, on one line, however level files come to be laid out.
fn essence(level: &Level) -> String {
    let game = Game::new(level, 0).unwrap();
    let board = game.to_string().replace(' ', "").replace('\n', "/");
    let queue: String = game.upcoming().map(|gem| gem.letter()).collect();
    let needs = game.goals().next().unwrap().needs;
    format!("{:?} {board} [{queue}] {needs} in {}", level.setup().mode, game.moves_left().unwrap())
}

/// The separate model must find this route in the level's text, and no other as short.
fn assert_model_confirms(text: &str, route: &[Move]) {
    let level = model::Level::read(text);
    let route = route.iter().map(Move::to_string).collect();
    let answer = model::search(&model::Game::start(&level, 0).unwrap(), u64::MAX);
    assert_eq!(answer, Some(Answer::Solved { route, routes: 1 }), "{text}");
}

/// What `gemfall check` would say of a level's text.
fn assert_clean(text: &str) {
    assert_eq!(text.parse::<Level>().unwrap().warnings(), [], "{text}");
}
