//! The bot that searches.
//!
//! The moves that look best one move ahead race by successive halving. In each round every move still in the
//! race is tried in the same imagined futures, so that luck falls on all alike, and is followed by the best
//! reply; then the worse half drops out. Where the refill is known, the planner takes over.

use gemfall_core::{Game, Level, Move, Refill, Status, Stream};

use super::appraisal::{Appraiser, Glance};
use super::bot::Bot;
use super::foresight::Foresight;
use super::judge::Judge;
use super::planner::Planner;
use super::view::View;

const MOVES_PER_EFFORT: u32 = 50;
/// The most moves that enter the race.
const FINALISTS: usize = 8;
/// The replies that are tried in each future.
const REPLIES: usize = 4;
/// The gems that a win is credited with: more than two moves mostly clear.
const WON_GEMS: u64 = 40;

pub(super) struct Expert {
    /// Imagined moves for each choice.
    budget: u32,
    planner: Planner,
    foresight: Option<Foresight>,
}

impl Expert {
    pub(super) fn new(effort: u32) -> Expert {
        Expert { budget: effort * MOVES_PER_EFFORT, planner: Planner::default(), foresight: None }
    }
}

impl Bot for Expert {
    fn start(&mut self) {
        self.planner = Planner::default();
    }

    fn choose(&mut self, view: &View, chance: &mut Stream) -> Option<Move> {
        let legal = view.legal_moves();
        let root = view.imagine(chance.draw());
        let foresight = Foresight::at(&mut self.foresight, &root);
        if can_be_planned(view.level()) {
            let judge = Judge { appraiser: &foresight.appraiser, moves_at_root: root.moves() };
            // The planner's moves are mostly random ones, which take half the time.
            let planned = self.planner.choose(&root, legal, &judge, 2 * self.budget, chance);
            return planned.or(legal.first().copied());
        }
        Race::new(root, foresight).run(legal, self.budget, chance)
    }

    /// The mean over the same futures for every move: a race that none drops out of.
    fn values(&mut self, view: &View, chance: &mut Stream) -> Vec<f64> {
        let root = view.imagine(chance.draw());
        let foresight = Foresight::at(&mut self.foresight, &root);
        let (mut race, legal) = (Race::new(root, foresight), view.legal_moves());
        let (mut totals, mut futures) = (vec![0.0; legal.len()], 0.0);
        while race.work < self.budget && !legal.is_empty() {
            race.root.reseed(chance.draw());
            totals.iter_mut().zip(legal).for_each(|(total, &first)| *total += race.sample(first));
            futures += 1.0;
        }
        totals.into_iter().map(|total| total / futures).collect()
    }
}

/// Whether one future is all there is. A shuffle is too rare to count: the plan is made again after one.
fn can_be_planned(level: &Level) -> bool {
    !level.has_chance() || level.has_base_rules_only() && level.setup().refill != Refill::Random
}

struct Runner {
    first: Move,
    /// Its worth, summed over the futures so far.
    total: f64,
}

struct Race<'a> {
    foresight: &'a mut Foresight,
    root: Game,
    after_first: Game,
    replies: Vec<Move>,
    glances: Vec<Glance>,
    /// Imagined moves so far.
    work: u32,
}

impl<'a> Race<'a> {
    fn new(root: Game, foresight: &'a mut Foresight) -> Race<'a> {
        Race { foresight, after_first: root.clone(), root, replies: Vec::new(), glances: Vec::new(), work: 0 }
    }

    fn run(mut self, legal: &[Move], budget: u32, chance: &mut Stream) -> Option<Move> {
        let most = (budget as usize / 8).max(4 * FINALISTS);
        self.foresight.appraiser.shortlist(&self.root, legal, most, &mut self.glances);
        let mut runners: Vec<Runner> = (0..self.glances.len())
            .map(|index| Runner { first: self.glances[index].candidate, total: self.sure_worth(index) })
            .collect();
        runners.sort_by(|a, b| b.total.total_cmp(&a.total));
        runners.truncate(FINALISTS);
        while runners.len() > 1 {
            let rounds_left = runners.len().next_power_of_two().ilog2();
            self.round(&mut runners, budget.saturating_sub(self.work) / rounds_left, chance);
            runners.truncate(runners.len().div_ceil(2));
        }
        runners.first().map(|runner| runner.first)
    }

    /// Tries every runner in one future after another until `budget` is spent, and sorts them, best first.
    fn round(&mut self, runners: &mut [Runner], budget: u32, chance: &mut Stream) {
        let end = self.work + budget.max(1);
        while self.work < end {
            self.root.reseed(chance.draw());
            for runner in runners.iter_mut() {
                runner.total += self.sample(runner.first);
            }
        }
        runners.sort_by(|a, b| b.total.total_cmp(&a.total));
    }

    fn sample(&mut self, first: Move) -> f64 {
        self.work += 1;
        self.after_first.clone_from(&self.root);
        // A move refused in this future leaves the position as it was, and is judged as doing nothing.
        let played = self.after_first.try_play(first).is_ok();
        if !(played && self.after_first.status() == Status::Playing) {
            return self.worth(&self.after_first, self.after_first.status());
        }
        self.after_first.legal_moves_into(&mut self.replies);
        self.foresight.appraiser.shortlist(&self.after_first, &self.replies, REPLIES, &mut self.glances);
        (0..self.glances.len()).map(|index| self.sure_worth(index)).fold(f64::NEG_INFINITY, f64::max)
    }

    /// The worth of one of the shortlisted moves of `after_first`, by what it is sure to do.
    fn sure_worth(&mut self, index: usize) -> f64 {
        self.work += 1;
        match self.foresight.try_move(&self.after_first, self.glances[index].candidate) {
            Some(status) => self.worth(self.foresight.after(), status),
            None => self.worth(&self.after_first, Status::Stuck),
        }
    }

    fn worth(&self, game: &Game, status: Status) -> f64 {
        let appraiser = &self.foresight.appraiser;
        let judge = Judge { appraiser, moves_at_root: self.root.moves() };
        let worth = judge.worth_at(game, status, Appraiser::far_outlook);
        // Once the game is won, more gems are worth nothing, and must not make a later win seem better.
        let gems = if status == Status::Won { WON_GEMS } else { game.cleared() - self.root.cleared() };
        worth + appraiser.gem_hits() * gems as f64
    }
}
