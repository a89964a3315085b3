//! The bot that searches.
//!
//! The moves race by successive halving. In each round every move still in the race is tried in the same
//! imagined futures, so that luck falls on all alike, and the worse half drops out. The first round looks one
//! move ahead; the later ones add the best reply. Where nothing is left to chance, the planner takes over.

use gemfall_core::{Game, Move, Refill, Status, Stream};

use super::appraisal::{Appraiser, GEM_HITS};
use super::planner::Planner;
use super::{Bot, View};

const MOVES_PER_EFFORT: u32 = 100;
/// The most moves that go on from the first round.
const FINALISTS: usize = 12;
/// What a win on the next move is worth, in hits, over having all but won. A later one is worth less.
const WIN_HITS: f64 = 30.0;
/// The expert picks its moment, so a special does more in its hands than its plain worth.
const TRUST_IN_SPECIALS: f64 = 1.1;
/// What a dead board costs, in hits.
const STUCK_HITS: f64 = 200.0;

pub(super) struct Expert {
    /// Imagined moves for each choice.
    budget: u32,
    planner: Planner,
}

impl Expert {
    pub(super) fn new(effort: u32) -> Expert {
        Expert { budget: effort * MOVES_PER_EFFORT, planner: Planner::default() }
    }
}

impl Bot for Expert {
    fn start(&mut self) {
        self.planner = Planner::default();
    }

    fn choose(&mut self, view: &View, chance: &mut Stream) -> Option<Move> {
        let legal = view.legal_moves();
        let root = view.imagine(chance.draw());
        let judge = Judge { appraiser: Appraiser::new(&root), moves_at_root: root.moves() };
        if view.level().setup().refill != Refill::Random {
            let planned = self.planner.choose(&root, legal, &judge, self.budget, chance);
            return planned.or(legal.first().copied());
        }
        Race::new(root, &judge).run(legal, self.budget, chance)
    }
}

/// Gives a position its worth to the expert; higher is better.
pub(super) struct Judge {
    appraiser: Appraiser,
    moves_at_root: u64,
}

impl Judge {
    pub(super) fn worth(&self, game: &Game) -> f64 {
        match game.status() {
            Status::Won => WIN_HITS / (game.moves() - self.moves_at_root) as f64,
            Status::Playing => {
                // A special is worth keeping only while there are moves left to fire it.
                let time = game.moves_left().map_or(1.0, |left| left.min(3) as f64 / 3.0);
                -self.appraiser.outlook(game, time * TRUST_IN_SPECIALS)
            }
            Status::Stuck if self.appraiser.has_goal() => -STUCK_HITS - self.appraiser.outlook(game, 0.0),
            _ => -self.appraiser.outlook(game, 0.0),
        }
    }
}

struct Runner {
    first: Move,
    /// Its worth, summed over the futures so far.
    total: f64,
}

struct Race<'a> {
    judge: &'a Judge,
    root: Game,
    after_first: Game,
    after_reply: Game,
    replies: Vec<Move>,
    /// Imagined moves so far.
    work: u32,
}

impl<'a> Race<'a> {
    fn new(root: Game, judge: &'a Judge) -> Race<'a> {
        Race {
            judge,
            after_first: root.clone(),
            after_reply: root.clone(),
            root,
            replies: Vec::new(),
            work: 0,
        }
    }

    fn run(mut self, legal: &[Move], budget: u32, chance: &mut Stream) -> Option<Move> {
        let mut runners: Vec<Runner> = legal.iter().map(|&first| Runner { first, total: 0.0 }).collect();
        if runners.len() > FINALISTS {
            self.round(&mut runners, budget / 8, false, chance);
            runners.truncate(FINALISTS);
            runners.iter_mut().for_each(|runner| runner.total = 0.0);
        }
        while runners.len() > 1 {
            let rounds_left = runners.len().next_power_of_two().ilog2();
            self.round(&mut runners, budget.saturating_sub(self.work) / rounds_left, true, chance);
            runners.truncate(runners.len().div_ceil(2));
        }
        runners.first().map(|runner| runner.first)
    }

    /// Tries every runner in one future after another until `budget` is spent, and sorts them, best first.
    fn round(&mut self, runners: &mut [Runner], budget: u32, with_reply: bool, chance: &mut Stream) {
        let end = self.work + budget.max(1);
        while self.work < end {
            self.root.reseed(chance.draw());
            for runner in runners.iter_mut() {
                runner.total += self.sample(runner.first, with_reply);
            }
        }
        runners.sort_by(|a, b| b.total.total_cmp(&a.total));
    }

    fn sample(&mut self, first: Move, with_reply: bool) -> f64 {
        self.work += 1;
        self.after_first.clone_from(&self.root);
        // A move refused in this future leaves the position as it was, and is judged as doing nothing.
        let played = self.after_first.try_play(first).is_ok();
        if !(played && with_reply && self.after_first.status() == Status::Playing) {
            return self.worth(&self.after_first);
        }
        self.after_first.legal_moves_into(&mut self.replies);
        let mut best = f64::NEG_INFINITY;
        for &reply in &self.replies {
            self.work += 1;
            self.after_reply.clone_from(&self.after_first);
            let _ = self.after_reply.try_play(reply);
            best = best.max(self.worth(&self.after_reply));
        }
        best
    }

    fn worth(&self, game: &Game) -> f64 {
        self.judge.worth(game) + GEM_HITS * (game.cleared() - self.root.cleared()) as f64
    }
}
