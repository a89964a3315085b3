//! Pickles. They hold only a level's text, a seed and moves, so they load in every later release.

use gemfall_core::Level;
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::errors::failure;
use crate::history::{History, Step};

pub(crate) const VERSION: u32 = 1;

/// The fields of a pickle whose version this release can read.
pub(crate) fn fields<'py, T: FromPyObjectOwned<'py>>(
    version: u32,
    fields: &Bound<'py, PyAny>,
) -> PyResult<T> {
    if version != VERSION {
        return Err(failure(format!(
            "this pickle has version {version}, and this Gemfall reads version {VERSION}; upgrade Gemfall"
        )));
    }
    fields.extract().map_err(Into::into)
}

fn dump<'py>(py: Python<'py>, loader: &str, fields: impl IntoPyObject<'py>) -> PyResult<Bound<'py, PyTuple>> {
    (py.import("gemfall._native")?.getattr(loader)?, (VERSION, fields)).into_pyobject(py)
}

pub(crate) fn dump_level<'py>(py: Python<'py>, level: &Level) -> PyResult<Bound<'py, PyTuple>> {
    dump(py, "load_level", level.to_toml())
}

/// Each step is stored as a move's text, or as the number of a new seed.
pub(crate) fn dump_game<'py>(
    py: Python<'py>,
    level: &Level,
    history: &History,
) -> PyResult<Bound<'py, PyTuple>> {
    let steps = history.steps.iter().map(|step| match step {
        Step::Attempt(attempt) => attempt.to_string().into_bound_py_any(py),
        Step::Reseed(seed) => seed.into_bound_py_any(py),
    });
    dump(py, "load_game", (level.to_toml(), history.seed, steps.collect::<PyResult<Vec<_>>>()?))
}
