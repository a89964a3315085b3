//! The positions that compete for a place in a beam's next layer.

use std::collections::HashSet;

use foldhash::fast::FixedState;

/// How a position was reached.
#[derive(Clone, Copy)]
pub(super) struct Link {
    /// Its parent's place in the layer before.
    pub(super) parent: u32,
    /// The move's place in the parent's list of legal moves.
    pub(super) choice: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) rank: f64,
    /// Drawn from the key, to break ties without favouring any parent.
    pub(super) lot: u64,
    pub(super) score: u64,
    pub(super) link: Link,
}

#[derive(Clone)]
pub(super) struct Pool {
    entries: Vec<Entry>,
    /// The entries' keys, end to end.
    keys: Vec<u8>,
    key_bytes: usize,
}

impl Pool {
    pub(super) fn new(key_bytes: usize) -> Pool {
        Pool { entries: Vec::new(), keys: Vec::new(), key_bytes }
    }

    pub(super) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    #[inline]
    pub(super) fn key(&self, place: usize) -> &[u8] {
        &self.keys[place * self.key_bytes..][..self.key_bytes]
    }

    #[inline]
    pub(super) fn push(&mut self, entry: Entry, key: &[u8]) {
        self.entries.push(entry);
        self.keys.extend_from_slice(key);
    }

    /// Moves all of another pool to the end of this one.
    pub(super) fn append(&mut self, other: &mut Pool) {
        self.entries.append(&mut other.entries);
        self.keys.append(&mut other.keys);
    }

    /// Keeps the best `width` positions, best first, each with its highest score. If any other position had
    /// to go, gives the last that stays.
    pub(super) fn narrow(&mut self, width: usize) -> Option<Entry> {
        let mut order: Vec<(Entry, usize)> = self.entries.iter().copied().zip(0..).collect();
        order.sort_unstable_by(|(one, place), (other, other_place)| {
            let by_rank = other.rank.total_cmp(&one.rank);
            by_rank.then((other.lot, other.score, place).cmp(&(one.lot, one.score, other_place)))
        });
        let mut kept = Pool::new(self.key_bytes);
        let mut met = HashSet::with_capacity_and_hasher(order.len().min(width + 1), FixedState::default());
        let mut distinct = order.into_iter().filter(|&(_, place)| met.insert(self.key(place)));
        distinct.by_ref().take(width).for_each(|(entry, place)| kept.push(entry, self.key(place)));
        let has_dropped = distinct.next().is_some();
        drop(met);
        *self = kept;
        self.entries.last().copied().filter(|_| has_dropped)
    }
}
