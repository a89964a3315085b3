//! The results as tables for a terminal.

use anyhow::Result;
use gemfall_search::playtest::Report;

use super::figures::{self, NONE, interval, percent, percent_of, tenths, win_rate_at};
use super::results::{Played, bots, common_folder};
use super::show;
use crate::output::{self, BOLD, DIM, Table, counted, safe, thousands};

/// A longer curve of win rates is sampled.
const MOST_CURVE_ROWS: usize = 24;
const LONG_BAR: usize = 16;
const SHORT_BAR: usize = 10;

pub(super) fn print(played: &[Played], in_detail: bool) -> Result<()> {
    if played.is_empty() {
        return Ok(());
    }
    let parts = if in_detail { played.iter().flat_map(details).collect() } else { overview(played) };
    output::line(parts.join("\n\n"))
}

/// A heading, and what it says of a report. A column with nothing to say of any is left out.
type Column = (&'static str, fn(&Report) -> Option<String>);

const COLUMNS: &[Column] = &[
    ("Win rate", |report| {
        Some(if report.has_goal { bar(report.win_rate, SHORT_BAR) } else { "no goal".to_owned() })
    }),
    (">95% interval", |report| report.has_goal.then(|| interval(report.win_rate_interval))),
    (">Games", |report| report.precision.map(|_| thousands(report.games))),
    ("Target", |report| {
        report
            .target
            .map(|target| format!("{} {}", figures::band(target.band), figures::standing(target.verdict)))
    }),
    (">Players", |report| report.players.map(figures::predicted)),
    (">Attempts", |report| report.expected_attempts.map(tenths)),
    (">Moves left", |report| report.moves_left.map(|left| thousands(left.p50))),
    ("Typical loss", |report| {
        Some(format!("{:>2}% {}", report.loss_progress?.p50, figures::most_unfinished(report)?))
    }),
    (">Shuffled", |report| {
        (report.shuffled_games > 0).then(|| percent_of(report.shuffled_games, report.games))
    }),
    (">Dead", |report| (report.losses.stuck > 0).then(|| percent_of(report.losses.stuck, report.games))),
    (">Exploded", |report| {
        (report.losses.exploded > 0).then(|| percent_of(report.losses.exploded, report.games))
    }),
];
const BOT: Column = ("Bot", |report| Some(report.bot.clone()));
const SCORE: Column = (">Score", |report| report.scores.map(|scores| thousands(scores.p50)));

fn overview(played: &[Played]) -> Vec<String> {
    let reports = || played.iter().flat_map(|played| &played.reports);
    let first = &played[0].reports[0];
    let bot = (bots(played).len() > 1).then_some(&BOT);
    let score = reports().any(|report| !report.has_goal).then_some(&SCORE);
    let said = COLUMNS.iter().filter(|(_, value)| reports().any(|report| value(report).is_some()));
    let columns: Vec<_> = bot.into_iter().chain(said).chain(score).collect();

    let folder = common_folder(played);
    let headings = ["Level", ">Limit"].into_iter().chain(columns.iter().map(|(heading, _)| *heading));
    let mut table = Table::new(&headings.collect::<Vec<_>>());
    for level in played {
        let limit = level.level.setup().moves.map_or(NONE.to_owned(), |limit| thousands(limit.into()));
        // Only a level's first row names it.
        let mut start = [level.label_in(folder), limit];
        for report in &level.reports {
            let values = columns.iter().map(|(_, value)| value(report).unwrap_or_else(|| NONE.to_owned()));
            table.row(std::mem::take(&mut start).into_iter().chain(values));
        }
    }

    let place = Some(folder.to_string_lossy()).filter(|folder| !folder.is_empty());
    let heading = format!(
        "{BOLD}{}{}{BOLD:#}, {} each by {}{}",
        counted(played.len() as u64, "level"),
        place.map(|folder| format!(" in {}", safe(&folder))).unwrap_or_default(),
        figures::effort(first),
        if bot.is_some() { "every bot" } else { &first.bot },
        first.boost.as_ref().map(|boost| format!(", boosted with {boost}")).unwrap_or_default(),
    );
    let key = format!(
        "{DIM}Moves left are the median win's. A typical loss is how much of the goal the median loss did, and the\n\
         part most often unfinished. --details prints every figure, and --html FILE draws them.{DIM:#}"
    );
    let notes: Vec<String> = reports().filter_map(stopped).chain(doubt(reports())).chain([key]).collect();
    vec![heading, table.to_string(), notes.join("\n")]
}

fn doubt<'a>(mut reports: impl Iterator<Item = &'a Report>) -> Option<String> {
    let is_unlike = |report: &Report| report.players.is_some_and(|players| players.extrapolated);
    reports.any(is_unlike).then(|| figures::EXTRAPOLATED.to_owned())
}

