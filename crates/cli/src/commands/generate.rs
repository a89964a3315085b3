//! `gemfall generate`

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gemfall_core::{Cell, MAX_EXACT, Mode, Refill, Setup};
use gemfall_search::generator::{self, Aim, Difficulty, GenerateError, Progress, Puzzle, Request};
use serde::Serialize;

use crate::failure::Usage;
use crate::output::{self, Table, counted, progress, thousands};
use crate::{args, files};

const MOST_PUZZLES: u64 = 10_000;
/// After so many seeds in a row that repeat a puzzle, a request is taken to have no more.
const MOST_REPEATS: u32 = 100;

/// Make a puzzle that has exactly one shortest route
#[derive(clap::Args)]
#[command(
    after_help = "The same arguments always give the same level. A request that cannot be met ends after \
                        a fixed amount of work, about 40 million waves, and says what to loosen.\n\n\
                        Examples:\n  \
                        gemfall generate --size 6x6 --colors 5 --moves 4 > puzzle.toml\n  \
                        gemfall generate --size 6x6 --colors 4 --moves 5 --goal empty --count 20 --out pack"
)]
pub(crate) struct Args {
    /// Columns and rows, such as 6x6
    #[arg(long, value_name = "WxH", value_parser = size)]
    size: (usize, usize),
    /// How many colours, 2 to 8
    #[arg(long, value_name = "N", alias = "colours")]
    colors: usize,
    /// The length of the route, 1 to 20
    #[arg(long, value_name = "N")]
    moves: usize,
    /// Whether moves are swaps or taps
    #[arg(long, default_value = "swap", ignore_case = true, value_parser = modes())]
    mode: Mode,
    /// Clear the most gems that the moves can, or empty the board with no refill
    #[arg(long, default_value = "clear", ignore_case = true, value_parser = goals())]
    goal: Aim,
    /// Which of the many such puzzles; a pack counts up from it
    #[arg(long, value_name = "N", default_value = "0", value_parser = args::seed)]
    seed: u64,
    /// The level's name, in place of "Puzzle SEED"
    #[arg(long, conflicts_with = "count")]
    name: Option<String>,
    /// Make a pack of so many different puzzles
    #[arg(long, value_name = "N", requires = "out", value_parser = args::whole(1..=MOST_PUZZLES))]
    count: Option<u64>,
    /// Write each puzzle to puzzle-SEED.toml in this folder
    #[arg(long, value_name = "FOLDER")]
    out: Option<PathBuf>,
    /// Replace files in the folder that hold something else
    #[arg(long, requires = "out")]
    force: bool,
    /// The generator's version; name it to get the same puzzle from later releases
    #[arg(long, value_name = "VERSION", default_value_t = generator::VERSION)]
    generator: u32,
    #[command(flatten)]
    threads: args::Threads,
    /// Print JSON, with the route and the difficulty
    #[arg(long)]
    json: bool,
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    let side = |text: &str| text.trim().parse().ok();
    let sides = text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or("write the columns and the rows, such as 6x6")
}

fn modes() -> impl TypedValueParser<Value = Mode> {
    PossibleValuesParser::new(["swap", "tap"])
        .map(|name| if name.eq_ignore_ascii_case("tap") { Mode::Tap } else { Mode::Swap })
}

fn goals() -> impl TypedValueParser<Value = Aim> {
    PossibleValuesParser::new(["clear", "empty"]).try_map(|name| name.parse::<Aim>())
}

#[derive(Serialize)]
struct Pack {
    puzzles: Vec<Written>,
}

#[derive(Serialize)]
struct Written {
    file: String,
    seed: u64,
    #[serde(flatten)]
    puzzle: Puzzle,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let mut request = Request::new(args.size.0, args.size.1, args.colors, args.moves);
    (request.mode, request.goal, request.seed) = (args.mode, args.goal, args.seed);
    (request.version, request.threads) = (args.generator, args.threads.count());
    request.name = args.name;
    let Some(folder) = &args.out else { return print_one(&request, args.json) };

    ensure!(
        folder != Path::new("-"),
        Usage("--out needs a folder's name; without it, the level goes to standard output".to_owned())
    );
    check_folder(folder)?;
    let mut pack = Pack { puzzles: Vec::new() };
    let outcome = pack.fill(request, args.count.unwrap_or(1), folder, args.force);
    // What was written before a failure is reported all the same.
    if pack.puzzles.is_empty() {
        return outcome;
    }
    outcome.and(if args.json { output::json(&pack) } else { output::line(pack.table()) })
}

fn generate(request: &Request, show: impl Fn(String)) -> Result<Puzzle> {
    let report = |progress: &Progress| {
        let (boards, spent) = (counted(progress.attempts, "board"), 100 * progress.work / progress.budget);
        show(format!("{boards} tried, {spent}% of the budget"));
        true
    };
    generator::generate(request, report).map_err(|error| match error {
        GenerateError::Invalid(message) => Usage(message).into(),
        error => error.into(),
    })
}

