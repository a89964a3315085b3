//! An environment's arguments, checked.

use gemfall_core::{MAX_EXACT, MAX_SIDE, mix};
use pyo3::prelude::*;

use super::episode::Reward;
use crate::errors::{failure, within};

pub(super) const MAX_GAMES: u64 = 1 << 20;
pub(super) const REWARDS: [(&str, Reward); 4] =
    [("goal", Reward::Goal), ("win", Reward::Win), ("score", Reward::Score), ("cleared", Reward::Cleared)];

pub(super) fn checked_shape(shape: &[Bound<'_, PyAny>; 2]) -> PyResult<(usize, usize)> {
    let side = |index: usize| within("each side of pad_to", &shape[index], 1..=MAX_SIDE as u64);
    Ok((side(0)? as usize, side(1)? as usize))
}

pub(super) fn checked_reward(name: &str) -> PyResult<Reward> {
    let found = REWARDS.iter().find(|(known, _)| *known == name).map(|&(_, reward)| reward);
    found.ok_or_else(|| {
        let names = REWARDS.map(|(name, _)| name).join(", ");
        failure(format!("unknown reward {name:?}; the rewards are {names}"))
    })
}

/// The running total of the weights of so many levels.
pub(super) fn totals(weights: &[f64], levels: usize) -> PyResult<Vec<f64>> {
    let add = |total: &mut f64, weight: &f64| {
        *total += weight;
        Some(*total)
    };
    let totals: Vec<f64> = weights.iter().scan(0.0, add).collect();
    let has_total = totals.last().is_some_and(|total| total.is_normal());
    if weights.len() != levels || !has_total || weights.iter().any(|&weight| weight < 0.0) {
        return Err(failure(format!(
            "weights needs a number for each of the {levels} levels: none negative, and not all 0"
        )));
    }
    Ok(totals)
}

/// A game's seed from any of 64 bits. One that a game can have stays as it is.
pub(super) fn any_seed(seed: &Bound<'_, PyAny>) -> PyResult<u64> {
    let seed = within("a seed", seed, 0..=u64::MAX)?;
    Ok(if seed <= MAX_EXACT { seed } else { mix(seed, 0) & MAX_EXACT })
}

/// A seed for each game of a vector, so that neighbouring seeds share none.
#[pyfunction]
pub(crate) fn spread_seed(seed: &Bound<'_, PyAny>, count: &Bound<'_, PyAny>) -> PyResult<Vec<u64>> {
    let start = mix(within("a seed", seed, 0..=u64::MAX)?, u64::MAX - 1);
    Ok((0..within("count", count, 0..=MAX_GAMES)?).map(|game| mix(start, game) & MAX_EXACT).collect())
}
