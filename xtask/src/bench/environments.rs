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
    let runs = [
        ("single_v0", "one Level-v0 game", 100.0),
        ("single_v1", "one Level-v1 game", 100.0),
        ("vector_v0", "256 Level-v0 games", 1000.0),
        ("vector_v1", "256 Level-v1 games", 1500.0),
    ];
    for (name, label, target) in runs {
        let ratio = number(&figures, &format!("/ratio/{name}"))?;
        sheet.judge(&format!("{label}, against tile-match-gym"), ratio, "×", Target::AtLeast(target));
        sheet.note("  steps a second", pace(name)?);
    }
    let gain = |name: &str| number(&figures, &format!("/gain/{name}")).map(|gain| format!("{gain}×"));
    sheet.note("  gain from two threads", gain("vector_v1")?);
    sheet.note("256 rich games, steps a second", pace("rich")?);
    sheet.note("  gain from two threads", gain("rich")?);
    Ok(())
}
