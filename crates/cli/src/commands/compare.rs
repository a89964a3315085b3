//! `gemfall compare`

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use gemfall_lookup::Versions;
use gemfall_search::bots::BotKind;
use gemfall_search::playtest::{Change, Comparison, Pairs, may_differ, play_pairs};
use serde::Serialize;

use super::playtest::batch::{Batch, Opened};
use super::playtest::figures::percent;
use super::playtest::options::BoostedArgs;
use crate::args;
use crate::failure::Usage;
use crate::output::{self, BOLD, DIM, Table, counted, safe, thousands};
use crate::source::Source;

const EXAMPLES: &str = "\
Examples:
  gemfall compare level.toml level-2.toml
  gemfall compare released/levels levels --json";

/// Say which levels a change made harder or easier
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// A level, or a folder of them, as it was
    old: PathBuf,
    /// The level as it is now, or a folder whose levels are matched by their paths in it
    new: PathBuf,
    #[command(flatten)]
    folders: args::Folders,
    /// Who plays: random, casual, greedy or expert
    #[arg(long, value_name = "NAME", default_value = "greedy")]
    bot: BotKind,
    #[command(flatten)]
    how: BoostedArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Default, Serialize)]
struct Answer {
    levels: Vec<Comparison>,
    added: Vec<String>,
    removed: Vec<String>,
    #[serde(flatten)]
    batch: Batch,
}

pub(crate) fn run(args: Args) -> Result<()> {
    args.how.play.warn_of_unused(&[args.bot]);
    let mut answer = Answer::default();
    let paths = matched(&args, &mut answer)?;
    let batch = &mut answer.batch;
    let open = |(old, new): &(PathBuf, PathBuf)| {
        // The old version's warnings are past mending.
        let old = Source::open(old).and_then(|source| source.quiet_level()).map_err(|error| {
            batch.fail(&old.to_string_lossy(), &error);
        });
        let (old, (new, _)) = (old.ok()?, batch.open(new)?);
        let changed = may_differ(&old, &new.level).then_some(old);
        Some((new, changed))
    };
    let levels: Vec<_> = paths.iter().filter_map(open).collect();

    let (games, changed) = (args.how.play.games(), levels.iter().filter(|(_, old)| old.is_some()).count());
    answer.levels = answer.batch.each(levels, games, |Opened { label, level, warnings }, old, keep_going| {
        let options = args.how.options(old.as_ref().unwrap_or(&level), args.bot);
        let pairs =
            old.map_or(Ok(Pairs::default()), |old| play_pairs(&old, &level, &options, 0..games, keep_going))?;
        let mut comparison = Comparison::new(&label, &options, &pairs, changed as u64);
        comparison.warnings = warnings;
        Ok(comparison)
    });
    let printed = if args.json { output::json(&answer) } else { print(&answer, &args) };
    answer.batch.outcome(printed, answer.levels.len(), paths.len(), "compared")
}

/// The pairs of versions. A level that only one folder has goes into the answer.
fn matched(args: &Args, answer: &mut Answer) -> Result<Vec<(PathBuf, PathBuf)>> {
    let levels_in = |given: &Path| -> Result<Option<Vec<PathBuf>>> {
        let found = args.folders.find(&[given]);
        let is_folder = found.levels != [given];
        if !is_folder && (given.is_dir() || !given.exists()) && given != Path::new("-") {
            // It says why there is no level.
            Source::open(given)?;
        }
        Ok(is_folder.then_some(found.levels))
    };
    let (old, new) = match (levels_in(&args.old)?, levels_in(&args.new)?) {
        (None, None) => return Ok(vec![(args.old.clone(), args.new.clone())]),
        (Some(old), Some(new)) => (old, new),
        _ => bail!(Usage("compare two levels or two folders, not one of each".to_owned())),
    };
    let Versions { pairs, added, removed, .. } = Versions::of((&args.old, &old), (&args.new, &new));
    let labels = |paths: Vec<PathBuf>| paths.iter().map(|path| path.to_string_lossy().into_owned()).collect();
    (answer.added, answer.removed) = (labels(added), labels(removed));
    Ok(pairs)
}

fn print(answer: &Answer, args: &Args) -> Result<()> {
    let mut played: Vec<&Comparison> = answer.levels.iter().filter(|level| level.games > 0).collect();
    played.sort_by(|a, b| {
        let is_unclear = |level: &Comparison| level.verdict == Change::Unclear;
        is_unclear(a).cmp(&is_unclear(b)).then(a.difference.total_cmp(&b.difference))
    });
    let mut parts = Vec::new();
    if !played.is_empty() {
        let games = counted(args.how.play.games(), "game");
        parts.push(format!(
            "{BOLD}Win rates of {}{BOLD:#}, in {games} of each version with the same seeds",
            args.bot
        ));
        parts.push(table(&played, &args.new).to_string());
    }
    let with = |verdict| played.iter().filter(|level| level.verdict == verdict).count();
    let counts = [
        (with(Change::Harder), "harder"),
        (with(Change::Easier), "easier"),
        (with(Change::Unclear), "unclear"),
        (answer.levels.len() - played.len(), "unchanged"),
        (answer.added.len(), "added"),
        (answer.removed.len(), "removed"),
    ];
    let counts = counts.iter().filter(|(count, _)| *count > 0);
    let counts: Vec<_> = counts.map(|&(count, what)| format!("{} {what}", thousands(count as u64))).collect();
    let mut notes: Vec<String> =
        answer.added.iter().map(|level| format!("added    {}", safe(level))).collect();
    notes.extend(answer.removed.iter().map(|level| format!("removed  {}", safe(level))));
    notes.extend((!counts.is_empty()).then(|| format!("{BOLD}{}{BOLD:#}", counts.join(", "))));
    let leans =
        |level: &&Comparison| level.verdict == Change::Unclear && level.interval[0] * level.interval[1] > 0.0;
    if played.iter().any(leans) {
        notes.push(format!(
            "{DIM}Chance moves one interval in twenty off 0, so a verdict needs more. More --games can settle it.{DIM:#}"
        ));
    }
    parts.extend((!notes.is_empty()).then(|| notes.join("\n")));
    if parts.is_empty() { Ok(()) } else { output::line(parts.join("\n\n")) }
}

fn table(played: &[&Comparison], folder: &Path) -> Table {
    let points =
        |permille: f64| if permille == 0.0 { "0".to_owned() } else { format!("{:+.1}", permille / 10.0) };
    let mut table = Table::new(&["Level", ">Old", ">New", ">Points", ">95% interval", "Verdict"]);
    for level in played {
        let name = Path::new(&level.level).strip_prefix(folder).ok().filter(|name| *name != Path::new(""));
        let [old, new] = [level.old_win_rate, level.new_win_rate].map(|rate| percent(rate.unwrap_or(0.0)));
        let [low, high] = level.interval.map(|end| end * 1000.0);
        let verdict = match level.verdict {
            Change::Harder => "harder",
            Change::Easier => "easier",
            _ => "unclear",
        };
        table.row([
            name.map_or(level.level.clone(), |name| name.to_string_lossy().into_owned()),
            old,
            new,
            points((level.difference * 1000.0).round()),
            format!("{} to {}", points(low.floor()), points(high.ceil())),
            verdict.to_owned(),
        ]);
    }
    table
}
