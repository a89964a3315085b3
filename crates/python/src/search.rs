//! The solver and the generator. `gemfall._search` documents them.

use std::time::Instant;

use gemfall_core::{MAX_EXACT, Mode};
use gemfall_search::{generator, solver};
use pyo3::prelude::*;
use pythonize::pythonize;

use crate::errors::{check_threads, checked_seed, failure, within};
use crate::game::PyGame;
use crate::level::PyLevel;
use crate::watch::Watch;

/// `search` is `"shortest"`, `"any"` or `"best"`.
#[pyfunction]
pub(crate) fn solve<'py>(
    game: &Bound<'py, PyGame>,
    search: &str,
    max_states: Option<&Bound<'py, PyAny>>,
    seconds: Option<f64>,
    threads: Option<&Bound<'py, PyAny>>,
) -> PyResult<Bound<'py, PyAny>> {
    // A copy, so that another thread may play on meanwhile.
    let (py, position) = (game.py(), game.try_borrow()?.game.clone());
    let mut options = solver::Options::default();
    options.max_states = max_states.map(|states| within("max_states", states, 1..=MAX_EXACT)).transpose()?;
    options.threads = check_threads(threads)?;
    let needs_an_end = search != "shortest" && max_states.is_none();
    let (seconds, start) = (seconds.or(needs_an_end.then_some(solver::USUAL_SECONDS)), Instant::now());
    let may_go_on = |watch: &mut Watch| {
        watch.keep_going() && seconds.is_none_or(|seconds| start.elapsed().as_secs_f64() < seconds)
    };
    if search == "best" {
        let best = Watch::over(py, |watch| solver::best(&position, &options, |_| may_go_on(watch)))?;
        return Ok(pythonize(py, &best.map_err(failure)?)?);
    }
    let solution = Watch::over(py, |watch| {
        let solve = if search == "any" { solver::solve_any } else { solver::solve };
        solve(&position, &options, |_: &solver::Progress| may_go_on(watch))
    })?;
    Ok(pythonize(py, &solution.map_err(failure)?)?)
}

/// `wanted` is a dict of the arguments of `gemfall.generate`.
#[pyfunction]
pub(crate) fn generate(wanted: &Bound<'_, PyAny>, threads: Option<&Bound<'_, PyAny>>) -> PyResult<PyLevel> {
    // The generator has its own words for a number that is out of range.
    let count = |name| within(name, &wanted.get_item(name)?, 0..=u32::MAX.into()).map(|count| count as usize);
    let word = |name| wanted.get_item(name)?.extract::<String>();
    let mut request =
        generator::Request::new(count("width")?, count("height")?, count("colors")?, count("moves")?);
    request.mode = match word("mode")?.as_str() {
        "swap" => Mode::Swap,
        "tap" => Mode::Tap,
        other => return Err(failure(format!("there is no mode {other:?}; write swap or tap"))),
    };
    request.goal = word("goal")?.parse().map_err(failure)?;
    request.seed = checked_seed(&wanted.get_item("seed")?)?;
    if !wanted.get_item("generator")?.is_none() {
        request.version = count("generator")? as u32;
    }
    request.name = wanted.get_item("name")?.extract()?;
    request.threads = check_threads(threads)?;
    let puzzle = Watch::over(wanted.py(), |watch| generator::generate(&request, |_| watch.keep_going()))?;
    Ok(PyLevel(puzzle.map_err(failure)?.level))
}
