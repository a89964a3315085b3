//! Everything that a view draws.

use gemfall_core::{Cell, Game, Gem, Move, Progress, Refill, Refusal, Status, Wall};

use crate::Session;

/// How many gems of a queue a snapshot lists.
const UPCOMING: usize = 32;
/// A win within this many moves over par earns two stars.
const NEAR_PAR: u64 = 2;

/// Everything that a view draws.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Snapshot {
    /// The cells, row by row from the top left.
    pub cells: Vec<Cell>,
    /// The layers of ice on each cell.
    pub ice: Vec<u8>,
    /// The cover on each cell, with `.` for none.
    pub covers: Vec<Cell>,
    /// The walls that still stand.
    pub walls: Vec<Wall>,
    /// Whether the game goes on, or how it ended.
    pub status: Status,
    /// Moves played.
    pub moves: u64,
    /// Moves left under the limit, if there is one.
    pub moves_left: Option<u64>,
    /// Mistakes made.
    pub mistakes: u64,
    /// Boosters played.
    pub boosters: u64,
    /// Gems cleared.
    pub cleared: u64,
    /// The score.
    pub score: u64,
    /// 0 to 3: the star scores reached, and at least one for a win. Without star scores a win is judged
    /// by the level's par, and without a par it earns three.
    pub stars: u8,
    /// Each part of the goal.
    pub goals: Vec<Progress>,
    /// The legal moves.
    pub legal: Vec<Move>,
    /// The next gems of a written queue, at most 32.
    pub upcoming: Vec<Gem>,
    /// How many gems a written queue has left.
    pub queue_left: Option<u64>,
    /// The cursor's cell, which is never a hole.
    pub cursor: usize,
    /// The selected cell.
    pub selected: Option<usize>,
    /// Why the last move was refused, until the next selection, move, undo or restart.
    pub refusal: Option<Refusal>,
    /// The game goes on, but every legal move would be refused.
    pub blocked: bool,
    /// Whether there is a move to take back.
    pub can_undo: bool,
}

impl Session {
    /// Everything that a view draws.
    pub fn snapshot(&self) -> Snapshot {
        let game = &self.game;
        let setup = game.level().setup();
        let cells = 0..setup.board.len();
        Snapshot {
            cells: cells.clone().map(|cell| game.cell(cell)).collect(),
            covers: cells.clone().map(|cell| game.cover(cell).map_or(Cell::Empty, Cell::Token)).collect(),
            walls: game.walls(),
            ice: cells.map(|cell| game.ice(cell)).collect(),
            status: game.status(),
            moves: game.moves(),
            moves_left: game.moves_left(),
            mistakes: game.mistakes(),
            boosters: game.boosters(),
            cleared: game.cleared(),
            score: game.score(),
            stars: stars(game),
            goals: game.goals().collect(),
            legal: game.legal_moves(),
            upcoming: game.upcoming().take(UPCOMING).collect(),
            queue_left: match &setup.refill {
                Refill::Queue { gems, repeat } => {
                    Some((gems.len() as u64 * u64::from(*repeat)).saturating_sub(game.refilled()))
                }
                _ => None,
            },
            cursor: self.cursor,
            selected: self.selected,
            refusal: self.refusal,
            blocked: game.is_blocked(),
            can_undo: self.can_undo(),
        }
    }
}

fn stars(game: &Game) -> u8 {
    let level = game.level();
    let won = game.status() == Status::Won;
    if let Some(scores) = level.setup().score.stars {
        let reached = scores.iter().filter(|&&score| game.score() >= score).count() as u8;
        return reached.max(won.into());
    }
    let par = level.meta("par").and_then(|par| par.parse().ok());
    match par.map_or(0, |par| game.moves().saturating_sub(par)) {
        _ if !won => 0,
        0 => 3,
        1..=NEAR_PAR => 2,
        _ => 1,
    }
}
