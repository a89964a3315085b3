//! `gemfall playtest`

pub(super) mod batch;
mod csv;
pub(super) mod figures;
mod gate;
mod html;
pub(super) mod options;
mod plan;
mod results;
mod show;
mod text;

use std::path::PathBuf;

use anyhow::{Result, bail};

use crate::failure::Usage;
use crate::output::{self, safe};
use crate::{args, files};
use plan::Plan;

const EXAMPLES: &str = "\
Examples:
  gemfall playtest level.toml
  gemfall playtest journey --bot random,greedy --html report.html
  gemfall playtest level.toml --moves 25 --boost \"*,@\" --precision 1%
  gemfall playtest levels --target 40-60% --strict";

/// Have bots play levels many times, and say how hard they are
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    levels: args::Levels,
    #[command(flatten)]
    plan: Plan,
    /// Print every figure of every level, as is done for a single one
    #[arg(long, group = "format")]
    details: bool,
    /// Print JSON
    #[arg(long, group = "format")]
    json: bool,
    /// Print CSV, with a row for each level and bot
    #[arg(long, group = "format")]
    csv: bool,
    /// Start the CSV with a byte-order mark, which Excel needs for names outside ASCII
    #[arg(long, requires = "csv", conflicts_with_all = ["json", "details"])]
    bom: bool,
    /// Also write a report with charts, as one file to open in a browser
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// How many levels the report draws in detail, those that stand out first [default: all up to 100, else 30]
    #[arg(long, value_name = "N", requires = "html", value_parser = args::whole(0..=1_000_000_usize))]
    cards: Option<usize>,
    /// Print the moves of the one game with this seed, for `gemfall replay`
    #[arg(long, value_name = "SEED", value_parser = args::seed)]
    #[arg(conflicts_with_all = ["details", "csv", "html", "precision", "target", "strict", "players"])]
    show: Option<u64>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    if let Some(seed) = args.show {
        let ([level], &[bot]) = (&args.levels.given[..], &args.plan.bots()[..]) else {
            bail!(Usage("--show plays one game, so name one level and one bot".to_owned()));
        };
        return show::run(level, bot, &args.plan, seed, args.json);
    }
    let report = args.html.as_deref().map(|path| files::Output::claim("--html", path)).transpose()?;
    let model = args.plan.model()?;

    let levels = args.levels.expand();
    let results = args.plan.play(&levels, model.as_ref());

    // Neither output may be lost because the other failed.
    let report = report.as_ref().filter(|_| !results.played.is_empty());
    let written = report.map(|file| file.write(html::page(&results, args.cards)).map(|()| file.path()));
    let printed = match (args.json, args.csv) {
        (true, _) => output::json(&results),
        (_, true) => csv::print(&results.played, args.bom),
        _ => text::print(&results.played, args.details || levels.len() == 1),
    };
    if let Some(path) = written.transpose()? {
        output::note(format_args!("\nWrote {}", safe(&path.to_string_lossy())));
    }
    let passed = if args.plan.strict { gate::check(&results.played) } else { Ok(()) };
    results.batch.outcome(printed, results.played.len(), levels.len(), "played").and(passed)
}
