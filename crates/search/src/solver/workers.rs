//! Threads, where there are any.

/// Runs jobs on a chosen number of threads, which start only when they are first needed.
pub(crate) struct Workers {
    #[cfg(feature = "threads")]
    threads: usize,
    #[cfg(feature = "threads")]
    pool: std::cell::OnceCell<Option<rayon::ThreadPool>>,
}

#[cfg(feature = "threads")]
impl Workers {
    /// More would only wait for each other.
    const MOST_THREADS: usize = 256;

    /// With 0, jobs run in the current Rayon pool.
    pub(crate) fn new(threads: usize) -> Workers {
        Workers { threads: threads.min(Workers::MOST_THREADS), pool: std::cell::OnceCell::new() }
    }

    pub(crate) fn count(&self) -> usize {
        if self.threads == 0 { rayon::current_num_threads() } else { self.threads }
    }

    /// Calls `job` with each item and its place, in any order.
    pub(crate) fn for_each<T: Send>(&self, items: &mut [T], job: impl Fn(usize, &mut T) + Sync) {
        use rayon::prelude::*;

        if items.len() == 1 || self.count() == 1 {
            return in_turn(items, job);
        }
        let spread = |items: &mut [T]| {
            items.par_iter_mut().with_max_len(1).enumerate().for_each(|(place, item)| job(place, item));
        };
        if self.threads == 0 {
            return spread(items);
        }
        match self.pool.get_or_init(|| rayon::ThreadPoolBuilder::new().num_threads(self.threads).build().ok())
        {
            Some(pool) => pool.install(|| spread(items)),
            // The system has no threads to give, and one gives the same result.
            None => in_turn(items, &job),
        }
    }
}

#[cfg(not(feature = "threads"))]
impl Workers {
    pub(crate) fn new(_threads: usize) -> Workers {
        Workers {}
    }

    pub(crate) fn count(&self) -> usize {
        1
    }

    pub(crate) fn for_each<T: Send>(&self, items: &mut [T], job: impl Fn(usize, &mut T) + Sync) {
        in_turn(items, job);
    }
}

fn in_turn<T>(items: &mut [T], job: impl Fn(usize, &mut T)) {
    items.iter_mut().enumerate().for_each(|(place, item)| job(place, item));
}
