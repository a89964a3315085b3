//! A report's figures in words, for the terminal and the HTML report alike.

use gemfall_core::{Gem, GoalPart, Refill, Removal};
use gemfall_search::playtest::{Percentiles, Prediction, Report, Standing};

use super::results::Played;
use crate::output::{counted, thousands};

/// Stands where a figure does not apply, such as the moves left on a win that never came.
pub(super) const NONE: &str = "–";

/// One figure, for each bot that played a level.
pub(super) struct Row {
    pub(super) label: String,
    pub(super) values: Vec<String>,
}

/// Every figure that applies to a level, given its reports.
pub(super) fn rows(reports: &[Report]) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut row = |label: &str, value: &dyn Fn(&Report) -> Option<String>| {
        let values: Vec<_> = reports.iter().map(value).collect();
        if values.iter().any(Option::is_some) {
            let values = values.into_iter().map(|value| value.unwrap_or_else(|| NONE.to_owned())).collect();
            rows.push(Row { label: label.to_owned(), values });
        }
    };
    let of_games = |report: &Report, count| percent_of(count, report.games);
    let score = |report: &Report| report.scores.map(|scores| spread(scores, ""));
    let if_any = |report: &Report, count| (count > 0).then(|| of_games(report, count));

    // With no goal, the score is what counts, and comes first.
    row("Score", &|report| score(report).filter(|_| !report.has_goal));
    row("Win rate", &|report| report.has_goal.then(|| percent(report.win_rate)));
    row("95% interval", &|report| report.has_goal.then(|| interval(report.win_rate_interval)));
    row("Games", &|report| report.precision.map(|_| thousands(report.games)));
    row("Target", &|report| {
        report.target.map(|target| format!("{} ({})", band(target.band), standing(target.verdict)))
    });
    row("Attempts for a win", &|report| report.expected_attempts.map(tenths));
    row("Moves left on a win", &|report| report.moves_left.map(|left| spread(left, "")));
    row("Moves to win", &|report| {
        report.moves_to_win.filter(|_| report.move_limit.is_none()).map(|moves| spread(moves, ""))
    });
    row("Goal done in a loss", &|report| report.loss_progress.map(|done| spread(done, "%")));
    row("Losses that came close", &|report| {
        report.loss_progress.map(|_| of_losses(report, report.near_misses))
    });
    for (part, goal) in reports.iter().take(1).flat_map(|report| report.goals.iter().enumerate()) {
        row(&format!("Losses short of {}", goal_name(goal.part)), &|report| {
            let goal = report.goals.get(part).filter(|goal| goal.unfinished > 0)?;
            Some(format!("{} (by {})", of_losses(report, goal.unfinished), tenths(goal.mean_left)))
        });
    }
    row("Games with a shuffle", &|report| Some(of_games(report, report.shuffled_games)));
    row("Dead boards", &|report| Some(of_games(report, report.losses.stuck)));
    row("Fuse ran out", &|report| if_any(report, report.losses.exploded));
    row("Every move refused", &|report| if_any(report, report.losses.blocked));
    if let Some(first) = reports.first() {
        let label = format!("Stopped at {}", counted(first.max_moves.into(), "move"));
        row(&label, &|report| if_any(report, report.losses.stopped));
    }
    row("Gems a move", &|report| {
        (report.moves > 0).then(|| tenths(report.cleared as f64 / report.moves as f64))
    });
    row("Score", &|report| score(report).filter(|_| report.has_goal));
    rows
}

/// What kind of level it is, in a few phrases.
pub(super) fn facts(played: &Played) -> Vec<String> {
    let (level, report) = (&played.level, &played.reports[0]);
    let setup = level.setup();
    let mode = level.mode().name();
    let mut facts = vec![
        format!("{} × {}, {mode}", level.width(), level.height()),
        counted(setup.colors.len() as u64, "colour"),
        setup.moves.map_or("no move limit".to_owned(), |limit| counted(limit.into(), "move")),
    ];
    match setup.refill {
        Refill::None => facts.push("no refill".to_owned()),
        Refill::Queue { .. } => facts.push("written queue".to_owned()),
        _ => {}
    }
    facts.extend(report.goals.iter().map(|goal| {
        let (needs, name) = (thousands(goal.needs), goal_name(goal.part));
        match goal.part {
            GoalPart::Clear => format!("clear {}", counted(goal.needs, "gem")),
            GoalPart::Score => format!("score {needs}"),
            GoalPart::Collect(gem) if goal.needs == 1 => format!("collect 1 {}", gem.name()),
            GoalPart::Collect(_) | GoalPart::CollectKind(_) => format!("collect {needs} {name}"),
            GoalPart::Remove(Removal::Ice | Removal::Crates) => {
                format!("remove all {name} ({})", counted(goal.needs, "layer"))
            }
            _ => format!("remove all {name} ({needs})"),
        }
    }));
    if !level.has_goal() {
        facts.push("no goal".to_owned());
    }
    facts.extend(report.boost.iter().map(|boost| format!("boosted with {boost}")));
    facts
}

