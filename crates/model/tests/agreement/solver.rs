//! The solver against the model's plain search.

use std::cell::Cell;

use gemfall_core::Game;
use gemfall_model::{self as model, Answer};
use gemfall_search::solver::{Options, Solution, Verdict, solve};

use crate::levels::cases;
use crate::writer::Scope;
use crate::{check, names, read_both};

const MODEL_BUDGET: u64 = 1500;

fn answer(solution: Solution) -> Answer {
    match solution.result {
        Verdict::Solved => {
            Answer::Solved { route: names(solution.route.unwrap()), routes: solution.routes.unwrap() }
        }
        Verdict::Unsolvable => Answer::Unsolvable,
        _ => panic!("the solver gave up: {solution:?}"),
    }
}

#[test]
fn both_searches_give_one_answer_under_the_base_rules() {
    assert_one_answer_from_any_position(Scope::Base, 500);
}

#[test]
fn both_searches_give_one_answer_under_the_full_rules() {
    assert_one_answer_from_any_position(Scope::Full, 200);
}

fn assert_one_answer_from_any_position(scope: Scope, count: u32) {
    let (several_routes, unsolvable) = (Cell::new(0), Cell::new(0));
    let levels = cases(scope, (2..=5_usize, 2..=4_usize), 14);
    check(count, (levels, 0..3_usize), |(case, opening)| {
        let Some((level, model_level)) = read_both(&case.text) else { return };
        let Some(mut expected) = model::Game::start(&model_level, case.seed).filter(|_| level.has_goal())
        else {
            return;
        };
        let mut game = Game::new(&level, case.seed).unwrap();
        for _ in 0..opening {
            let Some(mv) = game.legal_moves().pop() else { break };
            assert_eq!(game.play(mv).ok(), expected.play(&mv.to_string()).ok());
        }
        let Some(expected) = model::search(&expected, MODEL_BUDGET) else { return };
        let mut options = Options::default();
        options.max_states = Some(MODEL_BUDGET);
        assert_eq!(answer(solve(&game, &options, |_| true).unwrap()), expected);
        match expected {
            Answer::Solved { routes: 1, .. } => {}
            Answer::Solved { .. } => several_routes.update(|so_far| so_far + 1),
            Answer::Unsolvable => unsolvable.update(|so_far| so_far + 1),
        }
    });
    assert!(several_routes.get() > count / 20 && unsolvable.get() > count / 20, "the cases are too easy");
}
