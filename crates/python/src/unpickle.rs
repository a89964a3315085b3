//! The loaders of pickles. A pickle names its own, so they must stay in `gemfall._native`.

use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::errors::checked_seed;
use crate::game::{PyGame, parse_move};
use crate::level::PyLevel;
use crate::pickle::fields;

#[pyfunction]
pub(crate) fn load_level(version: u32, stored: &Bound<'_, PyAny>) -> PyResult<PyLevel> {
    PyLevel::from_toml(stored.py(), &fields::<String>(version, stored)?)
}

#[pyfunction]
pub(crate) fn load_game(version: u32, stored: &Bound<'_, PyAny>) -> PyResult<PyGame> {
    let (text, seed, steps): (String, u64, Vec<Bound<'_, PyAny>>) = fields(version, stored)?;
    let mut game = PyGame::start(&PyLevel::from_toml(stored.py(), &text)?.0, seed)?;
    for step in steps {
        match step.cast::<PyString>() {
            // A refusal is part of the record: it counted as a mistake.
            Ok(attempt) => _ = game.attempt(parse_move(&attempt.to_cow()?)?, gemfall_core::Game::play),
            Err(_) => game.reseed(checked_seed(&step)?),
        }
    }
    Ok(game)
}
