//! `gemfall check`

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use gemfall_core::{Problem, edit};
use serde::Serialize;

use crate::failure::{self, Reported};
use crate::output::{self, BAD, GOOD, WARN, counted, safe, snippet};
use crate::source::{Source, WrongLevel};
use crate::{args, folders};

/// Report every error in levels, and warn of what is legal but surely unmeant
#[derive(clap::Args)]
#[command(after_help = "The exit status is 1 if any level has an error. Warnings do not change it.")]
pub(crate) struct Args {
    #[arg(value_name = "LEVEL", required = true, help = args::LEVELS)]
    levels: Vec<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    levels: Vec<Verdict>,
}

#[derive(Serialize)]
struct Verdict {
    level: String,
    errors: Vec<Finding>,
    warnings: Vec<Finding>,
}

/// A problem in a level, or the reason why its file cannot be read.
#[derive(Default, Serialize)]
struct Finding {
    line: Option<usize>,
    column: Option<usize>,
    message: String,
    help: Option<String>,
    key: Option<&'static str>,
    cells: Vec<usize>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let levels: Vec<Verdict> =
        folders::expand(&args.levels).iter().map(|argument| check(argument, !args.json)).collect();
    let is_sound = levels.iter().all(|level| level.errors.is_empty());
    let printed = if args.json { output::json(&Report { levels }) } else { output::line(summary(&levels)) };
    // The status tells of errors even if nobody reads the output.
    ensure!(is_sound, Reported);
    printed
}

fn check(argument: &Path, shows_problems: bool) -> Verdict {
    let level = argument.to_string_lossy().into_owned();
    match Source::open(argument) {
        Ok(source) => {
            let found = edit::inspect(&source.text);
            if shows_problems {
                snippet::errors(&source.label, &source.text, &found.errors);
                snippet::warnings(&source.label, &source.text, &found.warnings);
            }
            Verdict { level, errors: findings(&found.errors), warnings: findings(&found.warnings) }
        }
        Err(error) => {
            if shows_problems {
                failure::report(&error);
            }
            let errors = match error.downcast_ref::<WrongLevel>() {
                Some(wrong) => findings(wrong.error.problems()),
                None => vec![Finding { message: format!("{error:#}"), ..Finding::default() }],
            };
            Verdict { level, errors, warnings: Vec::new() }
        }
    }
}

fn findings(problems: &[Problem]) -> Vec<Finding> {
    let finding = |Problem { line, column, message, help, key, cells, .. }| Finding {
        line,
        column,
        message,
        help,
        key,
        cells,
    };
    problems.iter().cloned().map(finding).collect()
}

fn summary(levels: &[Verdict]) -> String {
    let errors = levels.iter().map(|level| level.errors.len() as u64).sum();
    let warnings = levels.iter().map(|level| level.warnings.len() as u64).sum();
    let counts = [(errors, "error", BAD), (warnings, "warning", WARN)];
    let found = counts.into_iter().filter(|&(number, ..)| number > 0);
    let found: Vec<_> =
        found.map(|(number, noun, style)| format!("{style}{}{style:#}", counted(number, noun))).collect();
    let subject = match levels {
        [only] => safe(&only.level),
        _ => counted(levels.len() as u64, "level"),
    };
    let outcome = if found.is_empty() { format!("{GOOD}ok{GOOD:#}") } else { found.join(", ") };
    format!("{subject}: {outcome}")
}
