//! `gemfall.Level`.

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use gemfall_core::{Level, builtin};
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use pythonize::pythonize;

use crate::errors::{failure, wrong_level};
use crate::pickle;

/// A level that has passed every check. It cannot be changed.
///
/// `source` is a path, the name of a built-in level, or a level's text. A file that exists wins.
/// Raises `LevelError`, with every problem at once, or `OSError`.
#[pyclass(name = "Level", module = "gemfall", frozen, eq, hash)]
#[derive(PartialEq)]
pub(crate) struct PyLevel(pub(crate) Level);

impl Hash for PyLevel {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.0.name(), &self.0.setup().board).hash(state);
    }
}

/// The level that an argument holds or names.
pub(crate) fn level_of(source: &Bound<'_, PyAny>) -> PyResult<Level> {
    if let Ok(level) = source.cast::<PyLevel>() {
        return Ok(level.get().0.clone());
    }
    let loaded = source.py().import("gemfall._levels")?.call_method1("load_level", (source,))?;
    Ok(loaded.cast::<PyLevel>()?.get().0.clone())
}

/// The names of the levels that come with Gemfall, such as `"classic"`.
#[pyfunction]
pub(crate) fn builtin_levels() -> Vec<&'static str> {
    builtin::names().collect()
}

#[pymethods]
impl PyLevel {
    #[new]
    fn new(source: &Bound<'_, PyAny>) -> PyResult<PyLevel> {
        level_of(source).map(PyLevel)
    }

    /// Reads a level's text, and never a file.
    #[staticmethod]
    pub(crate) fn from_toml(py: Python<'_>, text: &str) -> PyResult<PyLevel> {
        Level::from_toml(text).map(PyLevel).map_err(|error| wrong_level(py, &error, None))
    }

    /// The level's name, which may be empty.
    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    /// The number of columns.
    #[getter]
    fn width(&self) -> usize {
        self.0.width()
    }

    /// The number of rows.
    #[getter]
    fn height(&self) -> usize {
        self.0.height()
    }

    /// `"swap"` or `"tap"`.
    #[getter]
    fn mode<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize(py, &self.0.mode())?)
    }

    /// The seed of a game that is given no other.
    #[getter]
    fn seed(&self) -> u64 {
        self.0.seed()
    }

    /// The move limit, or `None`.
    #[getter]
    fn move_limit(&self) -> Option<u32> {
        self.0.setup().moves
    }

    /// Whether the level has a goal. Without one it cannot be won.
    #[getter]
    fn has_goal(&self) -> bool {
        self.0.has_goal()
    }

    /// The notes under `[meta]`, as text.
    #[getter]
    fn meta(&self) -> BTreeMap<&str, &str> {
        self.0.setup().meta.iter().map(|(key, text)| (key.as_str(), text.as_str())).collect()
    }

    /// What is legal but surely unmeant, as `gemfall check` reports it.
    fn warnings<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize(py, &self.0.warnings())?)
    }

    /// The level's kinds of piece and its flow, with every default filled in.
    fn describe<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        // Through JSON's values, so that pairs are lists, as they are on the command line.
        Ok(pythonize(py, &serde_json::to_value(self.0.describe()).map_err(failure)?)?)
    }

    /// The text of a level file that reads as this level.
    fn to_toml(&self) -> String {
        self.0.to_toml()
    }

    fn __repr__(&self) -> String {
        format!("<Level {:?}, {}x{}>", self.0.name(), self.0.width(), self.0.height())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        pickle::dump_level(py, &self.0)
    }
}
