//! From any games to `Level-v1`'s arrays and back, for a tree search.

use std::sync::{Arc, Mutex, PoisonError};

use gemfall_core::internal::observation::Mask;
use gemfall_core::{Game, Level};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict};

use super::arguments::{any_seed, checked_shape};
use super::arrays::Arrays;
use super::layout::{Layout, Version};
use crate::errors::failure;
use crate::game::PyGame;

/// How many levels' layouts are kept.
const KEPT: usize = 256;

/// The rows and columns of a plane.
type Shape = (usize, usize);
type Games<'py> = Vec<PyRef<'py, PyGame>>;

#[pyclass(name = "Encoder", module = "gemfall._native", frozen)]
pub(crate) struct PyEncoder {
    /// Without one, the planes are just large enough for the games of each call.
    shape: Option<(usize, usize)>,
    /// The layouts last used, each with the shape of its planes.
    layouts: Mutex<Vec<(Shape, Arc<Layout>)>>,
}

#[pymethods]
impl PyEncoder {
    #[new]
    fn new(shape: Option<[Bound<'_, PyAny>; 2]>) -> PyResult<PyEncoder> {
        Ok(PyEncoder { shape: shape.as_ref().map(checked_shape).transpose()?, layouts: Mutex::default() })
    }

    fn observe<'py>(
        &self,
        py: Python<'py>,
        games: Games<'py>,
        batched: bool,
    ) -> PyResult<Bound<'py, PyDict>> {
        let (shape, layouts) = self.lay_out(&games)?;
        let items: Vec<(&Layout, &Game)> =
            layouts.iter().zip(&games).map(|(it, game)| (&**it, &game.game)).collect();
        Arrays::alone(py, shape, &items, batched).traits(|&(layout, game)| (layout, game))
    }

    fn masks<'py>(&self, py: Python<'py>, games: Games<'py>, batched: bool) -> PyResult<Bound<'py, PyAny>> {
        let (shape, layouts) = self.lay_out(&games)?;
        let items: Vec<(&Layout, Mask)> =
            layouts.iter().zip(&games).map(|(it, game)| (&**it, Mask::of(&game.game))).collect();
        Arrays::alone(py, shape, &items, batched).mask(Version::V1, |(layout, legal)| (layout, legal))
    }

    /// The action of each legal move.
    fn actions<'py>(&self, py: Python<'py>, game: PyRef<'py, PyGame>) -> PyResult<Bound<'py, PyDict>> {
        let (_, layouts) = self.lay_out(std::slice::from_ref(&game))?;
        let moves = game.game.legal_moves().into_iter();
        moves.map(|listed| (listed.to_string(), layouts[0].actions.action(listed))).into_py_dict(py)
    }

    /// For each game, a copy that has taken its action, or `None` if that was not played.
    fn step(
        &self,
        py: Python<'_>,
        games: Games<'_>,
        actions: Vec<i64>,
        seeds: Option<Vec<Bound<'_, PyAny>>>,
    ) -> PyResult<Vec<Option<PyGame>>> {
        if actions.len() != games.len() || seeds.as_ref().is_some_and(|seeds| seeds.len() != games.len()) {
            return Err(failure(format!(
                "actions and seeds need one item for each of the {} games",
                games.len()
            )));
        }
        let (_, layouts) = self.lay_out(&games)?;
        let mut copies: Vec<PyGame> = games.iter().map(|game| PyGame::clone(game)).collect();
        for (copy, seed) in copies.iter_mut().zip(seeds.iter().flatten()) {
            copy.reseed(any_seed(seed)?);
        }
        drop(games);
        let play = |((mut copy, layout), action): ((PyGame, Arc<Layout>), i64)| {
            let action =
                u16::try_from(action).ok().filter(|&it| Mask::of(&copy.game).allows(&layout.canvas, it))?;
            copy.attempt(layout.actions.listed_move(action), Game::try_play).ok().map(|_| copy)
        };
        Ok(py.detach(|| copies.into_iter().zip(layouts).zip(actions).map(play).collect()))
    }
}

impl PyEncoder {
    /// The shape of the planes, and each game's layout.
    fn lay_out(&self, games: &[PyRef<'_, PyGame>]) -> PyResult<(Shape, Vec<Arc<Layout>>)> {
        let largest =
            |side: fn(&Level) -> usize| games.iter().map(|game| side(game.game.level())).max().unwrap_or(1);
        let shape = self.shape.unwrap_or_else(|| (largest(Level::height), largest(Level::width)));
        let mut kept = self.layouts.lock().unwrap_or_else(PoisonError::into_inner);
        let mut layout = |level: &Level| {
            if let Some((_, layout)) =
                kept.iter().rev().find(|(of, layout)| *of == shape && layout.level == *level)
            {
                return Ok(layout.clone());
            }
            if kept.len() == KEPT {
                kept.remove(0);
            }
            let layout = Arc::new(Layout::new(level, shape, Version::V1)?);
            kept.push((shape, layout.clone()));
            Ok(layout)
        };
        Ok((shape, games.iter().map(|game| layout(game.game.level())).collect::<PyResult<_>>()?))
    }
}
