//! The solver on a level too deep to finish, until its default budget ends.

use anyhow::Result;

use super::measure::medians;
use super::programs::{Board, Programs};
use super::sheet::{Sheet, Target};

pub(super) fn run(programs: &Programs, sheet: &mut Sheet) -> Result<()> {
    let solve = |threads: u32| programs.gemfall(&format!("solve deep.toml --threads {threads} --json"));
    let [ratio, bytes_a_state, rate, stored, peak, two_threads] = medians(|| {
        let yardstick = programs.yardstick(Board::EIGHT)?;
        let run = solve(1)?;
        let (rate, stored) = (run.number("/states")? / run.cpu_seconds, run.number("/stored")?);
        let peak = run.peak_bytes as f64;
        let two_threads = run.wall_seconds / solve(2)?.wall_seconds;
        Ok([
            rate / yardstick.moves_per_second,
            peak / stored,
            rate / 1e6,
            stored / 1e6,
            peak / 1e6,
            two_threads,
        ])
    })?;
    sheet.judge("deep, moves tried against the yardstick's on 8x8", ratio, "×", Target::AtLeast(5.0));
    sheet.note("  million moves tried a second", format!("{rate:.2}"));
    sheet.note("  two threads, against one", format!("{two_threads:.2}×"));
    sheet.judge("deep, peak memory for each stored state", bytes_a_state, " B", Target::AtMost(64.0));
    sheet.note("  million states stored", format!("{stored:.1}"));
    sheet.judge("deep, peak memory with the default budget", peak, " MB", Target::AtMost(1000.0));
    Ok(())
}
