//! The bots' strength, and what the expert's costs.

use anyhow::Result;

use super::measure::medians;
use super::programs::{Board, Programs};
use super::sheet::{Sheet, Target};

const GAMES: u32 = 1000;
const GREEDY_WINS: f64 = 33.0;
/// Each level, and the percentage that the expert must win.
const EXPERT_WINS: [(&str, f64); 2] = [("collect", 88.0), ("ice", 95.0)];
/// The expert's CPU time for a game, in the yardstick's moves on 9 × 9.
const EXPERT_BUDGET: f64 = 10_000.0;

pub(super) fn run(programs: &Programs, sheet: &mut Sheet) -> Result<()> {
    for (level, expert_wins) in EXPERT_WINS {
        let playtest = |bot: &str| -> Result<(f64, f64)> {
            let args = format!("playtest {level}.toml --bot {bot} --games {GAMES} --threads 1 --json");
            let run = programs.gemfall(&args)?;
            Ok((100.0 * run.number("/levels/0/win_rate")?, run.cpu_seconds / f64::from(GAMES)))
        };
        sheet.note(&format!("{level}, random wins"), format!("{:.1}%", playtest("random")?.0));
        let greedy = playtest("greedy")?.0;
        sheet.judge(&format!("{level}, greedy wins"), greedy, "%", Target::AtLeast(GREEDY_WINS));

        let [wins, seconds, cost] = medians(|| {
            let yardstick = programs.yardstick(Board::NINE)?;
            let (wins, seconds) = playtest("expert")?;
            Ok([wins, seconds, seconds * yardstick.moves_per_second])
        })?;
        sheet.judge(&format!("{level}, expert wins"), wins, "%", Target::AtLeast(expert_wins));
        let label = format!("{level}, expert's time a game, in yardstick moves");
        sheet.judge(&label, cost, "", Target::AtMost(EXPERT_BUDGET));
        sheet.note("  milliseconds a game", format!("{:.1}", 1000.0 * seconds));
    }
    Ok(())
}
