//! `gemfall replay`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use gemfall_core::{GoalPart, Replay, ReplayError, State, Status, Step};

use crate::failure::Usage;
use crate::output::{self, BAD, BOLD, DIM, GOOD, board, counted, safe, thousands};
use crate::source::Source;
use crate::{args, files};

/// Play a list of moves, and show the board after each
#[derive(clap::Args)]
#[command(after_help = "Cells are numbered from 0, row by row from the top left.\n\n\
                        Example: gemfall replay jewel-match --moves \"10-11 11-15 5-6\"")]
pub(crate) struct Args {
    #[arg(help = args::LEVEL)]
    level: PathBuf,
    /// The seed, in place of the level's own
    #[arg(long, value_name = "N", value_parser = args::seed)]
    seed: Option<u64>,
    /// Swaps such as 10-11, taps such as 10 and boosters such as hit:10, separated by spaces or commas
    #[arg(long)]
    moves: Option<String>,
    /// Take the moves from a file, or from standard input with -
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    moves_from: Option<PathBuf>,
    /// Add to each step what a view needs to animate it
    #[arg(long)]
    events: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let (origin, moves) = moves(&args)?;
    let source = Source::open(&args.level)?;
    let level = source.level()?;
    let seed = args.seed.unwrap_or(level.seed());
    let replay = match Replay::run(&level, seed, &moves, args.events) {
        Err(ReplayError::Move(error)) if args.moves.is_some() => bail!(Usage(format!("{origin}: {error}"))),
        Err(ReplayError::Move(error)) => bail!("{origin}: {error}"),
        replay => replay.context(source.label.clone())?,
    };
    if args.json {
        return source.print_json(&replay);
    }
    let name = if level.name().is_empty() { "Start" } else { level.name() };
    output::line(format_args!("{BOLD}{}{BOLD:#}, seed {seed}", safe(name)))?;
    show_state(&replay.start)?;
    replay.steps.iter().try_for_each(show_step)?;
    show_ending(replay.steps.last().map_or(&replay.start, |step| &step.state))
}

/// What to call the moves in a message, and their text.
fn moves(args: &Args) -> Result<(String, String)> {
    let Some(path) = &args.moves_from else {
        return Ok(("--moves".to_owned(), args.moves.clone().unwrap_or_default()));
    };
    let both_piped = path == Path::new("-") && args.level == *path;
    ensure!(!both_piped, Usage("the level and the moves cannot both come from standard input".to_owned()));
    files::read_text(path)
}

fn show_step(step: &Step) -> Result<()> {
    let chosen = format!("\n{BOLD}{}{BOLD:#}", step.text);
    if let Some(refusal) = step.refused {
        return output::line(format_args!("{chosen} {BAD}refused{BAD:#} ({}): {refusal}", refusal.name()));
    }
    output::line(format_args!("{chosen}, {}", counted(step.waves.into(), "wave")))?;
    for event in step.events.iter().flatten() {
        output::line(format_args!("  {DIM}{}{DIM:#}", serde_json::to_string(event)?))?;
    }
    show_state(&step.state)
}

fn show_state(state: &State) -> Result<()> {
    let left = state.moves_left.map(|left| format!(" ({} left)", thousands(left))).unwrap_or_default();
    let mut facts = vec![
        counted(state.moves, "move") + &left,
        format!("{} cleared", thousands(state.cleared)),
        format!("score {}", thousands(state.score)),
    ];
    let rare = [(state.mistakes, "mistake"), (state.shuffles, "shuffle"), (state.boosters, "booster")];
    facts.extend(rare.iter().filter(|(number, _)| *number > 0).map(|&(number, noun)| counted(number, noun)));
    output::line(format_args!("{}\n{}", board::draw(state), facts.join(", ")))?;

    let goals = state.goals.iter().map(|goal| {
        let what = match &goal.part {
            GoalPart::Collect(gem) => gem.name(),
            GoalPart::Remove(removal) => removal.name(),
            GoalPart::CollectKind(name) | GoalPart::RemoveKind(name) => name.as_str(),
            GoalPart::Score => "score",
            _ => "clear",
        };
        format!("{what} {}/{}", thousands(goal.has), thousands(goal.needs))
    });
    match goals.collect::<Vec<_>>().as_slice() {
        [] => Ok(()),
        goals => output::line(format_args!("goal: {}", goals.join(", "))),
    }
}

fn show_ending(state: &State) -> Result<()> {
    let legal: Vec<String> = state.legal.iter().map(ToString::to_string).collect();
    output::line(match state.status {
        Status::Playing => format!("\n{BOLD}Legal moves:{BOLD:#} {}", legal.join(" ")),
        Status::Won => format!("\n{GOOD}Won{GOOD:#} in {}", counted(state.moves, "move")),
        Status::Locked => format!("\n{BAD}Locked{BAD:#} after {}", counted(state.mistakes, "mistake")),
        Status::Stuck => format!("\n{BAD}Stuck{BAD:#}: there is no legal move"),
        Status::Exploded => format!("\n{BAD}Exploded{BAD:#}: a fuse ran out"),
        _ => format!("\n{BAD}Out of moves{BAD:#}"),
    })
}
