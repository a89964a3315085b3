//! What a request promises, and how one that cannot be met ends.

use std::collections::HashSet;

use gemfall_core::Mode::{Swap, Tap};
use gemfall_core::{Cell, Game, Gem, Status};
use gemfall_search::generator::Aim::{Clear, Empty};
use gemfall_search::generator::{GenerateError, Puzzle, Request, VERSION, generate};

use crate::{assert_clean, assert_model_confirms, essence, make, request};

/// Ten seeds must give ten sound puzzles. The model, which is slow, confirms the one with the fewest lines.
fn ten_puzzles(request: &Request) -> Vec<Puzzle> {
    let puzzles: Vec<Puzzle> = (0..10).map(|seed| make(request, seed)).collect();
    assert_eq!(puzzles.iter().map(|puzzle| essence(&puzzle.level)).collect::<HashSet<_>>().len(), 10);
    for puzzle in &puzzles {
        let setup = puzzle.level.setup();
        assert_eq!((setup.width, setup.height, setup.mode), (request.width, request.height, request.mode));
        assert_eq!((puzzle.route.len(), setup.moves), (request.moves, Some(request.moves as u32)));
        assert_eq!(essence(&puzzle.text.parse().unwrap()), essence(&puzzle.level));
        assert_clean(&puzzle.text);
    }
    let sample = puzzles.iter().min_by_key(|puzzle| puzzle.difficulty.lines).unwrap();
    assert_model_confirms(&sample.text, &sample.route);
    puzzles
}

/// The lines of play and the wins among them. No move may be refused.
fn count_lines(game: &Game) -> (u64, u64) {
    if game.status() != Status::Playing {
        return (1, u64::from(game.status() == Status::Won));
    }
    game.legal_moves().into_iter().fold((0, 0), |(lines, wins), mv| {
        let mut next = game.clone();
        next.play(mv).expect("the queue is long enough for every line");
        let (more_lines, more_wins) = count_lines(&next);
        (lines + more_lines, wins + more_wins)
    })
}

fn clear_puzzles(side: usize) {
    for colors in [5, 6] {
        for moves in 3..=7 {
            ten_puzzles(&request(Swap, Clear, (side, side), colors, moves));
        }
    }
}

#[test]
fn clear_puzzles_of_5_by_5() {
    clear_puzzles(5);
}

#[test]
fn clear_puzzles_of_6_by_6() {
    clear_puzzles(6);
}

#[test]
fn empty_puzzles_are_settled_and_hold_every_colour() {
    for moves in 3..=6 {
        for puzzle in ten_puzzles(&request(Swap, Empty, (6, 6), 4, moves)) {
            let board = &puzzle.level.setup().board;
            let gems: Vec<Gem> = board.iter().filter_map(|cell| cell.gem()).collect();
            assert!(gems.len() >= 3 * moves, "{}", puzzle.text);
            assert_eq!(HashSet::<&Gem>::from_iter(&gems), HashSet::from_iter(&Gem::ALL[..4]));
            assert!((6..36).all(|cell| board[cell] != Cell::Empty || board[cell - 6] == Cell::Empty));
        }
    }
}

#[test]
fn tap_puzzles() {
    ten_puzzles(&request(Tap, Clear, (5, 5), 5, 4));
    ten_puzzles(&request(Tap, Empty, (5, 5), 3, 4));
}

#[test]
fn the_difficulty_describes_the_level_and_no_line_runs_out_of_queue() {
    for (mode, goal, colors) in [(Swap, Clear, 5), (Swap, Empty, 4), (Tap, Clear, 4), (Tap, Empty, 3)] {
        for seed in 0..4 {
            let Puzzle { level, route, difficulty, .. } = make(&request(mode, goal, (5, 5), colors, 4), seed);
            let mut game = Game::new(&level, 0).unwrap();
            assert_eq!(count_lines(&game), (difficulty.lines, 1));
            assert!((difficulty.fail_share - (1.0 - 1.0 / difficulty.lines as f64)).abs() < 1e-12);
            for (mv, &choices) in route.into_iter().zip(&difficulty.choices) {
                assert_eq!(game.legal_moves().len() as u64, choices);
                game.play(mv).unwrap();
            }
            let bits = (difficulty.choices.iter().product::<u64>() as f64).log2();
            assert!((difficulty.rating - bits - difficulty.traps as f64).abs() <= 0.05);
            assert!(difficulty.choices[0] > 1 && bits >= 5.0, "too easy: {difficulty:?}");
        }
    }
}

#[test]
fn threads_change_nothing() {
    for (mode, goal, colors) in [(Swap, Clear, 5), (Swap, Empty, 4), (Tap, Clear, 5), (Tap, Empty, 3)] {
        let mut request = request(mode, goal, (6, 5), colors, 5);
        let [one, two, seven] = [1, 2, 7].map(|threads| {
            request.threads = threads;
            make(&request, 3)
        });
        assert_eq!([&two, &seven], [&one; 2]);
    }
}

#[test]
fn odd_requests_give_a_sound_puzzle_or_an_error() {
    let mut made = 0;
    for size in [(1, 1), (1, 2), (3, 1), (1, 7), (16, 1), (2, 3), (16, 16)] {
        for (mode, goal) in [(Swap, Clear), (Swap, Empty), (Tap, Clear), (Tap, Empty)] {
            for (colors, moves) in [(2, 2), (8, 1)] {
                let outcome = generate(&request(mode, goal, size, colors, moves), |now| now.work < 600_000);
                assert_ne!(outcome, Err(GenerateError::Unproved));
                if let Ok(puzzle) = outcome {
                    assert_eq!(count_lines(&Game::new(&puzzle.level, 0).unwrap()).1, 1, "{}", puzzle.text);
                    made += 1;
                }
            }
        }
    }
    assert!(made >= 20, "only {made} were made");
}

fn refusal(request: &Request) -> String {
    generate(request, |_| panic!("this should be refused before any work")).unwrap_err().to_string()
}

#[test]
fn what_is_out_of_range_is_refused_at_once() {
    assert!(refusal(&Request::new(17, 5, 5, 3)).contains("each side is 1 to 16"));
    assert!(refusal(&Request::new(usize::MAX, 0, 5, 3)).contains("each side is 1 to 16"));
    assert!(refusal(&Request::new(5, 5, 9, 3)).contains("2 to 8 colours, not 9"));
    assert!(refusal(&Request::new(5, 5, 5, 0)).contains("1 to 20 moves, not 0"));
    let mut newer = Request::new(5, 5, 5, 3);
    newer.version = VERSION + 1;
    assert!(refusal(&newer).contains("no generator version"));
}

#[test]
fn what_is_impossible_is_refused_at_once_with_advice() {
    assert!(refusal(&request(Swap, Clear, (2, 2), 3, 1)).contains("make it larger"));
    assert!(refusal(&request(Swap, Empty, (4, 4), 3, 6)).contains("larger board or fewer moves"));
    assert!(refusal(&request(Tap, Empty, (6, 6), 5, 3)).contains("more moves or fewer colours"));
}

#[test]
fn a_hopeless_request_ends_with_its_budget_and_advice() {
    let error = generate(&request(Swap, Clear, (16, 16), 6, 20), |now| now.work < now.budget).unwrap_err();
    assert!(matches!(error, GenerateError::OutOfBudget { .. }), "{error:?}");
    assert!(error.to_string().contains("ask for fewer moves"), "{error}");
}

#[test]
fn the_caller_can_stop_the_work() {
    let outcome = generate(&Request::new(16, 16, 6, 20), |now| now.attempts < 3);
    assert_eq!(outcome, Err(GenerateError::Stopped));
}
