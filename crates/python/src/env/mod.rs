//! The games behind `gemfall.env`: one for `LevelEnv`, many for `LevelVectorEnv`.

mod arrays;
mod episode;
mod layout;

use gemfall_core::{Level, MAX_SIDE};
use numpy::{PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyTuple};
use pyo3::{IntoPyObjectExt, import_exception};

use crate::errors::{checked_seed, failure, within};
use crate::game::PyGame;
use crate::level::PyLevel;
use crate::pickle;
use arrays::Arrays;
use episode::{Episode, Origin, Reward, Task};
use layout::Layout;
pub(crate) use layout::{ACTIONS, GOALS, PLANES};

import_exception!(gymnasium.error, ResetNeeded);

const MAX_GAMES: u64 = 1 << 20;
const REWARDS: [(&str, Reward); 4] =
    [("goal", Reward::Goal), ("win", Reward::Win), ("score", Reward::Score), ("cleared", Reward::Cleared)];

/// An episode in a pickle: its origin's seed and count, its level and its actions.
type StoredEpisode = (u64, u64, usize, Vec<u16>);

#[pyclass(module = "gemfall._native")]
pub(crate) struct Episodes {
    task: Task,
    count: usize,
    /// The rows and columns of a plane.
    #[pyo3(get)]
    shape: (usize, usize),
    /// Empty until the first reset.
    episodes: Vec<Episode>,
}

#[pymethods]
impl Episodes {
    #[new]
    fn new(
        levels: Vec<Bound<'_, PyLevel>>,
        count: &Bound<'_, PyAny>,
        shape: [Bound<'_, PyAny>; 2],
        reward: &str,
        illegal_reward: f64,
        max_steps: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<Episodes> {
        let count = within("num_envs", count, 1..=MAX_GAMES)? as usize;
        let side = |index: usize| within("each side of pad_to", &shape[index], 1..=MAX_SIDE as u64);
        let shape = (side(0)? as usize, side(1)? as usize);
        let max_steps =
            max_steps.map(|steps| within("max_episode_steps", steps, 1..=u32::MAX.into())).transpose()?;
        let Some(&(_, reward)) = REWARDS.iter().find(|(name, _)| *name == reward) else {
            let names = REWARDS.map(|(name, _)| name).join(", ");
            return Err(failure(format!("unknown reward {reward:?}; the rewards are {names}")));
        };
        let layouts =
            levels.iter().map(|level| lay_out(&level.get().0, shape, reward)).collect::<PyResult<_>>()?;
        let task = Task { layouts, reward, illegal_reward, max_steps: max_steps.map(|steps| steps as usize) };
        Ok(Episodes { task, count, shape, episodes: Vec::new() })
    }

    #[getter]
    fn started(&self) -> bool {
        !self.episodes.is_empty()
    }

    /// Starts the games with these indexes, each with its seed or else the next of its series.
    /// If one fails, none changes.
    fn reset(
        &mut self,
        starts: Vec<(usize, Option<Bound<'_, PyAny>>)>,
        level: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<()> {
        let last_level = self.task.layouts.len() as u64 - 1;
        let level = level.map(|level| within("the level option", level, 0..=last_level)).transpose()?;
        let level = level.map(|level| level as usize);
        let mut fresh = Vec::with_capacity(starts.len());
        for (index, seed) in &starts {
            let episode = match seed {
                Some(seed) => {
                    Episode::start(&self.task, Origin { seed: checked_seed(seed)?, derived: 0 }, level)
                }
                None => self.episode(*index)?.next(&self.task, level),
            };
            fresh.push(episode.map_err(failure)?);
        }
        if fresh.len() == self.count {
            self.episodes = fresh;
        } else {
            self.check_started()?;
            starts.iter().zip(fresh).for_each(|((index, _), episode)| self.episodes[*index] = episode);
        }
        Ok(())
    }

    fn observe<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyDict>, Bound<'py, PyDict>)> {
        let arrays = self.arrays(py, true)?;
        Ok((arrays.observation()?, arrays.info()?))
    }

    fn observe_one<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyDict>, Bound<'py, PyDict>)> {
        let arrays = self.arrays(py, false)?;
        Ok((arrays.observation()?, arrays.info()?))
    }

    /// Steps every game. With `autoreset`, one that had ended is replaced instead, for no reward.
    fn step<'py>(
        &mut self,
        actions: PyReadonlyArray1<'py, i64>,
        autoreset: bool,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let py = actions.py();
        self.check_started()?;
        let actions = actions.as_slice()?.iter().map(|&action| self.checked_action(action));
        let actions: Vec<u16> = actions.collect::<PyResult<_>>()?;
        let Episodes { task, episodes, .. } = self;
        let rewards = py.detach(|| {
            let step = |(episode, action): (&mut Episode, u16)| {
                if autoreset && (episode.is_terminated() || episode.is_truncated(task)) {
                    *episode = episode.next(task, None)?;
                    return Ok(0.0);
                }
                Ok(episode.step(task, action))
            };
            episodes.iter_mut().zip(actions).map(step).collect::<Result<_, gemfall_core::DealError>>()
        });
        self.transition(PyArray1::from_vec(py, rewards.map_err(failure)?).into_any(), true)
    }

    fn step_one<'py>(&mut self, py: Python<'py>, action: i64) -> PyResult<Bound<'py, PyTuple>> {
        self.check_started()?;
        let action = self.checked_action(action)?;
        let reward = self.episodes[0].step(&self.task, action);
        self.transition(reward.into_bound_py_any(py)?, false)
    }

    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.arrays(py, true)?.mask()
    }

    fn legal_actions<'py>(&self, py: Python<'py>, index: usize) -> PyResult<Bound<'py, PyDict>> {
        self.episode(index)?.legal_actions(&self.task).into_py_dict(py)
    }

    fn game(&self, index: usize) -> PyResult<PyGame> {
        Ok(self.episode(index)?.to_game(&self.task))
    }

    fn __getnewargs__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        let Task { layouts, reward, illegal_reward, max_steps } = &self.task;
        let levels: Vec<PyLevel> = layouts.iter().map(|layout| PyLevel(layout.level.clone())).collect();
        let reward = REWARDS.iter().find_map(|(name, known)| (known == reward).then_some(*name));
        (levels, self.count, self.shape, reward, illegal_reward, max_steps).into_pyobject(py)
    }

    fn __getstate__(&self) -> (u32, Vec<StoredEpisode>) {
        let store = |Episode { origin, level, actions, .. }: &Episode| {
            (origin.seed, origin.derived, *level, actions.clone())
        };
        (pickle::VERSION, self.episodes.iter().map(store).collect())
    }

    fn __setstate__(&mut self, state: (u32, Bound<'_, PyAny>)) -> PyResult<()> {
        let stored: Vec<StoredEpisode> = pickle::fields(state.0, &state.1)?;
        let restore = |(seed, derived, level, actions): StoredEpisode| {
            if level >= self.task.layouts.len() {
                return Err(failure("this pickle is damaged: it plays a level that it does not hold"));
            }
            let mut episode =
                Episode::start(&self.task, Origin { seed, derived }, Some(level)).map_err(failure)?;
            for action in actions {
                episode.step(&self.task, action);
            }
            Ok(episode)
        };
        self.episodes = stored.into_iter().map(restore).collect::<PyResult<_>>()?;
        Ok(())
    }
}

