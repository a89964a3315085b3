//! The results as CSV, with a row for each level and bot.

use std::collections::BTreeSet;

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
];

/// What follows the typical games.
const LATER_COLUMNS: &[Column] = &[
    ("win_rate_by_limit", |report| {
        report.win_rate_by_limit.iter().map(f64::to_string).collect::<Vec<_>>().join(" ")
    }),
    ("skill", |report| optional(report.skill)),
    ("exploded", |report| report.losses.exploded.to_string()),
    ("boost", |report| text(&optional(report.boost.as_ref()))),
    ("target_low", |report| optional(report.target.map(|target| target.band[0]))),
    ("target_high", |report| optional(report.target.map(|target| target.band[1]))),
    ("target_verdict", |report| optional(report.target.map(|target| target.verdict.name()))),
    ("players_win_rate", |report| optional(report.players.map(|players| players.win_rate))),
    ("players_low", |report| optional(report.players.map(|players| players.interval[0]))),
    ("players_high", |report| optional(report.players.map(|players| players.interval[1]))),
    ("players_extrapolated", |report| optional(report.players.map(|players| players.extrapolated))),
    ("warnings", |report| {
        text(&report.warnings.iter().map(ToString::to_string).collect::<Vec<_>>().join(" | "))
    }),
];

pub(super) fn print(played: &[Played], with_byte_order_mark: bool) -> Result<()> {
    let notes: BTreeSet<&String> = played.iter().flat_map(|played| played.reports[0].meta.keys()).collect();
    let mut table = csv::Writer::from_writer(Vec::from(if with_byte_order_mark { "\u{feff}" } else { "" }));

    let headings = |columns: &'static [Column]| columns.iter().map(|&(heading, _)| heading.to_owned());
    let shown = ["show_typical_win", "show_typical_loss"].map(String::from);
    let of_notes = notes.iter().map(|key| text(&format!("meta.{key}")));
    table.write_record(headings(COLUMNS).chain(shown).chain(headings(LATER_COLUMNS)).chain(of_notes))?;
    for level in played {
        for report in &level.reports {
            let values = |columns: &'static [Column]| columns.iter().map(|(_, value)| value(report));
            // Commands, not bare seeds: a spreadsheet would round a number of 16 digits.
            let shown = [report.typical_win, report.typical_loss]
                .map(|seed| optional(seed.map(|seed| text(&show::command(level, report, seed)))));
            let of_notes = notes.iter().map(|&key| text(&optional(report.meta.get(key))));
            table.write_record(values(COLUMNS).chain(shown).chain(values(LATER_COLUMNS)).chain(of_notes))?;
        }
    }
    output::raw(table.into_inner()?)
}

fn optional(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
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
