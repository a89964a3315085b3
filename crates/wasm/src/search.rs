//! The solver, the generator and hints.

use gemfall_core::Mode;
use gemfall_search::generator::{self, Aim, Request};
use gemfall_search::{bots, solver};
use js_sys::{Date, RangeError};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::js::{Result, fail, read_options, read_text, to_js};

/// The budget of a search. The first limit that it meets ends it with the result `unknown`.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields, expecting = "an object of options")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct SolveOptions {
    /// The most moves to try.
    max_states: Option<u64>,
    /// The most memory for stored states; by default 850 MB.
    max_bytes: Option<usize>,
    /// The most time.
    seconds: Option<f64>,
}

/// The puzzle that is wanted.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with width, height, colors and moves")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct GenerateOptions {
    /// Columns, 1 to 16.
    width: usize,
    /// Rows, 1 to 16.
    height: usize,
    /// Colours, 2 to 8.
    colors: usize,
    /// The length of the one shortest route, 1 to 20.
    moves: usize,
    /// By default `swap`.
    mode: Option<Mode>,
    /// By default `clear`.
    goal: Option<Aim>,
    /// Which of the many such puzzles; by default 0.
    seed: Option<u64>,
    /// The level's name, in place of `Puzzle SEED`.
    name: Option<String>,
    /// The generator's version. Name one to get the same puzzle from later releases.
    generator: Option<u32>,
}

/// Finds the shortest routes from the game's position to a win. It sees every refill to come.
/// It blocks until it is done, so a page calls it in a worker.
#[wasm_bindgen(unchecked_return_type = "T.Solution")]
pub fn solve(
    game: &Game,
    #[wasm_bindgen(unchecked_optional_param_type = "T.SolveOptions")] options: JsValue,
) -> Result<JsValue> {
    let given: SolveOptions = read_options::<Option<_>>(&options)?.unwrap_or_default();
    if given.seconds.is_some_and(|seconds| seconds < 0.0) {
        return Err(RangeError::new("seconds cannot be negative").into());
    }
    let mut budget = solver::Options::default();
    budget.max_states = given.max_states;
    budget.max_bytes = given.max_bytes.unwrap_or(budget.max_bytes);
    let deadline = given.seconds.map(|seconds| Date::now() + seconds * 1000.0);
    let in_time = |_: &solver::Progress| deadline.is_none_or(|deadline| Date::now() < deadline);
    to_js(&solver::solve(&game.0, &budget, in_time).map_err(fail)?)
}

/// A good move, chosen without seeing future refills; `null` if no move can be played.
#[wasm_bindgen(unchecked_return_type = "T.Move | null")]
pub fn hint(game: &Game) -> Result<JsValue> {
    to_js(&bots::hint(&game.0))
}

/// Makes a puzzle with exactly one shortest route: the same one as `gemfall generate`.
#[wasm_bindgen(unchecked_return_type = "T.Puzzle")]
pub fn generate(
    #[wasm_bindgen(unchecked_param_type = "T.GenerateOptions")] options: &JsValue,
) -> Result<JsValue> {
    let given: GenerateOptions = read_options(options)?;
    let mut request = Request::new(given.width, given.height, given.colors, given.moves);
    request.mode = given.mode.unwrap_or(request.mode);
    request.goal = given.goal.unwrap_or(request.goal);
    request.seed = given.seed.unwrap_or(request.seed);
    request.name = given.name;
    request.version = given.generator.unwrap_or(request.version);
    to_js(&generator::generate(&request, |_| true).map_err(fail)?)
}

/// The level file of the puzzle of a date, such as `2027-03-14`.
/// @internal
#[wasm_bindgen(js_name = dailyPuzzle)]
pub fn daily_puzzle(#[wasm_bindgen(unchecked_param_type = "string")] date: &JsValue) -> Result<String> {
    Ok(generator::daily(&read_text(date, "a date")?).map_err(fail)?.text)
}
