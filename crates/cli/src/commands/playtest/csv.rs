//! The results as CSV, with a row for each level and bot.

use anyhow::Result;
use gemfall_search::playtest::Report;

use super::results::Played;
use super::{figures, show};
use crate::output::{self, safe};

type Column = (&'static str, fn(&Report) -> String);

const COLUMNS: &[Column] = &[
    ("level", |report| text(&report.level)),
    ("name", |report| text(&report.name)),
    ("bot", |report| text(&report.bot)),
    ("effort", |report| optional(report.effort)),
    ("seed", |report| report.seed.to_string()),
    ("move_limit", |report| optional(report.move_limit)),
    ("games", |report| report.games.to_string()),
    ("wins", |report| report.wins.to_string()),
    ("win_rate", |report| report.win_rate.to_string()),
    ("win_rate_low", |report| report.win_rate_interval[0].to_string()),
    ("win_rate_high", |report| report.win_rate_interval[1].to_string()),
    ("expected_attempts", |report| optional(report.expected_attempts)),
    ("moves", |report| report.moves.to_string()),
    ("cleared", |report| report.cleared.to_string()),
    ("score", |report| report.score.to_string()),
    ("shuffles", |report| report.shuffles.to_string()),
    ("shuffled_games", |report| report.shuffled_games.to_string()),
    ("out_of_moves", |report| report.losses.out_of_moves.to_string()),
    ("stuck", |report| report.losses.stuck.to_string()),
    ("blocked", |report| report.losses.blocked.to_string()),
    ("stopped", |report| report.losses.stopped.to_string()),
    ("moves_left_p10", |report| optional(report.moves_left.map(|left| left.p10))),
    ("moves_left_p50", |report| optional(report.moves_left.map(|left| left.p50))),
    ("moves_left_p90", |report| optional(report.moves_left.map(|left| left.p90))),
    ("loss_progress_p10", |report| optional(report.loss_progress.map(|done| done.p10))),
    ("loss_progress_p50", |report| optional(report.loss_progress.map(|done| done.p50))),
    ("loss_progress_p90", |report| optional(report.loss_progress.map(|done| done.p90))),
    ("near_misses", |report| report.near_misses.to_string()),
    ("most_unfinished", |report| optional(figures::most_unfinished(report))),
    ("score_p10", |report| optional(report.scores.map(|scores| scores.p10))),
    ("score_p25", |report| optional(report.scores.map(|scores| scores.p25))),
    ("score_p50", |report| optional(report.scores.map(|scores| scores.p50))),
    ("score_p75", |report| optional(report.scores.map(|scores| scores.p75))),
    ("score_p90", |report| optional(report.scores.map(|scores| scores.p90))),
    // Commands, not bare seeds: a spreadsheet would round a number of 16 digits.
    ("show_typical_win", |report| show_command(report, report.typical_win)),
    ("show_typical_loss", |report| show_command(report, report.typical_loss)),
    ("win_rate_by_limit", |report| {
        report.win_rate_by_limit.iter().map(f64::to_string).collect::<Vec<_>>().join(" ")
    }),
    ("skill", |report| optional(report.skill)),
];

pub(super) fn print(played: &[Played]) -> Result<()> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(COLUMNS.iter().map(|(heading, _)| heading))?;
    for report in played.iter().flat_map(|played| &played.reports) {
        table.write_record(COLUMNS.iter().map(|(_, value)| value(report)))?;
    }
    output::raw(table.into_inner()?)
}

fn optional(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

fn show_command(report: &Report, seed: Option<u64>) -> String {
    optional(seed.map(|seed| text(&show::command(report, seed))))
}

/// Someone's text, with an apostrophe before whatever a spreadsheet would run as a formula. That is also
/// after a semicolon, at which a spreadsheet splits cells in many countries.
fn text(text: &str) -> String {
    let defused = |part: &str| {
        let is_formula = part.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        if is_formula { format!("'{part}") } else { part.to_owned() }
    };
    safe(text).split(';').map(defused).collect::<Vec<_>>().join(";")
}
