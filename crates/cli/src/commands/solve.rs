//! `gemfall solve`

use std::path::PathBuf;

use anyhow::{Context, Result};
use gemfall_core::{Game, MAX_EXACT};
use gemfall_search::solver::{self, Progress, Solution, Verdict};

use crate::args;
use crate::budget::Budget;
use crate::output::{self, BAD, BOLD, DIM, GOOD, WARN, counted, progress, route, safe, thousands};
use crate::source::Source;

/// A longer route is only listed, since its boards would scroll the answer away.
const MOST_BOARDS: usize = 20;

/// Prove the shortest route to a win, or that there is none
#[derive(clap::Args)]
#[command(
    after_help = "The solver sees every refill. When a budget ends, or at Ctrl-C, it answers `unknown` \
                        and says how long a route must at least be. With --any it answers `found` if it has a win by then, and stops after 10 \
                        seconds unless --seconds or --max-states is given.\n\n\
                        Example: gemfall solve jewel-match"
)]
pub(crate) struct Args {
    #[arg(help = args::LEVEL)]
    level: PathBuf,
    /// The seed, in place of the level's own
    #[arg(long, value_name = "N", value_parser = args::seed)]
    seed: Option<u64>,
    /// Find any win quickly, then shorter ones while the budget lasts
    #[arg(long)]
    any: bool,
    #[command(flatten)]
    budget: Budget,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(mut args: Args) -> Result<()> {
    if args.any {
        args.budget.ensure_an_end();
    }
    let source = Source::open(&args.level)?;
    let level = source.level()?;
    let game = Game::new(&level, args.seed.unwrap_or(level.seed())).context(source.label.clone())?;
    let solution = search(&game, &args).context(source.label.clone())?;
    if args.json {
        return source.print_json(&solution);
    }
    let name = if level.name().is_empty() { "Level" } else { level.name() };
    output::line(format_args!("{BOLD}{}{BOLD:#}, seed {}", safe(name), game.seed()))?;
    if let Some(route) = solution.route.as_ref().filter(|route| route.len() <= MOST_BOARDS) {
        route::show(game, route)?;
    }
    output::line(format_args!("\n{}", verdict(&solution, &args)))?;
    let (tried, stored) = (counted(solution.states, "move"), counted(solution.stored, "state"));
    output::line(format_args!("{DIM}Tried {tried} and stored {stored}.{DIM:#}"))
}

fn search(game: &Game, args: &Args) -> Result<Solution> {
    let (may_go_on, spinner) = (args.budget.start(), progress::spinner());
    let keep_going = |progress: &Progress| {
        let (length, tried) = (progress.at_least, counted(progress.states, "move"));
        spinner.set_message(match progress.found {
            Some(moves) => format!("won in {moves}, and it takes at least {length}; {tried} so far"),
            None if args.any => format!("looking for a win; {tried} so far"),
            None => format!("trying routes of length {length}; {tried} so far"),
        });
        may_go_on()
    };
    let solve = if args.any { solver::solve_any } else { solver::solve };
    Ok(solve(game, &args.budget.options(), keep_going)?)
}

fn verdict(solution: &Solution, args: &Args) -> String {
    let at_least = counted(solution.at_least.unwrap_or(1), "move");
    let cause = || args.budget.explain(solution.stopped_by);
    let Some(route) = &solution.route else {
        if solution.result == Verdict::Unsolvable {
            return format!("{BAD}Unsolvable{BAD:#}: no line of play wins.");
        }
        let tip = if args.any { "" } else { "\nFor a win that may not be the shortest, add --any." };
        return format!(
            "{WARN}Unknown{WARN:#}: a route, if there is one, has at least {at_least}.\n{}{tip}",
            cause()
        );
    };
    let win = format!("in {}: {BOLD}{}{BOLD:#}", counted(route.len() as u64, "move"), route::list(route));
    if solution.result == Verdict::Found {
        return format!("{GOOD}Found{GOOD:#} a win {win}\nThe shortest has at least {at_least}. {}", cause());
    }
    let rivals = match solution.routes {
        None => "No route is shorter.".to_owned(),
        Some(1) => "No other route is as short.".to_owned(),
        Some(MAX_EXACT) => format!("It is the first of at least {} routes as short.", thousands(MAX_EXACT)),
        Some(routes) => format!("It is the first of {} routes as short.", thousands(routes)),
    };
    format!("{GOOD}Solved{GOOD:#} {win}\n{rivals}")
}
