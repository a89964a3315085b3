//! The lookup of levels, for `gemfall._levels`. Each function also returns its warnings.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;

use gemfall_core::{Level, edit};
use gemfall_lookup::{Error, Formats, Source};
use pyo3::exceptions::{PyFileNotFoundError, PyIsADirectoryError};
use pyo3::prelude::*;

use crate::errors::{failure, wrong_level};
use crate::level::PyLevel;

type Warned<T> = (T, Vec<String>);

/// The names of the levels that `name` stands for.
#[pyfunction]
pub(crate) fn find_levels(py: Python<'_>, name: PathBuf, with_json: bool) -> PyResult<Warned<Vec<OsString>>> {
    let found = gemfall_lookup::find(&name, if with_json { Formats::TomlAndJson } else { Formats::Toml });
    if name.is_dir()
        && found.levels == [name.clone()]
        && let Err(error) = Source::open(&name)
    {
        return Err(if let Error::Unreadable { .. } = error { exception(py, error) } else { failure(error) });
    }
    let names = found.levels.into_iter().map(PathBuf::into_os_string);
    Ok((names.collect(), found.left_out.iter().map(ToString::to_string).collect()))
}

/// The level in a file, or a built-in one.
#[pyfunction]
pub(crate) fn open_level(py: Python<'_>, name: PathBuf) -> PyResult<Warned<PyLevel>> {
    // A pipe may be waiting for another thread to write to it.
    let source = py.detach(|| Source::open(&name)).map_err(|error| exception(py, error))?;
    let (level, warnings) = source.level_and_warnings().map_err(|error| exception(py, error))?;
    Ok((PyLevel(level), warnings.iter().map(|warning| warning.in_file(&source.label)).collect()))
}

/// The level that a text spells out.
#[pyfunction]
pub(crate) fn read_level(py: Python<'_>, text: &str) -> PyResult<Warned<PyLevel>> {
    let level = Level::from_toml(text).map_err(|error| wrong_level(py, &error, None))?;
    Ok((PyLevel(level), edit::inspect(text).warnings.iter().map(ToString::to_string).collect()))
}

fn exception(py: Python<'_>, error: Error) -> PyErr {
    let message = error.to_string();
    match error {
        Error::Wrong { given, error } => wrong_level(py, &error, Some(&given)),
        Error::Missing { nearest: None, .. } => {
            PyFileNotFoundError::new_err(message + "; gemfall.builtin_levels() lists the built-in ones")
        }
        Error::Missing { .. } | Error::BuiltInFolder { .. } => PyFileNotFoundError::new_err(message),
        Error::Folder { .. } | Error::EmptyFolder { .. } => PyIsADirectoryError::new_err(message),
        Error::Unreadable { cause, .. } => io::Error::new(cause.kind(), message).into(),
        _ => failure(message),
    }
}
