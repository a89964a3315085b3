//! Portals, entries, exits, walls, belts and spawn rules that do not fit the board.

use std::mem::replace;

use super::tokens::{self, Place};
use crate::chutes::Chutes;
use crate::level::problem::{Problem, ProblemKind, place};
use crate::{Cell, Setup, Spawn};

const MAX_WALL_LAYERS: u8 = 9;

/// Gives the chutes, if the flow is sound enough to have them.
pub(super) fn check(setup: &Setup, found: &mut Vec<Problem>) -> Option<Chutes> {
    let before = found.len();
    let mut check = Check { setup, found, key: "", index: 0 };
    check.portals();
    for (key, cells) in [("flow.entries", &setup.flow.entries), ("flow.exits", &setup.flow.exits)] {
        for (index, &cell) in cells.iter().flatten().enumerate() {
            check.are_cells(key, index, &[cell]);
        }
    }
    let chutes = if check.found.len() == before { check.chutes() } else { None };
    check.walls();
    check.belts();
    check.spawn(chutes.as_ref());
    chutes
}

struct Check<'a> {
    setup: &'a Setup,
    found: &'a mut Vec<Problem>,
    /// The list, and the item of it, that is being checked.
    key: &'static str,
    index: usize,
}

impl Check<'_> {
    fn report(&mut self, message: String, help: &str, cells: &[usize]) {
        let problem = Problem::about(self.key, message).help(help).on(cells.to_vec());
        self.found.push(problem.within(&self.index).of_kind(ProblemKind::Flow));
    }

    /// `cell 10 (row 2, column 3)`
    fn name(&self, cell: usize) -> String {
        format!("cell {cell} ({})", place(cell, self.setup.width))
    }

    /// Turns to an item of a list, and says whether all that it names are cells of the board.
    fn are_cells(&mut self, key: &'static str, index: usize, cells: &[usize]) -> bool {
        (self.key, self.index) = (key, index);
        let board = &self.setup.board;
        let Some(&cell) = cells.iter().find(|&&cell| board.get(cell).is_none_or(|&cell| cell == Cell::Hole))
        else {
            return true;
        };
        let help = format!("cells are numbered from 0 to {}, row by row, holes included", board.len() - 1);
        if cell < board.len() {
            self.report(format!("`{key}` names {}, which is a hole", self.name(cell)), &help, &[cell]);
        } else {
            self.report(format!("`{key}` names cell {cell}, which is off the board"), &help, &[]);
        }
        false
    }

    fn portals(&mut self) {
        let mut is_taken = vec![[false; 2]; self.setup.board.len()];
        for (index, &(from, to)) in self.setup.flow.portals.iter().enumerate() {
            if !self.are_cells("flow.portals", index, &[from, to]) {
                continue;
            }
            for (end, (cell, verb)) in [(from, "start"), (to, "end")].into_iter().enumerate() {
                if replace(&mut is_taken[cell][end], true) {
                    self.report(format!("two portals {verb} at {}", self.name(cell)), "keep one", &[cell]);
                }
            }
        }
    }

    fn chutes(&mut self) -> Option<Chutes> {
        let ring = match Chutes::link(self.setup) {
            Ok(chutes) => return Some(chutes),
            Err(ring) => ring,
        };
        let message = format!("pieces would fall for ever, in a ring through {}", self.name(ring[0]));
        let problem = match self.setup.flow.portals.iter().position(|(from, _)| ring.contains(from)) {
            Some(index) => Problem::about("flow.portals", message)
                .within(&index)
                .help("lead this portal elsewhere; a belt can carry pieces round"),
            None => Problem::about("flow.gravity", message)
                .help("turn one of its cells another way; a belt can carry pieces round"),
        };
        self.found.push(problem.on(ring).of_kind(ProblemKind::Flow));
        None
    }

    fn walls(&mut self) {
        let width = self.setup.width;
        // For each cell, whether a wall stands on its right, and below it.
        let mut is_taken = vec![[false; 2]; self.setup.board.len()];
        for (index, wall) in self.setup.flow.walls.iter().enumerate() {
            let (low, high) = wall.cells;
            if !self.are_cells("flow.walls", index, &[low, high]) {
                continue;
            }
            let is_below = high == low + width;
            let (fault, help) = if !is_below && (high != low + 1 || high % width == 0) {
                (
                    "is not between neighbours",
                    format!("name two cells that share an edge; the one below is {width} higher"),
                )
            } else if wall.layers.is_some_and(|layers| !(1..=MAX_WALL_LAYERS).contains(&layers)) {
                ("cannot have these layers", "give it 1 to 9, or none to have it stand for good".to_owned())
            } else if replace(&mut is_taken[low][usize::from(is_below)], true) {
                ("is the second on its edge", "keep one".to_owned())
            } else {
                continue;
            };
            self.report(format!("the wall `{wall}` {fault}"), &help, &[low, high]);
        }
    }

    fn belts(&mut self) {
        let setup = self.setup;
        let mut is_taken = vec![false; setup.board.len()];
        let is_large = |cell: usize| {
            setup.catalogue().kind_of(setup.board[cell]).is_some_and(|kind| kind.size != (1, 1))
        };
        for (index, belt) in setup.flow.belts.iter().enumerate() {
            if !self.are_cells("flow.belts", index, belt) {
                continue;
            }
            if belt.len() < 2 {
                self.report("this belt is too short".to_owned(), "list two or more cells", belt);
            } else if let Some(&cell) = belt.iter().find(|&&cell| replace(&mut is_taken[cell], true)) {
                let help = "name each cell once; a belt's last cell passes to its first by itself";
                self.report(format!("{} is on a belt twice", self.name(cell)), help, &[cell]);
            } else if let Some(&cell) = belt.iter().find(|&&cell| is_large(cell)) {
                let message = format!("a belt cannot carry the large piece in {}", self.name(cell));
                self.report(message, "lead the belt round it", &[cell]);
            }
        }
    }

    fn spawn(&mut self, chutes: Option<&Chutes>) {
        for (index, rule) in self.setup.spawn.iter().enumerate() {
            let problem = |message| Problem::about("spawn", message).within(&index);
            if index == Spawn::MAX_PER_LEVEL {
                return self.found.push(
                    problem("`spawn` has more than 16 rules".to_owned()).help("join some: `at` takes a list"),
                );
            }
            if let Some((why, help)) = tokens::objection(&self.setup.kinds, rule.piece, Place::Spawn) {
                let problem = problem(format!("`spawn` cannot give `{}`: {why}", rule.piece));
                self.found.push(problem.help(help).within(&"piece").of_kind(ProblemKind::Kinds));
            }
            let Some(Chutes { entries, .. }) = chutes else { continue };
            if let Some((item, &cell)) =
                rule.at.iter().flatten().enumerate().find(|(_, cell)| !entries.contains(cell))
            {
                let is_on_board = cell < self.setup.board.len();
                let name = if is_on_board { self.name(cell) } else { format!("cell {cell}") };
                let problem =
                    problem(format!("`at` names {name}, which is no entry")).within(&"at").within(&item);
                let problem =
                    problem.help(format!("the entries are {entries:?}; `flow.entries` can name others"));
                self.found
                    .push(problem.on(Vec::from_iter(is_on_board.then_some(cell))).of_kind(ProblemKind::Flow));
            }
        }
    }
}
