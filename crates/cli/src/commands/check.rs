//! `gemfall check`

use std::path::Path;

use anyhow::{Result, ensure};
use serde::Serialize;

use crate::args;
use crate::failure::{self, Reported};
use crate::output::{self, BAD, GOOD, WARN, counted, safe, snippet};
use crate::source::{Finding, Source, WrongLevel};

/// Report every error in levels, and warn of what is legal but surely unmeant
#[derive(clap::Args)]
#[command(after_help = "The exit status is 1 if any level has an error, or with --strict a warning.")]
pub(crate) struct Args {
    #[command(flatten)]
    levels: args::Levels,
    /// Fail on a warning too
    #[arg(long)]
    strict: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    levels: Vec<Verdict>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    left_out: Vec<LeftOut>,
}

#[derive(Serialize)]
struct Verdict {
    level: String,
    errors: Vec<Finding>,
    warnings: Vec<Finding>,
    /// Whether it has no board, and is only for levels to include.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    kit: bool,
}

#[derive(Serialize)]
struct LeftOut {
    file: String,
    message: String,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let found = args.levels.find();
    let left_out = found
        .left_out
        .iter()
        .map(|stray| LeftOut { file: stray.path.to_string_lossy().into_owned(), message: stray.to_string() });
    let report = Report {
        levels: found.levels.iter().map(|argument| check(argument, !args.json)).collect(),
        left_out: left_out.collect(),
    };
    let printed = if args.json { output::json(&report) } else { output::line(report.summary()) };
    // The status tells of errors even if nobody reads the output.
    ensure!(report.errors() == 0 && (report.warnings() == 0 || !args.strict), Reported);
    printed
}

fn check(argument: &Path, shows_problems: bool) -> Verdict {
    let level = argument.to_string_lossy().into_owned();
    match Source::open(argument) {
        Ok(source) => {
            let found = source.inspect();
            if shows_problems {
                snippet::errors(&source.label, &source.text, &found.errors);
                snippet::warnings(&source.label, &source.text, &found.warnings);
            }
            Verdict {
                level,
                errors: Finding::list(&found.errors),
                warnings: Finding::list(&found.warnings),
                kit: found.level.is_none() && found.errors.is_empty(),
            }
        }
        Err(error) => {
            if shows_problems {
                failure::report(&error);
            }
            let errors = match error.downcast_ref::<WrongLevel>() {
                Some(wrong) => Finding::list(wrong.error.problems()),
                None => vec![Finding::without_place(format!("{error:#}"))],
            };
            Verdict { level, errors, warnings: Vec::new(), kit: false }
        }
    }
}

impl Report {
    fn errors(&self) -> usize {
        self.levels.iter().map(|level| level.errors.len()).sum()
    }

    fn warnings(&self) -> usize {
        self.left_out.len() + self.levels.iter().map(|level| level.warnings.len()).sum::<usize>()
    }

    fn summary(&self) -> String {
        let counts = [(self.errors(), "error", BAD), (self.warnings(), "warning", WARN)];
        let found = counts.into_iter().filter(|&(number, ..)| number > 0);
        let found: Vec<_> = found
            .map(|(number, noun, style)| format!("{style}{}{style:#}", counted(number as u64, noun)))
            .collect();
        let subject = match &self.levels[..] {
            [only] if only.kit => format!("{} (a kit, with no board)", safe(&only.level)),
            [only] if self.left_out.is_empty() => safe(&only.level),
            levels => counted(levels.len() as u64, "level"),
        };
        let outcome = if found.is_empty() { format!("{GOOD}ok{GOOD:#}") } else { found.join(", ") };
        format!("{subject}: {outcome}")
    }
}
