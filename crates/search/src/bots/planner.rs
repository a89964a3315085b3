//! The expert's search on levels that leave nothing to chance, where one future is all there is.
//!
//! It looks for whole routes, in two ways that fail on different levels: a beam that follows the positions
//! nearest the goal, and random play to the end, which finds what pays only late (saving up one colour, say).
//! The best route is kept from move to move, so the outcome never gets worse.

use std::cmp::Ordering;

use gemfall_core::{Game, Move, Status, Stream};

use super::judge::Judge;

/// How many moves ahead a route goes, at most.
const HORIZON: usize = 128;

#[derive(Default)]
pub(super) struct Planner {
    /// What is left of the best route found for an earlier move.
    kept: Vec<Move>,
}

struct Route {
    moves: Vec<Move>,
    end: Game,
    worth: f64,
}

impl Route {
    /// A win beats all else, and a shorter win a longer one.
    fn rank(&self, other: &Route) -> Ordering {
        match (self.end.status() == Status::Won, other.end.status() == Status::Won) {
            (true, true) => other.moves.len().cmp(&self.moves.len()),
            (false, false) => self.worth.total_cmp(&other.worth),
            (this, that) => this.cmp(&that),
        }
    }
}

struct Search<'a> {
    root: &'a Game,
    first_moves: &'a [Move],
    judge: &'a Judge<'a>,
    best: Option<Route>,
    /// Imagined moves so far.
    work: usize,
}

impl Planner {
    /// The first move of the best route found, unless every move is refused.
    pub(super) fn choose(
        &mut self,
        root: &Game,
        legal: &[Move],
        judge: &Judge,
        budget: u32,
        chance: &mut Stream,
    ) -> Option<Move> {
        let budget = budget as usize;
        let mut search = Search { root, first_moves: legal, judge, best: None, work: 0 };
        search.play_on(&self.kept, chance);
        let depth = search.best.as_ref().map_or(1, |route| route.moves.len());
        search.beam((budget / 2 / (depth * legal.len()).max(1)).max(1), budget / 2);
        while search.work < budget {
            // Half of the tries start afresh; the others vary the best route from some point on.
            let best = search.best.as_ref().map_or(&[][..], |route| &route.moves);
            let start = best[..chance.pick(2) * chance.pick(best.len())].to_vec();
            search.play_on(&start, chance);
        }
        self.kept = search.best?.moves;
        Some(self.kept.remove(0))
    }
}

impl Search<'_> {
    fn offer(&mut self, route: Route) {
        let starts_well = route.moves.first().is_some_and(|first| self.first_moves.contains(first));
        if starts_well && self.best.as_ref().is_none_or(|best| route.rank(best).is_gt()) {
            self.best = Some(route);
        }
    }

    /// Plays `start` as far as it is still good (a shuffle may have spoilt it), then at random.
    fn play_on(&mut self, start: &[Move], chance: &mut Stream) {
        let mut end = self.root.clone();
        let mut moves: Vec<Move> =
            start.iter().copied().take_while(|&next| end.try_play(next).is_ok()).collect();
        moves.extend(std::iter::from_fn(|| end.play_random(chance)).take(HORIZON - moves.len()));
        self.work += moves.len() + 1;
        self.offer(Route { moves, worth: self.judge.worth(&end), end });
    }

    /// Goes forward a move at a time, keeping the `width` best positions; past `budget`, only the best.
    fn beam(&mut self, width: usize, budget: usize) {
        let mut beam = vec![Route { moves: Vec::new(), end: self.root.clone(), worth: 0.0 }];
        let mut legal = Vec::new();
        let mut trial = self.root.clone();
        for _ in 0..HORIZON {
            let mut steps = Vec::new();
            for (index, route) in beam.iter().enumerate() {
                route.end.legal_moves_into(&mut legal);
                self.work += legal.len();
                for &next in &legal {
                    trial.clone_from(&route.end);
                    if trial.try_play(next).is_ok() {
                        steps.push((self.judge.worth(&trial), index, next));
                    }
                }
            }
            steps.sort_by(|a, b| b.0.total_cmp(&a.0));
            steps.truncate(if self.work < budget { width } else { 1 });

            let parents = std::mem::take(&mut beam);
            for (worth, index, next) in steps {
                let mut end = parents[index].end.clone();
                let _ = end.try_play(next);
                let route = Route { moves: [&parents[index].moves[..], &[next]].concat(), end, worth };
                match route.end.status() {
                    Status::Playing if route.moves.len() < HORIZON => beam.push(route),
                    Status::Won => return self.offer(route),
                    _ => self.offer(route),
                }
            }
            if beam.is_empty() {
                return;
            }
        }
    }
}
