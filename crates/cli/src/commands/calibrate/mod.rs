//! `gemfall calibrate`

mod inputs;

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use gemfall_core::Problem;
use gemfall_search::bots::BotKind;
use gemfall_search::players::{Calibration, Fitted, LeftOut, LevelResults, Probe, Results, calibrate};
use serde::Serialize;

use super::playtest::batch::{Batch, Opened};
use super::playtest::figures::percent;
use super::playtest::options::{PlayArgs, distinct};
use crate::args;
use crate::failure::Usage;
use crate::files::Output;
use crate::output::{self, BOLD, DIM, Table, counted, safe, thousands};
use inputs::Inputs;

const DEFAULT_GAMES: u64 = 200;
const WORST_SHOWN: usize = 5;
const EXAMPLES: &str = "\
Examples:
  gemfall calibrate results.csv levels
  gemfall calibrate testers/*.json levels --out players.json
  gemfall playtest new-level.toml --players players.json";

/// Fit the bots' figures to your players' results, to predict how people will fare
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("games", |games| games.help("Games by each bot on each level [default: 200]")))]
pub(crate) struct Args {
    /// A CSV file with the columns level, attempts and wins, a tester's results, or a folder of either
    results: PathBuf,
    /// Any further results, and the levels: files, folders of them, or built-in levels' names
    #[arg(value_name = "LEVEL", required = true)]
    others: Vec<PathBuf>,
    #[command(flatten)]
    folders: args::Folders,
    /// Where to save the model
    #[arg(long, value_name = "FILE", default_value = "players.json")]
    out: PathBuf,
    /// The bots whose figures are fitted, separated by commas
    #[arg(long, value_name = "NAME", value_delimiter = ',', default_value = "random,casual,greedy")]
    bot: Vec<BotKind>,
    #[command(flatten)]
    play: PlayArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer<'a> {
    #[serde(flatten)]
    fit: Fit<'a>,
    left_out: &'a LeftOut,
    /// By level.
    warnings: BTreeMap<String, Vec<Problem>>,
    #[serde(flatten)]
    batch: &'a Batch,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Fit<'a> {
    Made(&'a Calibration),
    /// What was read is still of use to a team that has only a few levels.
    None {
        model: (),
        levels: Vec<&'a LevelResults>,
    },
}

pub(crate) fn run(args: Args) -> Result<()> {
    let bots = distinct(args.bot.iter().copied());
    args.play.warn_of_unused(&bots);
    let inputs = Inputs::sort(&args.results, &args.others)?;
    let name = args.out.display();
    let out = Output::claim("--out", &args.out)?;
    let taken = format!(
        "{name} holds something other than a model, so it is not replaced; name another file with --out"
    );
    ensure!(!inputs::holds_something_else(&args.out), Usage(taken));

    let mut paths = args.folders.find(&inputs.levels).levels;
    paths.retain(|path| !inputs.results.contains(path));
    let mut batch = Batch::default();
    let opened: Vec<Opened> = paths.iter().filter_map(|path| Some(batch.open(path)?.0)).collect();
    let mut results =
        Results::new(&opened.iter().map(|one| (one.label.clone(), one.level.clone())).collect::<Vec<_>>());
    inputs.add_to(&mut results)?;
    results.left_out().notes().into_iter().for_each(output::warning);
    let warned = opened.iter().filter(|one| !one.warnings.is_empty());
    let warnings = warned.map(|one| (one.label.clone(), one.warnings.clone())).collect();

    let calibration = results.check_enough().map_err(Into::into).and_then(|()| {
        let probe = Probe::new(
            &bots,
            args.play.games.unwrap_or(DEFAULT_GAMES),
            &args.play.options(&opened[0].level, bots[0]),
        );
        fit(&results, opened, &probe, &args.play, &mut batch)
    });
    let written = calibration.as_ref().ok().map(|calibration| out.write(calibration.model.to_json()));
    let fit = match &calibration {
        Ok(calibration) => Fit::Made(calibration),
        Err(_) => Fit::None { model: (), levels: results.played().map(|(counts, _)| counts).collect() },
    };
    let answer = Answer { fit, left_out: results.left_out(), warnings, batch: &batch };
    let printed = if args.json { output::json(&answer) } else { print(&answer.fit) };

    let calibration = calibration?;
    calibration.cautions.iter().for_each(output::warning);
    written.transpose()?;
    output::note(format_args!("\nWrote {}, for `gemfall playtest --players`", safe(&name.to_string())));
    batch.outcome(printed, calibration.levels.len(), paths.len(), "played")
}

/// Has the bots measure each level that has results.
fn fit(
    results: &Results,
    opened: Vec<Opened>,
    probe: &Probe,
    play: &PlayArgs,
    batch: &mut Batch,
) -> Result<Calibration> {
    let mut unmeasured: HashMap<&str, &LevelResults> =
        results.played().map(|(counts, _)| (&*counts.level, counts)).collect();
    let with_counts = |one: Opened| unmeasured.remove(&*one.label).map(|counts| (one, counts));
    let levels = opened.into_iter().filter_map(with_counts).collect();
    let games = probe.games * probe.bots.len() as u64;
    let samples = batch.each(levels, games, |Opened { level, .. }, counts, keep_going| {
        Ok((counts.clone(), probe.measure(&level, &play.options(&level, BotKind::default()), keep_going)?))
    });
    ensure!(!batch.interrupted, "interrupted, so no model was fitted");
    Ok(calibrate(probe, &samples)?)
}

fn print(fit: &Fit) -> Result<()> {
    let calibration = match fit {
        Fit::Made(calibration) => calibration,
        Fit::None { levels, .. } if levels.is_empty() => return Ok(()),
        Fit::None { levels, .. } => {
            let mut table = Table::new(&["Level", ">Attempts", ">Wins"]);
            levels
                .iter()
                .for_each(|one| table.row([&one.level, &thousands(one.attempts), &thousands(one.wins)]));
            return output::line(table);
        }
    };
    let attempts =
        calibration.levels.iter().fold(0u64, |sum, level| sum.saturating_add(level.counts.attempts));
    let miss = |level: &Fitted| (level.predicted - level.win_rate).abs();
    let mut worst: Vec<&Fitted> = calibration.levels.iter().collect();
    worst.sort_by(|a, b| miss(b).total_cmp(&miss(a)));
    let mut table = Table::new(&["Largest misses", ">Attempts", ">People won", ">Predicted"]);
    for Fitted { counts, win_rate, predicted, .. } in worst.into_iter().take(WORST_SHOWN) {
        table.row([&counts.level, &thousands(counts.attempts), &percent(*win_rate), &percent(*predicted)]);
    }
    output::line(format_args!(
        "{BOLD}{}, {}{BOLD:#}\n\
         On a level that it has not seen, the model misses people's win rate by {BOLD}{:.1} points{BOLD:#} on average.\n\
         A constant guess misses it by {:.1}. {DIM}Both are by ten-fold cross-validation.{DIM:#}\n\n{table}",
        counted(calibration.levels.len() as u64, "level"),
        counted(attempts, "attempt"),
        100.0 * calibration.error,
        100.0 * calibration.constant_error,
    ))
}
