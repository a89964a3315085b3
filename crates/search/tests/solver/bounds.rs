//! What is proved by counting. `plain` checks that nothing false is.

use gemfall_search::solver::{Verdict, solve, solve_any};

use crate::{SAMEGAME, budget, start};

fn is_ruled_out(text: &str) -> bool {
    let (game, nothing) = (start(text), budget(0, 1));
    let exact = solve(&game, &nothing, |_| true).unwrap().result;
    assert_eq!(solve_any(&game, &nothing, |_| true).unwrap().result, exact);
    exact == Verdict::Unsolvable
}

#[test]
fn a_lone_diamond_is_unsolvable_at_once() {
    let board = format!("board = '''\n{}????D???\n'''\n", "????????\n".repeat(7));
    for mode in ["swap", "tap"] {
        let level = format!("{board}mode = '{mode}'\nrefill = 'none'\ngoal.remove = ['gems']\n");
        assert!(is_ruled_out(&level));
        assert!(!is_ruled_out(&format!("{level}specials = true")));
    }
}

#[test]
fn a_goal_of_more_gems_than_there_are_is_unsolvable_at_once() {
    assert!(is_ruled_out("size = '8x8'\ncolors = 5\ngoal.collect = { D = 1 }"));
    let queued = "size = '8x8'\nspecials = true\nrefill = { queue = 'RSE', repeat = 12 }\ngoal.clear = ";
    assert!(is_ruled_out(&format!("{queued}101")) && !is_ruled_out(&format!("{queued}100")));
}

#[test]
fn a_tap_clears_one_colour() {
    let level = format!("{SAMEGAME}size = '12x12'\ncolors = 5\n");
    assert!(is_ruled_out(&format!("{level}moves = 4")) && !is_ruled_out(&format!("{level}moves = 5")));
    assert_eq!(solve(&start(&level), &budget(0, 1), |_| true).unwrap().at_least, Some(5));
}

#[test]
fn a_position_that_strands_a_colour_is_not_searched() {
    // Either first move leaves one gem of its colour.
    let solution =
        solve(&start(&format!("{SAMEGAME}board = 'R R S S R S'")), &budget(99, 1), |_| true).unwrap();
    assert_eq!((solution.result, solution.states, solution.stored), (Verdict::Unsolvable, 2, 1));
}
