//! Section 6: settling.

use crate::board::{Board, Cell, Colour};
use crate::chance::Stream;
use crate::game::Game;
use crate::level::Refill;
use crate::moves::Refusal;

impl Game<'_> {
    pub(crate) fn settle(&mut self) -> Result<(), Refusal> {
        loop {
            self.now.board.fall();
            self.refill()?;
            if !(self.level.slide && self.now.board.slide_one()) {
                break;
            }
        }
        if self.level.collapse {
            self.now.board.collapse();
        }
        Ok(())
    }

    fn refill(&mut self) -> Result<(), Refusal> {
        for at in self.now.board.fill_order() {
            if self.now.board.cells[at] == Cell::Empty
                && self.now.board.in_top_shaft(at)
                && let Some(colour) = self.new_gem()?
            {
                self.now.board.cells[at] = Cell::Gem(colour);
                self.now.refilled += 1;
            }
        }
        Ok(())
    }

    fn new_gem(&self) -> Result<Option<Colour>, Refusal> {
        let so_far = self.now.refilled;
        match &self.level.refill {
            Refill::None => Ok(None),
            Refill::Random => {
                Ok(Some(Stream { seed: self.seed, number: 1, draws: so_far }.pick(&self.level.palette)))
            }
            Refill::Queue { gems, repeat } if so_far < gems.len() as u64 * repeat => {
                Ok(Some(gems[so_far as usize % gems.len()]))
            }
            Refill::Queue { .. } => Err("refill_exhausted"),
        }
    }
}

impl Board {
    fn in_top_shaft(&self, at: usize) -> bool {
        (0..self.row(at)).all(|row| !self.cells[row * self.width + self.column(at)].is_fixed())
    }

    fn fall(&mut self) {
        for column in 0..self.width {
            let before = self.cells.clone();
            let mut places = self.bottom_up(column);
            places.retain(|&at| before[at] != Cell::Hole);
            for shaft in places.split(|&at| before[at].is_fixed()) {
                let mut pieces = shaft.iter().map(|&at| before[at]).filter(|cell| cell.is_loose());
                for &at in shaft {
                    self.cells[at] = pieces.next().unwrap_or(Cell::Empty);
                }
            }
        }
    }

    fn slide_one(&mut self) -> bool {
        for at in self.fill_order() {
            if self.cells[at] != Cell::Empty || self.in_top_shaft(at) {
                continue;
            }
            for from in [self.step(at, -1, -1), self.step(at, -1, 1)].into_iter().flatten() {
                if self.cells[from].is_loose() {
                    self.cells.swap(from, at);
                    return true;
                }
            }
        }
        false
    }

    fn collapse(&mut self) {
        let mut next_free = 0;
        for column in 0..self.width {
            if self.bottom_up(column).into_iter().any(|at| self.cells[at] != Cell::Empty) {
                for (from, to) in self.bottom_up(column).into_iter().zip(self.bottom_up(next_free)) {
                    self.cells.swap(from, to);
                }
                next_free += 1;
            }
        }
    }
}
