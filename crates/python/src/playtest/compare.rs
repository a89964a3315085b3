//! The parts from which `gemfall._compare` compares versions of levels.

use std::ffi::OsString;
use std::path::PathBuf;

use gemfall_lookup::Versions;
use gemfall_search::playtest::{self, Comparison, Pairs};
use pyo3::prelude::*;

use super::{from_json, from_python, to_json, to_python};
use crate::errors::failure;
use crate::level::PyLevel;
use crate::watch::Watch;

type Matched = (Vec<(OsString, OsString)>, Vec<OsString>, Vec<OsString>);

/// The pairs, the added and the removed among the levels of two folders.
#[pyfunction]
pub(crate) fn match_versions(old: (PathBuf, Vec<PathBuf>), new: (PathBuf, Vec<PathBuf>)) -> Matched {
    let Versions { pairs, added, removed, .. } = Versions::of((&old.0, &old.1), (&new.0, &new.1));
    let texts = |paths: Vec<PathBuf>| paths.into_iter().map(OsString::from).collect();
    (pairs.into_iter().map(|(old, new)| (old.into(), new.into())).collect(), texts(added), texts(removed))
}

#[pyfunction]
pub(crate) fn may_differ(old: &PyLevel, new: &PyLevel) -> bool {
    playtest::may_differ(&old.0, &new.0)
}

#[pyfunction]
pub(crate) fn play_pairs(
    old: &PyLevel,
    new: &PyLevel,
    options: &Bound<'_, PyAny>,
    start: u64,
    stop: u64,
) -> PyResult<String> {
    let (py, options) = (options.py(), from_python(options)?);
    let play = |watch: &mut Watch| {
        playtest::play_pairs(&old.0, &new.0, &options, start..stop, |_| watch.keep_going())
    };
    to_json(&Watch::over(py, play)?.map_err(failure)?)
}

#[pyfunction]
pub(crate) fn merge_pairs(first: &str, second: &str) -> PyResult<String> {
    let mut pairs: Pairs = from_json(first)?;
    pairs.merge(&from_json(second)?);
    to_json(&pairs)
}

/// One entry of `gemfall compare --json`. A level that was not played has no `pairs`.
#[pyfunction]
pub(crate) fn comparison<'py>(
    label: &str,
    options: &Bound<'py, PyAny>,
    pairs: Option<&str>,
    among: u64,
) -> PyResult<Bound<'py, PyAny>> {
    let pairs = pairs.map(from_json).transpose()?.unwrap_or_default();
    to_python(options.py(), &Comparison::new(label, &from_python(options)?, &pairs, among))
}
