//! Spreads games over threads.

use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::bots::BotKind;
use crate::playtest::part::Part;
use crate::playtest::{Options, PlaytestError};

/// How often the calling thread asks `keep_going`.
const PULSE: Duration = Duration::from_millis(25);
/// Enough batches that the threads finish together, and few enough that claiming one costs nothing.
const BATCHES_PER_THREAD: u64 = 64;
const LARGEST_BATCH: u64 = 4096;

struct Job<P: Part> {
    levels: P::Levels,
    options: Options,
    games: Range<u64>,
    batch_size: u64,
    next_batch: AtomicU64,
    finished: AtomicU64,
    stopped: AtomicBool,
    failed: AtomicBool,
}

/// Plays the games on other threads, or returns `None` if the calling thread should play them itself.
///
/// The calling thread only watches, since some hosts (Python) take signals on no other. A bot may think for
/// minutes over one move, so a stop does not wait for the workers: each ends by itself after that move.
pub(super) fn play<P: Part>(
    levels: &P::Levels,
    options: &Options,
    games: Range<u64>,
    keep_going: &mut dyn FnMut(u64) -> bool,
) -> Option<Result<P, PlaytestError>> {
    let count = games.end.saturating_sub(games.start);
    let threads = match options.threads {
        0 => thread::available_parallelism().map_or(1, usize::from),
        chosen => chosen,
    };
    let threads = count.min(threads as u64);
    if threads == 0 || (threads == 1 && options.bot == BotKind::Random) {
        return None;
    }
    let job = Arc::new(Job::<P> {
        levels: levels.clone(),
        options: options.clone(),
        games,
        batch_size: (count / threads / BATCHES_PER_THREAD).clamp(1, LARGEST_BATCH),
        next_batch: AtomicU64::new(0),
        finished: AtomicU64::new(0),
        stopped: AtomicBool::new(false),
        failed: AtomicBool::new(false),
    });

    // Nothing is sent: the channel closes when the last worker drops its end.
    let (alive, watch) = mpsc::channel::<()>();
    let spawn = |_| {
        let (alive, job) = (alive.clone(), Arc::clone(&job));
        let work = move || {
            let _alive = alive;
            job.work()
        };
        thread::Builder::new().spawn(work).ok()
    };
    let workers: Vec<_> = (0..threads).map_while(spawn).collect();
    drop(alive);
    if workers.is_empty() {
        return None;
    }
    let mut is_running = true;
    while is_running {
        is_running = watch.recv_timeout(PULSE) == Err(RecvTimeoutError::Timeout);
        if !keep_going(job.finished.load(Relaxed)) {
            job.stopped.store(true, Relaxed);
            return Some(Err(PlaytestError::Stopped));
        }
    }
    let results: Vec<_> = workers
        .into_iter()
        .map(|worker| worker.join().unwrap_or_else(|panic| resume_unwind(panic)))
        .collect();

    // Batches are claimed in order and played to their end, so the first failure is always among these.
    let failures = results.iter().filter_map(|result| result.as_ref().err());
    if let Some((_, error)) = failures.min_by_key(|(first_game, _)| first_game) {
        return Some(Err(error.clone()));
    }
    let mut total = P::default();
    results.iter().flatten().for_each(|part| total.absorb(part));
    Some(Ok(total))
}

impl<P: Part> Job<P> {
    /// Plays batches until none is left. An error comes with its batch's first game.
    fn work(&self) -> Result<P, (u64, PlaytestError)> {
        let mut sum = P::default();
        let mut play = P::player(&self.levels, &self.options);
        while let Some(batch) = self.claim() {
            let mut counted = 0;
            let mut keep_going = |finished| {
                if finished > counted {
                    self.finished.fetch_add(finished - counted, Relaxed);
                    counted = finished;
                }
                !self.stopped.load(Relaxed)
            };
            if let Err(error) = play(batch.clone(), &mut sum, &mut keep_going) {
                self.failed.store(true, Relaxed);
                return Err((batch.start, error));
            }
        }
        Ok(sum)
    }

    fn claim(&self) -> Option<Range<u64>> {
        if self.failed.load(Relaxed) {
            return None;
        }
        let offset = self.next_batch.fetch_add(1, Relaxed).saturating_mul(self.batch_size);
        let start = self.games.start.saturating_add(offset);
        (start < self.games.end).then(|| start..start.saturating_add(self.batch_size).min(self.games.end))
    }
}
