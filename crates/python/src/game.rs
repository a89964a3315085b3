//! `gemfall.Game`.

use gemfall_core::{Game, Level, Move, Record, RecordedGame, Refusal};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyTuple};
use pythonize::pythonize;

use crate::errors::{checked_seed, failure, refused, within};
use crate::history::{History, Step};
use crate::level::{PyLevel, level_of};
use crate::pickle;

/// A queue may repeat to far more gems than fit in memory.
const MAX_UPCOMING: u64 = 1_000_000;

/// One game of a level. The level, the seed and the moves decide it exactly.
///
/// `level` is a `Level`, or anything that makes one. `seed` defaults to the level's own.
/// A move is text: `"10-11"` swaps two cells, `"10"` taps one, and `"hit:10"` or `"+5"` is a booster.
/// Cells are numbered from 0, row by row from the top left.
#[pyclass(name = "Game", module = "gemfall", from_py_object)]
#[derive(Clone)]
pub(crate) struct PyGame {
    pub(crate) game: Game,
    /// A bot's game has none, since it would give away the real seed.
    history: Option<History>,
    /// The moves offered to a bot in this position: the legal ones that have not been refused.
    offered: Option<Vec<Move>>,
}

pub(crate) fn parse_move(text: &str) -> PyResult<Move> {
    text.parse().map_err(failure)
}

fn move_of(given: &Bound<'_, PyAny>) -> PyResult<Move> {
    match given.cast::<PyString>() {
        Ok(text) => parse_move(&text.to_cow()?),
        Err(_) => Err(PyTypeError::new_err(format!(
            "a move is text, such as \"10-11\" for a swap or \"10\" for a tap, not {}",
            given.repr()?
        ))),
    }
}

impl PyGame {
    pub(crate) fn start(level: &Level, seed: u64) -> PyResult<PyGame> {
        Ok(PyGame::with_history(
            Game::new(level, seed).map_err(failure)?,
            History { seed, steps: Vec::new() },
        ))
    }

    pub(crate) fn with_history(game: Game, history: History) -> PyGame {
        PyGame { game, history: Some(history), offered: None }
    }

    pub(crate) fn for_bot(imagined: Game, offered: &[Move]) -> PyGame {
        PyGame { game: imagined, history: None, offered: Some(offered.to_vec()) }
    }

    /// Attempts a move with one of the engine's ways to play, and records what changes the game.
    pub(crate) fn attempt<T>(
        &mut self,
        attempt: Move,
        play: impl FnOnce(&mut Game, Move) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mistakes = self.game.mistakes();
        let result = play(&mut self.game, attempt);
        if result.is_ok() || self.game.mistakes() > mistakes {
            self.remember(Step::Attempt(attempt));
            self.offered = None;
        }
        result
    }

    pub(crate) fn reseed(&mut self, seed: u64) {
        self.game.reseed(seed);
        self.remember(Step::Reseed(seed));
    }

    fn remember(&mut self, step: Step) {
        if let Some(history) = &mut self.history {
            history.steps.push(step);
        }
    }

    fn rows<T>(&self, cell: impl Fn(usize) -> T) -> Vec<Vec<T>> {
        let (width, height) = (self.game.level().width(), self.game.level().height());
        (0..height).map(|row| (row * width..(row + 1) * width).map(&cell).collect()).collect()
    }
}

#[pymethods]
impl PyGame {
    #[new]
    #[pyo3(signature = (level, seed = None))]
    fn new(level: &Bound<'_, PyAny>, seed: Option<&Bound<'_, PyAny>>) -> PyResult<PyGame> {
        let level = level_of(level)?;
        PyGame::start(&level, seed.map_or(Ok(level.seed()), checked_seed)?)
    }

    /// The game that gave this `record()`. Raises `GemfallError` if it is false, or of another level.
    #[staticmethod]
    fn restore(level: &Bound<'_, PyAny>, record: &str) -> PyResult<PyGame> {
        let record: Record = record.parse().map_err(failure)?;
        let game = RecordedGame::restore(&level_of(level)?, &record).map_err(failure)?;
        let steps = record.moves().map(Step::Attempt).collect();
        Ok(PyGame::with_history((*game).clone(), History { seed: record.seed(), steps }))
    }

    /// The game so far as one line of text, for `Game.restore` and `gemfall verify`.
    fn record(&self) -> PyResult<String> {
        History::record(self.history.as_ref(), self.game.level())
    }

