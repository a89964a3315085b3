//! Settling, and where new pieces come from.

use crate::board::Board;
use crate::cell::{Cell, Colour};
use crate::chance::Stream;
use crate::flow::Flow;
use crate::level::Refill;
use crate::moves::Refusal;
use crate::position::{Game, Gifts};

/// A cell that is in a shaft, and the entry that feeds it.
struct Place {
    at: usize,
    fed_by: Option<usize>,
}

impl<'a> Game<'a> {
    pub(crate) fn settle(&mut self) -> Result<(), Refusal> {
        let level = self.level;
        let shafts = shafts(&level.flow, &self.now.board);
        let places = in_chute_order(&level.flow, &shafts);
        loop {
            shafts.iter().for_each(|shaft| self.now.board.fall(shaft));
            for &Place { at, fed_by } in &places {
                if let (Some(refill), Some(entry), Cell::Empty) =
                    (&level.refill, fed_by, self.now.board.cells[at])
                {
                    self.now.board.cells[at] = self.new_piece(refill, entry)?;
                }
            }
            let board = &mut self.now.board;
            let mut hungry = places.iter().filter(|place| place.fed_by.is_none()).map(|place| place.at);
            match hungry.find_map(|to| Some((board.slider(&level.flow, to)?, to))) {
                Some((from, to)) if level.slide => board.cells.swap(from, to),
                _ => break,
            }
        }
        if level.collapse {
            self.now.board.collapse();
        }
        Ok(())
    }

    fn new_piece(&mut self, refill: &Refill, entry: usize) -> Result<Cell<'a>, Refusal> {
        let piece = match (0..self.level.spawn.len()).find(|&rule| self.spawns(rule, entry)) {
            Some(rule) => {
                self.now.gifts[rule] =
                    Gifts { total: self.now.gifts[rule].total + 1, last_move: self.move_number };
                self.choose_token(std::slice::from_ref(&self.level.spawn[rule].piece))
            }
            None => Cell::ToDeal { chained: false },
        };
        Ok(if piece.needs_colour() { piece.coloured(self.next_gem(refill)?) } else { piece })
    }

    fn spawns(&mut self, rule: usize, entry: usize) -> bool {
        let (rule, gifts) = (&self.level.spawn[rule], &self.now.gifts[rule]);
        let name = self.level.cell(&rule.piece).name();
        let on_board = self.now.board.cells.iter().filter(|cell| cell.name() == name);
        rule.at.as_ref().is_none_or(|entries| entries.contains(&entry))
            && rule.total.is_none_or(|total| gifts.total < total)
            && rule.max.is_none_or(|max| on_board.count() < max)
            && rule.every.is_none_or(|every| self.move_number >= gifts.last_move + every)
            && rule.chance.is_none_or(|chance| self.now.choices.choose(&Vec::from_iter(0..100)) < chance)
    }

    fn next_gem(&mut self, refill: &Refill) -> Result<Colour, Refusal> {
        let so_far = self.now.refilled;
        self.now.refilled += 1;
        if so_far < refill.queue.len() as u64 * refill.repeat {
            Ok(refill.queue[so_far as usize % refill.queue.len()])
        } else if refill.then_random {
            Ok(Stream { seed: self.seed, number: 1, draws: so_far }.pick(&self.level.weighted_palette))
        } else {
            Err("refill_exhausted")
        }
    }
}

/// The shafts in chute order, but each from its first cell to its last.
fn shafts(flow: &Flow, board: &Board) -> Vec<Vec<usize>> {
    let open =
        |&from: &usize, &to: &usize| !board.wall_between(from, to) || flow.portals.contains(&(from, to));
    let mut shafts = Vec::new();
    for chute in &flow.chutes {
        for stretch in chute.rsplit(|&at| board.top(at).is_fixed()) {
            shafts.extend(stretch.chunk_by(open).rev().map(Vec::from));
        }
    }
    shafts
}

fn in_chute_order(flow: &Flow, shafts: &[Vec<usize>]) -> Vec<Place> {
    let mut places = Vec::new();
    for shaft in shafts {
        for (depth, &at) in shaft.iter().enumerate().rev() {
            let fed_by = shaft[..=depth].iter().copied().rfind(|cell| flow.entries.contains(cell));
            places.push(Place { at, fed_by });
        }
    }
    places
}

impl Board<'_> {
    fn fall(&mut self, shaft: &[usize]) {
        let mut pieces: Vec<Cell> =
            shaft.iter().map(|&at| self.cells[at]).filter(|cell| cell.is_loose()).collect();
        for &at in shaft.iter().rev() {
            self.cells[at] = pieces.pop().unwrap_or(Cell::Empty);
        }
    }

    /// The cell whose piece would slide into this one.
    fn slider(&self, flow: &Flow, to: usize) -> Option<usize> {
        if self.cells[to] != Cell::Empty {
            return None;
        }
        let (down, right) = flow.gravity[to];
        let behind = self.grid.step(to, (-down, -right))?;
        let slides_from = |aside| {
            let (from, next_to) = (self.grid.step(behind, aside)?, self.grid.step(to, aside)?);
            let open_by = |corner| !self.wall_between(from, corner) && !self.wall_between(corner, to);
            let slides = self.top(from).is_loose()
                && flow.gravity[from] == flow.gravity[to]
                && (open_by(behind) || open_by(next_to))
                && flow.turns_ahead(to) <= flow.turns_ahead(from);
            slides.then_some(from)
        };
        let both: Vec<usize> = [(right, down), (-right, -down)].into_iter().filter_map(slides_from).collect();
        self.grid.first_in_fill_order(&both)
    }

    fn collapse(&mut self) {
        let mut next_free = 0;
        for column in 0..self.grid.width {
            if self.grid.bottom_up(column).any(|at| self.cells[at] != Cell::Empty) {
                for (from, to) in self.grid.bottom_up(column).zip(self.grid.bottom_up(next_free)) {
                    self.cells.swap(from, to);
                }
                next_free += 1;
            }
        }
    }
}
