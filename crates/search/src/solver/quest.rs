//! What the searches for one good line share: what they are after, their budget, and the best line so far.

use gemfall_core::{Game, Move, Status};

use super::answer::{Limit, Options};
use super::workers::Workers;

/// The waves between two calls to the caller: a few milliseconds' worth.
const WORK_PER_CALL: u64 = 1 << 12;

/// What makes one line better than another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// A win, in few moves.
    Win,
    /// A high score.
    Score,
}

/// How good a line is: more is better. Under [`Aim::Win`], a line that does not win has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Merit(u64);

impl Aim {
    /// Of equal scores a win is best, and then any game that is over.
    #[inline]
    pub(super) fn merit(self, status: Status, moves: u64, score: u64) -> Merit {
        Merit(match (self, status) {
            (Aim::Win, Status::Won) => u64::MAX - moves,
            (Aim::Win, _) => 0,
            (Aim::Score, Status::Won) => score.saturating_mul(4).saturating_add(2),
            (Aim::Score, _) => score.saturating_mul(4).saturating_add((status != Status::Playing).into()),
        })
    }
}

impl Merit {
    /// The length of the win, under [`Aim::Win`].
    pub(super) fn moves(self) -> Option<u64> {
        (self.0 > 0).then_some(u64::MAX - self.0)
    }

    /// The score, under [`Aim::Score`].
    pub(super) fn score(self) -> u64 {
        self.0 / 4
    }
}

/// How far a quest has come.
#[derive(Clone, Copy)]
pub(super) struct Standing {
    pub(super) tried: u64,
    /// The states that the latest search held.
    pub(super) stored: u64,
    pub(super) merit: Merit,
    /// No win is shorter than this.
    pub(super) at_least: u64,
}

pub(super) struct Quest<'a> {
    pub(super) aim: Aim,
    pub(super) options: &'a Options,
    pub(super) workers: Workers,
    pub(super) standing: Standing,
    /// The line that has the standing's merit, whenever no search is running.
    pub(super) route: Vec<Move>,
    keep_going: &'a mut dyn FnMut(&Standing) -> bool,
    work_since_call: u64,
}

impl<'a> Quest<'a> {
    pub(super) fn new(
        start: &Game,
        aim: Aim,
        options: &'a Options,
        keep_going: &'a mut dyn FnMut(&Standing) -> bool,
    ) -> Quest<'a> {
        let merit = aim.merit(start.status(), 0, start.score());
        Quest {
            aim,
            options,
            workers: Workers::new(options.threads),
            standing: Standing { tried: 0, stored: 0, merit, at_least: 1 },
            route: Vec::new(),
            keep_going,
            work_since_call: 0,
        }
    }

    /// The moves that may still be tried.
    pub(super) fn allowance(&self) -> u64 {
        self.options.max_states.unwrap_or(u64::MAX) - self.standing.tried
    }

    /// Counts moves that were tried. If they were more than allowed, what they found must not be used.
    pub(super) fn spend(&mut self, tried: u64) -> Result<(), Limit> {
        let allowance = self.allowance();
        self.standing.tried += tried.min(allowance);
        if tried > allowance { Err(Limit::States) } else { Ok(()) }
    }

    /// Lets the caller see the standing and end the quest, if enough waves have run since the last time.
    pub(super) fn report(&mut self, work: u64) -> Result<(), Limit> {
        self.work_since_call += work;
        if self.work_since_call < WORK_PER_CALL {
            return Ok(());
        }
        self.work_since_call = 0;
        if self.ask(self.standing) { Ok(()) } else { Err(Limit::Caller) }
    }

    /// Whether the caller, shown this standing, lets the quest go on.
    pub(super) fn ask(&mut self, standing: Standing) -> bool {
        (self.keep_going)(&standing)
    }
}
