//! Sections 3, 4 and 7: a game from its start to its end.

use serde::Serialize;

use crate::board::{Board, Cell, colour_of};
use crate::deal::{deal, shuffle};
use crate::level::Level;
use crate::moves::{Move, Refusal, check, legal_moves};

const TOP_SCORE: u64 = (1 << 53) - 1;

/// A game in the model. Moves, refusals and statuses are the words of the rules, as text.
#[derive(Clone, Debug)]
pub struct Game<'a> {
    pub(crate) level: &'a Level,
    pub(crate) seed: u64,
    pub(crate) now: Position,
    mistakes: u64,
}

/// All that a move can change, unless it is refused.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position {
    pub(crate) board: Board,
    pub(crate) ice: Vec<u8>,
    pub(crate) cleared: [u64; 8],
    pub(crate) refilled: u64,
    status: &'static str,
    moves: u64,
    score: u64,
    shuffles: u64,
}

/// A game's state, with the fields and forms of the command line's JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "docs/commands.md describes each field")]
pub struct State {
    pub board: Vec<String>,
    pub ice: Vec<String>,
    pub status: &'static str,
    pub moves: u64,
    pub moves_left: Option<u64>,
    pub mistakes: u64,
    pub cleared: u64,
    pub score: u64,
    pub refilled: u64,
    pub shuffles: u64,
    pub legal: Vec<String>,
}

impl<'a> Game<'a> {
    /// Starts a game, unless the level cannot be dealt with this seed.
    pub fn start(level: &'a Level, seed: u64) -> Option<Game<'a>> {
        let now = Position {
            board: deal(level, seed)?,
            ice: level.ice.clone(),
            cleared: [0; 8],
            refilled: 0,
            status: "playing",
            moves: 0,
            score: 0,
            shuffles: 0,
        };
        let mut game = Game { level, seed, now, mistakes: 0 };
        game.stuck_check();
        Some(game)
    }

    /// Plays a move such as `10-11`, and gives its number of waves or its refusal.
    pub fn play(&mut self, mv: &str) -> Result<u32, &'static str> {
        if self.now.status != "playing" {
            return Err("game_over");
        }
        let before = self.now.clone();
        let outcome = self.attempt(Move::read(mv));
        if outcome.is_err_and(|refusal| refusal != "off_board") {
            self.now = before;
            self.mistakes += 1;
            if Some(self.mistakes) == self.level.mistakes {
                self.now.status = "locked";
            }
        }
        outcome
    }

    /// Whether the move passes the first six checks, listed or not.
    pub fn allows(&self, mv: &str) -> bool {
        self.now.status == "playing" && check(self.level, &self.now.board, Move::read(mv)).is_ok()
    }

    /// The legal list.
    pub fn legal(&self) -> Vec<String> {
        if self.now.status != "playing" {
            return vec![];
        }
        legal_moves(self.level, &self.now.board).into_iter().map(Move::name).collect()
    }

    /// The status, such as `playing`.
    pub fn status(&self) -> &'static str {
        self.now.status
    }

    /// The whole state.
    pub fn state(&self) -> State {
        let now = &self.now;
        let rows = |names: Vec<String>| names.chunks(now.board.width).map(|row| row.join(" ")).collect();
        State {
            board: rows(now.board.cells.iter().map(|cell| cell.name()).collect()),
            ice: rows(now.ice.iter().map(u8::to_string).collect()),
            status: now.status,
            moves: now.moves,
            moves_left: self.moves_left(),
            mistakes: self.mistakes,
            cleared: now.cleared.iter().sum(),
            score: now.score,
            refilled: now.refilled,
            shuffles: now.shuffles,
            legal: self.legal(),
        }
    }

    /// What is still to do, for each part of the goal. Ice and crates are counted in layers.
    pub fn still_to_do(&self) -> Vec<u64> {
        let (goal, now) = (&self.level.goal, &self.now);
        let mut parts = Vec::new();
        parts.extend(goal.clear.map(|gems| gems.saturating_sub(now.cleared.iter().sum())));
        for (&letter, gems) in &goal.collect {
            parts.push(gems.saturating_sub(now.cleared[colour_of(letter) as usize]));
        }
        parts.extend(goal.score.map(|score| score.saturating_sub(now.score)));
        for thing in &goal.remove {
            let amounts =
                now.board.cells.iter().zip(&now.ice).map(|(&cell, &ice)| match (&thing[..], cell) {
                    ("ice", _) => ice.into(),
                    ("crates", Cell::Crate(layers)) => layers.into(),
                    ("chains" | "gems", Cell::Chained(_))
                    | ("gems", Cell::Gem(_))
                    | ("coins", Cell::Coin) => 1,
                    _ => 0_u64,
                });
            parts.push(amounts.sum());
        }
        parts
    }

    pub(crate) fn add_score(&mut self, points: u64) {
        self.now.score = (self.now.score + points).min(TOP_SCORE);
    }

    fn moves_left(&self) -> Option<u64> {
        self.level.moves.map(|limit| limit - self.now.moves)
    }

    fn attempt(&mut self, mv: Move) -> Result<u32, Refusal> {
        check(self.level, &self.now.board, mv)?;
        let waves = self.cascade(mv)?;
        self.now.moves += 1;
        let to_do = self.still_to_do();
        if !to_do.is_empty() && to_do.iter().all(|&left| left == 0) {
            self.now.status = "won";
            let score = &self.level.score;
            self.add_score(score.win + score.move_left * self.moves_left().unwrap_or(0));
        } else if self.moves_left() == Some(0) {
            self.now.status = "out_of_moves";
        } else {
            self.stuck_check();
        }
        Ok(waves)
    }

    fn stuck_check(&mut self) {
        if !self.legal().is_empty() {
            return;
        }
        if self.level.shuffle_when_stuck
            && let Some(board) = shuffle(self.level, &self.now.board, self.seed, self.now.shuffles)
        {
            self.now.board = board;
            self.now.shuffles += 1;
        } else {
            self.now.status = "stuck";
        }
    }
}
