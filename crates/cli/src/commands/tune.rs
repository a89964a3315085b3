//! `gemfall tune`

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use gemfall_core::{Level, edit};
use gemfall_search::bots::BotKind;
use gemfall_search::playtest::{Tuning, tune};

use super::playtest::figures::{interval, percent};
use super::playtest::options::PlayArgs;
use crate::args;
use crate::output::{self, BOLD, DIM, Table, counted, progress, safe, thousands};
use crate::source::Source;

/// Find the move limit at which a bot wins as often as you want
#[derive(clap::Args)]
#[command(after_help = "Example: gemfall tune level.toml --win-rate 40% --write")]
#[command(mut_arg("games", |games| games.help("Games to play at each move limit that is checked")))]
#[command(mut_arg("max_moves", |max_moves| max_moves.help("The largest move limit to try")))]
pub(crate) struct Args {
    #[arg(help = args::LEVEL)]
    level: PathBuf,
    /// The win rate that is wanted, such as 0.4 or 40%
    #[arg(long, value_name = "RATE", value_parser = win_rate)]
    win_rate: f64,
    /// Who plays: random, casual, greedy or expert
    #[arg(long, value_name = "NAME", default_value = "greedy")]
    bot: BotKind,
    #[command(flatten)]
    play: PlayArgs,
    /// Set `moves` in the file, and keep all else as it is
    #[arg(long)]
    write: bool,
    /// With --write, also set the suggested star scores
    #[arg(long, requires = "write")]
    stars: bool,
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
    args.play.warn_of_unused(&[args.bot]);
    let source = Source::open(&args.level)?;
    let level = source.level()?;
    if args.write {
        source.path()?;
        source.check_writable().unwrap_or_else(|error| output::warning(format_args!("{error:#}")));
    }
    let tuning = search(&level, &args).with_context(|| source.label.clone())?;

    // The answer may have taken long, so it is printed even if it cannot be written.
    let written = args.write.then(|| write(&source, &tuning, args.stars)).transpose();
    let printed = if args.json { source.print_json(&tuning) } else { print(&level, &tuning) };
    if tuning.tried.iter().all(|trial| trial.win_rate < tuning.target) {
        output::warning(format_args!("no move limit gets {} up to {}", args.bot, percent(tuning.target)));
    } else if tuning.moves == 1 && tuning.win_rate > tuning.target {
        output::warning(format_args!("no move limit gets {} down to {}", args.bot, percent(tuning.target)));
    }
    written?.into_iter().for_each(output::note);
    printed
}

fn search(level: &Level, args: &Args) -> Result<Tuning> {
    let games = args.play.games;
    // How many limits will be played is not known beforehand; it is seldom more than three.
    let bar = progress::bar(3 * games, "games");
    Ok(tune(level, &args.play.options(level, args.bot), args.win_rate, games, |finished| {
        if Some(finished) > bar.length() {
            bar.inc_length(games);
        }
        bar.set_position(finished);
        true
    })?)
}

fn print(level: &Level, tuning: &Tuning) -> Result<()> {
    let now = level.setup().moves.map_or("no limit".to_owned(), |limit| thousands(limit.into()));
    output::line(format_args!(
        "{BOLD}moves = {}{BOLD:#} {DIM}(the level has {now}){DIM:#}\n\
         {} wins {} of {} with it (95% interval {}); {} was wanted.\n",
        tuning.moves,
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

/// Changes the file, and says what changed.
fn write(source: &Source, tuning: &Tuning, with_stars: bool) -> Result<String> {
    let label = &source.label;
    let is_unchanged = Source::open(source.path()?)?.text == source.text;
    ensure!(
        is_unchanged,
        "{label} was edited while it was being tuned, so it is left as it is; tune it again"
    );

    // Not `source.level()`, which would give the file a name that it does not state.
    let mut setup = Level::from_toml(&source.text)?.setup().clone();
    setup.moves = Some(tuning.moves);
    let mut changes = format!("moves = {}", tuning.moves);
    if let Some(stars) = tuning.stars.filter(|_| with_stars) {
        setup.score.stars = Some(stars);
        changes += &format!(" and stars = {stars:?}");
    }
    let text = edit::rewrite(&source.text, &setup);
    if text == source.text {
        return Ok(format!("\n{} already has {changes}", safe(label)));
    }
    let says_the_same = Level::from_toml(&text).is_ok_and(|level| *level.setup() == setup);
    ensure!(says_the_same, "cannot change {label} safely, so it is left as it is; set {changes} by hand");
    source.save(&text)?;
    Ok(format!("\nWrote {changes} to {}", safe(label)))
}
