//! How soon `solve --any` has a first win, on levels far too deep to prove.

use std::fs;
use std::path::Path;

use anyhow::Result;
use serde_json::Value;

use super::measure::{Measured, median};
use super::programs::Programs;
use super::sheet::{Sheet, Target};
use crate::files::root;
use crate::shell::command;

const FOLDERS: [&str; 2] = ["crates/core/levels/journey", "bench/levels/rich"];
const SEEDS: u64 = 5;
const CPU_SECONDS: f64 = 1.0;
const FIRST_BUDGET: u64 = 2000;

pub(super) fn run(programs: &Programs, sheet: &mut Sheet) -> Result<()> {
    let (mut times, mut games) = (Vec::new(), 0);
    for folder in FOLDERS {
        let mut levels =
            fs::read_dir(root().join(folder))?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        levels.sort();
        for (level, seed) in levels.iter().flat_map(|level| (0..SEEDS).map(move |seed| (level, seed))) {
            games += 1;
            match first_win(programs, level, seed)? {
                Some(seconds) => times.push(seconds),
                None => sheet.note("  missed", format!("{}, seed {seed}", level.display())),
            }
        }
    }
    let share = 100.0 * times.len() as f64 / f64::from(games);
    sheet.judge(&format!("won within a CPU second, of {games} games"), share, "%", Target::AtLeast(98.0));
    sheet.note(
        "  milliseconds for the slowest win",
        format!("{:.0}", 1e3 * times.iter().copied().fold(0.0, f64::max)),
    );
    sheet.note("  milliseconds for the median win", format!("{:.0}", 1e3 * median(times)));
    Ok(())
}

/// The CPU time of the first run that wins, as the budget doubles. One run would spend it all on shorter wins.
fn first_win(programs: &Programs, level: &Path, seed: u64) -> Result<Option<f64>> {
    let mut budget = FIRST_BUDGET;
    loop {
        let flags = format!("--any --seed {seed} --max-states {budget} --threads 1 --json");
        let run = Measured::run(command(&programs.gemfall).arg("solve").arg(level).args(flags.split(' ')))?;
        let answer: Value = serde_json::from_str(&run.output)?;
        if run.cpu_seconds > CPU_SECONDS || answer["route"].is_null() && answer["stopped_by"] != "states" {
            return Ok(None);
        } else if answer["route"].is_array() {
            return Ok(Some(run.cpu_seconds));
        }
        budget *= 2;
    }
}
