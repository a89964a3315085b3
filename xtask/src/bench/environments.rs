//! The Gymnasium environments beside tile-match-gym.

use anyhow::Result;

use super::measure::number;
use super::programs::Programs;
use super::sheet::{Sheet, Target};

pub(super) fn run(_: &Programs, sheet: &mut Sheet) -> Result<()> {
    let figures = crate::python::benchmark()?;
    let pace = |name: &str| -> Result<String> {
        let steps = number(&figures, &format!("/steps_per_second/{name}"))?;
        let gems = number(&figures, &format!("/gems_per_move/{name}"))?;
        Ok(format!("{steps} ({gems} gems a move)"))
    };
    sheet.note("tile-match-gym, steps a second", pace("tile_match_gym")?);
    for (name, label, target) in
        [("single", "one environment", 100.0), ("vector", "256 environments", 1000.0)]
    {
        let ratio = number(&figures, &format!("/ratio/{name}"))?;
        sheet.judge(&format!("{label}, against tile-match-gym"), ratio, "×", Target::AtLeast(target));
        sheet.note("  steps a second", pace(name)?);
    }
    Ok(())
}
