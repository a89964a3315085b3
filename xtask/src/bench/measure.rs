//! What one run of a program cost.

use std::fs::{self, File};
use std::io::read_to_string;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use wait4::Wait4;

use crate::files::target;

/// One binary's speed varies by a quarter between runs, so the programs take turns this many times.
const ROUNDS: usize = 5;

pub(super) struct Measured {
    pub(super) output: String,
    /// User and system time of the whole process, its start included.
    pub(super) cpu_seconds: f64,
    pub(super) wall_seconds: f64,
    pub(super) peak_bytes: u64,
}

impl Measured {
    pub(super) fn run(command: &mut Command) -> Result<Measured> {
        // What it says beside its output would bury the figures, so that is shown only if it fails.
        let remarks = target().join("bench-remarks.txt");
        command.stderr(File::create(&remarks)?);
        let start = Instant::now();
        let mut child =
            command.stdout(Stdio::piped()).spawn().with_context(|| format!("cannot start {command:?}"))?;
        let output = read_to_string(child.stdout.take().expect("it is piped"))?;
        let end = child.wait4()?;
        ensure!(
            end.status.success(),
            "{command:?} failed ({})\n{}",
            end.status,
            fs::read_to_string(remarks)?
        );
        Ok(Measured {
            output,
            cpu_seconds: (end.rusage.utime + end.rusage.stime).as_secs_f64(),
            wall_seconds: start.elapsed().as_secs_f64(),
            peak_bytes: end.rusage.maxrss,
        })
    }

    /// The number at a JSON pointer into the output.
    pub(super) fn number(&self, pointer: &str) -> Result<f64> {
        number(&serde_json::from_str(&self.output)?, pointer)
    }
}

pub(super) fn number(json: &Value, pointer: &str) -> Result<f64> {
    json.pointer(pointer).and_then(Value::as_f64).with_context(|| format!("no number at {pointer} in {json}"))
}

/// Runs `round` several times, and gives the median of each of its figures.
pub(super) fn medians<const N: usize>(mut round: impl FnMut() -> Result<[f64; N]>) -> Result<[f64; N]> {
    let rounds: Vec<[f64; N]> = (0..ROUNDS).map(|_| round()).collect::<Result<_>>()?;
    Ok(std::array::from_fn(|figure| median(rounds.iter().map(|round| round[figure]).collect())))
}

pub(super) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub(super) fn geometric_mean(values: &[f64]) -> f64 {
    (values.iter().map(|value| value.ln()).sum::<f64>() / values.len() as f64).exp()
}
