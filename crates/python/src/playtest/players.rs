//! The parts from which `gemfall._players` calibrates and predicts. Probes and models travel as JSON text.

use gemfall_search::bots::BotKind;
use gemfall_search::players::{self, LevelResults, Model, Probe, Results};
use pyo3::prelude::*;

use super::{from_json, from_python, to_json, to_python};
use crate::errors::failure;
use crate::level::PyLevel;
use crate::watch::Watch;

/// The counts of each level that was attempted, what was left out, and that in words. `files` have their names.
#[pyfunction]
pub(crate) fn read_records<'py>(
    py: Python<'py>,
    files: Vec<(String, Vec<u8>)>,
    levels: Vec<(String, PyRef<'py, PyLevel>)>,
) -> PyResult<Bound<'py, PyAny>> {
    let levels: Vec<_> = levels.into_iter().map(|(label, level)| (label, level.0.clone())).collect();
    let mut results = Results::new(&levels);
    for (name, bytes) in files {
        py.detach(|| results.add(&bytes)).map_err(|error| failure(format!("{name}: {error}")))?;
    }
    let notes = results.left_out().notes();
    results
        .check_enough()
        .map_err(|error| failure([&[error.to_string()], &notes[..]].concat().join("; ")))?;
    let played: Vec<&LevelResults> = results.played().map(|(counts, _)| counts).collect();
    to_python(py, &(played, results.left_out(), notes))
}

#[pyfunction]
pub(crate) fn new_probe(bots: &Bound<'_, PyAny>, games: u64, options: &Bound<'_, PyAny>) -> PyResult<String> {
    to_json(&Probe::new(&from_python::<Vec<BotKind>>(bots)?, games, &from_python(options)?))
}

/// A level's figures, as JSON text.
#[pyfunction]
pub(crate) fn measure(probe: &str, level: &PyLevel, options: &Bound<'_, PyAny>) -> PyResult<String> {
    let (py, probe, options) = (options.py(), from_json::<Probe>(probe)?, from_python(options)?);
    let figures = Watch::over(py, |watch| probe.measure(&level.0, &options, |_| watch.keep_going()))?;
    to_json(&figures.map_err(failure)?)
}

/// From each level's counts and its figures.
#[pyfunction]
pub(crate) fn calibrate<'py>(
    py: Python<'py>,
    probe: &str,
    samples: Vec<(Bound<'py, PyAny>, String)>,
) -> PyResult<Bound<'py, PyAny>> {
    let read =
        |(counts, figures): (Bound<'py, PyAny>, String)| Ok((from_python(&counts)?, from_json(&figures)?));
    let samples: Vec<_> = samples.into_iter().map(read).collect::<PyResult<_>>()?;
    to_python(py, &players::calibrate(&from_json(probe)?, &samples).map_err(failure)?)
}

/// The probe of the model in a file, and any warning about it.
#[pyfunction]
pub(crate) fn read_model(model: &[u8]) -> PyResult<(String, Option<String>)> {
    let model = Model::from_json(model)
        .map_err(|error| failure(format!("cannot read the players' model: {error}")))?;
    Ok((to_json(model.probe())?, model.warning()))
}

#[pyfunction]
pub(crate) fn predict<'py>(py: Python<'py>, model: &[u8], figures: &str) -> PyResult<Bound<'py, PyAny>> {
    to_python(py, &Model::from_json(model).map_err(failure)?.predict(&from_json::<Vec<f64>>(figures)?))
}