fn stopped(report: &Report) -> Option<String> {
    (report.losses.stopped > 0).then(|| {
        format!(
            "{} has no move limit: {} by {} stopped after {} (--max-moves).",
            safe(&report.level),
            counted(report.losses.stopped, "game"),
            report.bot,
            counted(report.max_moves.into(), "move"),
        )
    })
}

fn details(played: &Played) -> Vec<String> {
    let reports = &played.reports;
    let heading = format!(
        "{BOLD}{}{BOLD:#} {DIM}{}{DIM:#}\n{}\n{} from seed {}",
        safe(played.title()),
        safe(played.label()),
        figures::facts(played).join(" · "),
        figures::effort(&reports[0]),
        reports[0].seed,
    );
    let mut table = by_bot("", ">", reports);
    for row in figures::rows(reports) {
        table.row([row.label].into_iter().chain(row.values));
    }
    let figures = format!("{table}\n{DIM}A median has the middle 80% of the games in brackets.{DIM:#}");
    let players = reports[0]
        .players
        .map(|players| format!("People are predicted to win {}.", figures::predicted(players)));
    let notes = players.into_iter().chain(doubt(reports.iter())).chain(reports.iter().filter_map(stopped));
    let notes = notes.chain(reports.iter().flat_map(|report| typical_games(played, report)));
    let notes = notes.collect::<Vec<_>>().join("\n");
    [heading, figures].into_iter().chain(curve(reports)).chain([notes]).collect()
}

fn typical_games(played: &Played, report: &Report) -> impl Iterator<Item = String> {
    figures::typical_games(report)
        .map(|(what, seed)| format!("A typical {what:<5} {}", safe(&show::command(played, report, seed))))
}

/// The win rate at each move limit, over the limits at which it changes.
fn curve(reports: &[Report]) -> Option<String> {
    let curves = || reports.iter().map(|report| &report.win_rate_by_limit);
    let first_win = curves().filter_map(|curve| curve.iter().position(|&rate| rate > 0.0)).min()? + 1;
    let last_win = curves().map(|curve| levels_off(curve)).max()?.max(first_win);
    let limit = reports[0].move_limit.map(|limit| limit as usize);
    let step = (last_win - first_win) / MOST_CURVE_ROWS + 1;
    let mut limits: Vec<usize> = (first_win..last_win).step_by(step).chain([last_win]).chain(limit).collect();
    limits.sort_unstable();
    limits.dedup();

    let mut table = by_bot(">Move limit", "", reports);
    for moves in limits {
        let label = format!("{}{}", if Some(moves) == limit { "now " } else { "" }, thousands(moves as u64));
        table.row(
            [label].into_iter().chain(reports.iter().map(|report| bar(win_rate_at(report, moves), LONG_BAR))),
        );
    }
    let is_estimate = limit.is_some() && reports.iter().any(|report| report.effort.is_some());
    let caveat =
        format!("\n{DIM}The expert plays to the limit that it has, so its other rates are estimates.{DIM:#}");
    Some(format!("{table}{}", if is_estimate { &caveat } else { "" }))
}

/// The limit from which a curve rises by no more than half a percent.
fn levels_off(curve: &[f64]) -> usize {
    curve.last().map_or(0, |highest| curve.partition_point(|rate| highest - rate > 0.005) + 1)
}

fn bar(rate: f64, width: usize) -> String {
    let eighths = (rate * (8 * width) as f64).round() as usize;
    let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    format!("{:>6} {}{tip}", percent(rate), "█".repeat(eighths / 8))
}

/// A table with a column for each bot.
fn by_bot(first_heading: &str, alignment: &str, reports: &[Report]) -> Table {
    let bots: Vec<String> = reports.iter().map(|report| format!("{alignment}{}", report.bot)).collect();
    Table::new(&[first_heading].into_iter().chain(bots.iter().map(String::as_str)).collect::<Vec<_>>())
}
