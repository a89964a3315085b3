//! What a playtest may be asked beyond its games: targets, precision, another limit, and tuning.

use std::path::PathBuf;

use gemfall_lookup::Source;
use gemfall_search::playtest::{self, Options, Precision, Target};
use pyo3::prelude::*;

use super::{from_json, from_python, to_json, to_python};
use crate::errors::failure;
use crate::level::PyLevel;
use crate::watch::Watch;

/// Raises if the engine would not take these options.
#[pyfunction]
pub(crate) fn check_options(options: &Bound<'_, PyAny>) -> PyResult<()> {
    from_python::<Options>(options).map(drop)
}

#[pyfunction]
pub(crate) fn with_moves(level: &PyLevel, moves: u32) -> PyLevel {
    PyLevel(playtest::with_moves(&level.0, moves))
}

/// The warnings of a level that has a path, each with its place in the file.
#[pyfunction]
pub(crate) fn placed_warnings(py: Python<'_>, name: PathBuf) -> PyResult<Bound<'_, PyAny>> {
    to_python(py, &Source::open(&name).map_err(failure)?.level_and_warnings().map_err(failure)?.1)
}

#[pyfunction]
pub(crate) fn read_target<'py>(py: Python<'py>, text: &str) -> PyResult<Bound<'py, PyAny>> {
    to_python(py, &text.parse::<Target>().map_err(failure)?)
}

#[pyfunction]
pub(crate) fn target_around(py: Python<'_>, rate: f64) -> PyResult<Bound<'_, PyAny>> {
    to_python(py, &Target::around(rate))
}

/// The level's own target or else the default, and none if it has no goal.
#[pyfunction]
pub(crate) fn target_of<'py>(level: &PyLevel, default: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    let given = from_python::<Option<Target>>(default)?.filter(|_| level.0.has_goal());
    to_python(default.py(), &Target::of(&level.0).or(given))
}

/// A precision as a share, and the most games that it takes.
#[pyfunction]
pub(crate) fn read_precision(text: &str) -> PyResult<(f64, u64)> {
    let precision: Precision = text.parse().map_err(failure)?;
    Ok((precision.into(), precision.most_games()))
}

/// The start and the end of the games to play next.
#[pyfunction]
pub(crate) fn next_games(precision: f64, tally: Option<&str>, most: u64) -> PyResult<(u64, u64)> {
    let tally = tally.map(from_json).transpose()?.unwrap_or_default();
    let games = Precision::try_from(precision).map_err(failure)?.next_games(&tally, most);
    Ok((games.start, games.end))
}

/// A tuning, as JSON text.
#[pyfunction]
pub(crate) fn tune(
    level: &PyLevel,
    options: &Bound<'_, PyAny>,
    target: &Bound<'_, PyAny>,
    games: u64,
) -> PyResult<String> {
    let (py, options, target) = (options.py(), from_python(options)?, from_python(target)?);
    let tuning = Watch::over(py, |watch| {
        playtest::tune_to(&level.0, &options, &target, games, |_| watch.keep_going())
    });
    to_json(&tuning?.map_err(failure)?)
}
