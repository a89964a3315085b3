//! `gemfall solve`

use std::path::PathBuf;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use gemfall_core::{Game, MAX_EXACT, Move};
use gemfall_search::solver::{self, Limit, Options, Solution, Verdict};

use crate::output::{self, BAD, BOLD, DIM, GOOD, WARN, board, counted, progress, safe, thousands};
use crate::source::Source;
use crate::{args, interrupt};

const MEGABYTE: usize = 1_000_000;
/// A longer route is only listed, since its boards would scroll the answer away.
const MOST_BOARDS: usize = 20;

/// Prove the shortest route to a win, or that there is none
#[derive(clap::Args)]
#[command(
    after_help = "The solver sees every refill. When a budget ends, or at Ctrl-C, it answers `unknown` \
                        and says how long a route must at least be.\n\n\
                        Example: gemfall solve jewel-match"
)]
pub(crate) struct Args {
    #[arg(help = args::LEVEL)]
    level: PathBuf,
    /// The seed, in place of the level's own
    #[arg(long, value_name = "N", value_parser = args::seed)]
    seed: Option<u64>,
    /// Give up after trying so many moves
    #[arg(long, value_name = "N", value_parser = args::whole(0..=u64::MAX))]
    max_states: Option<u64>,
    /// Give up when the stored states would take more megabytes than this
    #[arg(long, value_name = "MB", default_value_t = Options::default().max_bytes / MEGABYTE)]
    #[arg(value_parser = args::whole(0..=usize::MAX))]
    max_memory: usize,
    /// Give up after so many seconds
    #[arg(long, value_name = "N", value_parser = seconds)]
    seconds: Option<Duration>,
    #[command(flatten)]
    threads: args::Threads,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("write a number of seconds, such as 30 or 0.5")
}

pub(crate) fn run(args: Args) -> Result<()> {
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
        show_route(game, route)?;
    }
    output::line(format_args!("\n{}", verdict(&solution, &args)))?;
    let (tried, stored) = (counted(solution.states, "move"), counted(solution.stored, "state"));
    output::line(format_args!("{DIM}Tried {tried} and stored {stored}.{DIM:#}"))
}

fn search(game: &Game, args: &Args) -> Result<Solution> {
    let mut options = Options::default();
    options.max_states = args.max_states;
    options.max_bytes = args.max_memory.saturating_mul(MEGABYTE);
    options.threads = args.threads.count();
    let (interrupted, started, spinner) = (interrupt::catch(), Instant::now(), progress::spinner());
    Ok(solver::solve(game, &options, |progress| {
        let (length, tried) = (progress.at_least, counted(progress.states, "move"));
        spinner.set_message(format!("trying routes of length {length}; {tried} so far"));
        !interrupted.load(Relaxed) && args.seconds.is_none_or(|limit| started.elapsed() < limit)
    })?)
}

/// Each move on the board that it is played on, then the board at the win.
fn show_route(mut game: Game, route: &[Move]) -> Result<()> {
    for (number, &mv) in (1..).zip(route) {
        let (verb, cells) = match mv {
            Move::Swap(from, to) => ("swap", vec![from, to]),
            Move::Tap(cell) => ("tap", vec![cell]),
            _ => ("play", Vec::new()),
        };
        let (before, cleared) = (board::draw_marked(&game.state(), &cells), game.cleared());
        let waves = game.play(mv)?;
        let cascade = if waves > 1 { format!(" in {waves} waves") } else { String::new() };
        let gems = counted(game.cleared() - cleared, "gem");
        output::line(format_args!("\n{BOLD}{number}. {verb} {mv}{BOLD:#} clears {gems}{cascade}\n{before}"))?;
    }
    let score = thousands(game.score());
    output::line(format_args!("\n{BOLD}Won{BOLD:#} with a score of {score}\n{}", board::draw(&game.state())))
}

fn verdict(solution: &Solution, args: &Args) -> String {
    if let Some(route) = &solution.route {
        let rivals = match solution.routes.unwrap_or(1) {
            1 => "No other route is as short.".to_owned(),
            MAX_EXACT => format!("It is the first of at least {} routes as short.", thousands(MAX_EXACT)),
            routes => format!("It is the first of {} routes as short.", thousands(routes)),
        };
        let moves: Vec<String> = route.iter().map(Move::to_string).collect();
        let length = counted(route.len() as u64, "move");
        return format!("{GOOD}Solved{GOOD:#} in {length}: {BOLD}{}{BOLD:#}\n{rivals}", moves.join(" "));
    }
    if solution.result == Verdict::Unsolvable {
        return format!("{BAD}Unsolvable{BAD:#}: no line of play wins.");
    }
    let cause = match solution.stopped_by {
        Some(Limit::States) => "The search used up --max-states; raise it to go further.".to_owned(),
        Some(Limit::Memory) => {
            format!("The search reached its {} MB; raise --max-memory to go further.", args.max_memory)
        }
        _ if interrupt::catch().load(Relaxed) => "The search was interrupted.".to_owned(),
        _ => "The search used up --seconds; raise it to go further.".to_owned(),
    };
    let at_least = counted(solution.at_least.unwrap_or(1), "move");
    format!("{WARN}Unknown{WARN:#}: a route, if there is one, has at least {at_least}.\n{cause}")
}
