//! The states that a search has reached: whole keys in shards, so that threads add to them without locks.

use std::hash::Hasher;
use std::ops::Range;

use foldhash::SharedSeed;
use foldhash::fast::FoldHasher;

use super::answer::add_routes;
use super::index::Index;
use super::memory::has_room;

pub(super) const SHARDS: usize = 64;
/// Records come in pages, so that growing copies nothing and leaves little unused.
const PAGE_RECORDS: usize = 256;
const ROUTES_BYTES: usize = size_of::<u64>();

/// Where a state is stored: its place in its shard × [`SHARDS`] + the shard's number.
pub(super) type Id = u32;

#[inline]
pub(super) fn hash(key: &[u8]) -> u64 {
    let mut hasher = FoldHasher::with_seed(0, SharedSeed::global_fixed());
    hasher.write(key);
    hasher.finish()
}

/// The low half of a hash is for the shard's index.
pub(super) fn shard_of(hash: u64) -> usize {
    (hash >> 40) as usize % SHARDS
}

pub(super) struct Store {
    pub(super) shards: Vec<Shard>,
    /// The states by depth, and within a depth in the order of their first routes.
    order: Vec<Id>,
    /// For each expanded state, where its children end in `order`. It costs less than a parent for every state.
    children_end: Vec<u32>,
}

impl Store {
    /// A store that holds the start.
    pub(super) fn new(start: &[u8]) -> Store {
        let mut shards: Vec<Shard> = (0..SHARDS).map(|number| Shard::new(number, start.len())).collect();
        let order = Vec::from_iter(shards[shard_of(hash(start))].add(start, hash(start) as u32, 1));
        Store { shards, order, children_end: Vec::new() }
    }

    /// How many states surely fit in so many bytes. It is the same on every platform.
    pub(super) fn capacity(bytes: usize, key_bytes: usize) -> usize {
        // An index that has just doubled has 11 bytes a state, and each of the two lists 8.
        let worst = key_bytes + ROUTES_BYTES + 11 + 8 + 8;
        // Half of the ids are left unused, as the shards are not exactly even.
        (bytes / worst).min(Id::MAX as usize / 2)
    }

    /// Whether the system would let the store grow. Its indexes and lists may all double in one batch.
    pub(super) fn can_grow(&self, key_bytes: usize) -> bool {
        has_room(self.len() * (key_bytes + ROUTES_BYTES), self.len() * (11 + 8 + 8))
    }

    pub(super) fn len(&self) -> usize {
        self.order.len()
    }

    /// The key of the state at this place in the order, and the number of shortest routes to it.
    #[inline]
    pub(super) fn get(&self, place: usize) -> (&[u8], u64) {
        let id = self.order[place] as usize;
        self.shards[id % SHARDS].records.get(id / SHARDS)
    }

    /// Brings these states into the cache. They lie scattered, and reads that are made together overlap.
    pub(super) fn fetch(&self, places: Range<usize>) {
        std::hint::black_box(
            places
                .map(|place| self.get(place))
                .fold(0, |sum, (key, routes)| sum ^ routes ^ u64::from(key[key.len() - 1])),
        );
    }

    /// From now on, a state that is already stored was reached by a shorter route.
    pub(super) fn start_layer(&mut self) {
        self.shards.iter_mut().for_each(|shard| shard.layer_start = shard.records.len);
    }

    /// Lists the states that were first reached from the next parent in the order.
    pub(super) fn adopt(&mut self, children: impl Iterator<Item = Id>) {
        self.order.extend(children);
        self.children_end.push(self.order.len() as u32);
    }

    /// The place of the state before this one on its first route.
    pub(super) fn parent(&self, place: usize) -> Option<usize> {
        (place > 0).then(|| self.children_end.partition_point(|&end| end as usize <= place))
    }
}

pub(super) struct Shard {
    number: usize,
    records: Records,
    index: Index,
    layer_start: usize,
}

impl Shard {
    fn new(number: usize, key_bytes: usize) -> Shard {
        let records = Records { pages: Vec::new(), record_bytes: ROUTES_BYTES + key_bytes, len: 0 };
        Shard { number, records, index: Index::with_room(1), layer_start: 0 }
    }

    /// Brings into the cache what adding keys with these hashes will read.
    #[inline]
    pub(super) fn fetch(&self, hashes: impl Iterator<Item = u32>) {
        self.index.fetch(hashes);
    }

    /// Notes that `routes` more routes reach this state, and gives its id if it is new.
    #[inline]
    pub(super) fn add(&mut self, key: &[u8], key_hash: u32, routes: u64) -> Option<Id> {
        if self.records.len == self.index.room() {
            self.grow();
        }
        match self.index.find(key_hash, |place| self.records.get(place).0 == key) {
            Ok(place) => {
                if place >= self.layer_start {
                    self.records.add_routes(place, routes);
                }
                None
            }
            Err(vacancy) => {
                let place = self.records.push(key, routes);
                self.index.fill(vacancy, place);
                Some((place * SHARDS + self.number) as Id)
            }
        }
    }

    #[cold]
    fn grow(&mut self) {
        self.index = Index::with_room(2 * self.records.len);
        let mut hashes = Vec::with_capacity(PAGE_RECORDS);
        for (number, page) in self.records.pages.iter().enumerate() {
            let records = page.chunks_exact(self.records.record_bytes);
            hashes.clear();
            hashes.extend(records.map(|record| hash(&record[ROUTES_BYTES..]) as u32));
            self.index.fetch(hashes.iter().copied());
            for (place, &hash) in (number * PAGE_RECORDS..).zip(&hashes) {
                if let Err(vacancy) = self.index.find(hash, |_| false) {
                    self.index.fill(vacancy, place);
                }
            }
        }
    }
}

/// Each record is a count of routes followed by a key.
struct Records {
    pages: Vec<Vec<u8>>,
    record_bytes: usize,
    len: usize,
}

impl Records {
    #[inline]
    fn get(&self, place: usize) -> (&[u8], u64) {
        let page = &self.pages[place / PAGE_RECORDS];
        let record = &page[place % PAGE_RECORDS * self.record_bytes..][..self.record_bytes];
        let (routes, key) = record.split_first_chunk().expect("a record starts with its routes");
        (key, u64::from_le_bytes(*routes))
    }

    /// Gives the new record's place.
    #[inline]
    fn push(&mut self, key: &[u8], routes: u64) -> usize {
        let place = self.len;
        if place.is_multiple_of(PAGE_RECORDS) {
            self.pages.push(Vec::with_capacity(PAGE_RECORDS * self.record_bytes));
        }
        let page = &mut self.pages[place / PAGE_RECORDS];
        page.extend_from_slice(&routes.to_le_bytes());
        page.extend_from_slice(key);
        self.len += 1;
        place
    }

    fn add_routes(&mut self, place: usize, more: u64) {
        let routes = add_routes(self.get(place).1, more);
        let page = &mut self.pages[place / PAGE_RECORDS];
        page[place % PAGE_RECORDS * self.record_bytes..][..ROUTES_BYTES]
            .copy_from_slice(&routes.to_le_bytes());
    }
}
