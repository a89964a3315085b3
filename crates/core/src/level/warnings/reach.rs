//! Which cells could ever be refilled or hit.
//!
//! This is an upper bound from the board's shape alone, blind to colours. So what it rules out is sure.

use crate::chutes::{Chutes, offset};
use crate::{Cell, Kind, Match, Mode, Refill, Role, Setup, Wall};

pub(super) struct Reach<'a> {
    setup: &'a Setup,
    entries: &'a [usize],
    has_blasts: bool,
    /// For each cell, those from which a piece can fall, slide or ride into it.
    sources: Vec<Vec<usize>>,
    is_on_belt: Vec<bool>,
    cells: Vec<Hope>,
}

/// What may come true of a cell in some game.
#[derive(Clone, Copy, Default, PartialEq)]
struct Hope {
    /// Pieces can come and go: it is no hole, and whatever is fixed on it can be broken.
    open: bool,
    gem: bool,
    refilled: bool,
    matched: bool,
}

impl<'a> Reach<'a> {
    pub(super) fn of(setup: &'a Setup, chutes: &'a Chutes, has_blasts: bool) -> Reach<'a> {
        let area = setup.board.len();
        let (mut sources, mut is_on_belt) = (vec![Vec::new(); area], vec![false; area]);
        for link in chutes.chutes.iter().flat_map(|chute| chute.windows(2)) {
            let (from, to) = (link[0], link[1]);
            if !setup.flow.walls.contains(&Wall::new(from, to, None))
                || setup.flow.portals.contains(&(from, to))
            {
                sources[to].push(from);
            }
        }
        for cell in (0..area).filter(|_| setup.slide) {
            let (right, down) = setup.flow.gravity_at(cell).step();
            let corners = [(down - right, right - down), (-down - right, -right - down)];
            sources[cell].extend(corners.iter().filter_map(|&step| offset(setup, cell, step)));
        }
        for belt in &setup.flow.belts {
            for (index, &cell) in belt.iter().enumerate() {
                sources[belt[(index + 1) % belt.len()]].push(cell);
                is_on_belt[cell] = true;
            }
        }
        let cells = vec![Hope::default(); area];
        let mut reach = Reach { setup, entries: &chutes.entries, has_blasts, sources, is_on_belt, cells };
        // Hopes only grow, so this ends.
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for cell in (0..area).filter(|&cell| setup.board[cell] != Cell::Hole) {
                let hope = reach.hope(cell);
                has_grown |= std::mem::replace(&mut reach.cells[cell], hope) != hope;
            }
        }
        reach
    }

    /// Whether nothing fixed is written on the cell, and yet no new piece can come to it.
    pub(super) fn is_dry(&self, cell: usize) -> bool {
        self.setup.board[cell] != Cell::Hole
            && self.fixed(cell).next().is_none()
            && !self.cells[cell].refilled
    }

    /// Whether something of this kind, written on this cell, could ever lose a layer.
    pub(super) fn can_lose(&self, kind: &Kind, cell: usize) -> bool {
        let (hits, may_move) = (kind.hits(), kind.loose || self.is_on_belt[cell] || kind.size != (1, 1));
        let is_matched = kind.colored || kind.matches || kind.role == Role::Ground;
        let is_near_match = may_move || self.neighbours(cell).iter().any(|neighbour| neighbour.matched);
        hits.blast && self.has_blasts
            || !hits.beside.is_empty() && is_near_match
            || is_matched && (may_move && kind.role != Role::Ground || self.cells[cell].matched)
            || kind.exits
            || kind.opened_by.is_some()
            || matches!(kind.role, Role::Special | Role::Edge)
    }

    /// The kinds of the cover and the fixed piece that are written on a cell.
    fn fixed(&self, cell: usize) -> impl Iterator<Item = &'a Kind> {
        let catalogue = self.setup.catalogue();
        let cover = self.setup.cover(cell).and_then(|cover| catalogue.kind_of(Cell::Token(cover)));
        cover.into_iter().chain(catalogue.kind_of(self.setup.board[cell]).filter(|kind| !kind.loose))
    }

    /// The hope for the cell so many columns right of `cell` and rows below it; none off the board.
    fn at(&self, cell: usize, step: (isize, isize)) -> Hope {
        offset(self.setup, cell, step).map(|cell| self.cells[cell]).unwrap_or_default()
    }

    fn neighbours(&self, cell: usize) -> [Hope; 4] {
        [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|step| self.at(cell, step))
    }

    fn hope(&self, cell: usize) -> Hope {
        let setup = self.setup;
        let neighbours = self.neighbours(cell);
        let open =
            self.is_on_belt[cell] || self.fixed(cell).all(|kind| !kind.endless && self.can_lose(kind, cell));

        let sources = || self.sources[cell].iter().map(|&source| self.cells[source]);
        let is_entry = self.entries.contains(&cell) && setup.refill != Refill::None;
        let refilled = open && (is_entry || sources().any(|source| source.refilled));

        let moves_sideways = setup.mode == Mode::Swap || setup.collapse;
        let mut suppliers = sources().chain(neighbours.into_iter().filter(|_| moves_sideways));
        let written = setup.catalogue().kind_of(setup.board[cell]);
        let gem = written.is_some_and(|kind| kind.colored || !kind.becomes.is_empty())
            || refilled
            || open && suppliers.any(|supplier| supplier.open && supplier.gem);

        let has_partners =
            if setup.mode == Mode::Tap || setup.makes.iter().any(|made| made.0 == Match::Square) {
                setup.min_group == 1 || neighbours.iter().any(|neighbour| neighbour.gem)
            } else {
                [(-2, -1), (-1, 1), (1, 2)].into_iter().any(|(near, far)| {
                    self.at(cell, (near, 0)).gem && self.at(cell, (far, 0)).gem
                        || self.at(cell, (0, near)).gem && self.at(cell, (0, far)).gem
                })
            };
        Hope { open, gem, refilled, matched: gem && has_partners }
    }
}
