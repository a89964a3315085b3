//! The solver's budgets and threads. `crates/model` checks its answers against a separate search.

use gemfall_core::{Game, MAX_EXACT, Status};
use gemfall_search::solver::{Limit, Options, Solution, SolveError, Verdict, solve};

use crate::start;

/// Solved in a few moves, with layers of thousands of states.
const WIDE: &str = "size = '6x6'\ncolors = 6\nseed = 1\n[goal]\nclear = 52";
/// Its one win comes late in its layer, when much of the next has been stored.
const LATE_WIN: &str = "size = '6x6'\ncolors = 6\nseed = 3\n[goal]\nclear = 52";
const DEEP: &str = "size = '8x8'\ncolors = 6\nseed = 1\n[goal]\nclear = 150";
/// Taps in many orders reach the same boards.
const MERGING: &str = "mode = 'tap'\nsize = '7x6'\ncolors = 4\nrefill = 'none'\n[goal]\nclear = 31";
const WITH_EVERYTHING: &str = "specials = true\nboard = '''\n? ? ? ? #\n? C ? ? ?\n? ? X2 ? ?\n?! ? ? ? ?\n'''\n\
                               [goal]\nremove = ['crates', 'coins', 'chains']\nscore = 700";

fn solve_with(text: &str, change: impl FnOnce(&mut Options)) -> Solution {
    let mut options = Options::default();
    change(&mut options);
    solve(&start(text), &options, |_| true).unwrap()
}

/// The wins of exactly so many moves, by playing every line.
fn count_wins(game: &Game, moves: u64) -> u64 {
    if moves == 0 {
        return u64::from(game.status() == Status::Won);
    }
    let wins_after = |mv| {
        let mut next = game.clone();
        next.play(mv).map_or(0, |_| count_wins(&next, moves - 1))
    };
    game.legal_moves().into_iter().map(wins_after).sum()
}

#[test]
fn large_searches_count_the_routes_that_playing_every_line_finds() {
    for text in [WIDE, MERGING, WITH_EVERYTHING] {
        let solution = solve_with(text, |_| {});
        let moves = solution.moves.unwrap();
        assert!(solution.stored > 1000, "too easy: {solution:?}");
        assert_eq!(count_wins(&start(text), moves - 1), 0, "{text}");
        assert_eq!(Some(count_wins(&start(text), moves)), solution.routes, "{text}");
        let mut game = start(text);
        solution.route.unwrap().into_iter().for_each(|mv| assert!(game.play(mv).is_ok()));
        assert_eq!(game.status(), Status::Won);
    }
}

#[test]
fn threads_change_nothing_even_where_a_budget_ends() {
    let budgets = [(WIDE, None, None), (MERGING, None, None), (WITH_EVERYTHING, None, None)];
    let cut_short = [(DEEP, Some(123_457), None), (DEEP, None, Some(2_000_000))];
    for (text, max_states, max_bytes) in budgets.into_iter().chain(cut_short) {
        let [one, two, seven, all] = [1, 2, 7, 0].map(|threads| {
            solve_with(text, |options| {
                (options.threads, options.max_states) = (threads, max_states);
                options.max_bytes = max_bytes.unwrap_or(options.max_bytes);
            })
        });
        assert_eq!([&two, &seven, &all], [&one; 3], "{text}");
    }
}

#[test]
fn a_budget_of_states_is_met_exactly() {
    let full = solve_with(WIDE, |_| {});
    assert_eq!(solve_with(WIDE, |options| options.max_states = Some(full.states)), full);
    for (most, at_least) in [(0, 1), (full.states - 1, full.moves.unwrap())] {
        let cut = solve_with(WIDE, |options| options.max_states = Some(most));
        assert_eq!((cut.result, cut.stopped_by), (Verdict::Unknown, Some(Limit::States)));
        assert_eq!((cut.states, cut.at_least, cut.route), (most, Some(at_least), None));
    }
}

#[test]
fn a_full_store_still_finishes_its_layer_and_never_guesses() {
    let full = solve_with(LATE_WIN, |_| {});
    let (mut proved, mut solved_when_full) = (1, false);
    for max_bytes in (0..100).map(|step| 1.15_f64.powi(step) as usize * 50) {
        let found = solve_with(LATE_WIN, |options| options.max_bytes = max_bytes);
        assert!(found.stored == 1 || found.stored * 30 <= max_bytes as u64);
        if found == full {
            break;
        } else if found.result == Verdict::Solved {
            assert_eq!((&found.route, found.routes), (&full.route, full.routes));
            solved_when_full = true;
        } else {
            assert_eq!(found.stopped_by, Some(Limit::Memory));
            assert!((proved..=full.moves.unwrap()).contains(&found.at_least.unwrap()));
            proved = found.at_least.unwrap();
        }
    }
    assert_eq!(Some(proved), full.moves);
    assert!(solved_when_full);
}

#[test]
fn the_caller_can_stop_a_search_and_is_asked_often() {
    let mut last = 0;
    let solution = solve(&start(DEEP), &Options::default(), |progress| {
        assert!(progress.states - last < 100_000);
        last = progress.states;
        progress.states < 200_000
    });
    let solution = solution.unwrap();
    assert_eq!((solution.result, solution.stopped_by), (Verdict::Unknown, Some(Limit::Caller)));
    assert_eq!(solution.states, last);
}

#[test]
fn the_count_of_routes_stops_at_its_cap() {
    // Either end of the row can be tapped, and the queue puts the same gems back.
    let text = "mode = 'tap'\nboard = 'R R S R R'\nrefill = { queue = 'R', repeat = 1000 }\n[goal]\nclear = ";
    assert_eq!(solve_with(&format!("{text}104"), |_| {}).routes, Some(1 << 52));
    let capped = solve_with(&format!("{text}200"), |_| {});
    assert_eq!((capped.moves, capped.routes), (Some(100), Some(MAX_EXACT)));
}

#[test]
fn a_move_limit_can_make_a_level_unsolvable() {
    let moves = solve_with(WIDE, |_| {}).moves.unwrap();
    assert_eq!(solve_with(&format!("moves = {moves}\n{WIDE}"), |_| {}).moves, Some(moves));
    assert_eq!(solve_with(&format!("moves = {}\n{WIDE}", moves - 1), |_| {}).result, Verdict::Unsolvable);
}

#[test]
fn a_level_with_no_goal_is_an_error() {
    assert_eq!(solve(&start("size = '5x5'"), &Options::default(), |_| true), Err(SolveError::NoGoal));
}
