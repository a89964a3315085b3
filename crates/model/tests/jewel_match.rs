//! The facts of Jewel Match, by the engine and by a search of its own that shares nothing with it.

use gemfall_core::{Event, Game, Level, Move, Refill, Refusal, Status};
use gemfall_search::solver::{Options, solve};

/// Jewel Match and nothing else, with digits for gems. It uses no code of the engine or of the model.
mod separate {
    type Grid = [u8; 16];

    const START: Grid = [1, 2, 1, 2, 3, 4, 1, 4, 3, 2, 3, 1, 4, 4, 3, 2];
    const QUEUE: [u8; 4] = [2, 1, 4, 3];
    const GOAL: usize = 12;

    pub(crate) type Swaps = Vec<(usize, usize)>;

    fn in_threes(grid: &Grid) -> Vec<usize> {
        let across = (0..16).filter(|cell| cell % 4 < 2).map(|cell| [cell, cell + 1, cell + 2]);
        let down = (0..8).map(|cell| [cell, cell + 4, cell + 8]);
        across
            .chain(down)
            .filter(|three| three.iter().all(|&cell| grid[cell] == grid[three[0]]))
            .flatten()
            .collect()
    }

    /// The grid and the count of gems cleared after a swap, if it makes three in a row.
    fn swap(mut grid: Grid, before: usize, first: usize, second: usize) -> Option<(Grid, usize)> {
        let mut cleared = before;
        grid.swap(first, second);
        loop {
            let gone = in_threes(&grid);
            if gone.is_empty() {
                return (cleared > before).then_some((grid, cleared));
            }
            for column in 0..4 {
                let cells = [column + 12, column + 8, column + 4, column];
                let mut stack: Vec<u8> =
                    cells.iter().filter(|cell| !gone.contains(cell)).map(|&cell| grid[cell]).collect();
                while stack.len() < 4 {
                    stack.push(QUEUE[cleared % 4]);
                    cleared += 1;
                }
                cells.iter().zip(stack).for_each(|(&cell, gem)| grid[cell] = gem);
            }
        }
    }

    /// Every legal sequence of so many swaps, and whether it wins.
    pub(crate) fn sequences(length: usize) -> Vec<(Swaps, bool)> {
        let pairs = (0..16).flat_map(|cell| [(cell, cell + 1), (cell, cell + 4)]);
        let pairs: Swaps = pairs.filter(|&(a, b)| b < 16 && (a / 4 == b / 4 || a % 4 == b % 4)).collect();
        let mut lines = vec![(Swaps::new(), START, 0)];
        for _ in 0..length {
            let mut longer = Vec::new();
            for (swaps, grid, cleared) in lines.into_iter().filter(|line| line.2 < GOAL) {
                for &(first, second) in &pairs {
                    if let Some((grid, cleared)) = swap(grid, cleared, first, second) {
                        longer.push(([&swaps[..], &[(first, second)]].concat(), grid, cleared));
                    }
                }
            }
            lines = longer;
        }
        lines.into_iter().map(|(swaps, _, cleared)| (swaps, cleared >= GOAL)).collect()
    }
}

const ROUTE: [(usize, usize); 3] = [(10, 11), (11, 15), (5, 6)];

fn start() -> Game {
    Game::new(&Level::builtin("jewel-match").unwrap(), 0).unwrap()
}

fn board(game: &Game) -> String {
    game.state().board.iter().map(|row| row.replace(' ', "")).collect::<Vec<_>>().join(" ")
}

/// The engine's legal sequences of so many swaps, with the games that they reach.
fn sequences(length: usize) -> Vec<(separate::Swaps, Game)> {
    let Some(shorter) = length.checked_sub(1) else { return vec![(vec![], start())] };
    let mut lines = Vec::new();
    for (swaps, game) in sequences(shorter) {
        for mv in game.legal_moves() {
            let Move::Swap(first, second) = mv else { panic!("{mv} is no swap") };
            let mut next = game.clone();
            next.play(mv).unwrap();
            lines.push(([&swaps[..], &[(first, second)]].concat(), next));
        }
    }
    lines
}

#[test]
fn the_start_has_four_gems_of_each_kind_and_one_move() {
    let game = start();
    assert_eq!(board(&game), "RSRS ETRT ESER TTES");
    assert_eq!(['R', 'S', 'E', 'T'].map(|gem| board(&game).matches(gem).count()), [4; 4]);
    assert_eq!(game.legal_moves(), [Move::Swap(10, 11)]);
}

#[test]
fn the_separate_search_finds_one_win_among_sixteen_sequences() {
    let by_length = [1, 2, 3].map(separate::sequences);
    assert_eq!(by_length.each_ref().map(Vec::len), [1, 2, 13]);
    let wins: Vec<_> = by_length.concat().into_iter().filter(|&(_, wins)| wins).collect();
    assert_eq!(wins, [(ROUTE.to_vec(), true)]);
}

#[test]
fn the_engine_has_the_same_sequences_and_wins() {
    for length in 1..=5 {
        let lines = sequences(length).into_iter().map(|(swaps, game)| (swaps, game.status() == Status::Won));
        assert_eq!(lines.collect::<Vec<_>>(), separate::sequences(length));
    }
}

#[test]
fn the_solver_proves_the_route_the_only_shortest() {
    let solution = solve(&start(), &Options::default(), |_| true).unwrap();
    assert_eq!(solution.route.unwrap(), ROUTE.map(|(first, second)| Move::Swap(first, second)));
    assert_eq!((solution.moves, solution.routes, solution.states), (Some(3), Some(1), 16));
}

#[test]
fn the_route_clears_what_is_recorded() {
    let steps = [
        (vec![vec![2, 6, 10]], "RSTS ETRT ESSE TTES", 3),
        (vec![vec![9, 10, 11]], "RESR ESTS ETRT TTEE", 6),
        (vec![vec![5, 9, 13], vec![13, 14, 15]], "RRTE ESSR EESS TTRT", 12),
    ];
    let mut game = start();
    for ((first, second), (waves, after, gems)) in ROUTE.into_iter().zip(steps) {
        let mut cleared: Vec<Vec<usize>> = Vec::new();
        for event in game.play_with_events(Move::Swap(first, second)).unwrap() {
            match event {
                Event::Wave { .. } => cleared.push(vec![]),
                Event::Remove { cell, .. } => cleared.last_mut().unwrap().push(cell),
                _ => {}
            }
        }
        cleared.iter_mut().for_each(|cells| cells.sort());
        assert_eq!((cleared, &board(&game)[..]), (waves, after));
        assert_eq!((game.cleared(), game.refilled()), (gems, gems));
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn every_win_scores_exactly_1000_and_the_board_stays_full() {
    let games: Vec<Game> = (1..=4).flat_map(sequences).map(|(_, game)| game).collect();
    assert!(games.iter().any(|game| game.status() == Status::Won && game.moves() == 4));
    for game in games {
        assert_eq!(game.score(), if game.status() == Status::Won { 1000 } else { 0 });
        assert!((0..16).all(|cell| game.cell(cell).gem().is_some()));
    }
}

#[test]
fn with_an_empty_queue_the_first_move_is_a_mistake_that_changes_nothing() {
    let mut setup = start().level().setup().clone();
    setup.refill = Refill::Queue { gems: vec![], repeat: 1 };
    let mut game = Game::new(&Level::new(setup).unwrap(), 0).unwrap();
    let mut expected = game.state();
    expected.mistakes = 1;
    assert_eq!(game.play(Move::Swap(10, 11)), Err(Refusal::RefillExhausted));
    assert_eq!(game.state(), expected);
}