fn print_one(request: &Request, json: bool) -> Result<()> {
    let spinner = progress::spinner();
    let puzzle = generate(request, move |message| spinner.set_message(message))?;
    if json {
        return output::json(&puzzle);
    }
    output::raw(&puzzle.text)?;
    let Difficulty { rating, lines, traps, .. } = puzzle.difficulty;
    output::note(format_args!(
        "Proved: one route wins, among {} of play. Difficulty {rating:.1} (choices {}; {}).",
        counted(lines, "line"),
        choices(&puzzle.difficulty),
        counted(traps, "trap"),
    ));
    Ok(())
}

fn choices(difficulty: &Difficulty) -> String {
    difficulty.choices.iter().map(u64::to_string).collect::<Vec<_>>().join(" × ")
}

impl Pack {
    /// Writes each puzzle as soon as it is proved, so that an interrupt keeps the finished ones.
    fn fill(&mut self, mut request: Request, count: u64, folder: &Path, force: bool) -> Result<()> {
        let bar = progress::bar(count, "puzzles");
        let digits = (request.seed + count - 1).to_string().len();
        let (mut seen, mut repeats) = (HashSet::new(), 0);
        while (seen.len() as u64) < count {
            let seed = request.seed;
            let puzzle = generate(&request, |message| bar.set_message(message))?;
            if seen.insert(likeness(puzzle.level.setup())) {
                let path = file_for(folder, seed, digits);
                save(&path, folder, &puzzle.text, force)?;
                self.puzzles.push(Written { file: path.to_string_lossy().into_owned(), seed, puzzle });
                bar.inc(1);
                repeats = 0;
            } else {
                repeats += 1;
            }
            ensure!(
                repeats < MOST_REPEATS,
                "found only {} of that kind; ask for a larger board, more colours or more moves",
                counted(seen.len() as u64, "different puzzle")
            );
            request.seed = (seed + 1) % (MAX_EXACT + 1);
        }
        Ok(())
    }

    fn table(&self) -> Table {
        let mut table = Table::new(&["file", ">difficulty", ">lines of play", ">traps", "choices"]);
        for Written { file, puzzle: Puzzle { difficulty, .. }, .. } in &self.puzzles {
            let (rating, lines) = (format!("{:.1}", difficulty.rating), thousands(difficulty.lines));
            table.row([file, &rating, &lines, &difficulty.traps.to_string(), &choices(difficulty)]);
        }
        table
    }
}

/// What twins share: puzzles that differ only by their colours, or by a mirror.
fn likeness(setup: &Setup) -> Vec<usize> {
    let queue = if let Refill::Queue { gems, .. } = &setup.refill { &gems[..] } else { &[] };
    let by_first_sight = |board: Vec<Cell>| {
        let mut seen = vec![Cell::Empty];
        let cells = board.into_iter().chain(queue.iter().map(|&gem| Cell::Gem(gem)));
        let numbers = cells.map(|cell| {
            seen.iter().position(|&other| other == cell).unwrap_or_else(|| {
                seen.push(cell);
                seen.len() - 1
            })
        });
        numbers.collect::<Vec<_>>()
    };
    let mirrored = setup.board.chunks(setup.width).flat_map(|row| row.iter().rev()).copied();
    by_first_sight(setup.board.clone()).min(by_first_sight(mirrored.collect()))
}

/// A seed keeps the file that an earlier pack gave it, whatever the padding of that pack's numbers.
fn file_for(folder: &Path, seed: u64, digits: usize) -> PathBuf {
    let padded = |digits: usize| folder.join(format!("puzzle-{seed:0digits$}.toml"));
    let paddings = [digits].into_iter().chain(1..=MAX_EXACT.ilog10() as usize + 1);
    paddings.map(padded).find(|path| path.exists()).unwrap_or_else(|| padded(digits))
}

/// A folder for a pack is there already, or can be made. Either way it must take new files.
fn check_folder(folder: &Path) -> Result<()> {
    let to_be_made = folder.ancestors().take_while(|path| !path.exists() && *path != Path::new("")).last();
    ensure!(
        to_be_made.is_some() || folder.is_dir(),
        "cannot make the folder {}: it is a file",
        folder.display()
    );
    files::check_writable(&to_be_made.unwrap_or(&folder.join("puzzle")).components().collect::<PathBuf>())
}

fn save(path: &Path, folder: &Path, text: &str, force: bool) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
    ensure!(
        force || !path.exists() || fs::read(path).is_ok_and(|old| old == text.as_bytes()),
        "{} holds something else; choose another --out or --seed, or replace it with --force",
        path.display()
    );
    files::write(path, text)
}
