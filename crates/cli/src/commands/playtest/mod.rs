//! `gemfall playtest`

mod csv;
pub(super) mod figures;
mod html;
pub(super) mod options;
mod results;
mod show;
mod text;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use gemfall_search::bots::BotKind;

use crate::failure::{self, Reported, Usage};
use crate::output::{self, counted, safe};
use crate::{args, files};
use options::PlayArgs;
use results::Results;

const EXAMPLES: &str = "\
Examples:
  gemfall playtest level.toml
  gemfall playtest journey --bot random,greedy --html report.html
  gemfall playtest level.toml --bot expert --games 200 --json";

/// Have bots play levels many times, and say how hard they are
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    #[command(flatten)]
    levels: args::Levels,
    /// Who plays: random, casual, greedy or expert, or several of them separated by commas
    #[arg(long, value_name = "NAME", value_delimiter = ',', default_value = "greedy")]
    bot: Vec<BotKind>,
    #[command(flatten)]
    play: PlayArgs,
    /// Print every figure of every level, as is done for a single one
    #[arg(long, group = "format")]
    details: bool,
    /// Print JSON
    #[arg(long, group = "format")]
    json: bool,
    /// Print CSV, with a row for each level and bot
    #[arg(long, group = "format")]
    csv: bool,
    /// Also write a report with charts, as one file to open in a browser
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Print the moves of the one game with this seed, for `gemfall replay`
    #[arg(long, value_name = "SEED", value_parser = args::seed)]
    #[arg(conflicts_with_all = ["details", "csv", "html"])]
    show: Option<u64>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let bots = distinct(&args.bot);
    args.play.warn_of_unused(&bots);
    if let Some(seed) = args.show {
        let ([level], &[bot]) = (&args.levels.given[..], &bots[..]) else {
            bail!(Usage("--show plays one game, so name one level and one bot".to_owned()));
        };
        return show::run(level, bot, &args.play, seed, args.json);
    }
    let report = args.html.as_deref().map(|path| files::Output::claim("--html", path)).transpose()?;

    let levels = args.levels.expand();
    let results = Results::play(&levels, &bots, &args.play);

    // Neither output may be lost because the other failed.
    let report = report.as_ref().filter(|_| !results.played.is_empty());
    let written = report.map(|file| file.write(html::page(&results)).map(|()| file.path())).transpose();
    let printed = match (args.json, args.csv) {
        (true, _) => output::json(&results),
        (_, true) => csv::print(&results.played),
        _ => text::print(&results.played, args.details || levels.len() == 1),
    };
    if let Some(path) = written? {
        output::note(format_args!("\nWrote {}", safe(&path.to_string_lossy())));
    }

    // The status tells of a failed level even if nobody reads the output.
    if printed.as_ref().is_err_and(|error| !failure::is_closed_pipe(error)) {
        return printed;
    }
    let all = counted(levels.len() as u64, "level");
    ensure!(!results.interrupted, "interrupted, with {} of {all} finished", results.played.len());
    match results.failed.len() {
        0 => Ok(()),
        _ if levels.len() == 1 => bail!(Reported),
        failed => bail!("{failed} of {all} could not be played"),
    }
}

fn distinct(bots: &[BotKind]) -> Vec<BotKind> {
    let firsts = bots.iter().enumerate().filter(|&(place, bot)| !bots[..place].contains(bot));
    firsts.map(|(_, &bot)| bot).collect()
}
