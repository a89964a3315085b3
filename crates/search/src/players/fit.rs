//! Fits people's win rates to the bots' figures, and measures by cross-validation how well that predicts.
//!
//! The fit is a logistic regression whose weights are pulled towards zero. Nothing in it is tuned to the data,
//! so the levels that a fold leaves out are truly unseen.

use gemfall_core::mix;
use serde::Serialize;

use super::model::{angle, rate};
use super::{LevelResults, Model, PlayersError, Probe};
use crate::statistics::{Z_95, rounded, share};

/// With fewer than this, the model and its stated error are both rough.
const ENOUGH_LEVELS: usize = 30;
const FOLDS: usize = 10;
/// No bot explains all of a level, so even endless attempts at one count as only this many.
const MOST_ATTEMPTS: f64 = 50.0;
/// The pull towards zero: a figure's standard deviation is expected to move the log odds by about a half.
const PULL: f64 = 4.0;
const MOST_STEPS: usize = 100;

/// One level: how people fared on it, and what [`Probe::measure`] gave.
pub type Sample = (LevelResults, Vec<f64>);

/// A model, and how well it predicts: the answer of `gemfall calibrate --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Calibration {
    /// The model, fitted to all the levels.
    pub model: Model,
    /// By how much it misses the win rate of a level that it was not fitted to, on average.
    pub error: f64,
    /// The same for a constant guess: the median win rate of the other levels.
    pub constant_error: f64,
    /// Why the model deserves little trust, if it does.
    pub cautions: Vec<String>,
    /// Each level's results and prediction.
    pub levels: Vec<Fitted>,
}

/// People's results on one level, beside a prediction made without them.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Fitted {
    /// The results.
    #[serde(flatten)]
    pub counts: LevelResults,
    /// Wins ÷ attempts.
    pub win_rate: f64,
    /// What a model of the other folds' levels predicts.
    pub predicted: f64,
}

/// Fits a model to levels that `probe` measured.
///
/// # Errors
///
/// If there are under ten samples, or one was not measured by `probe`.
pub fn calibrate(probe: &Probe, samples: &[Sample]) -> Result<Calibration, PlayersError> {
    PlayersError::unless_enough(samples.len())?;
    let count = probe.figure_count();
    if count == 0 || samples.iter().any(|(_, figures)| figures.len() != count) {
        return Err(PlayersError(
            "every level must be measured by the same bots, and by at least one".to_owned(),
        ));
    }
    let observed = |(counts, _): &Sample| share(counts.wins, counts.attempts);

    // Shuffled, since games often make every fifth or tenth level a hard one.
    let mut order: Vec<usize> = (0..samples.len()).collect();
    order.sort_by_key(|&index| mix(0, index as u64));
    let (mut predicted, mut guessed) = (vec![0.0; samples.len()], vec![0.0; samples.len()]);
    for fold in 0..FOLDS {
        let others = order.iter().enumerate().filter(|(place, _)| place % FOLDS != fold);
        let others: Vec<&Sample> = others.map(|(_, &index)| &samples[index]).collect();
        let (intercept, weights) = regress(&others);
        let guess = median(others.iter().copied().map(observed).collect());
        for &index in order.iter().skip(fold).step_by(FOLDS) {
            (predicted[index], guessed[index]) = (rate(intercept, &weights, &samples[index].1), guess);
        }
    }
    let misses = |rates: &[f64], scale: fn(f64) -> f64| -> Vec<f64> {
        samples
            .iter()
            .zip(rates)
            .map(|(sample, &rate)| (scale(observed(sample)) - scale(rate)).abs())
            .collect()
    };
    let [error, constant_error] =
        [&predicted, &guessed].map(|rates| rounded(mean(&misses(rates, |rate| rate))));

    let (intercept, weights) = regress(&samples.iter().collect::<Vec<_>>());
    let range = |figure: usize| {
        let values = || samples.iter().map(|(_, figures)| figures[figure]);
        [values().fold(f64::MAX, f64::min), values().fold(f64::MIN, f64::max)]
    };
    let ranges = (0..count).map(range).collect();
    let fitted = |(sample, &predicted): (&Sample, &f64)| Fitted {
        counts: sample.0.clone(),
        win_rate: rounded(observed(sample)),
        predicted: rounded(predicted),
    };
    Ok(Calibration {
        model: Model::new(probe, intercept, weights, ranges, reach(misses(&predicted, angle))),
        error,
        constant_error,
        cautions: cautions(samples, error, constant_error),
        levels: samples.iter().zip(&predicted).map(fitted).collect(),
    })
}

