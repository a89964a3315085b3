//! `gemfall best`

use std::path::PathBuf;

use anyhow::{Context, Result};
use gemfall_core::{Game, Status};
use gemfall_search::solver::{self, Best};

use crate::args;
use crate::budget::Budget;
use crate::output::{self, BOLD, DIM, GOOD, WARN, counted, progress, route, safe, thousands};
use crate::source::Source;

/// Search for the highest score
#[derive(clap::Args)]
#[command(
    after_help = "The search sees every refill. It runs for 10 seconds, unless --seconds or --max-states \
                        is given or it proves its score the highest. Ctrl-C keeps the best so far.\n\n\
                        Example: gemfall best jewel-match"
)]
pub(crate) struct Args {
    #[arg(help = args::LEVEL)]
    level: PathBuf,
    /// The seed, in place of the level's own
    #[arg(long, value_name = "N", value_parser = args::seed)]
    seed: Option<u64>,
    #[command(flatten)]
    budget: Budget,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(mut args: Args) -> Result<()> {
    args.budget.ensure_an_end();
    let source = Source::open(&args.level)?;
    let level = source.level()?;
    let game = Game::new(&level, args.seed.unwrap_or(level.seed())).context(source.label.clone())?;
    let best = search(&game, &args.budget).context(source.label.clone())?;
    if args.json {
        return source.print_json(&best);
    }
    let name = if level.name().is_empty() { "Level" } else { level.name() };
    output::line(format_args!("{BOLD}{}{BOLD:#}, seed {}\n", safe(name), game.seed()))?;
    output::line(verdict(&best, &args.budget))?;
    output::line(format_args!("{DIM}Tried {}.{DIM:#}", counted(best.states, "move")))
}

fn search(game: &Game, budget: &Budget) -> Result<Best> {
    let (may_go_on, spinner) = (budget.start(), progress::spinner());
    Ok(solver::best(game, &budget.options(), |progress| {
        let (score, tried) = (thousands(progress.score), counted(progress.states, "move"));
        spinner.set_message(format!("best so far {score}; {tried} tried"));
        may_go_on()
    })?)
}

fn verdict(best: &Best, budget: &Budget) -> String {
    let ending = match best.status {
        Status::Won => "wins",
        Status::Playing => "leaves the game unfinished",
        Status::OutOfMoves => "reaches the move limit",
        Status::Stuck => "leaves no move",
        _ => "loses",
    };
    let (score, length) = (thousands(best.score), counted(best.moves, "move"));
    let line = match best.moves {
        0 => format!("{BOLD}{score}{BOLD:#}, with no move played."),
        _ => format!(
            "{BOLD}{score}{BOLD:#}, by a route of {length} that {ending}:\n{}",
            route::list(&best.route)
        ),
    };
    if best.proved {
        format!("{GOOD}Highest score{GOOD:#}: {line}\nNo line of play scores more.")
    } else {
        format!(
            "{WARN}Best found{WARN:#}: {line}\nThere may be a higher score. {}",
            budget.explain(best.stopped_by)
        )
    }
}
