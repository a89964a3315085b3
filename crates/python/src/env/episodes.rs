//! An environment's games.

use std::sync::{Mutex, MutexGuard, PoisonError};

use gemfall_core::internal::observation::ACTIONS;
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use pyo3::types::{IntoPyDict, PyDict, PyTuple};
use pyo3::{IntoPyObjectExt, import_exception};

use super::arguments::{MAX_GAMES, REWARDS, any_seed, checked_reward, checked_shape, totals};
use super::arrays::{Arrays, Seen};
use super::episode::{Episode, Origin, Reward, Task};
use super::layout::{Layout, Version};
use super::workers::Workers;
use crate::errors::{checked_seed, failure, within};
use crate::game::PyGame;
use crate::level::PyLevel;
use crate::pickle;

import_exception!(gymnasium.error, ResetNeeded);

/// An episode in a pickle: its origin's seed and count, its level and its actions.
type StoredEpisode = (u64, u64, usize, Vec<u16>);
/// `Level-v1`'s pickle also has the game that each episode was given, and the level pinned to each.
type StoredV1 = (Vec<StoredEpisode>, Vec<Option<PyGame>>, Vec<Option<usize>>);
type Observed<'py> = (Bound<'py, PyDict>, Bound<'py, PyDict>);

#[pyclass(module = "gemfall._native", frozen)]
pub(crate) struct Episodes {
    task: Task,
    count: usize,
    /// The rows and columns of a plane.
    #[pyo3(get)]
    shape: (usize, usize),
    weights: Option<Vec<f64>>,
    workers: Workers,
    /// A step lets other Python threads run, and one that asks for the masks then waits for it.
    state: Mutex<State>,
}

struct State {
    /// Empty until the first reset.
    episodes: Vec<Episode>,
    /// For each game, the level that it always plays.
    pins: Vec<Option<usize>>,
}

#[pymethods]
impl Episodes {
    #[new]
    #[pyo3(signature = (levels, count, shape, reward, illegal_reward, max_steps, version = 0, weights = None, threads = 1))]
    #[expect(clippy::too_many_arguments, reason = "a pickle holds them in this order")]
    fn new(
        levels: Vec<Bound<'_, PyLevel>>,
        count: &Bound<'_, PyAny>,
        shape: [Bound<'_, PyAny>; 2],
        reward: &str,
        illegal_reward: f64,
        max_steps: Option<&Bound<'_, PyAny>>,
        version: u8,
        weights: Option<Vec<f64>>,
        threads: usize,
    ) -> PyResult<Episodes> {
        let (count, shape) = (within("num_envs", count, 1..=MAX_GAMES)? as usize, checked_shape(&shape)?);
        let max_steps =
            max_steps.map(|steps| within("max_episode_steps", steps, 1..=u32::MAX.into())).transpose()?;
        let (reward, version) =
            (checked_reward(reward)?, if version == 0 { Version::V0 } else { Version::V1 });
        let lay_out = |level: &Bound<'_, PyLevel>| {
            let (level, name) = (&level.get().0, level.get().0.name());
            let layout = Layout::new(level, shape, version)?;
            if matches!(reward, Reward::Goal | Reward::Win) && !level.has_goal() {
                return Err(failure(format!(
                    "the level {name:?} has no goal, so its reward must be \"score\" or \"cleared\""
                )));
            }
            Ok(layout)
        };
        let task = Task {
            version,
            layouts: levels.iter().map(lay_out).collect::<PyResult<_>>()?,
            weights: weights.as_ref().map(|weights| totals(weights, levels.len())).transpose()?,
            reward,
            illegal_reward,
            max_steps: max_steps.map(|steps| steps as usize),
        };
        let state = Mutex::new(State { episodes: Vec::new(), pins: vec![None; count] });
        Ok(Episodes { task, count, shape, weights, workers: Workers::new(threads.min(count))?, state })
    }

    #[getter]
    fn started(&self, py: Python<'_>) -> bool {
        !self.lock(py).episodes.is_empty()
    }

