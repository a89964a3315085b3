//! How a game came to its position, which is all that a pickle or a record needs.

use gemfall_core::{Level, Move, RecordedGame};
use pyo3::prelude::*;

use crate::errors::failure;

#[derive(Clone)]
pub(crate) struct History {
    pub(crate) seed: u64,
    pub(crate) steps: Vec<Step>,
}

#[derive(Clone, Copy)]
pub(crate) enum Step {
    Attempt(Move),
    Reseed(u64),
}

impl History {
    /// A bot's game has no history, and is reseeded.
    pub(crate) fn record(history: Option<&History>, level: &Level) -> PyResult<String> {
        let reseeded = || failure("a game that has been reseeded has no record");
        let History { seed, steps } = history.ok_or_else(reseeded)?;
        let tried = steps.iter().map(|step| match step {
            Step::Attempt(attempt) => Ok(*attempt),
            Step::Reseed(_) => Err(reseeded()),
        });
        let record = RecordedGame::record_of(level, *seed, tried.collect::<PyResult<Vec<_>>>()?);
        Ok(record.map_err(failure)?.to_string())
    }
}
