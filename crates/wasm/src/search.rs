//! The solver, the generator and hints.

use gemfall_core::Mode;
use gemfall_search::generator::{self, Aim, Request};
use gemfall_search::{bots, solver};
use js_sys::{Date, RangeError};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::game::Game;
use crate::js::{Result, fail, read_options, read_text, to_js};

/// The budget of a search. The first limit that it meets ends it.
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
    /// Find any win, then shorter ones: for 10 seconds, unless `seconds` or `maxStates` is given.
    any: Option<bool>,
}

/// The budget of a search for score: 10 seconds, unless `seconds` or `maxStates` is given.
#[derive(Default, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields, expecting = "an object of options")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct BestOptions {
    /// The most moves to try.
    max_states: Option<u64>,
    /// The most memory for stored states; by default 850 MB.
    max_bytes: Option<usize>,
    /// The most time.
    seconds: Option<f64>,
}

impl BestOptions {
    /// Starts the clock. The function says whether there is time left.
    fn start(self, needs_an_end: bool) -> Result<(solver::Options, impl Fn() -> bool)> {
        if self.seconds.is_some_and(|seconds| seconds < 0.0) {
            return Err(RangeError::new("seconds cannot be negative").into());
        }
        let mut budget = solver::Options::default();
        budget.max_states = self.max_states;
        budget.max_bytes = self.max_bytes.unwrap_or(budget.max_bytes);
        let usual = (needs_an_end && self.max_states.is_none()).then_some(solver::USUAL_SECONDS);
        let deadline = self.seconds.or(usual).map(|seconds| Date::now() + seconds * 1000.0);
        Ok((budget, move || deadline.is_none_or(|deadline| Date::now() < deadline)))
    }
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
    let SolveOptions { max_states, max_bytes, seconds, any } =
        read_options::<Option<_>>(&options)?.unwrap_or_default();
    let any = any.unwrap_or(false);
    let (budget, in_time) = BestOptions { max_states, max_bytes, seconds }.start(any)?;
    let solve = if any { solver::solve_any } else { solver::solve };
    to_js(&solve(&game.0, &budget, |_: &solver::Progress| in_time()).map_err(fail)?)
}

/// Searches for the highest final score from the game's position. It sees every refill to come, and blocks.
#[wasm_bindgen(unchecked_return_type = "T.Best")]
pub fn best(
    game: &Game,
    #[wasm_bindgen(unchecked_optional_param_type = "T.BestOptions")] options: JsValue,
) -> Result<JsValue> {
    let given: BestOptions = read_options::<Option<_>>(&options)?.unwrap_or_default();
    let (budget, in_time) = given.start(true)?;
    to_js(&solver::best(&game.0, &budget, |_| in_time()).map_err(fail)?)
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