    /// Starts the games with these indexes, each with its seed or else the next of its series, or from one of
    /// `games`. If one fails, none changes.
    #[pyo3(signature = (starts, level, games = None))]
    fn reset(
        &self,
        py: Python<'_>,
        starts: Vec<(usize, Option<Bound<'_, PyAny>>)>,
        level: Option<&Bound<'_, PyAny>>,
        games: Option<Vec<PyGame>>,
    ) -> PyResult<()> {
        let level = level.map(|level| self.checked_level("the level option", level)).transpose()?;
        let read_seed = if self.task.version == Version::V0 { checked_seed } else { any_seed };
        let seeds: Vec<Option<u64>> = starts
            .iter()
            .map(|(_, seed)| seed.as_ref().map(read_seed).transpose())
            .collect::<PyResult<_>>()?;
        let (mut state, mut games) = (self.lock(py), games.into_iter().flatten());
        let mut fresh = Vec::with_capacity(starts.len());
        for (&(index, _), seed) in starts.iter().zip(seeds) {
            let (level, origin) = (level.or(state.pins[index]), seed.map(|seed| Origin { seed, derived: 0 }));
            fresh.push(match (games.next(), origin) {
                (Some(game), Some(origin)) => self.resume(origin, game)?,
                (Some(game), None) => self.resume(state.episode(index)?.origin, game)?,
                (None, Some(origin)) => Episode::start(&self.task, origin, level).map_err(failure)?,
                (None, None) => state.episode(index)?.next(&self.task, level).map_err(failure)?,
            });
        }
        if fresh.len() == self.count {
            state.episodes = fresh;
        } else {
            state.episode(0)?;
            starts.iter().zip(fresh).for_each(|((index, _), episode)| state.episodes[*index] = episode);
        }
        Ok(())
    }

    /// Sets the level that each game plays from its next episode on.
    fn pin(&self, py: Python<'_>, levels: Vec<Option<Bound<'_, PyAny>>>) -> PyResult<()> {
        if levels.len() != self.count {
            return Err(failure(format!("pinned needs one item for each of the {} games", self.count)));
        }
        let checked = |level: &Bound<'_, PyAny>| self.checked_level("a pinned level", level);
        let pins =
            levels.iter().map(|level| level.as_ref().map(checked).transpose()).collect::<PyResult<_>>()?;
        self.lock(py).pins = pins;
        Ok(())
    }

    fn pins(&self, py: Python<'_>) -> Vec<Option<usize>> {
        self.lock(py).pins.clone()
    }

    /// The indexes of the games that have ended.
    fn ended(&self, py: Python<'_>) -> Vec<usize> {
        let episodes = &self.lock(py).episodes;
        (0..episodes.len()).filter(|&index| episodes[index].has_ended(&self.task)).collect()
    }

    fn observe<'py>(&self, py: Python<'py>) -> PyResult<Observed<'py>> {
        self.look(py, &self.lock(py), true, |arrays| {
            Ok((arrays.observe(&self.task)?, arrays.info(&self.task)?))
        })
    }

    fn observe_one<'py>(&self, py: Python<'py>) -> PyResult<Observed<'py>> {
        self.look(py, &self.lock(py), false, |arrays| {
            Ok((arrays.observe(&self.task)?, arrays.info(&self.task)?))
        })
    }

    /// Steps every game. With `autoreset`, one that had ended is replaced instead, for no reward.
    fn step<'py>(
        &self,
        actions: PyReadonlyArray1<'py, i64>,
        autoreset: bool,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let (py, task) = (actions.py(), &self.task);
        let mut state = self.lock(py);
        state.episode(0)?;
        let State { episodes, pins } = &mut *state;
        let mut steps = Vec::with_capacity(self.count);
        for (episode, &action) in episodes.iter_mut().zip(actions.as_slice()?) {
            steps.push((episode, self.checked_action(action)?, Ok(0.0)));
        }
        py.detach(|| {
            self.workers.share(pins, &mut steps, |&pin, step| {
                let (episode, action, reward) = &mut step[0];
                if autoreset && episode.has_ended(task) {
                    *reward = episode.next(task, pin).map(|next| **episode = next).map(|()| 0.0);
                } else {
                    *reward = Ok(episode.step(task, *action));
                }
            });
        });
        let mut rewards = Vec::with_capacity(self.count);
        for (_, _, reward) in steps {
            rewards.push(reward.map_err(failure)?);
        }
        self.transition(&state, PyArray1::from_vec(py, rewards).into_any(), true)
    }

    fn step_one<'py>(&self, py: Python<'py>, action: i64) -> PyResult<Bound<'py, PyTuple>> {
        let mut state = self.lock(py);
        state.episode(0)?;
        let reward = state.episodes[0].step(&self.task, self.checked_action(action)?);
        self.transition(&state, reward.into_bound_py_any(py)?, false)
    }

    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.look(py, &self.lock(py), true, |arrays| arrays.masks(&self.task))
    }

    fn legal_actions<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyDict>> {
        self.lock(py).episode(index)?.legal_actions(&self.task).into_py_dict(py)
    }

    fn game(&self, py: Python<'_>, index: usize) -> PyResult<PyGame> {
        Ok(self.lock(py).episode(index)?.to_game(&self.task))
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let Task { version, layouts, reward, illegal_reward, max_steps, weights: _ } = &self.task;
        let levels: Vec<PyLevel> = layouts.iter().map(|layout| PyLevel(layout.level.clone())).collect();
        let reward = REWARDS.iter().find_map(|(name, known)| (known == reward).then_some(*name));
        let (version, weights, threads) = (*version as u8, &self.weights, self.workers.threads);
        (levels, self.count, self.shape, reward, illegal_reward, max_steps, version, weights, threads)
            .into_pyobject(py)
    }

    fn __getstate__<'py>(&self, py: Python<'py>) -> PyResult<(u32, Bound<'py, PyAny>)> {
        let State { episodes, pins } = &*self.lock(py);
        let store = |Episode { origin, level, actions, .. }: &Episode| {
            (origin.seed, origin.derived, *level, actions.clone())
        };
        let stored: Vec<StoredEpisode> = episodes.iter().map(store).collect();
        let given: Vec<_> = episodes.iter().map(|episode| episode.given.as_deref().cloned()).collect();
        let fields = match self.task.version {
            Version::V0 => stored.into_bound_py_any(py),
            Version::V1 => (stored, given, pins.clone()).into_bound_py_any(py),
        };
        Ok((pickle::VERSION, fields?))
    }

    fn __setstate__(&self, py: Python<'_>, state: (u32, Bound<'_, PyAny>)) -> PyResult<()> {
        let (version, fields) = state;
        let (stored, given, pins): StoredV1 = match self.task.version {
            Version::V0 => (pickle::fields(version, &fields)?, Vec::new(), vec![None; self.count]),
            Version::V1 => pickle::fields(version, &fields)?,
        };
        let mut levels = stored.iter().map(|&(_, _, level, _)| level).chain(pins.iter().flatten().copied());
        if pins.len() != self.count || levels.any(|level| level >= self.task.layouts.len()) {
            return Err(failure("this pickle is damaged: it plays a level that it does not hold"));
        }
        let mut given = given.into_iter();
        let restore = |(seed, derived, level, actions): StoredEpisode| {
            let mut episode = match given.next().flatten() {
                Some(game) => Episode::resume(Origin { seed, derived }, level, game),
                None => Episode::start(&self.task, Origin { seed, derived }, Some(level)).map_err(failure)?,
            };
            actions.into_iter().for_each(|action| _ = episode.step(&self.task, action));
            Ok(episode)
        };
        *self.lock(py) = State { episodes: stored.into_iter().map(restore).collect::<PyResult<_>>()?, pins };
        Ok(())
    }
}

