//! `cargo xtask bench`: Gemfall's speed and strength beside its targets. `docs/performance.md` has the method.

mod any;
mod best;
mod bots;
mod environments;
mod frames;
mod generator;
mod instructions;
mod measure;
mod programs;
mod random_play;
mod sheet;
mod solver;
mod workflow;

use anyhow::{Result, bail};

use programs::Programs;
use sheet::Sheet;

type Benchmark = fn(&Programs, &mut Sheet) -> Result<()>;

const BENCHMARKS: &[(&str, Benchmark)] = &[
    ("random", random_play::run),
    ("instructions", instructions::run),
    ("bots", bots::run),
    ("workflow", workflow::run),
    ("solver", solver::run),
    ("any", any::run),
    ("generator", generator::run),
    ("frames", frames::run),
    ("python", environments::run),
];

/// Runs the named benchmarks, or all of them, and fails if a target is missed.
pub(crate) fn run(names: &[&str]) -> Result<()> {
    if let ["best", args @ ..] = names {
        return best::run(args);
    }
    let known: Vec<&str> = BENCHMARKS.iter().map(|&(name, _)| name).collect();
    if let Some(unknown) = names.iter().find(|name| !known.contains(name)) {
        bail!("there is no benchmark {unknown:?}; the benchmarks are {}", known.join(", "));
    }
    let programs = Programs::build()?;
    let mut sheet = Sheet::default();
    for &(name, benchmark) in BENCHMARKS.iter().filter(|(name, _)| names.is_empty() || names.contains(name)) {
        println!("\n{name}");
        benchmark(&programs, &mut sheet)?;
    }
    sheet.finish()
}
