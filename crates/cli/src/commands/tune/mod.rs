//! `gemfall tune`

mod answer;
mod text;
mod write;

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use gemfall_core::Level;
use gemfall_search::bots::BotKind;
use gemfall_search::playtest::{Target, tune_to};

use super::playtest::batch::Opened;
use super::playtest::figures::{band, percent};
use super::playtest::options::{BoostedArgs, distinct};
use crate::args;
use crate::failure::Usage;
use crate::output::{self, counted};
use crate::source::{Finding, Source};
use answer::{Answer, Tuned};

const EXAMPLES: &str = "\
Examples:
  gemfall tune level.toml --win-rate 40% --write
  gemfall tune levels --target 40-60% --write";
const NO_TARGET: &str = "give --win-rate, or write meta.target = \"40-60%\" in the level";
/// How many limits will be played is not known beforehand; it is seldom more than this.
const USUAL_LIMITS: u64 = 3;

/// Find the move limit at which a bot wins as often as you want
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("games", |games| games.help("Games to play at each move limit that is checked [default: 1000]")))]
#[command(mut_arg("max_moves", |max_moves| max_moves.help("The largest move limit to try")))]
pub(crate) struct Args {
    #[command(flatten)]
    levels: args::Levels,
    /// The win rate that is wanted, such as 0.4 or 40%, in place of each level's meta.target
    #[arg(long, value_name = "RATE", value_parser = win_rate)]
    win_rate: Option<f64>,
    /// The win rates wanted of levels that state no meta.target, such as 40-60%
    #[arg(long, value_name = "BAND", conflicts_with = "win_rate")]
    target: Option<Target>,
    /// Who plays, unless the target names a bot: random, casual, greedy or expert
    #[arg(long, value_name = "NAME", default_value = "greedy")]
    bot: BotKind,
    #[command(flatten)]
    how: BoostedArgs,
    /// Set `moves` in the file, and keep all else as it is
    #[arg(long)]
    write: bool,
    /// With --write, also set the suggested star scores
    #[arg(long, requires = "write")]
    stars: bool,
    /// End with status 1 if a target is not reached, and leave that level as it is
    #[arg(long)]
    strict: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn win_rate(text: &str) -> Result<f64, &'static str> {
    let (number, whole) = text.trim().strip_suffix('%').map_or((text, 1.0), |number| (number, 100.0));
    let rate = number.trim().parse::<f64>().ok().map(|number| number / whole);
    rate.filter(|&rate| rate > 0.0 && rate <= 1.0)
        .ok_or("write a share above 0 and up to 1, such as 0.4, or a percentage, such as 40%")
}

pub(crate) fn run(args: Args) -> Result<()> {
    let paths = args.levels.expand();
    let is_single = paths.len() == 1 && paths == args.levels.given;
    let mut answer = Answer::default();
    let levels = prepare(&paths, &args, is_single, &mut answer)?;

    let games = args.how.play.games();
    let results = answer.batch.each(levels, USUAL_LIMITS * games, |opened, (source, target), keep_going| {
        let Opened { label, level, warnings } = opened;
        let tuning = tune_to(&level, &args.how.options(&level, args.bot), &target, games, keep_going)?;
        let may_write = args.write && (tuning.reached || (is_single && !args.strict));
        let written = may_write.then(|| write::write(&source, &tuning, args.stars));
        let warnings = Finding::list(&warnings);
        Ok((Tuned { level: label, old_moves: level.setup().moves, tuning, warnings }, written))
    });
    // An answer may have taken long, so it is printed even if it could not be written.
    for (tuned, written) in results {
        match written {
            Some(Ok(true)) => answer.written.push(tuned.level.clone()),
            Some(Err(error)) => answer.batch.fail(&tuned.level, &error),
            _ => {}
        }
        answer.levels.push(tuned);
    }

    let printed = match (&answer.levels[..], args.json) {
        ([], _) if is_single => Ok(()),
        ([only], true) if is_single => output::json(only),
        ([only], false) if is_single => text::print_one(only),
        (_, true) => output::json(&answer),
        (_, false) => text::print_all(&answer),
    };
    let missed: Vec<&Tuned> = answer.levels.iter().filter(|tuned| !tuned.tuning.reached).collect();
    missed.iter().for_each(|tuned| warn_of_miss(tuned, args.write && (args.strict || !is_single)));
    if args.write {
        text::note_written(&answer, is_single, args.stars);
    }
    answer.batch.outcome(printed, answer.levels.len(), paths.len(), "tuned")?;
    let of_all = counted(answer.levels.len() as u64, "level");
    ensure!(!args.strict || missed.is_empty(), "{} of {of_all} did not reach the target", missed.len());
    Ok(())
}

type Prepared = (Opened, (Source, Target));

/// The levels that have a target and, if they are to be written, a file.
fn prepare(paths: &[PathBuf], args: &Args, is_single: bool, answer: &mut Answer) -> Result<Vec<Prepared>> {
    let target_of = |level: &Level| {
        let wanted = args.win_rate.map(Target::around).or(Target::of(level)).or(args.target);
        // Alone, a level with no goal gets the error that says so.
        wanted.filter(|_| is_single || level.has_goal())
    };
    let mut levels = Vec::new();
    for path in paths {
        let Some((opened, source)) = answer.batch.open(path) else { continue };
        let Some(target) = target_of(&opened.level) else {
            answer.skipped.push(opened.label);
            continue;
        };
        if args.write {
            if let Err(error) = source.path() {
                answer.batch.fail(&opened.label, &error);
                continue;
            }
            source.check_writable().unwrap_or_else(|error| output::warning(format_args!("{error:#}")));
        }
        levels.push((opened, (source, target)));
    }
    if let Some(first) = answer.skipped.first() {
        let which = match answer.skipped.len() as u64 - 1 {
            0 => format!("{first} has"),
            more => format!("{first} and {} have", counted(more, "other level")),
        };
        if levels.is_empty() && answer.batch.failed.is_empty() {
            bail!(Usage(format!("{which} no target; {NO_TARGET}")));
        }
        output::warning(format_args!("{which} no goal or no target, and will be skipped; {NO_TARGET}"));
    }
    args.how.play.warn_of_unused(&distinct(levels.iter().map(|(_, (_, target))| target.judge(&[args.bot]))));
    Ok(levels)
}

fn warn_of_miss(Tuned { level, tuning, .. }: &Tuned, is_left_unwritten: bool) {
    let (bot, aim) = (&tuning.bot, percent(tuning.target));
    let why = if tuning.tried.iter().all(|trial| trial.win_rate < tuning.target) {
        format!("no move limit gets {bot} up to {aim}")
    } else if tuning.moves == 1 && tuning.win_rate > tuning.target {
        format!("no move limit gets {bot} down to {aim}")
    } else {
        format!("no move limit gets {bot} within {}", band(tuning.band))
    };
    let then = if is_left_unwritten { ", so it is left as it is" } else { "" };
    output::warning(format_args!("{level}: {why}{then}"));
}