/// How many games each level got, given one of the reports.
pub(super) fn effort(report: &Report) -> String {
    match report.precision {
        Some(precision) => format!("games to a precision of ±{}%", short(precision.into())),
        None => counted(report.games, "game"),
    }
}

/// People's win rate and its interval, marked if the model has met no such level.
pub(super) fn predicted(
    Prediction { win_rate, interval: [low, high], extrapolated, .. }: Prediction,
) -> String {
    let [rate, low, high] = [(win_rate * 100.0).round(), (low * 100.0).floor(), (high * 100.0).ceil()];
    format!("{rate}%{} ({low}–{high}%)", if extrapolated { "?" } else { "" })
}

pub(super) const EXTRAPOLATED: &str = "A ? marks a level unlike all that the players' model was fitted to.";

pub(crate) fn band([low, high]: [f64; 2]) -> String {
    format!("{}–{}%", short(low), short(high))
}

/// A share that someone typed, as a percentage with no needless digits.
fn short(share: f64) -> f64 {
    (share * 1e5).round() / 1e3
}

pub(super) fn standing(verdict: Standing) -> &'static str {
    match verdict {
        Standing::Inside => "on target",
        Standing::TooHard => "too hard",
        Standing::TooEasy => "too easy",
        _ => "unclear",
    }
}

/// The typical games of a report: what each is, and its seed.
pub(super) fn typical_games(report: &Report) -> impl Iterator<Item = (&'static str, u64)> {
    let loss = if report.has_goal { "loss" } else { "game" };
    [("win", report.typical_win), (loss, report.typical_loss)]
        .into_iter()
        .filter_map(|(what, seed)| Some((what, seed?)))
}

/// The win rate that a move limit would give, if the games went on long enough to tell.
pub(super) fn win_rate_at(report: &Report, limit: usize) -> f64 {
    let curve = &report.win_rate_by_limit;
    limit.checked_sub(1).and_then(|index| curve.get(index).or(curve.last())).copied().unwrap_or(0.0)
}

/// The part of the goal that the losses most often left unfinished.
pub(super) fn most_unfinished(report: &Report) -> Option<String> {
    let unfinished = report.goals.iter().rev().filter(|goal| goal.unfinished > 0);
    unfinished.max_by_key(|goal| goal.unfinished).map(|goal| goal_name(goal.part))
}

fn goal_name(part: GoalPart) -> String {
    match part {
        GoalPart::Clear => "cleared gems".to_owned(),
        GoalPart::Collect(Gem::Ruby) => "rubies".to_owned(),
        GoalPart::Collect(gem @ (Gem::Topaz | Gem::Onyx)) => format!("{}es", gem.name()),
        GoalPart::Collect(gem) => format!("{}s", gem.name()),
        GoalPart::Score => "score".to_owned(),
        GoalPart::Remove(thing) => thing.name().to_owned(),
        GoalPart::CollectKind(name) | GoalPart::RemoveKind(name) => name.to_string(),
        _ => "goal".to_owned(),
    }
}

/// Only a true 0 or 1 reads as 0% or 100%.
pub(crate) fn percent(rate: f64) -> String {
    match rate * 100.0 {
        0.0 => "0%".to_owned(),
        100.0 => "100%".to_owned(),
        ..0.05 => "<0.1%".to_owned(),
        99.95.. => ">99.9%".to_owned(),
        percent => format!("{percent:.1}%"),
    }
}

pub(super) fn percent_of(part: u64, whole: u64) -> String {
    percent(part as f64 / whole.max(1) as f64)
}

fn of_losses(report: &Report, count: u64) -> String {
    percent_of(count, report.games - report.wins)
}

pub(crate) fn interval([low, high]: [f64; 2]) -> String {
    // Rounded outwards, so that it never claims more than is known.
    let end = |permille: f64| match permille {
        0.0 | 1000.0 => (permille / 10.0).to_string(),
        _ => format!("{:.1}", permille / 10.0),
    };
    format!("{}–{}%", end((low * 1000.0).floor()), end((high * 1000.0).ceil()))
}

pub(super) fn tenths(value: f64) -> String {
    if value < 100.0 { format!("{value:.1}") } else { thousands(value.round() as u64) }
}

/// The median, then the range that holds the middle 80% of the games.
fn spread(values: Percentiles, unit: &str) -> String {
    let [low, median, high] = [values.p10, values.p50, values.p90].map(thousands);
    if low == high { format!("{median}{unit}") } else { format!("{median}{unit} ({low}–{high}{unit})") }
}
