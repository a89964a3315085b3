//! A wave's first step: collecting its hits, on the board as it stands.

use std::collections::BTreeSet;

use crate::blast::Blast;
use crate::board::{Board, Step};
use crate::cell::{Cell, Colour, Thing, letter};
use crate::kind::{Class, Role};
use crate::matches::Match;

#[derive(Default)]
pub(crate) struct Hits<'a> {
    pub(crate) matched: BTreeSet<usize>,
    pub(crate) blasted: BTreeSet<usize>,
    beside: BTreeSet<(usize, Colour)>,
    /// The cells of all that has fired, and of the specials among those that fired in a combo.
    fired: BTreeSet<usize>,
    pub(crate) combined: BTreeSet<usize>,
    /// The seekers that have yet to fly: those that carry a special's blast, and how many others.
    pub(crate) carrying: Vec<Thing<'a>>,
    pub(crate) seekers: u64,
}

impl<'a> Hits<'a> {
    pub(crate) fn add_matches(&mut self, board: &Board, matches: &[Match]) {
        for found in matches {
            self.matched.extend(&found.cells);
            self.add_beside(board, &found.cells, found.colour);
        }
    }

    fn add_beside(&mut self, board: &Board, cells: &[usize], colour: Colour) {
        self.beside.extend(cells.iter().flat_map(|&at| board.beside(at)).map(|at| (at, colour)));
    }

    pub(crate) fn is_matched_or_blasted(&self, at: usize) -> bool {
        self.matched.contains(&at) || self.blasted.contains(&at)
    }

    pub(crate) fn strike(&self, board: &Board, at: usize) -> bool {
        let mut beside = (0..8).filter(|&colour| self.beside.contains(&(at, colour)));
        match board.top(at) {
            Cell::Crate(_) => beside.next().is_some() || self.blasted.contains(&at),
            Cell::Of(Thing { kind, .. }) if kind.role != Role::Special => {
                self.matched.contains(&at)
                    || (self.blasted.contains(&at) && kind.is_hit_by("blast"))
                    || beside.any(|colour| kind.is_hit_by("match") || kind.is_hit_by(letter(colour)))
            }
            Cell::Gem(_) | Cell::Chained(_) | Cell::Of(_) => self.is_matched_or_blasted(at),
            _ => false,
        }
    }

    /// How many cells of the piece here are struck.
    pub(crate) fn strikes_on_piece(&self, board: &Board, at: usize) -> u64 {
        let struck = |&part: &usize| board.covers[part].is_none() && self.strike(board, part);
        board.cells_of(at).into_iter().filter(struck).count() as u64
    }

    /// Struck specials and pieces fire, each once, until no more do.
    pub(crate) fn set_off(&mut self, board: &Board<'a>) {
        while let Some(at) =
            (0..board.cells.len()).find(|&at| !self.fired.contains(&at) && self.sets_off(board, at))
        {
            self.fire_singly(board, at, None);
        }
    }

    fn sets_off(&self, board: &Board, at: usize) -> bool {
        let Cell::Of(thing) = board.cells[at] else { return false };
        let can_fire = thing.kind.role == Role::Special || thing.kind.blast.is_some() || thing.kind.seeks > 0;
        can_fire && self.strikes_on_piece(board, at) >= if thing.kind.endless { 1 } else { thing.layers() }
    }

    pub(crate) fn fire_singly(&mut self, board: &Board<'a>, at: usize, swapped_with: Option<Colour>) {
        let thing = board.cells[at].thing().expect("only things of a kind fire");
        for part in board.cells_of(at) {
            self.fired.insert(part);
            self.blast(board, thing, part);
        }
        self.seekers += thing.kind.seeks;
        if thing.kind.class() == Class::Prism {
            let colour = swapped_with.unwrap_or_else(|| board.commonest());
            self.blasted.extend(board.gems_of(colour));
            self.add_beside(board, &board.gems_of(colour), colour);
        }
    }

    pub(crate) fn fire_combo(&mut self, board: &Board<'a>, centre: usize, partner: usize) {
        for set in [&mut self.fired, &mut self.combined, &mut self.blasted] {
            set.extend([centre, partner]);
        }
        let mut pair =
            [centre, partner].map(|at| board.cells[at].thing().expect("a combo is of two specials"));
        pair.sort_by_key(|special| special.kind.class());
        let [weaker, stronger] = pair;
        match (stronger.kind.class(), weaker.kind.class()) {
            (Class::Prism, Class::Prism) => self.blasted.extend(0..board.cells.len()),
            (Class::Prism, _) => {
                for gem in board.gems_of(weaker.colour.unwrap_or_else(|| board.commonest())) {
                    self.fire_from(board, weaker, gem);
                }
            }
            (Class::Seeker, Class::Seeker) => {
                pair.into_iter().for_each(|one| self.fire_from(board, one, centre))
            }
            (_, Class::Seeker) => {
                self.blast(board, weaker, centre);
                self.carrying = vec![stronger; weaker.kind.seeks as usize];
            }
            classes => {
                self.blasted.extend(match classes {
                    (Class::Bomb, Class::Bomb) => within(board, centre, 4),
                    (Class::Bomb, _) => rows_and_columns(board, centre, 1),
                    _ => rows_and_columns(board, centre, 0),
                });
                pair.into_iter().for_each(|one| self.blast(board, one, centre));
            }
        }
    }

    fn fire_from(&mut self, board: &Board, special: Thing, from: usize) {
        self.blast(board, special, from);
        self.seekers += special.kind.seeks;
    }

    /// Blasts a cell, and what the thing's blast hits from there.
    pub(crate) fn blast(&mut self, board: &Board, thing: Thing, from: usize) {
        let (row, column) = ([(0, -1), (0, 1)], [(-1, 0), (1, 0)]);
        self.blasted.insert(from);
        self.blasted.extend(match &thing.kind.blast {
            Some(Blast::Line) if thing.direction == Some('-') => rays(board, from, &row),
            Some(Blast::Line) => rays(board, from, &column),
            Some(Blast::Cross) => rays(board, from, &[row, column].concat()),
            Some(Blast::All) => board.grid.select(|_| true),
            Some(Blast::Steps(steps)) => within(board, from, *steps),
            Some(Blast::Offsets(steps)) => {
                steps.iter().filter_map(|&step| board.grid.step(from, step)).collect()
            }
            Some(Blast::Prism) | None => vec![],
        });
    }
}

fn rays(board: &Board, from: usize, directions: &[Step]) -> Vec<usize> {
    let mut reached = Vec::new();
    for &direction in directions {
        for at in board.grid.ray(from, direction) {
            reached.push(at);
            if board.cells[at].is(|kind| kind.stops) {
                break;
            }
        }
    }
    reached
}

fn within(board: &Board, centre: usize, steps: usize) -> Vec<usize> {
    let grid = board.grid;
    grid.select(|at| {
        grid.row(at).abs_diff(grid.row(centre)) + grid.column(at).abs_diff(grid.column(centre)) <= steps
    })
}

fn rows_and_columns(board: &Board, centre: usize, reach: usize) -> Vec<usize> {
    let grid = board.grid;
    grid.select(|at| {
        grid.row(at).abs_diff(grid.row(centre)).min(grid.column(at).abs_diff(grid.column(centre))) <= reach
    })
}
