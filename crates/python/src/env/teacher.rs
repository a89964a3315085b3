//! A built-in bot's moves, values and games, for a learner to imitate. `gemfall._teacher` documents them.

use gemfall_core::internal::observation::Mask;
use gemfall_core::{Game, Move, Status, Stream, mix};
use gemfall_search::bots::{Bot, View};
use gemfall_search::playtest::{self, Options, PlaytestError};
use numpy::{PyArray1, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use super::arguments::checked_shape;
use super::arrays::Arrays;
use super::layout::{Layout, Version};
use crate::errors::failure;
use crate::game::PyGame;
use crate::level::PyLevel;
use crate::playtest::from_python;

struct Teacher(Box<dyn Bot + Send>);

impl Teacher {
    fn new(options: &Options) -> Teacher {
        Teacher(options.bot.bot_with_skill(options.effort, options.skill))
    }

    fn choose(&mut self, game: &Game) -> Option<Move> {
        let moves = Some(playable(game)).filter(|moves| !moves.is_empty())?;
        self.0.choose(&View::new(game, &moves), &mut chance(game))
    }

    fn values(&mut self, game: &Game) -> Vec<(Move, f64)> {
        let moves = playable(game);
        let values = self.0.values(&View::new(game, &moves), &mut chance(game));
        moves.into_iter().zip(values).collect()
    }
}

/// The legal moves that would not be refused.
fn playable(game: &Game) -> Vec<Move> {
    game.legal_moves().into_iter().filter(|&legal| game.clone().try_play(legal).is_ok()).collect()
}

/// The same game gets the same answer, and each of its moves has chance of its own.
fn chance(game: &Game) -> Stream {
    Stream::for_bots(mix(game.seed(), game.moves()))
}

#[pyfunction]
pub(crate) fn teacher_move(game: PyGame, options: &Bound<'_, PyAny>) -> PyResult<Option<String>> {
    let mut teacher = Teacher::new(&from_python(options)?);
    Ok(options.py().detach(|| teacher.choose(&game.game)).map(|chosen| chosen.to_string()))
}

#[pyfunction]
pub(crate) fn teacher_values<'py>(game: PyGame, options: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyDict>> {
    let (py, mut teacher) = (options.py(), Teacher::new(&from_python(options)?));
    let values = py.detach(|| teacher.values(&game.game));
    values.into_iter().map(|(listed, value)| (listed.to_string(), value)).into_py_dict(py)
}

/// A position, and what the bot made of it.
struct Turn {
    game: Game,
    legal: Mask,
    action: u16,
    values: Vec<(Move, f64)>,
}

/// The arrays of one game of a playtest, with a row for each move.
#[pyfunction]
pub(crate) fn record_game<'py>(
    level: &PyLevel,
    options: &Bound<'py, PyAny>,
    shape: [Bound<'py, PyAny>; 2],
    number: u64,
    with_values: bool,
) -> PyResult<Bound<'py, PyDict>> {
    let (py, shape, options) = (options.py(), checked_shape(&shape)?, from_python::<Options>(options)?);
    let layout = Layout::new(&level.0, shape, Version::V1)?;
    let (turns, end) = py.detach(|| play(&layout, &options, number, with_values)).map_err(failure)?;

    let arrays = Arrays::alone(py, shape, &turns, true);
    let recorded = arrays.traits(|turn| (&layout, &turn.game))?;
    recorded.set_item("mask", arrays.mask(Version::V1, |turn| (&layout, &turn.legal))?)?;
    recorded.set_item("action", arrays.values(|turn| i64::from(turn.action))?)?;
    recorded.set_item("won", arrays.values(|_| end == Status::Won)?)?;
    if with_values {
        let mut values = vec![f32::NEG_INFINITY; turns.len() * arrays.actions()];
        for (row, turn) in values.chunks_exact_mut(arrays.actions()).zip(&turns) {
            for &(listed, value) in &turn.values {
                row[usize::from(layout.actions.action(listed))] = value as f32;
            }
        }
        recorded
            .set_item("values", PyArray1::from_vec(py, values).reshape([turns.len(), arrays.actions()])?)?;
    }
    Ok(recorded)
}

fn play(
    layout: &Layout,
    options: &Options,
    number: u64,
    with_values: bool,
) -> Result<(Vec<Turn>, Status), PlaytestError> {
    let seed = playtest::game_seed(options.seed, number);
    let (mut game, mut teacher) = (Game::new(&layout.level, seed)?, Teacher::new(options));
    let mut turns = Vec::new();
    for chosen in playtest::show(&layout.level, options, seed)?.moves {
        turns.push(Turn {
            game: game.clone(),
            legal: Mask::of(&game),
            action: layout.actions.action(chosen),
            values: if with_values { teacher.values(&game) } else { Vec::new() },
        });
        game.try_play(chosen).expect("the bot has played this move in this game");
    }
    Ok((turns, game.status()))
}
