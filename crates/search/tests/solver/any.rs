//! Finding a win where a proof is out of reach.

use gemfall_core::{Game, Level, Status};
use gemfall_search::solver::{Limit, Options, SolveError, Verdict, solve, solve_any};

use crate::{SAMEGAME, after, budget, start};

const DEEP: &str = "size = '8x8'\ncolors = 6\nspecials = true\ngoal.clear = 300";

#[test]
fn a_larger_budget_finds_a_shorter_win_and_proves_more() {
    let game = start(DEEP);
    let [small, large] =
        [2000, 200_000].map(|states| solve_any(&game, &budget(states, 1), |_| true).unwrap());
    for (found, states) in [(&small, 2000), (&large, 200_000)] {
        assert_eq!(
            (found.result, found.stopped_by, found.states),
            (Verdict::Found, Some(Limit::States), states)
        );
        let end = after(&game, found.route.as_ref().unwrap());
        assert_eq!((end.status(), Some(end.moves()), found.routes), (Status::Won, found.moves, None));
    }
    assert!(small.at_least < large.at_least && large.at_least < large.moves && large.moves < small.moves);
}

#[test]
fn it_is_solved_once_the_two_meet() {
    for seed in 0..5 {
        let game = start(&format!("size = '6x6'\ncolors = 6\nseed = {seed}\ngoal.clear = 48"));
        let any = solve_any(&game, &Options::default(), |_| true).unwrap();
        assert_eq!((any.result, any.at_least, any.stopped_by), (Verdict::Solved, None, None));
        assert_eq!(any.moves, solve(&game, &Options::default(), |_| true).unwrap().moves);
    }
}

#[test]
fn every_level_of_the_journey_is_won() {
    for name in gemfall_core::builtin::names().filter(|name| name.starts_with("journey")) {
        let game = Game::new(&Level::builtin(name).unwrap(), 0).unwrap();
        let found = solve_any(&game, &budget(500_000, 1), |now| now.found.is_none()).unwrap();
        assert_eq!(after(&game, &found.route.expect(name)).status(), Status::Won);
    }
}

#[test]
fn a_large_tap_board_is_cleared() {
    let game = start(&format!("{SAMEGAME}size = '15x10'\ncolors = 5"));
    let found = solve_any(&game, &budget(3_000_000, 1), |now| now.found.is_none()).unwrap();
    assert_eq!(after(&game, &found.route.unwrap()).status(), Status::Won);
}

#[test]
fn threads_change_nothing() {
    for text in [DEEP, &format!("{SAMEGAME}size = '10x10'\ncolors = 4")] {
        let [one, three] = [1, 3].map(|threads| solve_any(&start(text), &budget(150_000, threads), |_| true));
        assert_eq!(one, three);
    }
}

#[test]
fn a_goal_that_never_comes_nearer_ends_with_the_budget() {
    let game = start(
        "board = '''\n? ? ? ? # X\n? ? ? ? # #\n? ? ? ? # #\n? ? ? ? # #\n'''\ngoal.remove = ['crates']",
    );
    let mut options = Options::default();
    options.max_bytes = 200_000;
    let found = solve_any(&game, &options, |_| true).unwrap();
    assert_eq!((found.result, found.stopped_by), (Verdict::Unknown, Some(Limit::Memory)));
    assert_eq!(solve_any(&start("size = '5x5'"), &options, |_| true), Err(SolveError::NoGoal));
}
