//! A game from its start to its end, and what it shows.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::cell::Thing;
use crate::deal::deal;
use crate::kind::Role;
use crate::level::Level;
use crate::moves::{Move, Refusal, check, legal_moves, refuse_if};
use crate::position::{Game, Position};

/// A game's state, with the fields and forms of the command line's JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[expect(missing_docs, reason = "docs/commands.md describes each field")]
pub struct State {
    pub board: Vec<String>,
    pub ice: Vec<String>,
    pub covers: Option<Vec<String>>,
    pub walls: Option<Vec<String>>,
    pub status: &'static str,
    pub moves: u64,
    pub moves_left: Option<u64>,
    pub mistakes: u64,
    pub cleared: u64,
    pub score: u64,
    pub refilled: u64,
    pub shuffles: u64,
    pub boosters: u64,
    /// The `has` of each `collect` goal.
    pub collected: BTreeMap<String, u64>,
    pub legal: Vec<String>,
}

impl<'a> Game<'a> {
    /// Starts a game, unless the level cannot be dealt with this seed.
    pub fn start(level: &'a Level, seed: u64) -> Option<Game<'a>> {
        let now = Position::new(level, deal(level, seed)?, seed);
        let mut game = Game { level, seed, now, mistakes: 0, move_number: 0, waves: 0 };
        if level.settle {
            game.settle_and_run_waves().ok()?;
        }
        game.stuck_check();
        Some(game)
    }

    /// Plays a move such as `10-11` or a booster such as `hit:10`, and gives its number of waves or its refusal.
    pub fn play(&mut self, text: &str) -> Result<u32, &'static str> {
        let (before, mv) = (self.now.clone(), Move::read(text));
        self.waves = 0;
        self.move_number = self.now.moves + u64::from(mv.is_some());
        let outcome = match mv {
            Some(mv) => self.attempt(mv),
            None => self.boost(text),
        };
        if let Err(refusal) = outcome {
            self.now = before;
            if mv.is_some() && !["game_over", "off_board"].contains(&refusal) {
                self.mistakes += 1;
                if Some(self.mistakes) == self.level.mistakes {
                    self.now.status = "locked";
                }
            }
        }
        outcome.map(|()| self.waves)
    }

    fn attempt(&mut self, mv: Move) -> Result<(), Refusal> {
        self.check(mv)?;
        self.cascade(mv)?;
        self.after_move()
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        refuse_if(self.now.status != "playing", "game_over")?;
        check(self.level, &self.now.board, mv, self.level.swap_any)
    }

    /// Whether a swap or a tap passes the first six checks, listed or not.
    pub fn allows(&self, mv: &str) -> bool {
        self.check(Move::read(mv).expect("a swap or a tap")).is_ok()
    }

    /// The legal list.
    pub fn legal(&self) -> Vec<String> {
        if self.now.status != "playing" {
            return vec![];
        }
        legal_moves(self.level, &self.now.board).map(Move::name).collect()
    }

    /// The status, such as `playing`.
    pub fn status(&self) -> &'static str {
        self.now.status
    }

    /// The whole state.
    pub fn state(&self) -> State {
        let (level, now, board) = (self.level, &self.now, &self.now.board);
        let rows = |names: Vec<String>| names.chunks(board.grid.width).map(|row| row.join(" ")).collect();
        let covers = board.covers.iter().map(|cover| cover.map_or(".".into(), Thing::token));
        let walls = board.walls.iter().map(|((lower, higher), layers)| match layers {
            Some(layers) => format!("{lower}-{higher}:{layers}"),
            None => format!("{lower}-{higher}"),
        });
        let collected =
            level.goal.collect.iter().map(|(name, &needs)| (name.clone(), now.count_of(name).min(needs)));
        State {
            board: rows(board.cells.iter().map(|cell| cell.token()).collect()),
            ice: rows(board.ice.iter().map(u8::to_string).collect()),
            covers: level.kinds.iter().any(|kind| kind.role == Role::Cover).then(|| rows(covers.collect())),
            walls: (!level.walls.is_empty()).then(|| walls.collect()),
            status: now.status,
            moves: now.moves,
            moves_left: now.moves_left(),
            mistakes: self.mistakes,
            cleared: now.cleared(),
            score: now.score,
            refilled: now.refilled,
            shuffles: now.shuffles,
            boosters: now.boosters,
            collected: collected.collect(),
            legal: self.legal(),
        }
    }
}
