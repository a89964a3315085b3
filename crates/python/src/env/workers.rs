//! The threads of a vector environment.

use std::sync::Arc;

use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::errors::failure;

pub(super) struct Workers {
    pub(super) threads: usize,
    /// The threads beside the caller's, with the process that made them. They do not survive a fork, so a child works alone.
    pool: Option<(u32, ThreadPool)>,
}

impl Workers {
    pub(super) const ALONE: Workers = Workers { threads: 1, pool: None };

    pub(super) fn new(threads: usize) -> PyResult<Workers> {
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads - 1).build());
        Ok(Workers {
            threads,
            pool: pool.transpose().map_err(failure)?.map(|pool| (std::process::id(), pool)),
        })
    }

    /// Has `work` do each item's equal part of `out`. Each thread takes one run of items, the caller too.
    pub(super) fn share<'a, I: Sync, O: Send>(
        &self,
        items: &'a [I],
        out: &mut [O],
        work: impl Fn(&'a I, &mut [O]) + Sync,
    ) {
        let Some(part) = out.len().checked_div(items.len()) else { return };
        let run = |(items, out): (&'a [I], &mut [O])| {
            items.iter().zip(out.chunks_exact_mut(part)).for_each(|(item, out)| work(item, out));
        };
        match &self.pool {
            Some((process, pool)) if *process == std::process::id() => {
                let each = items.len().div_ceil(self.threads);
                let mut runs = items.chunks(each).zip(out.chunks_mut(each * part));
                pool.in_place_scope(|scope| {
                    let (own, busy) = (runs.next(), Arc::new(()));
                    for other in runs {
                        let busy = busy.clone();
                        scope.spawn(move |_| {
                            run(other);
                            drop(busy);
                        });
                    }
                    own.into_iter().for_each(run);
                    // The scope would wait asleep, and waking takes longer than most runs.
                    while Arc::strong_count(&busy) > 1 {
                        std::thread::yield_now();
                    }
                });
            }
            _ => run((items, out)),
        }
    }
}
