//! The engine's errors as the exceptions of `gemfall._errors`, and checks of arguments.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::thread;

use gemfall_core::{MAX_EXACT, Move, Refusal};
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::import_exception;
use pyo3::prelude::*;
use pythonize::pythonize;

import_exception!(gemfall._errors, GemfallError);
import_exception!(gemfall._errors, LevelError);
import_exception!(gemfall._errors, MoveError);

const MAX_THREADS: u64 = 1024;

/// A request that cannot be met.
pub(crate) fn failure(error: impl Display) -> PyErr {
    GemfallError::new_err(error.to_string())
}

pub(crate) fn wrong_level(py: Python<'_>, error: &gemfall_core::LevelError, file: Option<&str>) -> PyErr {
    let message = file.map_or_else(|| error.to_string(), |file| error.in_file(file));
    match pythonize(py, error.problems()) {
        Ok(problems) => LevelError::new_err((message, problems.unbind())),
        Err(error) => error.into(),
    }
}

pub(crate) fn refused(attempt: Move, refusal: Refusal) -> PyErr {
    MoveError::new_err((format!("{attempt} is refused: {refusal}"), refusal.name()))
}

/// An integer argument. One that is negative or huge gets the same message as any other out of range.
pub(crate) fn within(name: &str, value: &Bound<'_, PyAny>, range: RangeInclusive<u64>) -> PyResult<u64> {
    match value.extract::<u64>() {
        Ok(number) if range.contains(&number) => Ok(number),
        Err(error) if !error.is_instance_of::<PyOverflowError>(value.py()) => {
            Err(PyTypeError::new_err(format!("{name} must be an integer, not {}", value.get_type().name()?)))
        }
        _ => {
            let (least, most) = range.into_inner();
            Err(failure(format!("{name} must be from {least} to {most}, not {value}")))
        }
    }
}

pub(crate) fn checked_seed(seed: &Bound<'_, PyAny>) -> PyResult<u64> {
    within("a seed", seed, 0..=MAX_EXACT)
}

#[pyfunction]
pub(crate) fn check_range(name: &str, value: &Bound<'_, PyAny>, least: u64, most: u64) -> PyResult<u64> {
    within(name, value, least..=most)
}

/// A number of threads, by default one for each core. It is never 0, which would mean Rayon's global
/// pool: that pool's threads do not survive a fork, so `multiprocessing` would wait for them for ever.
#[pyfunction]
pub(crate) fn check_threads(threads: Option<&Bound<'_, PyAny>>) -> PyResult<usize> {
    match threads {
        Some(threads) => Ok(within("threads", threads, 1..=MAX_THREADS)? as usize),
        None => Ok(thread::available_parallelism().map_or(1, usize::from)),
    }
}
