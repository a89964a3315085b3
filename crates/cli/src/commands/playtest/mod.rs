//! `gemfall playtest`

mod csv;
pub(super) mod figures;
mod html;
pub(super) mod options;
mod results;
mod show;
mod text;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use gemfall_search::bots::BotKind;

use crate::failure::{self, Reported, Usage};
use crate::output::{self, counted, safe};
use crate::{args, files, folders};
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
    #[arg(value_name = "LEVEL", required = true, help = args::LEVELS)]
    levels: Vec<PathBuf>,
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
        let ([level], &[bot]) = (&args.levels[..], &bots[..]) else {
            bail!(Usage("--show plays one game, so name one level and one bot".to_owned()));
        };
        return show::run(level, bot, &args.play, seed, args.json);
    }
    args.html.as_deref().map(check_report_path).transpose()?;

    let levels = folders::expand(&args.levels);
    let results = Results::play(&levels, &bots, &args.play);

    // Neither output may be lost because the other failed.
    let report = args.html.as_deref().filter(|_| !results.played.is_empty());
    let written = report.map(|path| files::write(path, html::page(&results)).map(|()| path)).transpose();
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

/// Refuses, before any game is played, a path that cannot or must not take the report.
fn check_report_path(path: &Path) -> Result<()> {
    let shown = path.display();
    // With its file name forgotten, `--html *.toml` would overwrite the first level.
    if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
        bail!(Usage(format!(
            "--html needs a name for the report, such as report.html, not the level {shown}"
        )));
    }
    ensure!(
        path != Path::new("-"),
        Usage(
            "--html needs a file's name, such as report.html; the figures go to standard output".to_owned()
        )
    );
    let is_folder = path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
    ensure!(!is_folder, "cannot write {shown}: it is a folder; name a file, such as report.html");
    if let Some(folder) = path.parent().filter(|folder| !folder.as_os_str().is_empty()) {
        ensure!(folder.is_dir(), "cannot write {shown}: there is no folder {}", folder.display());
    }
    Ok(())
}