fn cautions(samples: &[Sample], error: f64, constant_error: f64) -> Vec<String> {
    let mut cautions = Vec::new();
    if samples.len() < ENOUGH_LEVELS {
        cautions.push(format!(
            "{} levels are too few for more than a rough model, and its error is itself uncertain; \
             {ENOUGH_LEVELS} or more are better",
            samples.len()
        ));
    }
    if median(samples.iter().map(|(counts, _)| counts.attempts as f64).collect()) < 20.0 {
        cautions.push(
            "most levels have under 20 attempts, so their luck widens the error and every interval"
                .to_owned(),
        );
    }
    if error > 0.9 * constant_error {
        cautions.push(
            "the model predicts hardly better than a constant guess, if at all; do not rely on it".to_owned(),
        );
    }
    cautions
}

/// What 95% of the misses on new levels will stay within: the wider of the misses' own percentile, which assumes
/// nothing, and Student's bound, which holds when they are too few to have one.
fn reach(mut misses: Vec<f64>) -> f64 {
    misses.sort_by(f64::total_cmp);
    let percentile = misses[((misses.len() + 1) * 19).div_ceil(20).min(misses.len()) - 1];
    let (z, freedom) = (Z_95, misses.len() as f64 - 1.0);
    let student = z + z * (z * z + 1.0) / (4.0 * freedom - 4.0);
    percentile.max(student * mean(&misses.iter().map(|miss| miss * miss).collect::<Vec<_>>()).sqrt())
}

/// The intercept and the weights, by Newton's method on figures brought to one scale.
fn regress(samples: &[&Sample]) -> (f64, Vec<f64>) {
    let scale = |figure: usize| {
        let values: Vec<f64> = samples.iter().map(|(_, figures)| figures[figure]).collect();
        let centre = mean(&values);
        let squares: Vec<f64> = values.iter().map(|value| (value - centre) * (value - centre)).collect();
        // A figure that hardly varies must not be blown up to look as if it did.
        (centre, mean(&squares).sqrt().max(0.05))
    };
    let scales: Vec<(f64, f64)> = (0..samples[0].1.len()).map(scale).collect();
    let row = |(_, figures): &&Sample| -> Vec<f64> {
        figures
            .iter()
            .zip(&scales)
            .map(|(value, (centre, spread))| (value - centre) / spread)
            .chain([1.0])
            .collect()
    };
    let rows: Vec<Vec<f64>> = samples.iter().map(row).collect();

    let last = scales.len();
    let mut weights = vec![0.0; last + 1];
    for _ in 0..MOST_STEPS {
        // Each equation ends with its right-hand side.
        let mut equations = vec![vec![0.0; last + 2]; last + 1];
        for (index, equation) in equations.iter_mut().enumerate() {
            // The intercept is pulled just enough to stay finite if everyone always wins.
            let pull = if index == last { 0.01 } else { PULL };
            (equation[index], equation[last + 1]) = (pull, -pull * weights[index]);
        }
        for ((counts, _), row) in samples.iter().zip(&rows) {
            let attempts = counts.attempts as f64;
            let worth = attempts / (1.0 + (attempts - 1.0) / MOST_ATTEMPTS);
            let expected = rate(0.0, &weights, row);
            for (equation, own) in equations.iter_mut().zip(row) {
                let curvature = worth * expected * (1.0 - expected) * own;
                equation.iter_mut().zip(row).for_each(|(sum, other)| *sum += curvature * other);
                equation[last + 1] += worth * (share(counts.wins, counts.attempts) - expected) * own;
            }
        }
        let step = solve(equations);
        let longest = step.iter().fold(0.0, |longest: f64, part| longest.max(part.abs()));
        weights.iter_mut().zip(step).for_each(|(weight, part)| *weight += part / longest.max(1.0));
        if longest < 1e-9 {
            break;
        }
    }
    let plain: Vec<f64> = weights.iter().zip(&scales).map(|(weight, (_, spread))| weight / spread).collect();
    let shift: f64 = plain.iter().zip(&scales).map(|(weight, (centre, _))| weight * centre).sum();
    (weights[last] - shift, plain)
}

/// Gauss and Jordan's elimination. The equations are positive definite, so no pivot is zero.
fn solve(mut equations: Vec<Vec<f64>>) -> Vec<f64> {
    for index in 0..equations.len() {
        let pivot: Vec<f64> = equations[index].iter().map(|value| value / equations[index][index]).collect();
        for equation in &mut equations {
            let factor = equation[index];
            equation.iter_mut().zip(&pivot).for_each(|(value, part)| *value -= factor * part);
        }
        equations[index] = pivot;
    }
    equations.iter().map(|equation| equation[equation.len() - 1]).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}
