//! Intervals and tests for counts of games. `libm` rounds alike on every platform, so their digits do too.

/// The normal deviate that leaves 2.5% on either side.
pub(crate) const Z_95: f64 = 1.959_963_984_540_054;
/// The accepted chance that a whole run holds even one false verdict.
const FALSE_ALARM: f64 = 0.05;

pub(crate) fn share(part: u64, whole: u64) -> f64 {
    if whole == 0 { 0.0 } else { part as f64 / whole as f64 }
}

/// To six decimals, which survive any trip through JSON.
pub(crate) fn rounded(value: f64) -> f64 {
    // Adding zero turns −0 into 0.
    (value * 1e6).round() / 1e6 + 0.0
}

/// Unlike the textbook ± interval, Wilson's stays honest near 0% and 100%, where many levels are.
pub(crate) fn wilson_interval(wins: u64, games: u64) -> [f64; 2] {
    if games == 0 { [0.0, 1.0] } else { wilson(share(wins, games), games as f64, Z_95) }
}

pub(crate) fn wilson(rate: f64, games: f64, z: f64) -> [f64; 2] {
    let pull = z * z / games;
    let centre = rate + pull / 2.0;
    let reach = z * (rate * (1.0 - rate) / games + pull / (4.0 * games)).sqrt();
    [centre - reach, centre + reach].map(|end| rounded((end / (1.0 + pull)).clamp(0.0, 1.0)))
}

/// Bonett and Price's 95% interval for a change in win rate, from pairs of games of which `gained` were won
/// only after the change and `lost` only before it.
pub(crate) fn paired_interval(gained: u64, lost: u64, pairs: u64) -> [f64; 2] {
    let pairs = pairs as f64 + 2.0;
    let [gained, lost] = [gained, lost].map(|count| (count as f64 + 1.0) / pairs);
    let change = gained - lost;
    let reach = Z_95 * ((gained + lost - change * change) / pairs).sqrt();
    [change - reach, change + reach].map(|end| rounded(end.clamp(-1.0, 1.0)))
}

/// Whether so few `wins` rule out a true win rate of `rate` or more, as one of a run's two-sided `tests`.
///
/// The test is exact, and the tests share one chance of a false alarm (Bonferroni's rule).
pub(crate) fn is_clearly_below(wins: u64, games: u64, rate: f64, tests: u64) -> bool {
    if games == 0 || share(wins, games) >= rate {
        return false;
    }
    rate >= 1.0 || chance_of_at_most(wins, games, rate) <= FALSE_ALARM / (2.0 * tests.max(1) as f64)
}

/// The binomial distribution's lower tail, for `wins` below the mean, where its terms only shrink.
fn chance_of_at_most(wins: u64, games: u64, rate: f64) -> f64 {
    let (won, lost) = (wins as f64, (games - wins) as f64);
    let ways = libm::lgamma(won + lost + 1.0) - libm::lgamma(won + 1.0) - libm::lgamma(lost + 1.0);
    let mut term = libm::exp(ways + won * libm::log(rate) + lost * libm::log1p(-rate));
    let mut sum = term;
    for fewer in (0..wins).rev() {
        term *= (fewer + 1) as f64 / (games - fewer) as f64 * (1.0 - rate) / rate;
        if term <= sum * f64::EPSILON {
            break;
        }
        sum += term;
    }
    sum
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;

    /// The chance of each number of wins, by Pascal's triangle.
    pub(crate) fn binomial(games: u64, rate: f64) -> Vec<f64> {
        (0..games).fold(vec![1.0], |chances, _| one_more_game(&chances, rate))
    }

    pub(crate) fn one_more_game(chances: &[f64], rate: f64) -> Vec<f64> {
        let (lose, win) = (chances.iter().chain(&[0.0]), [0.0].iter().chain(chances));
        lose.zip(win).map(|(lose, win)| lose * (1.0 - rate) + win * rate).collect()
    }

    #[test]
    fn intervals_match_the_closed_forms() {
        // With no wins the upper end is z² / (n + z²); at one half the reach is z / (2 √(n + z²)).
        assert_eq!(wilson_interval(0, 100), [0.0, 0.036993]);
        assert_eq!(wilson_interval(100, 100), [0.963007, 1.0]);
        assert_eq!(wilson_interval(50, 100), [0.403832, 0.596168]);
    }

    #[test]
    fn the_tail_is_the_sum_of_its_terms() {
        for (wins, games, rate) in [(0, 10, 0.5), (3, 10, 0.5), (370, 1000, 0.4), (940, 1000, 0.98)] {
            let summed: f64 = binomial(games, rate)[..=wins as usize].iter().sum();
            assert!((chance_of_at_most(wins, games, rate) / summed - 1.0).abs() < 1e-9, "{wins} of {games}");
        }
    }

    #[test]
    fn a_run_of_any_size_raises_a_false_alarm_at_most_once_in_twenty() {
        for (games, rate) in [(20, 0.5), (100, 0.5), (100, 0.95), (1000, 0.4)] {
            let chances = binomial(games, rate);
            for tests in [1, 60, 10_000] {
                let alarms = (0..=games).filter(|&wins| {
                    is_clearly_below(wins, games, rate, tests)
                        || is_clearly_below(games - wins, games, 1.0 - rate, tests)
                });
                let each: f64 = alarms.map(|wins| chances[wins as usize]).sum();
                assert!(each > 0.0 && each * tests as f64 <= 0.05, "{games} games, {tests} tests: {each}");
            }
        }
    }

    #[test]
    fn the_paired_interval_covers_the_true_change() {
        let rates = [0.0, 0.002, 0.01, 0.05, 0.1, 0.25, 0.45];
        let mut coverages = Vec::new();
        for pairs in [30, 100] {
            for (gain, loss) in rates.iter().flat_map(|&gain| rates.map(|loss| (gain, loss))) {
                let mut covered = 0.0;
                for (gained, chance) in (0..).zip(binomial(pairs, gain)) {
                    for (lost, then) in (0..).zip(binomial(pairs - gained, loss / (1.0 - gain))) {
                        let [low, high] = paired_interval(gained, lost, pairs);
                        covered += chance * then * f64::from((low..=high).contains(&(gain - loss)));
                    }
                }
                // Counts are whole, so no interval that is not too wide covers exactly 95% everywhere.
                assert!(covered > 0.93, "{pairs} pairs, {gain} gained, {loss} lost: {covered}");
                coverages.push(covered);
            }
        }
        assert!(coverages.iter().sum::<f64>() / coverages.len() as f64 >= 0.95);
    }
}
