//! The puzzles of the game.

use std::collections::HashSet;

use gemfall_core::{Game, Level, Mode, Refill, builtin};
use gemfall_search::generator::Aim;
use gemfall_search::solver::{Options, solve};

use crate::{assert_clean, assert_model_confirms, essence, make, request};

fn puzzles() -> Vec<(&'static str, Level)> {
    let names = builtin::names().filter(|name| name.starts_with("puzzles/"));
    names.map(|name| (builtin::text(name).unwrap(), Level::builtin(name).unwrap())).collect()
}

fn note<'a>(level: &'a Level, key: &str) -> &'a str {
    &level.setup().meta.iter().find(|(name, _)| name == key).unwrap().1
}

#[test]
fn each_par_is_the_length_of_the_only_shortest_route() {
    for (text, level) in puzzles() {
        assert_clean(text);
        let solution = solve(&Game::new(&level, 0).unwrap(), &Options::default(), |_| true).unwrap();
        assert_eq!((solution.moves, solution.routes), (note(&level, "par").parse().ok(), Some(1)), "{text}");
        assert_model_confirms(text, &solution.route.unwrap());
    }
}

#[test]
fn each_is_what_its_command_makes_and_none_is_easier_than_the_last() {
    let mut last_rating = 0.0;
    for (text, level) in puzzles() {
        let flag = |name| note(&level, "command").split(' ').skip_while(|&word| word != name).nth(1).unwrap();
        let mode = if flag("--mode") == "tap" { Mode::Tap } else { Mode::Swap };
        let goal: Aim = flag("--goal").parse().unwrap();
        let [colors, moves] = ["--colors", "--moves"].map(|name| flag(name).parse().unwrap());
        let mut request = request(mode, goal, (level.width(), level.height()), colors, moves);
        request.version = flag("--generator").parse().unwrap();
        let made = make(&request, flag("--seed").parse().unwrap());
        assert_eq!(essence(&made.level), essence(&level));
        assert_eq!(note(&level, "difficulty").parse(), Ok(made.difficulty.rating));
        assert!(made.difficulty.rating >= last_rating, "{text}");
        last_rating = made.difficulty.rating;
    }
}

#[test]
fn there_are_at_least_forty_with_names_of_their_own_and_of_every_kind() {
    let levels: Vec<Level> = puzzles().into_iter().map(|(_, level)| level).collect();
    assert!(levels.len() >= 40);
    assert_eq!(levels.iter().map(Level::name).collect::<HashSet<_>>().len(), levels.len());
    let kind = |level: &Level| (level.setup().mode == Mode::Tap, level.setup().refill == Refill::None);
    assert_eq!(levels.iter().map(kind).collect::<HashSet<_>>().len(), 4);
}
