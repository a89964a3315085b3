//! `gemfall verify`

mod allowance;
mod lines;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use gemfall_core::{Level, Move, Record, RecordError, RecordedGame, Status};
use serde::Serialize;

use crate::args;
use crate::failure::{Reported, Usage};
use crate::output::{self, BAD, GOOD, counted, safe, thousands};
use crate::source::Source;
use allowance::Allowance;

const EXAMPLES: &str = "\
The exit status is 1 if any record is false.

Examples:
  gemfall verify level.toml records.txt
  gemfall verify level.toml - --seed 7 --boosters hit=2,moves=5 --json";

/// Play games' records again, as a server would, and say how each ended or why it is false
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[arg(help = args::LEVEL)]
    level: PathBuf,
    /// Records, files with one record to a line, or - for standard input
    #[arg(value_name = "RECORD", required = true)]
    records: Vec<PathBuf>,
    /// The boosters that a game may use: a number in all, or by kind, as in hit=2,moves=5
    #[arg(long, value_name = "ALLOWANCE", default_value = "0")]
    boosters: Allowance,
    /// The seed that every game must have
    #[arg(long, value_name = "N", value_parser = args::seed)]
    seed: Option<u64>,
    /// The most moves, boosters and mistakes in a record
    #[arg(long, value_name = "N", default_value = "10000", value_parser = args::whole(0..=Record::MAX_MOVES))]
    max_moves: usize,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    records: Vec<Verdict>,
}

#[derive(Serialize)]
struct Verdict {
    record: String,
    valid: bool,
    #[serde(flatten)]
    finding: Finding,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Finding {
    True { status: Status, score: u64, moves: u64, mistakes: u64, seed: u64, boosters: Vec<Move> },
    False { reason: &'static str, message: String },
}

pub(crate) fn run(args: Args) -> Result<()> {
    let piped = args.records.iter().chain([&args.level]).filter(|path| path.as_os_str() == "-");
    ensure!(piped.count() < 2, Usage("only one argument can be standard input".to_owned()));
    let source = Source::open(&args.level)?;
    let level = source.level()?;

    let mut records = Vec::new();
    for (number, argument) in (1..).zip(&args.records) {
        let mut add = |record, finding| {
            records.push(Verdict { record, valid: matches!(finding, Finding::True { .. }), finding });
        };
        let read = lines::each_record(number, argument, |label, text| add(label, judge(text, &level, &args)));
        if let Err(error) = read {
            let finding = Finding::False { reason: "unreadable", message: format!("{error:#}") };
            add(argument.to_string_lossy().into_owned(), finding);
        }
    }
    let all_hold = records.iter().all(|verdict| verdict.valid);
    let printed = match args.json {
        true => source.print_json(&Report { records }),
        false => records.iter().try_for_each(show),
    };
    // The status tells of a false record even if nobody reads the output.
    ensure!(all_hold, Reported);
    printed
}

/// What can be known without playing comes first, so that a false record costs little.
fn judge(text: &str, level: &Level, args: &Args) -> Finding {
    let record: Record = match text.parse() {
        Ok(record) => record,
        Err(error) => return falsified(&error),
    };
    let (length, seed) = (record.moves().len(), record.seed());
    if length > args.max_moves {
        let message =
            format!("it has {}; --max-moves allows {}", counted(length as u64, "move"), args.max_moves);
        return Finding::False { reason: "too_long", message };
    }
    if let Some(wanted) = args.seed.filter(|&wanted| wanted != seed) {
        return Finding::False { reason: "other_seed", message: format!("its seed is {seed}, not {wanted}") };
    }
    if let Some(message) = args.boosters.excess(&record) {
        return Finding::False { reason: "boosters", message };
    }
    match RecordedGame::restore(level, &record) {
        Ok(game) => Finding::True {
            status: game.status(),
            score: game.score(),
            moves: game.moves(),
            mistakes: game.mistakes(),
            seed,
            boosters: record.boosters().map(Move::Boost).collect(),
        },
        Err(error) => falsified(&error),
    }
}

fn falsified(error: &RecordError) -> Finding {
    let reason = match error {
        RecordError::Newer(_) => "newer",
        RecordError::TooLong => "too_long",
        RecordError::OtherLevel => "other_level",
        RecordError::Deal(_) | RecordError::Refused { .. } | RecordError::NoMistake { .. } => "impossible",
        _ => "unreadable",
    };
    Finding::False { reason, message: error.to_string() }
}

fn show(verdict: &Verdict) -> Result<()> {
    let outcome = match &verdict.finding {
        Finding::False { message, .. } => format!("{BAD}false{BAD:#}: {}", safe(message)),
        Finding::True { status, score, moves, seed, boosters, .. } => {
            let used: Vec<String> = boosters.iter().map(Move::to_string).collect();
            let used = if used.is_empty() {
                "no boosters".to_owned()
            } else {
                format!("boosters {}", used.join(" "))
            };
            let (status, moves) = (status.name().replace('_', " "), counted(*moves, "move"));
            format!("{GOOD}{status}{GOOD:#} after {moves}, score {}, seed {seed}, {used}", thousands(*score))
        }
    };
    output::line(format_args!("{}: {outcome}", safe(&verdict.record)))
}
