//! The search: layer by layer, and each layer in batches.
//!
//! A batch has three steps. Threads expand runs of parents; then threads take whole shards and store the
//! children; then the new children are listed in the order of their parents and moves. No step depends on how
//! the work was split, so the first route, the counts and the end of the budget are those of one thread.

use std::ops::Range;

use gemfall_core::internal::Packer;
use gemfall_core::{Game, Move};

use super::brood::{Batch, Brood, Wins};
use super::store::Store;
use super::{Limit, Options, Progress, Solution, Workers};

/// The waves that a batch aims at: a few milliseconds' worth, so that the caller is heard promptly.
const BATCH_WORK: u64 = 1 << 15;
/// The most that a batch's children may take before they are stored.
const BATCH_BYTES: usize = 48 << 20;
/// A cell is the first of a tap and, among specials, of four swaps.
const MOST_MOVES_PER_CELL: usize = 5;
/// What a waiting child takes beside its key.
const CHILD_BYTES: usize = 32;
/// Fewer parents than this are not worth waking a thread for.
const FEWEST_PARENTS: usize = 16;
/// Several runs a thread even out their lengths.
const RUNS_PER_THREAD: usize = 4;

pub(super) fn run(
    start: &Game,
    options: &Options,
    keep_going: &mut dyn FnMut(&Progress) -> bool,
) -> Solution {
    let mut search = Search::new(start, options);
    let mut layer = 0..1;
    while !layer.is_empty() {
        match search.expand_layer(layer.clone(), keep_going) {
            Err(limit) => return Solution::unknown(limit, search.progress()),
            Ok(Wins { first: Some((place, last_move)), routes }) => {
                let mut route = search.first_route_to(place);
                route.push(last_move);
                return Solution::solved(route, routes, search.tried, search.store.len() as u64);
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
    batch_parents: usize,
    most_batch_parents: usize,
}

impl<'a> Search<'a> {
    fn new(start: &'a Game, options: &Options) -> Search<'a> {
        let packer = Packer::new(start);
        let mut key = vec![0; packer.bytes()];
        packer.pack(start, &mut key);
        let most_children = start.level().width() * start.level().height() * MOST_MOVES_PER_CELL;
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
            batch_parents: 1,
            most_batch_parents: BATCH_BYTES / (most_children * (key.len() + CHILD_BYTES)),
        }
    }

    fn progress(&self) -> Progress {
        Progress { states: self.tried, stored: self.store.len() as u64, at_least: self.depth + 1 }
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
            let parents = layer.start..layer.end.min(layer.start + self.batch_parents);
            layer.start = parents.end;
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
        let runs = match parents.len() / FEWEST_PARENTS {
            0 | 1 => 1,
            _ if self.workers.count() == 1 => 1,
            most => most.min(self.workers.count() * RUNS_PER_THREAD),
        };
        if self.broods.len() < runs {
            self.broods.resize_with(runs, || Brood::new(self.start, self.packer.bytes()));
        }
        let batch = Batch {
            store: &self.store,
            packer: &self.packer,
            moves_played: self.start.moves() + self.depth,
            keep_children,
            allowance: self.most_tried - self.tried,
        };
        let broods = &mut self.broods[..runs];
        let run_start = |run: usize| parents.start + parents.len() * run / runs;
        self.workers.for_each(broods, |run, brood| brood.expand(&batch, run_start(run)..run_start(run + 1)));

        self.tried += broods.iter().map(|brood| brood.tried).sum::<u64>();
        if self.tried > self.most_tried {
            self.tried = self.most_tried;
            return Err(Limit::States);
        }
        let work: u64 = broods.iter().map(|brood| brood.work).sum();
        let fitting = (parents.len() as u64 * BATCH_WORK / work.max(1)) as usize;
        self.batch_parents = fitting.min(self.batch_parents * 4).min(self.most_batch_parents).max(1);
        Ok(runs)
    }

    fn store_batch(&mut self, runs: usize) {
        let broods = &self.broods[..runs];
        self.is_full = self.store.len() + broods.iter().map(Brood::len).sum::<usize>() > self.most_stored;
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