    /// Plays a move, and returns the number of waves that it ran.
    ///
    /// A refused move raises `MoveError`, and changes nothing but the count of mistakes.
    fn play(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<u32> {
        let attempt = move_of(r#move)?;
        self.attempt(attempt, Game::play).map_err(|refusal| refused(attempt, refusal))
    }

    /// Like `play`, but returns all that happened, as `gemfall replay --events` gives it.
    fn play_with_events<'py>(
        &mut self,
        py: Python<'py>,
        r#move: &Bound<'_, PyAny>,
    ) -> PyResult<Bound<'py, PyAny>> {
        let attempt = move_of(r#move)?;
        let events =
            self.attempt(attempt, Game::play_with_events).map_err(|refusal| refused(attempt, refusal))?;
        Ok(pythonize(py, &events)?)
    }

    /// The legal moves, in the order that the rules fix. There are none once the game is over.
    fn legal_moves(&self) -> Vec<String> {
        let moves = self.offered.clone().unwrap_or_else(|| self.game.legal_moves());
        moves.iter().map(Move::to_string).collect()
    }

    /// Whether a move is legal, in whichever direction it is written.
    fn is_legal(&self, r#move: &Bound<'_, PyAny>) -> PyResult<bool> {
        Ok(self.game.is_legal(move_of(r#move)?))
    }

    /// A game in the same position, which goes its own way.
    ///
    /// With `reseed`, its random refills and shuffles come from that seed, so that a search can look
    /// ahead without seeing the real ones. A written queue stays as it is.
    #[pyo3(signature = (*, reseed = None))]
    fn copy(&self, reseed: Option<&Bound<'_, PyAny>>) -> PyResult<PyGame> {
        let mut copy = self.clone();
        if let Some(seed) = reseed {
            copy.reseed(checked_seed(seed)?);
        }
        Ok(copy)
    }

    /// A snapshot, as `gemfall replay --json` gives it.
    fn state<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize(py, &self.game.state())?)
    }

    /// The letters of up to `count` gems that a written queue gives next. Random refills never show.
    fn upcoming(&self, count: &Bound<'_, PyAny>) -> PyResult<String> {
        let count = within("count", count, 0..=MAX_UPCOMING)? as usize;
        Ok(self.game.upcoming().take(count).map(|gem| gem.letter()).collect())
    }

    /// The board and a line on how the game stands. `color` defaults to whether output is a terminal.
    #[pyo3(signature = (*, color = None))]
    fn to_text(this: &Bound<'_, Self>, color: Option<bool>) -> PyResult<String> {
        this.py().import("gemfall._display")?.call_method1("text", (this, color))?.extract()
    }

    /// The level being played.
    #[getter]
    fn level(&self) -> PyLevel {
        PyLevel(self.game.level().clone())
    }

    /// The seed of the refills and shuffles to come. In a bot's game, those are imagined.
    #[getter]
    fn seed(&self) -> u64 {
        self.game.seed()
    }

    /// The rows, top first, of each cell's name in a level file, such as `"R"`, `"X2"` or `"egg"`.
    #[getter]
    fn board(&self) -> Vec<Vec<String>> {
        self.rows(|cell| self.game.cell(cell).to_string())
    }

    /// The rows, top first, of each cell's layers of ice.
    #[getter]
    fn ice(&self) -> Vec<Vec<u32>> {
        // Wider than needed, because a `Vec<u8>` would become `bytes`.
        self.rows(|cell| self.game.ice(cell).into())
    }

    /// The rows, top first, of each cell's cover, such as `"honey2"`, or `None`.
    #[getter]
    fn covers(&self) -> Vec<Vec<Option<String>>> {
        self.rows(|cell| self.game.cover(cell).map(|cover| cover.to_string()))
    }

    /// The walls that still stand, such as `"10-11"`, or `"10-11:2"` with two layers.
    #[getter]
    fn walls(&self) -> Vec<String> {
        self.game.walls().iter().map(ToString::to_string).collect()
    }

    /// Boosters played.
    #[getter]
    fn boosters(&self) -> u64 {
        self.game.boosters()
    }

    /// `"playing"`, `"won"`, `"out_of_moves"`, `"stuck"`, `"locked"` or `"exploded"`.
    #[getter]
    fn status(&self) -> &'static str {
        self.game.status().name()
    }

    /// How far each part of the goal has come.
    #[getter]
    fn goals<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize(py, &self.game.goals().collect::<Vec<_>>())?)
    }

    /// Moves played.
    #[getter]
    fn moves(&self) -> u64 {
        self.game.moves()
    }

    /// Moves left under the limit, or `None` if there is no limit.
    #[getter]
    fn moves_left(&self) -> Option<u64> {
        self.game.moves_left()
    }

    /// Mistakes made.
    #[getter]
    fn mistakes(&self) -> u64 {
        self.game.mistakes()
    }

    /// Gems cleared.
    #[getter]
    fn cleared(&self) -> u64 {
        self.game.cleared()
    }

    /// The score.
    #[getter]
    fn score(&self) -> u64 {
        self.game.score()
    }

    /// The position as bytes, for a table of one level's positions. Reseeded copies have the same key.
    fn key(&self) -> Vec<u8> {
        gemfall_core::internal::position_key(&self.game)
    }

    /// Games are equal if they show the same counts, and the same moves would play out the same way in both.
    fn __eq__(&self, other: &PyGame) -> bool {
        self.game == other.game
    }

    /// A game changes, so a set or a dict tells games apart by identity. Use `key()` to find a position.
    fn __hash__(this: &Bound<'_, Self>) -> usize {
        this.as_ptr() as usize >> 4
    }

    fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
        PyGame::to_text(this, Some(false))
    }

    fn _repr_html_(this: &Bound<'_, Self>) -> PyResult<String> {
        this.py().import("gemfall._display")?.call_method1("notebook", (this,))?.extract()
    }

    fn __copy__(&self) -> PyGame {
        self.clone()
    }

    #[pyo3(signature = (_memo, /))]
    fn __deepcopy__(&self, _memo: &Bound<'_, PyAny>) -> PyGame {
        self.clone()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let why =
            "a bot's game cannot be pickled, since that would give away its real seed; keep its state()";
        pickle::dump_game(
            py,
            self.game.level(),
            self.history.as_ref().ok_or_else(|| PyTypeError::new_err(why))?,
        )
    }
}
