//! The time to generate a puzzle, over a grid of requests and ten seeds of each.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use anyhow::{Context, Result};

use super::measure::median;
use super::programs::Programs;
use super::sheet::{Sheet, Target};

const SEEDS: u32 = 10;

/// The goal, the board's side, the colours, the lengths, and the most CPU seconds for one puzzle.
const REQUESTS: [(&str, u32, u32, RangeInclusive<u32>, f64); 5] = [
    ("clear", 5, 5, 3..=7, 1.0),
    ("clear", 5, 6, 3..=7, 1.0),
    ("clear", 6, 5, 3..=7, 1.0),
    ("clear", 6, 6, 3..=7, 1.0),
    ("empty", 6, 4, 3..=6, 10.0),
];

pub(super) fn run(programs: &Programs, sheet: &mut Sheet) -> Result<()> {
    for (goal, side, colors, lengths, most_seconds) in REQUESTS {
        let (mut seconds, mut boards) = (Vec::new(), HashSet::new());
        for (moves, seed) in lengths.flat_map(|moves| (0..SEEDS).map(move |seed| (moves, seed))) {
            let run = programs.gemfall(&format!(
                "generate --size {side}x{side} --colors {colors} --moves {moves} --goal {goal} \
                 --seed {seed} --threads 1"
            ))?;
            seconds.push(run.cpu_seconds);
            // The whole text would differ by the seed in its name alone.
            let board = run.output.split("\"\"\"").nth(1).context("a puzzle has no written board")?;
            boards.insert(board.to_owned());
        }
        let label = format!("{goal}, {side}x{side}, {colors} colours");
        let (count, slowest) = (seconds.len() as f64, seconds.iter().copied().fold(0.0, f64::max));
        sheet.judge(&format!("{label}, slowest"), slowest, " s", Target::AtMost(most_seconds));
        sheet.note("  median", format!("{:.3} s", median(seconds)));
        sheet.judge(&format!("{label}, different boards"), boards.len() as f64, "", Target::AtLeast(count));
    }
    Ok(())
}
