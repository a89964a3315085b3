//! Counts of games by some measure, in a size that does not depend on the number of games.

use serde::{Deserialize, Serialize};

use super::MAX_MOVES;

/// No measure has more buckets than a game has moves.
const MOST_BUCKETS: usize = 2 * MAX_MOVES as usize + 1;

/// How a measure is spread over the games: `p10` is the least value that 10% of them do not exceed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Percentiles {
    /// The least.
    pub min: u64,
    /// The 10th percentile.
    pub p10: u64,
    /// The lower quartile.
    pub p25: u64,
    /// The median.
    pub p50: u64,
    /// The upper quartile.
    pub p75: u64,
    /// The 90th percentile.
    pub p90: u64,
    /// The greatest.
    pub max: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Bucket {
    games: u64,
    /// The lowest seed among those games: an example that no order of merging changes.
    seed: u64,
}

const EMPTY: Bucket = Bucket { games: 0, seed: u64::MAX };

/// Stored as `[bucket, games, seed]` for each bucket that is not empty.
type Sparse = Vec<(usize, u64, u64)>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Sparse", try_from = "Sparse")]
pub(super) struct Histogram(Vec<Bucket>);

impl Histogram {
    #[inline]
    pub(super) fn add(&mut self, bucket: usize, games: u64, seed: u64) {
        if bucket >= self.0.len() {
            self.0.resize(bucket + 1, EMPTY);
        }
        let bucket = &mut self.0[bucket];
        bucket.games = bucket.games.saturating_add(games);
        bucket.seed = bucket.seed.min(seed);
    }

    pub(super) fn merge(&mut self, other: &Histogram) {
        other.filled().for_each(|(index, bucket)| self.add(index, bucket.games, bucket.seed));
    }

    /// The same games, each moved to the bucket that `place` gives, or left out.
    pub(super) fn regrouped(&self, place: impl Fn(usize) -> Option<usize>) -> Histogram {
        let mut regrouped = Histogram::default();
        for (index, bucket) in self.filled() {
            if let Some(place) = place(index) {
                regrouped.add(place, bucket.games, bucket.seed);
            }
        }
        regrouped
    }

    pub(super) fn games_in(&self, bucket: usize) -> u64 {
        self.0.get(bucket).map_or(0, |bucket| bucket.games)
    }

    pub(super) fn games(&self) -> u64 {
        self.0.iter().fold(0, |sum, bucket| sum.saturating_add(bucket.games))
    }

    /// The first bucket by which `percent` of the games are counted.
    pub(super) fn percentile(&self, percent: u8) -> Option<usize> {
        let wanted = u128::from(self.games()) * u128::from(percent);
        let mut counted = 0;
        let reached = self.filled().find(|(_, bucket)| {
            counted += u128::from(bucket.games) * 100;
            counted >= wanted
        });
        reached.map(|(index, _)| index)
    }

    pub(super) fn percentiles(&self, value: impl Fn(usize) -> u64) -> Option<Percentiles> {
        let at = |percent| self.percentile(percent).map(&value);
        Some(Percentiles {
            min: at(0)?,
            p10: at(10)?,
            p25: at(25)?,
            p50: at(50)?,
            p75: at(75)?,
            p90: at(90)?,
            max: at(100)?,
        })
    }

    /// The seed of a game in the median bucket.
    pub(super) fn typical_seed(&self) -> Option<u64> {
        self.percentile(50).map(|median| self.0[median].seed)
    }

    fn filled(&self) -> impl Iterator<Item = (usize, Bucket)> {
        self.0.iter().copied().enumerate().filter(|(_, bucket)| bucket.games > 0)
    }
}

impl From<Histogram> for Sparse {
    fn from(histogram: Histogram) -> Sparse {
        histogram.filled().map(|(index, bucket)| (index, bucket.games, bucket.seed)).collect()
    }
}

impl TryFrom<Sparse> for Histogram {
    type Error = String;

    fn try_from(sparse: Sparse) -> Result<Histogram, String> {
        let mut histogram = Histogram::default();
        for (bucket, games, seed) in sparse {
            if bucket >= MOST_BUCKETS || games == 0 {
                return Err(format!("no tally has {games} games in bucket {bucket}"));
            }
            histogram.add(bucket, games, seed);
        }
        Ok(histogram)
    }
}

/// Scores are kept to three significant digits: one bucket each up to 999, then 900 for each power of ten.
#[inline]
pub(super) fn score_bucket(mut score: u64) -> usize {
    let mut first = 0;
    while score >= 1000 {
        score /= 10;
        first += 900;
    }
    first + score as usize
}

/// The lowest score in a bucket.
pub(super) fn bucket_score(bucket: usize) -> u64 {
    let tens = bucket.saturating_sub(100) / 900;
    ((bucket - 900 * tens) as u64).saturating_mul(10u64.saturating_pow(tens as u32))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn scores_keep_three_digits() {
        let cases = [(0, 0), (999, 999), (1000, 1000), (1009, 1000), (9999, 9990), (10_000, 10_000)];
        for (score, kept) in cases.into_iter().chain([(gemfall_core::MAX_EXACT, 9_000_000_000_000_000)]) {
            assert_eq!(bucket_score(score_bucket(score)), kept);
        }
    }

    #[test]
    fn percentiles_are_nearest_ranks() {
        let mut histogram = Histogram::default();
        assert_eq!(histogram.percentiles(|bucket| bucket as u64), None);
        (1..=20).for_each(|value| histogram.add(value, 1, 100 + value as u64));
        let expected = Percentiles { min: 1, p10: 2, p25: 5, p50: 10, p75: 15, p90: 18, max: 20 };
        assert_eq!(histogram.percentiles(|bucket| bucket as u64), Some(expected));
        assert_eq!(histogram.typical_seed(), Some(110));
    }
}
