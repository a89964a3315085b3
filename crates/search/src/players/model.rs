//! A fitted model: its file, and its predictions.

use std::f64::consts::FRAC_PI_2;

use serde::{Deserialize, Serialize};

use super::{PlayersError, Probe};
use crate::playtest::Prediction;
use crate::statistics::rounded;

const FORMAT: &str = "gemfall-players";
const VERSION: u32 = 1;
const RELEASE: &str = env!("CARGO_PKG_VERSION");
/// More than anyone would wait for; it keeps a damaged file from doing so.
const MOST_GAMES: u64 = 1_000_000_000_000;
/// A figure is unfamiliar once it lies outside the fitted levels' range by this share of that range.
const MARGIN: f64 = 0.25;

/// Predicts people's win rate on a level from the bots' figures. It is stored as a small JSON file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Model {
    format: String,
    version: u32,
    /// The release whose bots measured the levels.
    release: String,
    probe: Probe,
    /// The log odds of a win are this, plus each figure times its weight.
    intercept: f64,
    weights: Vec<f64>,
    /// The least and the greatest value of each figure among the fitted levels.
    ranges: Vec<[f64; 2]>,
    /// How far a 95% interval reaches either way, as an [`angle`].
    reach: f64,
}

impl Model {
    pub(super) fn new(
        probe: &Probe,
        intercept: f64,
        weights: Vec<f64>,
        ranges: Vec<[f64; 2]>,
        reach: f64,
    ) -> Model {
        Model {
            format: FORMAT.to_owned(),
            version: VERSION,
            release: RELEASE.to_owned(),
            probe: probe.clone(),
            intercept: rounded(intercept),
            weights: weights.into_iter().map(rounded).collect(),
            ranges,
            reach: rounded(reach),
        }
    }

    /// Reads a model's file.
    ///
    /// # Errors
    ///
    /// If it is no model, is damaged, or needs a later release.
    pub fn from_json(bytes: &[u8]) -> Result<Model, PlayersError> {
        let model: Model = super::text::read_json(bytes, FORMAT, VERSION, "a model that `calibrate` wrote")?;
        let count = model.probe.figure_count();
        let is_whole = count > 0
            && [model.weights.len(), model.ranges.len()] == [count; 2]
            && (1..=MOST_GAMES).contains(&model.probe.games)
            && model.reach >= 0.0;
        is_whole.then_some(model).ok_or_else(|| PlayersError("it is damaged; calibrate again".to_owned()))
    }

    /// The text of the model's file.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(self).expect("a model is plain data") + "\n"
    }

    /// How a level must be measured for [`predict`](Model::predict).
    pub fn probe(&self) -> &Probe {
        &self.probe
    }

    /// What to tell the user if another release made the model, since bots change between releases.
    pub fn warning(&self) -> Option<String> {
        let release: String = self.release.escape_debug().take(20).collect();
        (self.release != RELEASE).then(|| {
            format!("the model was fitted to the bots of Gemfall {release}, which may play differently; calibrate again")
        })
    }

    /// The prediction for a level with these figures, from [`Probe::measure`].
    pub fn predict(&self, figures: &[f64]) -> Prediction {
        let win_rate = rate(self.intercept, &self.weights, figures);
        let end = |side: f64| {
            let sine = libm::sin((angle(win_rate) + side * self.reach).clamp(0.0, FRAC_PI_2));
            rounded(sine * sine)
        };
        let is_unfamiliar = |(figure, &[low, high]): (&f64, &[f64; 2])| {
            let margin = MARGIN * (high - low).max(1.0);
            !(low - margin..=high + margin).contains(figure)
        };
        Prediction {
            win_rate: rounded(win_rate),
            interval: [-1.0, 1.0].map(end),
            extrapolated: figures.iter().zip(&self.ranges).any(is_unfamiliar),
        }
    }
}

pub(super) fn rate(intercept: f64, weights: &[f64], figures: &[f64]) -> f64 {
    let log_odds =
        intercept + weights.iter().zip(figures).map(|(weight, figure)| weight * figure).sum::<f64>();
    1.0 / (1.0 + libm::exp(-log_odds))
}

/// A rate on the scale where its errors are about as large near 0 and 1 as in the middle.
pub(super) fn angle(rate: f64) -> f64 {
    libm::asin(rate.sqrt())
}
