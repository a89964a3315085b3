//! `--strict`: fails a run in which a level clearly misses its target.

use anyhow::{Result, ensure};

use super::figures::{band, percent, standing};
use super::results::Played;
use crate::output::{self, counted};

pub(super) fn check(played: &[Played]) -> Result<()> {
    let mut missed = 0;
    for (report, target) in played.iter().filter_map(Played::judged) {
        if target.verdict.is_miss() {
            missed += 1;
            output::error(format_args!(
                "{} is {}: {} wins {}, and its target is {}",
                report.level,
                standing(target.verdict),
                report.bot,
                percent(report.win_rate),
                band(target.band),
            ));
        }
    }
    // A mistyped target must not pass in silence.
    let mut unjudged = played.iter().filter(|played| played.level.has_goal() && played.judged().is_none());
    if let Some(first) = unjudged.next() {
        let others = match unjudged.count() as u64 {
            0 => " has".to_owned(),
            more => format!(" and {} have", counted(more, "other level")),
        };
        output::warning(format_args!(
            "{}{others} no target to check; write one as meta.target = \"40-60%\", or give --target",
            first.label()
        ));
    }
    ensure!(missed == 0, "{missed} of {} clearly missed the target", counted(played.len() as u64, "level"));
    Ok(())
}
