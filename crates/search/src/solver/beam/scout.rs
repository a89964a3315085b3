//! One thread's share of a beam's batch: every move from a run of parents.

use std::collections::HashMap;
use std::ops::Range;

use foldhash::fast::FixedState;
use gemfall_core::internal::{Packer, set_score};
use gemfall_core::{Game, Move, Status, mix};

use super::guide::Guide;
use super::pool::{Entry, Link, Pool};
use crate::solver::pace::work_of;
use crate::solver::quest::{Aim, Merit};

/// The highest score with which each position has stood in a layer.
pub(super) type Seen = HashMap<Box<[u8]>, u64, FixedState>;

/// What all the scouts of a batch share.
pub(super) struct Batch<'a> {
    pub(super) aim: Aim,
    pub(super) guide: &'a Guide,
    pub(super) packer: &'a Packer,
    pub(super) parents: &'a Pool,
    pub(super) seen: &'a Seen,
    /// The moves played before the search, and from there to the parents.
    pub(super) moves: (u64, u64),
    /// A child must rank above this one to be kept.
    pub(super) cutoff: Option<Entry>,
    pub(super) record: Merit,
    pub(super) salt: u64,
}

/// Aligned so that two threads' counts never share a cache line.
#[repr(align(128))]
pub(super) struct Scout {
    pub(super) tried: u64,
    pub(super) work: u64,
    /// The first of the best children, whether or not it is kept.
    pub(super) best: (Merit, Link),
    pub(super) children: Pool,
    parent: Game,
    child: Game,
    legal: Vec<Move>,
    key: Vec<u8>,
}

impl Scout {
    pub(super) fn new(game: &Game, key_bytes: usize) -> Scout {
        Scout {
            tried: 0,
            work: 0,
            best: (Merit::default(), Link { parent: 0, choice: 0 }),
            children: Pool::new(key_bytes),
            parent: game.clone(),
            child: game.clone(),
            legal: Vec::new(),
            key: vec![0; key_bytes + size_of::<u64>()],
        }
    }

    pub(super) fn expand(&mut self, batch: &Batch, parents: Range<usize>) {
        (self.tried, self.work, self.best.0) = (0, 0, Merit::default());
        let (earlier, depth) = batch.moves;
        for place in parents {
            batch.packer.unpack(batch.parents.key(place), earlier + depth, &mut self.parent);
            set_score(&mut self.parent, batch.parents.entries()[place].score);
            self.parent.legal_moves_into(&mut self.legal);
            self.tried += self.legal.len() as u64;
            for choice in 0..self.legal.len() {
                self.child.clone_from(&self.parent);
                let outcome = self.child.try_play(self.legal[choice]);
                self.work += work_of(outcome);
                if outcome.is_err() {
                    continue;
                }
                let link = Link { parent: place as u32, choice: choice as u32 };
                let merit = batch.aim.merit(self.child.status(), depth + 1, self.child.score());
                if merit > self.best.0 {
                    self.best = (merit, link);
                }
                if self.child.status() == Status::Playing {
                    self.offer_child(batch, link);
                }
            }
        }
    }

    #[inline]
    fn offer_child(&mut self, batch: &Batch, link: Link) {
        let Some(rank) = batch.guide.rank(&self.child, batch.record) else { return };
        if batch.cutoff.is_some_and(|cutoff| rank < cutoff.rank) {
            return;
        }
        batch.packer.pack(&self.child, &mut self.key);
        let key = &self.key[..batch.packer.bytes()];
        let score = if batch.aim == Aim::Score { self.child.score() } else { 0 };
        let lot = draw_lot(key, batch.salt);
        let is_outranked = batch.cutoff.is_some_and(|cutoff| rank == cutoff.rank && lot < cutoff.lot);
        // Whoever stood here earlier with as many points can do all that this one can.
        if !is_outranked && batch.seen.get(key).is_none_or(|&earlier| earlier < score) {
            self.children.push(Entry { rank, lot, score: self.child.score(), link }, key);
        }
    }
}

/// A hash that is the same on every platform.
#[inline]
fn draw_lot(key: &[u8], salt: u64) -> u64 {
    let (words, rest) = key.as_chunks();
    let last = rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    mix(words.iter().fold(salt, |lot, &word| mix(lot, u64::from_le_bytes(word))), last)
}
