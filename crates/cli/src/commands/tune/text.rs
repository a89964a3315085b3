//! The answers as text for a terminal.

use anyhow::Result;

use super::answer::{Answer, Tuned};
use super::write::changes;
use crate::commands::playtest::figures::{band, interval, percent};
use crate::output::{self, BOLD, DIM, Table, counted, safe, thousands};

pub(super) fn print_one(Tuned { old_moves, tuning, .. }: &Tuned) -> Result<()> {
    output::line(format_args!(
        "{BOLD}moves = {}{BOLD:#} {DIM}(the level has {}){DIM:#}\n\
         {} wins {} of {} with it (95% interval {}); {} was wanted.\n",
        tuning.moves,
        limit(*old_moves),
        tuning.bot,
        percent(tuning.win_rate),
        counted(tuning.games, "game"),
        interval(tuning.win_rate_interval),
        percent(tuning.target),
    ))?;
    let mut table = Table::new(&[">Move limit", ">Win rate", ""]);
    for trial in &tuning.tried {
        let mark = if trial.moves == tuning.moves { "nearest" } else { "" };
        table.row([&thousands(trial.moves.into()), &percent(trial.win_rate), mark]);
    }
    output::line(table)?;
    tuning.stars.map_or(Ok(()), |stars| {
        output::line(format_args!(
            "\n{BOLD}stars = {stars:?}{BOLD:#}, under [score], are reached by about all, half and a sixth of its wins."
        ))
    })
}

pub(super) fn print_all(answer: &Answer) -> Result<()> {
    if answer.levels.is_empty() {
        return Ok(());
    }
    let mut table = Table::new(&["Level", "Bot", ">Target", ">Had", ">Moves", ">Win rate", ""]);
    for Tuned { level, old_moves, tuning, .. } in &answer.levels {
        table.row([
            level.as_str(),
            &tuning.bot,
            &band(tuning.band),
            &limit(*old_moves),
            &thousands(tuning.moves.into()),
            &percent(tuning.win_rate),
            if tuning.reached { "reached" } else { "missed" },
        ]);
    }
    output::line(table)
}

pub(super) fn note_written(answer: &Answer, is_single: bool, with_stars: bool) {
    let note = match (&answer.levels[..], answer.written.len()) {
        ([only], 1) if is_single => {
            format!("Wrote {} to {}", changes(&only.tuning, with_stars), safe(&only.level))
        }
        (_, 0) if !answer.batch.failed.is_empty() => return,
        (_, 0) => "No file was changed".to_owned(),
        (_, count) => format!("Wrote {}", counted(count as u64, "level")),
    };
    output::note(format_args!("\n{note}"));
}

fn limit(moves: Option<u32>) -> String {
    moves.map_or("no limit".to_owned(), |limit| thousands(limit.into()))
}
