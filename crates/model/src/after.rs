//! What follows a move's waves: the goal check, belts, fuses, spreading, the move limit and the stuck check.

use crate::cell::Cell;
use crate::deal::shuffle;
use crate::kind::{Kind, Role};
use crate::moves::{Refusal, legal_moves};
use crate::position::Game;

impl<'a> Game<'a> {
    pub(crate) fn after_move(&mut self) -> Result<(), Refusal> {
        self.now.moves += 1;
        if self.goal_check() {
            return Ok(());
        }
        if !self.level.flow.belts.is_empty() {
            self.move_belts();
            self.settle_and_run_waves()?;
            if self.goal_check() {
                return Ok(());
            }
        }
        if self.burn_fuses() {
            self.now.status = "exploded";
            return Ok(());
        }
        for kind in self.level.kinds.iter().filter(|kind| !kind.spreads.is_empty()) {
            if self.is_time_to_spread(kind) {
                self.spread(kind);
            }
        }
        if self.now.moves_left() == Some(0) {
            self.now.status = "out_of_moves";
        } else {
            self.stuck_check();
        }
        Ok(())
    }

    /// Says whether the game is won.
    pub(crate) fn goal_check(&mut self) -> bool {
        let to_do = self.still_to_do();
        let won = !to_do.is_empty() && to_do.iter().all(|&left| left == 0);
        if won {
            self.now.status = "won";
            let score = &self.level.score;
            self.now.add_score(score.win + score.move_left * self.now.moves_left().unwrap_or(0));
        }
        won
    }

    /// What is still to do, for each part of the goal. What has layers is counted in layers, as `collect` does.
    pub fn still_to_do(&self) -> Vec<u64> {
        let (goal, now) = (&self.level.goal, &self.now);
        let mut parts = Vec::new();
        parts.extend(goal.clear.map(|gems| gems.saturating_sub(now.cleared())));
        parts.extend(goal.collect.iter().map(|(name, needs)| needs.saturating_sub(now.count_of(name))));
        parts.extend(goal.score.map(|score| score.saturating_sub(now.score)));
        parts.extend(goal.remove.iter().map(|name| self.amount_of(name)));
        parts
    }

    fn amount_of(&self, name: &str) -> u64 {
        let board = &self.now.board;
        let covers = board.covers.iter().flatten().map(|&cover| Cell::Of(cover));
        let amount = |(at, cell): (usize, Cell)| match cell {
            _ if cell.name() != Some(name) => 0,
            Cell::Crate(layers) => layers.into(),
            Cell::Of(thing) if thing.corner.is_some_and(|corner| corner != at) => 0,
            Cell::Of(thing) if !thing.kind.counts_pieces => thing.layers(),
            _ => 1,
        };
        match name {
            "ice" => board.ice.iter().map(|&layers| u64::from(layers)).sum(),
            "walls" => board.walls.values().flatten().sum(),
            "gems" => board.cells.iter().filter(|cell| cell.colour().is_some()).count() as u64,
            _ => board.cells.iter().copied().chain(covers).enumerate().map(amount).sum(),
        }
    }

    fn move_belts(&mut self) {
        let before = self.now.board.clone();
        for belt in &self.level.flow.belts {
            for (place, &from) in belt.iter().enumerate() {
                let to = belt[(place + 1) % belt.len()];
                self.now.board.cells[to] = before.cells[from];
                self.now.board.covers[to] = before.covers[from];
            }
        }
    }

    /// Says whether one has run out.
    fn burn_fuses(&mut self) -> bool {
        let board = &mut self.now.board;
        let mut spent = false;
        for at in board.grid.select(|at| board.shows(at) && board.cells[at].is(|kind| kind.has_fuse)) {
            if let Cell::Of(piece) = &mut board.cells[at] {
                piece.count -= 1;
                spent |= piece.count == 0;
            }
        }
        spent
    }

    fn is_time_to_spread(&mut self, kind: &'a Kind) -> bool {
        let calm_moves = self.now.calm_moves.entry(&kind.name).or_default();
        *calm_moves = if self.now.hurt.remove(&kind.name[..]) { 0 } else { *calm_moves + 1 };
        let is_time = *calm_moves == kind.every;
        if is_time {
            *calm_moves = 0;
        }
        is_time
    }

    fn spread(&mut self, kind: &Kind) {
        let board = &self.now.board;
        let is_source = |at: usize| board.top(at).is(|top| top == kind);
        let mut gems =
            board.grid.select(|at| board.is_plain_gem(at) && board.beside(at).into_iter().any(is_source));
        for _ in 0..kind.spread_count.min(gems.len() as u64) {
            let at = self.now.choices.choose(&gems);
            gems.retain(|&gem| gem != at);
            let colour = self.now.board.colour(at).expect("a plain gem has a colour");
            match self.choose_token(&kind.spreads).coloured(colour) {
                Cell::Of(cover) if cover.kind.role == Role::Cover => self.now.board.covers[at] = Some(cover),
                piece => self.now.board.cells[at] = piece,
            }
        }
    }

    pub(crate) fn stuck_check(&mut self) {
        let is_stuck = legal_moves(self.level, &self.now.board).next().is_none();
        if is_stuck && !(self.level.shuffle_when_stuck && self.shuffle()) {
            self.now.status = "stuck";
        }
    }

    /// Says whether it worked.
    pub(crate) fn shuffle(&mut self) -> bool {
        let Some(board) = shuffle(self.level, &self.now.board, self.seed, self.now.shuffles) else {
            return false;
        };
        self.now.board = board;
        self.now.shuffles += 1;
        true
    }
}