impl State {
    fn episode(&self, index: usize) -> PyResult<&Episode> {
        self.episodes.get(index).ok_or_else(|| ResetNeeded::new_err("call reset() first, for every game"))
    }
}

impl Episodes {
    fn lock(&self, py: Python<'_>) -> MutexGuard<'_, State> {
        self.state.lock_py_attached(py).unwrap_or_else(PoisonError::into_inner)
    }

    fn resume(&self, origin: Origin, given: PyGame) -> PyResult<Episode> {
        let level = self.task.layouts.iter().position(|layout| layout.level == *given.game.level());
        let level = level.ok_or_else(|| failure("that game's level is not among the environment's"))?;
        Ok(Episode::resume(origin, level, given))
    }

    fn checked_level(&self, name: &str, level: &Bound<'_, PyAny>) -> PyResult<usize> {
        Ok(within(name, level, 0..=self.task.layouts.len() as u64 - 1)? as usize)
    }

    fn checked_action(&self, action: i64) -> PyResult<u16> {
        let count = ACTIONS.len() * self.shape.0 * self.shape.1;
        let known = u16::try_from(action).ok().filter(|&action| usize::from(action) < count);
        known.ok_or_else(|| failure(format!("an action must be from 0 to {}, not {action}", count - 1)))
    }

    fn look<'py, T>(
        &self,
        py: Python<'py>,
        state: &State,
        batched: bool,
        read: impl FnOnce(&Arrays<'_, 'py, Seen>) -> PyResult<T>,
    ) -> PyResult<T> {
        state.episode(0)?;
        let items: Vec<Seen> =
            state.episodes.iter().map(|episode| (&self.task.layouts[episode.level], episode)).collect();
        read(&Arrays { py, workers: &self.workers, shape: self.shape, items: &items, batched })
    }

    /// What Gymnasium's `step` returns.
    fn transition<'py>(
        &self,
        state: &State,
        reward: Bound<'py, PyAny>,
        batched: bool,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let (py, task) = (reward.py(), &self.task);
        self.look(py, state, batched, |arrays| {
            let terminated = arrays.values(|(_, episode)| episode.is_terminated())?;
            let truncated = arrays.values(|(_, episode)| episode.is_truncated(task))?;
            let info = arrays.info(task)?;
            (arrays.observe(task)?, reward, terminated, truncated, info).into_pyobject(py)
        })
    }
}