impl Episodes {
    fn check_started(&self) -> PyResult<()> {
        self.episode(self.count - 1).map(drop)
    }

    fn episode(&self, index: usize) -> PyResult<&Episode> {
        self.episodes.get(index).ok_or_else(|| ResetNeeded::new_err("call reset() first, for every game"))
    }

    fn checked_action(&self, action: i64) -> PyResult<u16> {
        let count = ACTIONS.len() * self.shape.0 * self.shape.1;
        let known = u16::try_from(action).ok().filter(|&action| usize::from(action) < count);
        known.ok_or_else(|| failure(format!("an action must be from 0 to {}, not {action}", count - 1)))
    }

    fn arrays<'py>(&self, py: Python<'py>, batched: bool) -> PyResult<Arrays<'_, 'py>> {
        self.check_started()?;
        Ok(Arrays { py, task: &self.task, shape: self.shape, episodes: &self.episodes, batched })
    }

    /// What Gymnasium's `step` returns.
    fn transition<'py>(&self, reward: Bound<'py, PyAny>, batched: bool) -> PyResult<Bound<'py, PyTuple>> {
        let py = reward.py();
        let arrays = self.arrays(py, batched)?;
        let terminated = arrays.values(Episode::is_terminated)?;
        let truncated = arrays.values(|episode| episode.is_truncated(&self.task))?;
        (arrays.observation()?, reward, terminated, truncated, arrays.info()?).into_pyobject(py)
    }
}

fn lay_out(level: &Level, (rows, columns): (usize, usize), reward: Reward) -> PyResult<Layout> {
    let (name, height, width) = (level.name(), level.height(), level.width());
    if height > rows || width > columns {
        return Err(failure(format!(
            "the level {name:?} has {height} rows and {width} columns, which do not fit pad_to=({rows}, {columns})"
        )));
    }
    if matches!(reward, Reward::Goal | Reward::Win) && !level.has_goal() {
        let message =
            format!("the level {name:?} has no goal, so its reward must be \"score\" or \"cleared\"");
        return Err(failure(message));
    }
    Ok(Layout::new(level.clone(), rows, columns))
}
