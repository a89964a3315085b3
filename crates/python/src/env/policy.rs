//! A playtest by a Python function that takes `Level-v1`'s arrays of many games, and gives their actions.

use gemfall_core::internal::observation::Mask;
use gemfall_core::{Game, Move};
use gemfall_search::playtest::{Lockstep, Options};
use pyo3::prelude::*;

use super::arguments::checked_shape;
use super::arrays::Arrays;
use super::layout::{Layout, Version};
use crate::errors::failure;
use crate::level::PyLevel;
use crate::playtest::{from_python, to_json};

/// Plays the games numbered from `start` up to `stop` side by side, and returns their tally.
#[pyfunction]
pub(crate) fn play_policy(
    level: &PyLevel,
    options: &Bound<'_, PyAny>,
    policy: &Bound<'_, PyAny>,
    shape: [Bound<'_, PyAny>; 2],
    start: u64,
    stop: u64,
) -> PyResult<String> {
    let (py, shape, options) = (policy.py(), checked_shape(&shape)?, from_python::<Options>(options)?);
    let layout = Layout::new(&level.0, shape, Version::V1)?;
    let mut games = Lockstep::new(&level.0, &options, start..stop).map_err(failure)?;
    while games.waiting().len() > 0 {
        let with_actions = |(game, offered): (_, &[Move])| {
            let mut legal = Mask::NONE;
            offered.iter().for_each(|&listed| legal.set(&layout.canvas, layout.actions.action(listed), true));
            (game, legal)
        };
        let items: Vec<(&Game, Mask)> = games.waiting().map(with_actions).collect();
        let arrays = Arrays::alone(py, shape, &items, true);
        let seen = (
            arrays.traits(|(game, _)| (&layout, game))?,
            arrays.mask(Version::V1, |(_, legal)| (&layout, legal))?,
        );
        let actions: Vec<i64> = policy.call1(seen)?.extract()?;
        let to_move = |((game, legal), action): (&(&Game, Mask), i64)| {
            let known = u16::try_from(action).ok().filter(|&action| legal.allows(&layout.canvas, action));
            known.map(|action| layout.actions.listed_move(action)).ok_or_else(|| {
                let seed = game.seed();
                failure(format!(
                    "in the game with seed {seed}, the policy chose {action}, which is not in its mask"
                ))
            })
        };
        let moves: Vec<Move> = items.iter().zip(actions).map(to_move).collect::<PyResult<_>>()?;
        games.play(&moves);
    }
    to_json(games.tally())
}
