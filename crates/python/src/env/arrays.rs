//! Episodes as NumPy arrays. Every array is new, so a caller may keep it.

use numpy::ndarray::IntoDimension;
use numpy::{Element, PyArray, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use pyo3::{IntoPyObjectExt, intern};

use super::episode::{Episode, Task};
use super::layout::{ACTIONS, GOALS, PLANES};

/// Some episodes, and whether their arrays have a first axis that runs over them.
pub(super) struct Arrays<'a, 'py> {
    pub(super) py: Python<'py>,
    pub(super) task: &'a Task,
    pub(super) shape: (usize, usize),
    pub(super) episodes: &'a [Episode],
    pub(super) batched: bool,
}

impl<'py> Arrays<'_, 'py> {
    pub(super) fn observation(&self) -> PyResult<Bound<'py, PyDict>> {
        let (py, (rows, columns)) = (self.py, self.shape);
        let board = self.array(&[PLANES.len(), rows, columns], |episode, planes| {
            self.task.layouts[episode.level].draw(&episode.game, planes);
        })?;
        let goals = self.array(&[GOALS.len()], |episode, goals| goals.copy_from_slice(&episode.goals))?;
        let moves_left = self.array(&[1], |episode, left| {
            left[0] = episode.game.moves_left().map_or(-1.0, |moves| moves as f32);
        })?;
        let observation = PyDict::new(py);
        observation.set_item(intern!(py, "board"), board)?;
        observation.set_item(intern!(py, "goals"), goals)?;
        observation.set_item(intern!(py, "moves_left"), moves_left)?;
        Ok(observation)
    }

    /// Of `int8`, which is what `Discrete.sample` takes.
    pub(super) fn mask(&self) -> PyResult<Bound<'py, PyAny>> {
        self.array(&[ACTIONS.len() * self.shape.0 * self.shape.1], |episode, mask: &mut [i8]| {
            episode.legal.iter().for_each(|&action| mask[usize::from(action)] = 1);
        })
    }

    pub(super) fn info(&self) -> PyResult<Bound<'py, PyDict>> {
        let py = self.py;
        let info = PyDict::new(py);
        info.set_item(intern!(py, "action_mask"), self.mask()?)?;
        info.set_item(intern!(py, "illegal"), self.values(|episode| episode.illegal)?)?;
        info.set_item(intern!(py, "is_success"), self.values(Episode::is_won)?)?;
        info.set_item(intern!(py, "level"), self.values(|episode| episode.level as i64)?)?;
        info.set_item(intern!(py, "score"), self.values(|episode| episode.game.score() as i64)?)?;
        if self.batched {
            // Gymnasium pairs each key of a vector's info with one that says which games have it.
            for key in info.keys() {
                info.set_item(format!("_{key}"), self.values(|_| true)?)?;
            }
        }
        Ok(info)
    }

    /// An array of one value for each episode, or if not batched the plain Python value.
    pub(super) fn values<T>(&self, value: impl Fn(&Episode) -> T) -> PyResult<Bound<'py, PyAny>>
    where
        T: Element + IntoPyObject<'py>,
    {
        match self.episodes {
            [episode] if !self.batched => value(episode).into_bound_py_any(self.py),
            _ => self.array(&[], |episode, slot| slot[0] = value(episode)),
        }
    }

    /// Has `fill` write each episode's part, of `shape`, in an array of zeros.
    fn array<T: Element>(
        &self,
        shape: &[usize],
        fill: impl Fn(&Episode, &mut [T]),
    ) -> PyResult<Bound<'py, PyAny>> {
        let mut axes = [self.episodes.len(), 0, 0, 0];
        axes[1..=shape.len()].copy_from_slice(shape);
        let axes = &axes[usize::from(!self.batched)..=shape.len()];
        let array = PyArray::<T, _>::zeros(self.py, axes.into_dimension(), false);
        let mut writable = array.try_readwrite()?;
        let parts = writable.as_slice_mut()?.chunks_exact_mut(shape.iter().product());
        self.episodes.iter().zip(parts).for_each(|(episode, part)| fill(episode, part));
        Ok(array.into_any())
    }
}
