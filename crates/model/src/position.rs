//! A game's data. The other modules each add the methods for one part of the rules.

use std::collections::{BTreeMap, BTreeSet};

use crate::board::Board;
use crate::cell::{Cell, letter};
use crate::chance::Stream;
use crate::level::Level;

const TOP_SCORE: u64 = (1 << 53) - 1;

/// A game in the model. Moves, refusals and statuses are the words of the rules, as text.
#[derive(Clone, Debug)]
pub struct Game<'a> {
    pub(crate) level: &'a Level,
    pub(crate) seed: u64,
    pub(crate) now: Position<'a>,
    pub(crate) mistakes: u64,
    /// The number of the move being played, for spawn rules.
    pub(crate) move_number: u64,
    /// The waves of the move being played, so far.
    pub(crate) waves: u32,
}

/// All that a move can change, unless it is refused.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position<'a> {
    pub(crate) board: Board<'a>,
    pub(crate) status: &'static str,
    pub(crate) moves: u64,
    pub(crate) move_limit: Option<u64>,
    pub(crate) boosters: u64,
    pub(crate) score: u64,
    pub(crate) refilled: u64,
    pub(crate) shuffles: u64,
    pub(crate) choices: Stream,
    /// By the names that `collect` uses.
    pub(crate) counted: BTreeMap<&'a str, u64>,
    /// For each spawn rule.
    pub(crate) gifts: Vec<Gifts>,
    /// The spreading kinds that have lost a layer since spreading last ran.
    pub(crate) hurt: BTreeSet<&'a str>,
    pub(crate) calm_moves: BTreeMap<&'a str, u64>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Gifts {
    pub(crate) total: u64,
    pub(crate) last_move: u64,
}

impl<'a> Position<'a> {
    pub(crate) fn new(level: &Level, board: Board<'a>, seed: u64) -> Position<'a> {
        Position {
            board,
            status: "playing",
            moves: 0,
            move_limit: level.moves,
            boosters: 0,
            score: 0,
            refilled: 0,
            shuffles: 0,
            choices: Stream { seed, number: 1 << 63, draws: 0 },
            counted: BTreeMap::new(),
            gifts: vec![Gifts::default(); level.spawn.len()],
            hurt: BTreeSet::new(),
            calm_moves: BTreeMap::new(),
        }
    }

    pub(crate) fn count(&mut self, name: &'a str, times: u64) {
        *self.counted.entry(name).or_default() += times;
    }

    pub(crate) fn count_of(&self, name: &str) -> u64 {
        *self.counted.get(name).unwrap_or(&0)
    }

    pub(crate) fn cleared(&self) -> u64 {
        (0..8).map(|colour| self.count_of(letter(colour))).sum()
    }

    pub(crate) fn add_score(&mut self, points: u64) {
        self.score = (self.score + points).min(TOP_SCORE);
    }

    pub(crate) fn moves_left(&self) -> Option<u64> {
        self.move_limit.map(|limit| limit - self.moves)
    }
}

impl<'a> Game<'a> {
    /// Chooses one of some tokens and its direction, which leaves only its colour to complete.
    pub(crate) fn choose_token(&mut self, tokens: &[String]) -> Cell<'a> {
        let cell = self.level.cell(&self.now.choices.choose(tokens));
        if cell.needs_direction() { cell.directed(self.now.choices.choose(&['-', '|'])) } else { cell }
    }
}
