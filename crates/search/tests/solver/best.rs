//! The highest score.

use gemfall_core::{Status, Stream};
use gemfall_search::solver::{Limit, Options, SolveError, best};

use crate::{SAMEGAME, after, budget, start};

const SWAPS: &str = "size = '8x8'\nspecials = true\nmoves = 10";

fn large_heap() -> String {
    format!("{SAMEGAME}size = '13x12'\ncolors = 4")
}

#[test]
fn a_small_board_is_proved() {
    let game = start(&format!("{SAMEGAME}board = '''\nE R R E\nR S R S\nS E E S\nE S S E\n'''"));
    let found = best(&game, &Options::default(), |_| true).unwrap();
    assert_eq!((found.score, found.proved, found.status, found.stopped_by), (1020, true, Status::Won, None));
    let again = best(&after(&game, &found.route), &Options::default(), |_| true).unwrap();
    assert_eq!((again.score, again.proved, again.moves), (1020, true, 0));
}

#[test]
fn a_budget_of_states_repeats_on_any_threads() {
    for text in [SWAPS, &large_heap()] {
        let [one, three] =
            [1, 3].map(|threads| best(&start(text), &budget(150_000, threads), |_| true).unwrap());
        assert_eq!(one, three);
        assert_eq!((one.states, one.proved, one.stopped_by), (150_000, false, Some(Limit::States)));
    }
}

#[test]
fn the_caller_sees_the_best_so_far_and_keeps_it() {
    for text in [SWAPS, &large_heap()] {
        let (game, mut scores) = (start(text), Vec::new());
        let found = best(&game, &Options::default(), |now| {
            scores.push(now.score);
            now.states < 150_000
        });
        let found = found.unwrap();
        assert!(scores.is_sorted() && scores[0] < found.score, "{scores:?}");
        assert_eq!((scores.last(), found.stopped_by), (Some(&found.score), Some(Limit::Caller)));
        assert_eq!(after(&game, &found.route).score(), found.score);
    }
}

#[test]
fn a_large_tap_board_is_cleared_with_its_commonest_colour_nearly_whole() {
    let game = start(&large_heap());
    let found = best(&game, &budget(400_000, 1), |_| true).unwrap();
    assert_eq!(found.status, Status::Won);
    // The commonest of four colours has at least 39 of the 156 gems.
    assert!(found.score > 1000 + 37 * 37, "{}", found.score);
}

#[test]
fn swaps_score_far_more_than_by_chance() {
    let game = start(SWAPS);
    let by_chance = |seed| {
        let mut game = game.clone();
        game.play_out(&mut Stream::new(seed, 0), 10);
        game.score()
    };
    let luckiest = (0..2000).map(by_chance).max().unwrap();
    assert!(best(&game, &budget(20_000, 1), |_| true).unwrap().score > luckiest * 3 / 2);
}

#[test]
fn a_level_that_never_ends_is_an_error() {
    let endless = best(&start("size = '5x5'"), &Options::default(), |_| true);
    assert!(matches!(endless, Err(SolveError::Endless)), "{endless:?}");
}
