//! What stands out among many levels, and which of them get a card.

use std::collections::{BTreeSet, HashMap};

use gemfall_search::bots::BotKind;
use gemfall_search::playtest::{Report, rules_key};

use crate::commands::playtest::results::{Played, bots};

/// A report on up to so many levels draws them all.
pub(super) const FEW_LEVELS: usize = 100;
const DEFAULT_CARDS: usize = 30;
/// A level is compared with so many on either side of it.
const NEIGHBOURS: usize = 5;
/// An outlier is at least this far from its neighbours, and three times as far as is usual.
const LEAST_STEP: f64 = 0.2;
/// A median distance times this is a standard deviation that outliers do not inflate.
const MEDIAN_TO_DEVIATION: f64 = 1.4826;

/// Levels are known by their place in the run. Each list has its most striking first.
pub(super) struct Survey<'a> {
    pub(super) levels: &'a [Played],
    /// The first report of each bot.
    pub(super) bots: Vec<&'a Report>,
    /// The levels that can be won, in order, as their [`judge`] found them.
    pub(super) rated: Vec<(usize, &'a Report)>,
    pub(super) misses: Vec<usize>,
    /// Each with its win rate, and its neighbours' median.
    pub(super) outliers: Vec<(usize, f64, f64)>,
    /// Groups that play alike.
    pub(super) duplicates: Vec<Vec<usize>>,
    pub(super) warned: Vec<usize>,
    pub(super) cards: BTreeSet<usize>,
}

impl<'a> Survey<'a> {
    pub(super) fn of(levels: &'a [Played], cards: Option<usize>) -> Survey<'a> {
        let judge = judge(levels);
        let rated = levels.iter().enumerate().filter_map(|(place, played)| Some((place, played.by(judge)?)));
        let rated: Vec<_> = rated.filter(|(_, report)| report.has_goal).collect();
        let mut survey = Survey {
            levels,
            bots: bots(levels),
            misses: misses(levels),
            outliers: outliers(&rated),
            duplicates: duplicates(levels),
            warned: (0..levels.len()).filter(|&place| !levels[place].warnings().is_empty()).collect(),
            rated,
            cards: BTreeSet::new(),
        };
        let most = cards.unwrap_or(if levels.len() <= FEW_LEVELS { levels.len() } else { DEFAULT_CARDS });
        survey.cards = survey.most_notable(most);
        survey
    }

    /// Takes turns among the misses, the outliers and the hardest, and then goes on in order.
    fn most_notable(&self, most: usize) -> BTreeSet<usize> {
        let mut hardest = self.rated.clone();
        hardest.sort_by(|a, b| a.1.win_rate.total_cmp(&b.1.win_rate));
        let turn = |rank: usize| {
            let (outlier, hard) = (self.outliers.get(rank), hardest.get(rank));
            [self.misses.get(rank).copied(), outlier.map(|one| one.0), hard.map(|one| one.0)]
        };
        let mut chosen = BTreeSet::new();
        for place in (0..self.levels.len()).flat_map(turn).flatten().chain(0..self.levels.len()) {
            if chosen.len() < most {
                chosen.insert(place);
            }
        }
        chosen
    }
}

/// Of the bots that played every level, the one that most targets mean; else `greedy`, else the first.
fn judge(levels: &[Played]) -> &str {
    let first = &levels[0].reports;
    let bots = first.iter().map(|report| report.bot.as_str());
    let played_all = |bot: &&str| levels.iter().all(|played| played.by(bot).is_some());
    let claim = |bot: &&str| {
        let meant = levels.iter().filter_map(Played::judged).filter(|(report, _)| report.bot == *bot);
        (meant.count(), *bot == BotKind::Greedy.name())
    };
    bots.filter(played_all).rev().max_by_key(claim).unwrap_or(&first[0].bot)
}

fn misses(levels: &[Played]) -> Vec<usize> {
    let distance = |(place, played): (usize, &Played)| {
        let (report, target) = played.judged().filter(|(_, target)| target.verdict.is_miss())?;
        Some(((target.band[0] - report.win_rate).max(report.win_rate - target.band[1]), place))
    };
    let mut misses: Vec<(f64, usize)> = levels.iter().enumerate().filter_map(distance).collect();
    misses.sort_by(|a, b| b.0.total_cmp(&a.0));
    misses.into_iter().map(|(_, place)| place).collect()
}

fn outliers(rated: &[(usize, &Report)]) -> Vec<(usize, f64, f64)> {
    if rated.len() < NEIGHBOURS {
        return Vec::new();
    }
    let around = |middle: usize| {
        let others = (middle.saturating_sub(NEIGHBOURS)..rated.len().min(middle + NEIGHBOURS + 1))
            .filter(|&at| at != middle);
        median(others.map(|at| rated[at].1.win_rate).collect())
    };
    let beside: Vec<_> =
        rated.iter().enumerate().map(|(at, &(place, report))| (place, report, around(at))).collect();
    let usual = median(beside.iter().map(|(_, report, around)| (report.win_rate - around).abs()).collect());
    let least = LEAST_STEP.max(3.0 * MEDIAN_TO_DEVIATION * usual);
    let stands_out = |(_, report, around): &(usize, &Report, f64)| {
        // Luck in a few games must not make one.
        let [low, high] = report.win_rate_interval;
        (report.win_rate - around).abs() >= least && (low - around).max(around - high) > LEAST_STEP / 2.0
    };
    let mut outliers: Vec<_> = beside
        .into_iter()
        .filter(stands_out)
        .map(|(place, report, around)| (place, report.win_rate, around))
        .collect();
    outliers.sort_by(|a, b| (b.1 - b.2).abs().total_cmp(&(a.1 - a.2).abs()));
    outliers
}

fn duplicates(levels: &[Played]) -> Vec<Vec<usize>> {
    let mut groups: HashMap<String, Vec<usize>> = HashMap::new();
    for (place, played) in levels.iter().enumerate() {
        groups.entry(rules_key(&played.level)).or_default().push(place);
    }
    let mut groups: Vec<_> = groups.into_values().filter(|group| group.len() > 1).collect();
    groups.sort();
    groups
}

/// Of at least one value.
pub(super) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}
