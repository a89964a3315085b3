//! A shard's hash table: four bytes a slot, and one cache line for a look-up.
//!
//! A general table keeps its tags apart from its entries, which costs a second cache miss for every state,
//! and cannot be asked to fetch ahead. Those misses were the largest part of a search.

/// A slot is 0 if it is free. Otherwise its low bits, as many as number the slots, are a record's place + 1,
/// and the rest are bits of the key's hash.
pub(super) struct Index {
    slots: Vec<u32>,
}

/// Where a key that was not found belongs.
pub(super) struct Vacancy {
    slot: usize,
    tag: u32,
}

impl Index {
    const FEWEST_SLOTS: usize = 16;

    /// An empty index that has room for so many records.
    pub(super) fn with_room(records: usize) -> Index {
        Index { slots: vec![0; (records + records.div_ceil(3)).next_power_of_two().max(Index::FEWEST_SLOTS)] }
    }

    pub(super) fn room(&self) -> usize {
        self.slots.len() / 4 * 3
    }

    /// Reads the first slot of each hash. The reads do not wait for each other, as the look-ups would.
    #[inline]
    pub(super) fn fetch(&self, hashes: impl Iterator<Item = u32>) {
        let mask = self.slots.len() - 1;
        std::hint::black_box(hashes.fold(0, |sum, hash| sum ^ self.slots[hash as usize & mask]));
    }

    /// The place of the record with this hash for which `is_key` holds.
    #[inline]
    pub(super) fn find(&self, hash: u32, is_key: impl Fn(usize) -> bool) -> Result<usize, Vacancy> {
        let mask = self.slots.len() - 1;
        let (mut slot, tag) = (hash as usize & mask, hash & !(mask as u32));
        loop {
            let entry = self.slots[slot];
            if entry == 0 {
                return Err(Vacancy { slot, tag });
            }
            // Only an equal tag cancels, and leaves a number as small as a place.
            let place = (entry ^ tag) as usize - 1;
            if place < mask && is_key(place) {
                return Ok(place);
            }
            slot = (slot + 1) & mask;
        }
    }

    /// `place` must be less than the [`room`](Index::room).
    #[inline]
    pub(super) fn fill(&mut self, vacancy: Vacancy, place: usize) {
        self.slots[vacancy.slot] = vacancy.tag | (place as u32 + 1);
    }
}
