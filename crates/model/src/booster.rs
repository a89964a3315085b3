//! Boosters.

use crate::cell::Cell;
use crate::hits::Hits;
use crate::moves::{Move, Refusal, check, refuse_if};
use crate::position::Game;

const MOST_EXTRA_MOVES: u64 = 1_000_000;

impl<'a> Game<'a> {
    pub(crate) fn boost(&mut self, text: &str) -> Result<(), Refusal> {
        let revives = text.starts_with('+') && self.now.status == "out_of_moves";
        refuse_if(self.now.status != "playing" && !revives, "game_over")?;
        match text.split(':').collect::<Vec<_>>()[..] {
            ["hit", at] => self.hit(self.cell_number(at)?)?,
            [line @ ("row" | "column"), at] => self.blast_line(self.cell_number(at)?, line == "row")?,
            ["swap", cells] => self.swap_freely(Move::read(cells).expect("two cells"))?,
            ["put", at, ref token @ ..] => self.put(self.cell_number(at)?, &token.join(":"))?,
            ["shuffle"] => refuse_if(!self.shuffle(), "no_target")?,
            _ => self.add_moves(text.parse().expect("a booster"))?,
        }
        self.now.boosters += 1;
        if !self.goal_check() {
            self.stuck_check();
        }
        Ok(())
    }

    fn cell_number(&self, digits: &str) -> Result<usize, Refusal> {
        digits.parse().ok().filter(|&at| at < self.now.board.cells.len()).ok_or("off_board")
    }

    fn hit(&mut self, at: usize) -> Result<(), Refusal> {
        let (board, mut hits) = (&self.now.board, Hits::default());
        hits.blasted.insert(at);
        let melts = board.ice[at] > 0 && !board.top(at).is_fixed();
        refuse_if(!hits.strike(board, at) && !melts, "no_target")?;
        self.run_waves_from(vec![], hits)
    }

    fn blast_line(&mut self, at: usize, across: bool) -> Result<(), Refusal> {
        refuse_if(self.now.board.cells[at] == Cell::Hole, "no_target")?;
        let (grid, mut hits) = (self.now.board.grid, Hits::default());
        let line = |at: usize| if across { grid.row(at) } else { grid.column(at) };
        hits.blasted.extend(grid.select(|other| line(other) == line(at)));
        self.run_waves_from(vec![], hits)
    }

    fn swap_freely(&mut self, swap: Move) -> Result<(), Refusal> {
        match check(self.level, &self.now.board, swap, true) {
            Ok(()) => self.cascade(swap),
            Err("off_board") => Err("off_board"),
            Err(_) => Err("no_target"),
        }
    }

    fn put(&mut self, at: usize, token: &str) -> Result<(), Refusal> {
        let fits = |cell: &Cell<'a>| {
            let special = cell.thing().filter(|_| cell.is_special() && cell.token() == token);
            special.is_some_and(|special| {
                special.colour.is_none() && special.direction.is_some() == special.kind.has_direction()
            })
        };
        match (self.now.board.top(at), Cell::try_read(token, &self.level.kinds).filter(fits)) {
            (Cell::Gem(colour), Some(special)) => self.now.board.cells[at] = special.coloured(colour),
            _ => return Err("no_target"),
        }
        Ok(())
    }

    fn add_moves(&mut self, extra: u64) -> Result<(), Refusal> {
        refuse_if(!(1..=MOST_EXTRA_MOVES).contains(&extra), "no_target")?;
        self.now.move_limit = Some(self.now.move_limit.ok_or("no_target")? + extra);
        self.now.status = "playing";
        Ok(())
    }
}
