//! Cutting a layer into batches of a few milliseconds, so that the caller is heard promptly.
//!
//! Time is counted in waves, which are the same on every run.

use std::ops::Range;

use gemfall_core::{Game, Refusal};

use super::workers::Workers;

/// The waves that a batch aims at.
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
/// The waves that were run before a move was refused as endless.
const ENDLESS_WAVES: u32 = 1000;

/// The waves that a move took.
#[inline]
pub(super) fn work_of(outcome: Result<u32, Refusal>) -> u64 {
    u64::from(match outcome {
        Ok(waves) => waves.max(1),
        Err(Refusal::EndlessCascade) => ENDLESS_WAVES,
        Err(_) => 1,
    })
}

pub(super) struct Pace {
    parents: usize,
    most_parents: usize,
}

impl Pace {
    pub(super) fn new(start: &Game, key_bytes: usize) -> Pace {
        let most_children = start.level().width() * start.level().height() * MOST_MOVES_PER_CELL;
        Pace { parents: 1, most_parents: BATCH_BYTES / (most_children * (key_bytes + CHILD_BYTES)) }
    }

    /// Takes the next batch off the front of a layer.
    pub(super) fn take(&self, layer: &mut Range<usize>) -> Range<usize> {
        let batch = layer.start..layer.end.min(layer.start + self.parents);
        layer.start = batch.end;
        batch
    }

    /// Sizes the next batch by the waves that this one took.
    pub(super) fn learn(&mut self, batch: &Range<usize>, work: u64) {
        let fitting = (batch.len() as u64 * BATCH_WORK / work.max(1)) as usize;
        self.parents = fitting.min(self.parents * 4).min(self.most_parents).max(1);
    }
}

/// Into how many runs a batch is split.
pub(super) fn count_runs(batch: &Range<usize>, workers: &Workers) -> usize {
    match batch.len() / FEWEST_PARENTS {
        0 | 1 => 1,
        _ if workers.count() == 1 => 1,
        most => most.min(workers.count() * RUNS_PER_THREAD),
    }
}

/// One of a batch's runs.
pub(super) fn nth_run(batch: &Range<usize>, run: usize, runs: usize) -> Range<usize> {
    let start = |run: usize| batch.start + batch.len() * run / runs;
    start(run)..start(run + 1)
}
