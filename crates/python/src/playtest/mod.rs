//! The parts from which `gemfall._playtest` builds a playtest. A tally travels between them as JSON text.

pub(crate) mod compare;
pub(crate) mod plan;
pub(crate) mod players;

use std::mem;
use std::sync::OnceLock;

use gemfall_core::{Move, Stream};
use gemfall_search::bots::{Bot, BotKind, View};
use gemfall_search::playtest::{self, Options, Report, Tally};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pythonize::depythonize;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::errors::failure;
use crate::game::{PyGame, parse_move};
use crate::level::PyLevel;
use crate::watch::Watch;

/// A Python function as a bot. When it raises, it gives up, and the playtest stops.
struct Function<'a> {
    function: &'a Py<PyAny>,
    raised: &'a OnceLock<PyErr>,
}

impl Function<'_> {
    fn ask(&self, py: Python<'_>, game: PyGame) -> PyResult<Option<Move>> {
        let answer = self.function.bind(py).call1((game,))?;
        let Ok(text) = answer.extract::<Option<String>>() else {
            let message =
                format!("a bot must return a move such as \"10-11\", or None, not {}", answer.repr()?);
            return Err(PyTypeError::new_err(message));
        };
        text.as_deref().map(parse_move).transpose()
    }
}

impl Bot for Function<'_> {
    fn choose(&mut self, view: &View, chance: &mut Stream) -> Option<Move> {
        if self.raised.get().is_some() {
            return None;
        }
        let game = PyGame::for_bot(view.imagine(playtest::game_seed(chance.draw(), 0)), view.legal_moves());
        Python::attach(|py| self.ask(py, game)).map_err(|error| self.raised.set(error)).ok()?
    }
}

/// The name of a built-in bot as reports spell it.
#[pyfunction]
pub(crate) fn check_bot(name: &str) -> PyResult<&'static str> {
    name.parse().map(BotKind::name).map_err(failure)
}

/// Plays the games numbered from `start` up to `stop`, and tells `progress` how many more are finished.
#[pyfunction]
pub(crate) fn play_games(
    level: &PyLevel,
    options: &Bound<'_, PyAny>,
    function: Option<Py<PyAny>>,
    start: u64,
    stop: u64,
    progress: Option<Py<PyAny>>,
) -> PyResult<String> {
    let py = options.py();
    let options: Options = from_python(options)?;
    let raised = OnceLock::new();
    let mut told = 0;
    let mut tell = |py: Python<'_>, done: u64| {
        let more = done - mem::replace(&mut told, done);
        progress.iter().try_for_each(|progress| progress.call1(py, (more,)).map(drop))
    };
    let tally = Watch::over(py, |watch| {
        let keep_going = |done| raised.get().is_none() && watch.keep_going_after(|py| tell(py, done));
        match &function {
            None => playtest::play(&level.0, &options, start..stop, keep_going),
            Some(function) => {
                let mut bot = Function { function, raised: &raised };
                playtest::play_with(&level.0, &mut bot, &options, start..stop, keep_going)
            }
        }
    })?;
    if let Some(error) = raised.into_inner() {
        return Err(error);
    }
    tell(py, stop - start)?;
    to_json(&tally.map_err(failure)?)
}

#[pyfunction]
pub(crate) fn merge_tallies(first: &str, second: &str) -> PyResult<String> {
    let mut tally: Tally = from_json(first)?;
    tally.merge(&from_json(second)?);
    to_json(&tally)
}

/// For each game that a tally lists: its seed, whether it was won, its moves and its score.
#[pyfunction]
pub(crate) fn listed_games(tally: &str, seed: u64) -> PyResult<Vec<(u64, bool, u64, u64)>> {
    let with_seed = |&(number, won, moves, score)| (playtest::game_seed(seed, number), won, moves, score);
    Ok(from_json::<Tally>(tally)?.listed().iter().map(with_seed).collect())
}

/// One entry of `gemfall playtest --json`. `function` names the bot if it is not a built-in one, and a `target`
/// comes with the number of levels that the run holds to one.
#[pyfunction]
pub(crate) fn report<'py>(
    label: &str,
    level: &PyLevel,
    options: &Bound<'py, PyAny>,
    function: Option<&str>,
    tally: &str,
    precision: Option<f64>,
    target: Option<(Bound<'py, PyAny>, u64)>,
) -> PyResult<Bound<'py, PyAny>> {
    let mut report = Report::new(label, &level.0, &from_python(options)?, &from_json(tally)?);
    if let Some(name) = function {
        report = report.with_bot(name);
    }
    if let Some(precision) = precision {
        report = report.with_precision(precision.try_into().map_err(failure)?);
    }
    if let Some((target, among)) = target {
        report = report.with_target(&from_python(&target)?, among);
    }
    to_python(options.py(), &report)
}

fn from_json<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    serde_json::from_str(json).map_err(failure)
}

pub(crate) fn to_json(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(failure)
}

pub(crate) fn from_python<T: DeserializeOwned>(value: &Bound<'_, PyAny>) -> PyResult<T> {
    depythonize(value).map_err(failure)
}

/// By way of JSON text, so that it equals the command line's: an interval is a list, not a tuple.
fn to_python<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    py.import("json")?.call_method1("loads", (to_json(value)?,))
}
