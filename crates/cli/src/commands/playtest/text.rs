//! The results as tables for a terminal.

use anyhow::Result;
use gemfall_search::playtest::Report;

use super::figures::{self, NONE, interval, percent, percent_of, tenths, win_rate_at};
use super::results::Played;
use super::show;
use crate::output::{self, BOLD, DIM, Table, counted, safe, thousands};

/// A longer curve of win rates is sampled.
const MOST_CURVE_ROWS: usize = 40;
const BAR_WIDTH: usize = 12;

pub(super) fn print(played: &[Played], in_detail: bool) -> Result<()> {
    if played.is_empty() {
        return Ok(());
    }
    let parts = if in_detail { played.iter().flat_map(details).collect() } else { overview(played) };
    output::line(parts.join("\n\n"))
}

fn overview(played: &[Played]) -> Vec<String> {
    let mut table = Table::new(&[
        "Level",
        ">Limit",
        "Bot",
        ">Win rate",
        ">95% interval",
        ">Attempts",
        ">Moves left",
        ">Loss at",
        "Unfinished",
        ">Shuffled",
        ">Dead",
        ">Score",
    ]);
    let reports = || played.iter().flat_map(|played| &played.reports);
    for report in reports() {
        let cells = [
            Some(report.level.clone()),
            report.move_limit.map(|limit| thousands(limit.into())),
            Some(report.bot.clone()),
            Some(if report.has_goal { percent(report.win_rate) } else { "no goal".to_owned() }),
            report.has_goal.then(|| interval(report.win_rate_interval)),
            report.expected_attempts.map(tenths),
            report.moves_left.map(|left| thousands(left.p50)),
            report.loss_progress.map(|done| format!("{}%", done.p50)),
            figures::most_unfinished(report),
            Some(percent_of(report.shuffled_games, report.games)),
            Some(percent_of(report.losses.stuck, report.games)),
            report.scores.map(|scores| thousands(scores.p50)),
        ];
        table.row(cells.map(|cell| cell.unwrap_or_else(|| NONE.to_owned())));
    }
    let mut notes: Vec<String> = reports().filter_map(stopped).collect();
    notes.push(format!(
        "{DIM}{} a row. Moves left on a win, the share of the goal done in a loss, and the score are medians.\n\
         --details prints every figure, and --html FILE draws them.{DIM:#}",
        counted(played[0].reports[0].games, "game"),
    ));
    vec![table.to_string(), notes.join("\n")]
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
        counted(reports[0].games, "game"),
        reports[0].seed,
    );
    let mut table = by_bot("", ">", reports);
    for row in figures::rows(reports) {
        table.row([row.label].into_iter().chain(row.values));
    }
    let figures = format!("{table}\n{DIM}A median has the middle 80% of the games in brackets.{DIM:#}");
    let notes = reports.iter().filter_map(stopped).chain(reports.iter().flat_map(typical_games));
    let notes = notes.collect::<Vec<_>>().join("\n");
    [heading, figures].into_iter().chain(curve(reports)).chain([notes]).collect()
}

fn typical_games(report: &Report) -> impl Iterator<Item = String> {
    figures::typical_games(report)
        .map(|(what, seed)| format!("A typical {what:<5} {}", safe(&show::command(report, seed))))
}

/// The win rate at each move limit, over the limits at which it changes.
fn curve(reports: &[Report]) -> Option<String> {
    let curves = || reports.iter().map(|report| &report.win_rate_by_limit);
    let first_win = curves().filter_map(|curve| curve.iter().position(|&rate| rate > 0.0)).min()? + 1;
    let last_win = curves().map(|curve| curve.partition_point(|rate| Some(rate) < curve.last())).max()? + 1;
    let limit = reports[0].move_limit.map(|limit| limit as usize);
    let step = (last_win - first_win) / MOST_CURVE_ROWS + 1;
    let mut limits: Vec<usize> = (first_win..last_win).step_by(step).chain([last_win]).chain(limit).collect();
    limits.sort_unstable();
    limits.dedup();

    let mut table = by_bot(">Move limit", "", reports);
    for moves in limits {
        let label = format!("{}{}", if Some(moves) == limit { "now " } else { "" }, thousands(moves as u64));
        table.row([label].into_iter().chain(reports.iter().map(|report| bar(win_rate_at(report, moves)))));
    }
    let is_estimate = limit.is_some() && reports.iter().any(|report| report.effort.is_some());
    let caveat =
        format!("\n{DIM}The expert plays to the limit that it has, so its other rates are estimates.{DIM:#}");
    Some(format!("{table}{}", if is_estimate { &caveat } else { "" }))
}

fn bar(rate: f64) -> String {
    let eighths = (rate * (8 * BAR_WIDTH) as f64).round() as usize;
    let tip = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
    format!("{:>6} {}{tip}", percent(rate), "█".repeat(eighths / 8))
}

/// A table with a column for each bot.
fn by_bot(first_heading: &str, alignment: &str, reports: &[Report]) -> Table {
    let bots: Vec<String> = reports.iter().map(|report| format!("{alignment}{}", report.bot)).collect();
    Table::new(&[first_heading].into_iter().chain(bots.iter().map(String::as_str)).collect::<Vec<_>>())
}
