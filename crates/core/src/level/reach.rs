//! Which cells could ever be refilled or hit.
//!
//! This is an upper bound from the board's shape alone, blind to colours. So what it rules out is sure.

use crate::{Cell, Mode, Refill, Setup, Specials};

pub(super) struct Reach<'a> {
    setup: &'a Setup,
    has_specials: bool,
    cells: Vec<Hope>,
}

/// What may come true of a cell in some game.
#[derive(Clone, Copy, Default, PartialEq)]
struct Hope {
    /// Pieces can come and go: it is no hole, and any crate or chain on it can be broken.
    open: bool,
    gem: bool,
    refilled: bool,
    matched: bool,
    hit: bool,
}

impl<'a> Reach<'a> {
    pub(super) fn of(setup: &'a Setup) -> Reach<'a> {
        let has_specials = setup.specials != Specials::NONE
            || setup.board.iter().any(|cell| matches!(cell, Cell::Special(_)));
        let mut reach = Reach { setup, has_specials, cells: vec![Hope::default(); setup.board.len()] };
        // Hopes only grow, so this ends.
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for cell in (0..setup.board.len()).filter(|&cell| setup.board[cell] != Cell::Hole) {
                let hope = reach.hope(cell);
                has_grown |= std::mem::replace(&mut reach.cells[cell], hope) != hope;
            }
        }
        reach
    }

    pub(super) fn is_refilled(&self, cell: usize) -> bool {
        self.cells[cell].refilled
    }

    pub(super) fn can_be_hit(&self, cell: usize) -> bool {
        self.cells[cell].hit
    }

    /// The hope for the cell so many columns right of `cell` and rows below it; none off the board.
    fn at(&self, cell: usize, (right, down): (isize, isize)) -> Hope {
        let Setup { width, height, .. } = *self.setup;
        let column = (cell % width).checked_add_signed(right).filter(|&column| column < width);
        let row = (cell / width).checked_add_signed(down).filter(|&row| row < height);
        row.zip(column).map(|(row, column)| self.cells[row * width + column]).unwrap_or_default()
    }

    fn hope(&self, cell: usize) -> Hope {
        let setup = self.setup;
        let written = setup.board[cell];
        let neighbours = [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|step| self.at(cell, step));
        let known = self.cells[cell];
        let open = !written.is_fixed() || known.hit;

        let mut column_above = (cell % setup.width..cell).step_by(setup.width).rev();
        let above =
            column_above.find(|&above| setup.board[above] != Cell::Hole).map(|above| self.cells[above]);
        let diagonals = [(-1, -1), (1, -1)].map(|step| self.at(cell, step));
        let sources = || above.iter().chain(diagonals.iter().filter(|_| setup.slide));
        let is_top = above.is_none() && setup.refill != Refill::None;
        let refilled = open && (is_top || sources().any(|source| source.refilled));

        let moves_sideways = setup.mode == Mode::Swap || setup.collapse;
        let suppliers = sources().chain(neighbours.iter().filter(|_| moves_sideways));
        let gem = written.gem().is_some()
            || matches!(written, Cell::Undealt | Cell::UndealtChained)
            || refilled
            || open && { suppliers }.any(|supplier| supplier.open && supplier.gem);

        let has_partners = match setup.mode {
            Mode::Tap => neighbours.iter().any(|neighbour| neighbour.gem),
            Mode::Swap => [(-2, -1), (-1, 1), (1, 2)].into_iter().any(|(near, far)| {
                self.at(cell, (near, 0)).gem && self.at(cell, (far, 0)).gem
                    || self.at(cell, (0, near)).gem && self.at(cell, (0, far)).gem
            }),
        };
        let matched = gem && has_partners;
        let is_cracked =
            matches!(written, Cell::Crate(_)) && neighbours.iter().any(|neighbour| neighbour.matched);
        Hope { open, gem, refilled, matched, hit: self.has_specials || matched || is_cracked }
    }
}
