//! What a playtest of a studio's whole game costs, with its report.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};

use super::measure::Measured;
use super::programs::Programs;
use super::sheet::Sheet;
use crate::files::target;
use crate::shell::command;

const LEVEL_COUNTS: [u64; 2] = [1000, 10_000];
const GAMES: u64 = 100;
/// What is strewn over a board, and the goal that goes with it. Each level has one of these.
const OBSTACLES: &[(&str, &str)] = &[
    ("?", "score = 2500"),
    ("?", "clear = 140"),
    ("?", "collect = { R = 25, S = 25 }"),
    ("X2", "remove = ['crates']"),
    ("?!", "remove = ['chains']"),
    ("#", "collect = { E = 30 }"),
    ("egg", "remove = ['egg']"),
    ("vase", "remove = ['vase']"),
    ("moss", "remove = ['moss']"),
    ("timer", "collect = { T = 25 }"),
];

pub(super) fn run(programs: &Programs, sheet: &mut Sheet) -> Result<()> {
    let folder = target().join("bench-workflow");
    for count in LEVEL_COUNTS {
        write_levels(&folder, count)?;
        let args = format!("playtest levels --games {GAMES} --html report.html --csv");
        let run = Measured::run(command(&programs.gemfall).current_dir(&folder).args(args.split(' ')))?;
        ensure!(run.output.lines().count() as u64 == count + 1, "not every level was played");
        let megabytes = |bytes: u64| format!("{:.1} MB", bytes as f64 / 1e6);
        sheet.note(&format!("{count} levels, CPU time"), format!("{:.1} s", run.cpu_seconds));
        sheet.note("  by the clock, on all cores", format!("{:.1} s", run.wall_seconds));
        sheet.note("  peak memory", megabytes(run.peak_bytes));
        sheet.note("  the report", megabytes(fs::metadata(folder.join("report.html"))?.len()));
    }
    Ok(())
}

fn write_levels(folder: &Path, count: u64) -> Result<()> {
    let levels = folder.join("levels");
    if levels.exists() {
        fs::remove_dir_all(&levels)?;
    }
    fs::create_dir_all(&levels)?;
    // Knuth's linear congruential generator.
    let mut state = 0u64;
    let mut pick = |choices: usize| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % choices
    };
    for number in 1..=count {
        fs::write(levels.join(format!("{number:05}.toml")), level(number, &mut pick))?;
    }
    Ok(())
}

fn level(number: u64, pick: &mut impl FnMut(usize) -> usize) -> String {
    let (width, height, (obstacle, goal)) = (7 + pick(3), 7 + pick(3), OBSTACLES[pick(OBSTACLES.len())]);
    let mut cells = vec!["?"; width * height];
    for _ in 0..4 + pick(6) {
        // The top rows stay open, so that there is always a move.
        cells[3 * width + pick((height - 3) * width)] = obstacle;
    }
    let rows: Vec<String> = cells.chunks(width).map(|row| row.join(" ")).collect();
    let include = if obstacle.len() > 2 { "include = 'kit/standard'\n" } else { "" };
    let mode = if pick(5) == 0 {
        "mode = 'tap'\ncolors = 4".to_owned()
    } else {
        format!("colors = {}", 5 + pick(2))
    };
    format!(
        "{include}name = 'Level {number}'\n{mode}\nspecials = true\nmoves = {}\ngoal.{goal}\n\
         meta.target = '30-90%'\nboard = '''\n{}\n'''\n",
        12 + pick(14),
        rows.join("\n"),
    )
}
