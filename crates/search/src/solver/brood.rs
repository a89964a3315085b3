//! One thread's share of a batch: every move from a run of stored states, and the states that they reach.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use gemfall_core::internal::Packer;
use gemfall_core::{Game, Move, Status};

use super::answer::add_routes;
use super::bounds::Bounds;
use super::pace::work_of;
use super::store::{self, Id, SHARDS, Shard, Store};

/// The id of a child that was stored already.
const KNOWN: Id = Id::MAX;

/// The moves that won, among those tried.
#[derive(Clone, Copy, Default)]
pub(super) struct Wins {
    /// The first of them, with the place of the state from which it was played.
    pub(super) first: Option<(usize, Move)>,
    pub(super) routes: u64,
}

impl Wins {
    pub(super) fn add(&mut self, later: Wins) {
        self.first = self.first.or(later.first);
        self.routes = add_routes(self.routes, later.routes);
    }
}

/// What all the broods of a batch share.
pub(super) struct Batch<'a> {
    pub(super) store: &'a Store,
    pub(super) packer: &'a Packer,
    /// The count of moves in each parent's game.
    pub(super) moves_played: u64,
    /// There is no next layer once this one has a win, or the store is full.
    pub(super) keep_children: bool,
    /// The moves that the budget still allows.
    pub(super) allowance: u64,
    /// The bounds, if they are worth asking.
    pub(super) bounds: Option<&'a Bounds>,
}

impl Batch<'_> {
    #[inline]
    fn keeps(&self, child: &Game) -> bool {
        self.keep_children && self.bounds.is_none_or(|bounds| bounds.fewest_moves(child).is_some())
    }
}

struct Child {
    routes: u64,
    /// Set by whichever thread has the child's shard.
    id: AtomicU32,
}

/// Aligned so that two threads' counts never share a cache line.
#[repr(align(128))]
pub(super) struct Brood {
    /// Moves tried. It exceeds the allowance by one if the budget ran out.
    pub(super) tried: u64,
    /// The waves of those moves: a measure of the time taken that is the same on every run.
    pub(super) work: u64,
    pub(super) wins: Wins,
    children: Vec<Child>,
    /// The children's keys, end to end. It only grows, to save clearing it.
    keys: Vec<u8>,
    key_bytes: usize,
    /// For each parent, where its children end.
    children_end: Vec<usize>,
    /// For each shard, the numbers of its children and their keys' hashes.
    by_shard: [Vec<(u32, u32)>; SHARDS],
    parent: Game,
    child: Game,
    legal: Vec<Move>,
}

impl Brood {
    pub(super) fn new(game: &Game, key_bytes: usize) -> Brood {
        Brood {
            tried: 0,
            work: 0,
            wins: Wins::default(),
            children: Vec::new(),
            keys: Vec::new(),
            key_bytes,
            children_end: Vec::new(),
            by_shard: std::array::from_fn(|_| Vec::new()),
            parent: game.clone(),
            child: game.clone(),
            legal: Vec::new(),
        }
    }

    pub(super) fn len(&self) -> usize {
        self.children.len()
    }

    /// Forgets the last batch, and tries every legal move of the states at these places.
    pub(super) fn expand(&mut self, batch: &Batch, parents: Range<usize>) {
        (self.tried, self.work, self.wins) = (0, 0, Wins::default());
        self.children.clear();
        self.children_end.clear();
        self.by_shard.iter_mut().for_each(Vec::clear);
        batch.store.fetch(parents.clone());
        for place in parents {
            let (key, routes) = batch.store.get(place);
            batch.packer.unpack(key, batch.moves_played, &mut self.parent);
            self.parent.legal_moves_into(&mut self.legal);
            for choice in 0..self.legal.len() {
                self.tried += 1;
                if self.tried > batch.allowance {
                    return;
                }
                let mv = self.legal[choice];
                self.child.clone_from(&self.parent);
                let outcome = self.child.try_play(mv);
                self.work += work_of(outcome);
                match outcome.map(|_| self.child.status()) {
                    Ok(Status::Won) => self.wins.add(Wins { first: Some((place, mv)), routes }),
                    Ok(Status::Playing) if batch.keeps(&self.child) => self.keep_child(batch.packer, routes),
                    _ => {}
                }
            }
            self.children_end.push(self.children.len());
        }
        // A key that has only just been written, in parts, is slow to read whole.
        for (number, key) in self.keys.chunks_exact(self.key_bytes).take(self.children.len()).enumerate() {
            let hash = store::hash(key);
            self.by_shard[store::shard_of(hash)].push((number as u32, hash as u32));
        }
    }

    #[inline]
    fn keep_child(&mut self, packer: &Packer, routes: u64) {
        let start = self.children.len() * self.key_bytes;
        let end = start + self.key_bytes + size_of::<u64>();
        if self.keys.len() < end {
            self.keys.resize(end, 0);
        }
        packer.pack(&self.child, &mut self.keys[start..end]);
        self.children.push(Child { routes, id: AtomicU32::new(KNOWN) });
    }

    /// Adds to one shard the children that belong there, in the order in which they were reached.
    pub(super) fn store_in(&self, number: usize, shard: &mut Shard) {
        shard.fetch(self.by_shard[number].iter().map(|&(_, hash)| hash));
        for &(child, hash) in &self.by_shard[number] {
            let key = &self.keys[child as usize * self.key_bytes..][..self.key_bytes];
            let child = &self.children[child as usize];
            if let Some(id) = shard.add(key, hash, child.routes) {
                child.id.store(id, Relaxed);
            }
        }
    }

    /// Once every shard has its children, appends the new ones to the store's order.
    pub(super) fn list_in(&self, store: &mut Store) {
        let mut start = 0;
        for &end in &self.children_end {
            let ids = self.children[start..end].iter().map(|child| child.id.load(Relaxed));
            store.adopt(ids.filter(|&id| id != KNOWN));
            start = end;
        }
    }
}
