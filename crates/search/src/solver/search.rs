//! The search: layer by layer, and each layer in batches.
//!
//! A batch has three steps. Threads expand runs of parents; then threads take whole shards and store the
//! children; then the new children are listed in the order of their parents and moves. No step depends on how
//! the work was split, so the first route, the counts and the end of the budget are those of one thread.

use std::ops::Range;

use gemfall_core::internal::Packer;
use gemfall_core::{Game, Move};

use super::answer::{Limit, Options, Progress, Solution};
use super::bounds::Bounds;
use super::brood::{Batch, Brood, Wins};
use super::pace::{Pace, count_runs, nth_run};
use super::store::Store;
use super::workers::Workers;

pub(super) fn run(
    start: &Game,
    options: &Options,
    keep_going: &mut dyn FnMut(&Progress) -> bool,
) -> Solution {
    let bounds = Bounds::new(start);
    let Some(fewest) = bounds.fewest_moves(start) else { return Solution::unsolvable(0, 0) };
    let mut search = Search::new(start, options, bounds.can_prune(start).then_some(&bounds), fewest);
    let mut layer = 0..1;
    while !layer.is_empty() {
        match search.expand_layer(layer.clone(), keep_going) {
            Err(limit) => return Solution::unknown(limit, search.progress()),
            Ok(Wins { first: Some((place, last_move)), routes }) => {
                let mut route = search.first_route_to(place);
                route.push(last_move);
                return Solution::solved(route, Some(routes), search.tried, search.store.len() as u64);
            }
            Ok(_) => layer = layer.end..search.store.len(),
        }
        search.depth += 1;
        if search.is_full {
            return Solution::unknown(Limit::Memory, search.progress());
        }
    }
    Solution::unsolvable(search.tried, search.store.len() as u64)
}

struct Search<'a> {
    start: &'a Game,
    packer: Packer,
    store: Store,
    workers: Workers,
    broods: Vec<Brood>,
    /// The number of moves from the start to the layer being expanded.
    depth: u64,
    tried: u64,
    most_tried: u64,
    most_stored: usize,
    /// Whether the next layer did not fit. This one is finished all the same, since it may hold a win.
    is_full: bool,
    pace: Pace,
    bounds: Option<&'a Bounds>,
    /// What the bounds alone say of the shortest route.
    fewest: u64,
}

impl<'a> Search<'a> {
    fn new(start: &'a Game, options: &Options, bounds: Option<&'a Bounds>, fewest: u64) -> Search<'a> {
        let packer = Packer::new(start);
        let mut key = vec![0; packer.bytes()];
        packer.pack(start, &mut key);
        Search {
            start,
            packer,
            store: Store::new(&key),
            workers: Workers::new(options.threads),
            broods: Vec::new(),
            depth: 0,
            tried: 0,
            most_tried: options.max_states.unwrap_or(u64::MAX),
            most_stored: Store::capacity(options.max_bytes, key.len()),
            is_full: false,
            pace: Pace::new(start, key.len()),
            bounds,
            fewest,
        }
    }

    fn progress(&self) -> Progress {
        let at_least = self.fewest.max(self.depth + 1);
        Progress { states: self.tried, stored: self.store.len() as u64, at_least, found: None }
    }

    /// Tries every move from a layer, and stores the next layer unless some move wins.
    fn expand_layer(
        &mut self,
        mut layer: Range<usize>,
        keep_going: &mut dyn FnMut(&Progress) -> bool,
    ) -> Result<Wins, Limit> {
        let mut wins = Wins::default();
        self.store.start_layer();
        while !layer.is_empty() {
            if !keep_going(&self.progress()) {
                return Err(Limit::Caller);
            }
            let parents = self.pace.take(&mut layer);
            let runs = self.expand_batch(parents, wins.first.is_none() && !self.is_full)?;
            self.broods[..runs].iter().for_each(|brood| wins.add(brood.wins));
            if wins.first.is_none() && !self.is_full {
                self.store_batch(runs);
            }
        }
        Ok(wins)
    }

    /// Fills the first few broods, and says how many.
    fn expand_batch(&mut self, parents: Range<usize>, keep_children: bool) -> Result<usize, Limit> {
        let runs = count_runs(&parents, &self.workers);
        if self.broods.len() < runs {
            self.broods.resize_with(runs, || Brood::new(self.start, self.packer.bytes()));
        }
        let batch = Batch {
            store: &self.store,
            packer: &self.packer,
            moves_played: self.start.moves() + self.depth,
            keep_children,
            allowance: self.most_tried - self.tried,
            bounds: self.bounds,
        };
        let broods = &mut self.broods[..runs];
        self.workers.for_each(broods, |run, brood| brood.expand(&batch, nth_run(&parents, run, runs)));

        self.tried += broods.iter().map(|brood| brood.tried).sum::<u64>();
        if self.tried > self.most_tried {
            self.tried = self.most_tried;
            return Err(Limit::States);
        }
        self.pace.learn(&parents, broods.iter().map(|brood| brood.work).sum());
        Ok(runs)
    }

    fn store_batch(&mut self, runs: usize) {
        let broods = &self.broods[..runs];
        let children: usize = broods.iter().map(Brood::len).sum();
        self.is_full =
            self.store.len() + children > self.most_stored || !self.store.can_grow(self.packer.bytes());
        if self.is_full {
            return;
        }
        let alone = Workers::new(1);
        let workers = if runs == 1 { &alone } else { &self.workers };
        workers.for_each(&mut self.store.shards, |number, shard| {
            broods.iter().for_each(|brood| brood.store_in(number, shard));
        });
        broods.iter().for_each(|brood| brood.list_in(&mut self.store));
    }

    /// Moves are not stored: each is found again as the first that leads to the next state on the route.
    fn first_route_to(&self, place: usize) -> Vec<Move> {
        let backwards: Vec<usize> = std::iter::successors(Some(place), |&at| self.store.parent(at)).collect();
        let mut game = self.start.clone();
        let mut key = vec![0; self.packer.bytes()];
        let mut route = Vec::new();
        for &next in backwards.iter().rev().skip(1) {
            let step = game.legal_moves().into_iter().find_map(|mv| {
                let mut child = game.clone();
                child.try_play(mv).ok().filter(|_| child.status() == game.status())?;
                self.packer.pack(&child, &mut key);
                (key == self.store.get(next).0).then_some((mv, child))
            });
            let (mv, child) = step.expect("a stored state is one move from its parent");
            route.push(mv);
            game = child;
        }
        route
    }
}
