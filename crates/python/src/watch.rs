//! Long work that lets other Python threads run, and answers Ctrl-C.

use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// Taking the GIL can mean a wait for another thread, so it is done only this often.
const INTERVAL: Duration = Duration::from_millis(50);

/// Looks in on Python from time to time, and keeps the exception that stops the work.
pub(crate) struct Watch {
    last_look: Instant,
    raised: Option<PyErr>,
}

impl Watch {
    /// Runs `work` without the GIL. An exception that its watch met takes the place of its result.
    pub(crate) fn over<T: Send>(py: Python<'_>, work: impl FnOnce(&mut Watch) -> T + Send) -> PyResult<T> {
        let mut watch = Watch { last_look: Instant::now(), raised: None };
        let result = py.detach(|| work(&mut watch));
        watch.raised.map_or(Ok(result), Err)
    }

    /// Whether the work may go on.
    pub(crate) fn keep_going(&mut self) -> bool {
        self.keep_going_after(|_| Ok(()))
    }

    /// Like [`Watch::keep_going`], and calls `tell` whenever it looks in.
    pub(crate) fn keep_going_after(&mut self, tell: impl FnOnce(Python<'_>) -> PyResult<()>) -> bool {
        if self.raised.is_none() && self.last_look.elapsed() >= INTERVAL {
            self.raised = Python::attach(|py| py.check_signals().and_then(|()| tell(py))).err();
            self.last_look = Instant::now();
        }
        self.raised.is_none()
    }
}
