//! Sections 5 and 6: what specials hit, and the waves of a move.

use std::collections::BTreeSet;

use crate::board::{Board, Cell, Colour};
use crate::game::Game;
use crate::level::Level;
use crate::matches::{Match, group_match, line_matches};
use crate::moves::{Move, Refusal};

/// The specials that the move itself fired, and all that they hit.
#[derive(Default)]
struct Fired {
    specials: Vec<usize>,
    hits: Vec<usize>,
}

impl Game<'_> {
    /// Plays a move that has passed the first six checks, and counts its waves.
    pub(crate) fn cascade(&mut self, mv: Move) -> Result<u32, Refusal> {
        let board = &mut self.now.board;
        let (matches, fired) = match mv {
            Move::Swap(from, to) => {
                board.cells.swap(from, to);
                (line_matches(self.level, board, &[from, to]), fired_by_swap(board, from, to))
            }
            Move::Tap(at) => match group_match(self.level, board, at) {
                Some(group) => (vec![group], Fired::default()),
                None => (vec![], fired_by_tap(self.level, board, at)),
            },
        };
        self.wave(1, &matches, fired)?;
        let mut waves = 1;
        loop {
            let matches = line_matches(self.level, &self.now.board, &[]);
            if matches.is_empty() && self.now.board.coins_on_floors().is_empty() {
                return Ok(waves);
            }
            if waves == 1000 {
                return Err("endless_cascade");
            }
            waves += 1;
            self.wave(waves, &matches, Fired::default())?;
        }
    }

    fn wave(&mut self, number: u32, matches: &[Match], fired: Fired) -> Result<(), Refusal> {
        let mut gems: u64 = 0;
        for at in hit_cells(&self.now.board, matches, fired) {
            if let Some(colour) = self.hit(at) {
                self.now.cleared[colour as usize] += 1;
                gems += 1;
            }
        }
        for at in self.now.board.coins_on_floors() {
            self.now.board.cells[at] = Cell::Empty;
        }
        for (at, special) in matches.iter().filter_map(|found| found.makes) {
            self.now.board.cells[at] = special;
        }
        let score = &self.level.score;
        let counted = if score.curve == "square" { gems.saturating_sub(2).pow(2) } else { gems };
        self.add_score(score.gem * counted * if score.cascade { number.into() } else { 1 });
        self.settle()
    }

    /// Applies one hit, and gives the colour of the gem that it cleared, if any.
    fn hit(&mut self, at: usize) -> Option<Colour> {
        let before = self.now.board.cells[at];
        self.now.board.cells[at] = match before {
            Cell::Crate(1) => Cell::Empty,
            Cell::Crate(layers) => Cell::Crate(layers - 1),
            Cell::Chained(colour) => Cell::Gem(colour),
            Cell::Hole | Cell::Coin => before,
            _ => Cell::Empty,
        };
        if before.is_fixed() {
            return None;
        }
        self.now.ice[at] = self.now.ice[at].saturating_sub(1);
        before.colour()
    }
}

fn hit_cells(board: &Board, matches: &[Match], fired: Fired) -> BTreeSet<usize> {
    let mut hit = BTreeSet::new();
    for found in matches {
        hit.extend(&found.cells);
        hit.extend(board.crates_beside(&found.cells));
    }
    hit.extend(&fired.specials);
    hit.extend(fired.hits);
    let mut spent = fired.specials;
    while let Some(&at) = hit.iter().find(|&at: &&usize| board.cells[*at].is_special() && !spent.contains(at))
    {
        spent.push(at);
        hit.extend(single_hits(board, board.cells[at], at, None));
    }
    hit
}

/// `board` already has the two cells swapped.
fn fired_by_swap(board: &Board, from: usize, to: usize) -> Fired {
    let single = |at: usize, other: usize| Fired {
        specials: vec![at],
        hits: single_hits(board, board.cells[at], at, board.cells[other].colour()),
    };
    match (board.cells[from].is_special(), board.cells[to].is_special()) {
        (true, true) => combo(board, to, from),
        (true, false) => single(from, to),
        (false, true) => single(to, from),
        (false, false) => Fired::default(),
    }
}

fn fired_by_tap(level: &Level, board: &Board, at: usize) -> Fired {
    let strongest_first: [&[Cell]; 3] =
        [&[Cell::Prism], &[Cell::Bomb], &[Cell::RowRocket, Cell::ColumnRocket]];
    let partner = strongest_first.into_iter().find_map(|kinds| {
        let mut beside = board.neighbours(at);
        beside.retain(|&next| kinds.contains(&board.cells[next]));
        board.first_in_fill_order(&beside)
    });
    match partner {
        Some(partner) if level.tap_mode => combo(board, at, partner),
        _ => Fired { specials: vec![at], hits: single_hits(board, board.cells[at], at, None) },
    }
}

fn single_hits(board: &Board, special: Cell, from: usize, swapped_with: Option<Colour>) -> Vec<usize> {
    match special {
        Cell::RowRocket => board.select(|at| board.row(at) == board.row(from)),
        Cell::ColumnRocket => board.select(|at| board.column(at) == board.column(from)),
        Cell::Bomb => within(board, from, 2),
        Cell::Prism => {
            let gems = board.gems_of(swapped_with.unwrap_or_else(|| commonest(board)));
            [board.crates_beside(&gems), gems].concat()
        }
        _ => unreachable!("only specials fire"),
    }
}

fn combo(board: &Board, centre: usize, partner: usize) -> Fired {
    let cross = |reach: usize| {
        board.select(|at| {
            board.row(at).abs_diff(board.row(centre)) <= reach
                || board.column(at).abs_diff(board.column(centre)) <= reach
        })
    };
    let hits = match (board.cells[centre], board.cells[partner]) {
        (Cell::Prism, Cell::Prism) => board.select(|_| true),
        (Cell::Prism, other) | (other, Cell::Prism) => {
            let gems = board.gems_of(commonest(board));
            gems.into_iter().flat_map(|gem| single_hits(board, other, gem, None)).collect()
        }
        (Cell::Bomb, Cell::Bomb) => within(board, centre, 4),
        (Cell::Bomb, _) | (_, Cell::Bomb) => cross(1),
        _ => cross(0),
    };
    Fired { specials: vec![centre, partner], hits }
}

fn within(board: &Board, from: usize, steps: usize) -> Vec<usize> {
    board.select(|at| {
        board.row(at).abs_diff(board.row(from)) + board.column(at).abs_diff(board.column(from)) <= steps
    })
}

fn commonest(board: &Board) -> Colour {
    let mut best = 0;
    for colour in 1..8 {
        if board.gems_of(colour).len() > board.gems_of(best).len() {
            best = colour;
        }
    }
    best
}
