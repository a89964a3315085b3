//! The page's frame times in large cascades, with the CPU slowed four times.

use anyhow::{Context, Result};
use serde_json::Value;

use super::measure::number;
use super::programs::Programs;
use super::sheet::{Sheet, Target};
use crate::shell::Run;
use crate::tools::{chromium, install_node_modules, npm};

pub(super) fn run(programs: &Programs, sheet: &mut Sheet) -> Result<()> {
    crate::web::check_stamp()?;
    install_node_modules()?;
    let mut bench = npm("run --silent bench")?;
    bench.env("GEMFALL_BIN", &programs.gemfall).envs(chromium()?.map(|path| ("CHROMIUM", path)));
    for line in bench.read()?.lines() {
        let figures: Value = serde_json::from_str(line).context("the page's benchmark printed no JSON")?;
        let level = figures["level"].as_str().context("the page's benchmark named no level")?;
        let smooth = 100.0 * number(&figures, "/within_17_ms")?;
        sheet.judge(&format!("frames within 17 ms, {level}"), smooth, "%", Target::AtLeast(95.0));
        sheet.note("  frames", number(&figures, "/frames")?);
        for (label, field) in [("  95th percentile", "/p95_ms"), ("  slowest", "/slowest_ms")] {
            sheet.note(label, format!("{:.1} ms", number(&figures, field)?));
        }
    }
    Ok(())
}
