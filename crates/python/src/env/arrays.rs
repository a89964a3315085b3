//! Games as NumPy arrays. Every array is new, so a caller may keep it.

use gemfall_core::Game;
use gemfall_core::internal::observation::{self, ACTIONS, Mask, RULES};
use numpy::ndarray::{Dimension, IxDyn};
use numpy::{Element, PyArray, PyArrayDyn, PyArrayMethods, dtype};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyDict;
use pyo3::{IntoPyObjectExt, intern};

use super::episode::{Episode, Task};
use super::layout::{Layout, Version};
use super::v0;
use super::workers::Workers;

/// Some episodes or games, and whether their arrays have a first axis that runs over them.
pub(super) struct Arrays<'a, 'py, I> {
    pub(super) py: Python<'py>,
    pub(super) workers: &'a Workers,
    pub(super) shape: (usize, usize),
    pub(super) items: &'a [I],
    pub(super) batched: bool,
}

impl<'a, 'py, I: Sync> Arrays<'a, 'py, I> {
    /// Arrays that the calling thread fills.
    pub(super) fn alone(py: Python<'py>, shape: (usize, usize), items: &'a [I], batched: bool) -> Self {
        Arrays { py, workers: &Workers::ALONE, shape, items, batched }
    }

    /// The size of the action space.
    pub(super) fn actions(&self) -> usize {
        ACTIONS.len() * self.shape.0 * self.shape.1
    }

    /// What `Level-v1` observes.
    pub(super) fn traits(
        &self,
        see: impl Fn(&'a I) -> (&'a Layout, &'a Game) + Sync,
    ) -> PyResult<Bound<'py, PyDict>> {
        let goals =
            self.array(&[observation::GOALS.len(), 2], |item, pairs| observation::goals(see(item).1, pairs))?;
        let rules = self.array(&[RULES.len()], |item, rules| rules.copy_from_slice(&see(item).0.rules))?;
        let observation = self.observation(observation::PLANES.len(), goals, see)?;
        observation.set_item(intern!(self.py, "rules"), rules)?;
        Ok(observation)
    }

    fn observation(
        &self,
        planes: usize,
        goals: Bound<'py, PyAny>,
        see: impl Fn(&'a I) -> (&'a Layout, &'a Game) + Sync,
    ) -> PyResult<Bound<'py, PyDict>> {
        let py = self.py;
        let moves_left = self.array(&[1], |item, left| {
            left[0] = see(item).1.moves_left().map_or(-1.0, |moves| moves as f32);
        })?;
        let observation = PyDict::new(py);
        // A batch of boards pushes the games out of the cache, so it comes after all else that reads them.
        observation.set_item(intern!(py, "board"), self.board(planes, see)?)?;
        observation.set_item(intern!(py, "goals"), goals)?;
        observation.set_item(intern!(py, "moves_left"), moves_left)?;
        Ok(observation)
    }

    /// Of `int8`, which is what `Discrete.sample` takes. In `Level-v1`, a game with no action allows them all.
    pub(super) fn mask(
        &self,
        version: Version,
        see: impl Fn(&'a I) -> (&'a Layout, &'a Mask) + Sync,
    ) -> PyResult<Bound<'py, PyAny>> {
        self.array(&[self.actions()], |item, mask: &mut [i8]| {
            let (layout, legal) = see(item);
            legal.draw(&layout.canvas, mask);
            if version == Version::V1 && legal.is_empty() {
                mask.fill(1);
            }
        })
    }

    /// An array of one value for each item, or if not batched the plain Python value.
    pub(super) fn values<T>(&self, value: impl Fn(&I) -> T + Sync) -> PyResult<Bound<'py, PyAny>>
    where
        T: Element + IntoPyObject<'py>,
    {
        match self.items {
            [item] if !self.batched => value(item).into_bound_py_any(self.py),
            _ => self.array(&[], |item, slot| slot[0] = value(item)),
        }
    }

    /// The shape of an array that has a part of `shape` for each item.
    fn axes(&self, shape: &[usize]) -> IxDyn {
        let mut axes = [self.items.len(), 0, 0, 0];
        axes[1..=shape.len()].copy_from_slice(shape);
        IxDyn(&axes[usize::from(!self.batched)..=shape.len()])
    }

    /// Has `fill` write each item's part, of `shape`, in an array of zeros. Each thread reads the games that it
    /// played, since fetching them from another's cache would cost more than the move did.
    fn array<T: Element>(
        &self,
        shape: &[usize],
        fill: impl Fn(&'a I, &mut [T]) + Sync,
    ) -> PyResult<Bound<'py, PyAny>> {
        let array = PyArray::<T, _>::zeros(self.py, self.axes(shape), false);
        self.workers.share(self.items, array.try_readwrite()?.as_slice_mut()?, fill);
        Ok(array.into_any())
    }

    fn board(
        &self,
        planes: usize,
        see: impl Fn(&'a I) -> (&'a Layout, &'a Game) + Sync,
    ) -> PyResult<Bound<'py, PyArrayDyn<u8>>> {
        static EMPTY: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let (py, axes) = (self.py, self.axes(&[planes, self.shape.0, self.shape.1]));
        // Zeroing a batch would take as long as drawing it, and the templates cover every byte.
        let board = if self.batched {
            EMPTY.import(py, "numpy", "empty")?.call1((axes.slice(), dtype::<u8>(py)))?.cast_into()?
        } else {
            PyArray::zeros(py, axes, false)
        };
        self.workers.share(self.items, board.try_readwrite()?.as_slice_mut()?, |item, planes| {
            let (layout, game) = see(item);
            planes.copy_from_slice(layout.template());
            layout.draw(game, planes);
        });
        Ok(board)
    }
}

/// An episode with the layout of its level.
pub(super) type Seen<'a> = (&'a Layout, &'a Episode);

impl<'py> Arrays<'_, 'py, Seen<'_>> {
    pub(super) fn observe(&self, task: &Task) -> PyResult<Bound<'py, PyDict>> {
        match task.version {
            Version::V0 => {
                let goals = self
                    .array(&[v0::GOALS.len()], |(_, episode), goals| goals.copy_from_slice(&episode.goals))?;
                self.observation(v0::PLANES.len(), goals, |(layout, episode)| (layout, &episode.game))
            }
            Version::V1 => self.traits(|(layout, episode)| (layout, &episode.game)),
        }
    }

    pub(super) fn masks(&self, task: &Task) -> PyResult<Bound<'py, PyAny>> {
        self.mask(task.version, |(layout, episode)| (layout, &episode.legal))
    }

    pub(super) fn info(&self, task: &Task) -> PyResult<Bound<'py, PyDict>> {
        let py = self.py;
        let info = PyDict::new(py);
        info.set_item(intern!(py, "action_mask"), self.masks(task)?)?;
        info.set_item(intern!(py, "illegal"), self.values(|(_, episode)| episode.illegal)?)?;
        info.set_item(intern!(py, "is_success"), self.values(|(_, episode)| episode.is_won())?)?;
        info.set_item(intern!(py, "level"), self.values(|(_, episode)| episode.level as i64)?)?;
        info.set_item(intern!(py, "score"), self.values(|(_, episode)| episode.game.score() as i64)?)?;
        if self.batched {
            // Gymnasium pairs each key of a vector's info with one that says which games have it.
            for key in info.keys() {
                info.set_item(format!("_{key}"), PyArray::from_vec(py, vec![true; self.items.len()]))?;
            }
        }
        Ok(info)
    }
}
