//! `cargo xtask bench`: the benchmarks.

use anyhow::{Result, bail};

/// Runs the named benchmarks, or all of them.
pub(crate) fn run(_names: &[&str]) -> Result<()> {
    bail!("there are no benchmarks yet")
}
