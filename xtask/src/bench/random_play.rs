//! Random play: the engine's raw speed.

use anyhow::Result;

use super::measure::{geometric_mean, medians};
use super::programs::{Board, Pace, Programs, RICH};
use super::sheet::{Sheet, Target};

/// Each level, the yardstick's board, the games that take about a second, and the target.
const LEVELS: [(&str, Board, u32, f64); 3] = [
    ("plain-8x8", Board::EIGHT, 400_000, 20.0),
    ("plain-9x9", Board::NINE, 200_000, 10.0),
    ("specials-9x9", Board::NINE, 100_000, 4.0),
];

pub(super) fn run(programs: &Programs, sheet: &mut Sheet) -> Result<()> {
    for (level, board, games, target) in LEVELS {
        let playtest = |options: &str| {
            programs.gemfall(&format!("playtest {level}.toml --bot random --games {games} --json {options}"))
        };
        let [ratio, portable_ratio, two_threads, rate, their_rate, gems, their_gems] = medians(|| {
            let theirs = programs.yardstick(board)?;
            let one_thread = playtest("--threads 1")?;
            let ours = Pace::of(&one_thread, "/levels/0")?;
            let portable = Pace::of(&playtest("--threads 1 --cpu portable")?, "/levels/0")?;
            Ok([
                ours.moves_per_second / theirs.moves_per_second,
                portable.moves_per_second / theirs.moves_per_second,
                one_thread.wall_seconds / playtest("--threads 2")?.wall_seconds,
                ours.moves_per_second / 1e6,
                theirs.moves_per_second / 1e6,
                ours.gems_per_move,
                theirs.gems_per_move,
            ])
        })?;
        sheet.judge(&format!("{level}, against the yardstick"), ratio, "×", Target::AtLeast(target));
        sheet.note("  million moves a second", format!("{rate:.2} (yardstick {their_rate:.2})"));
        sheet.note("  gems a move", format!("{gems:.2} (yardstick {their_gems:.2})"));
        sheet.note("  portable path, against the yardstick", format!("{portable_ratio:.1}×"));
        sheet.note("  two threads, against one", format!("{two_threads:.2}×"));
    }
    rich(programs, sheet)
}

/// The levels that define their own pieces and flow, against the yardstick on 9 × 9.
fn rich(programs: &Programs, sheet: &mut Sheet) -> Result<()> {
    let ratios = |options: &str| -> Result<[f64; 12]> {
        medians(|| {
            let (theirs, mut ratios) = (programs.yardstick(Board::NINE)?, [0.0; 12]);
            for (ratio, name) in ratios.iter_mut().zip(RICH) {
                let playtest = format!("playtest rich/{name}.toml --bot random --threads 1 --json {options}");
                let ours = Pace::of(&programs.gemfall(&playtest)?, "/levels/0")?;
                *ratio = ours.moves_per_second / theirs.moves_per_second;
            }
            Ok(ratios)
        })
    };
    let played = ratios("--games 8000 --no-overtime")?;
    let label = "rich, geometric mean, against the yardstick";
    sheet.judge(label, geometric_mean(&played), "×", Target::AtLeast(2.0));
    for (name, ratio) in RICH.into_iter().zip(played) {
        sheet.note(&format!("  {name}"), format!("{ratio:.1}×"));
    }
    // By default a playtest plays a lost game on to twice the limit, and its report counts none of those moves.
    let with_overtime = geometric_mean(&ratios("--games 4000")?);
    sheet.note("  with overtime played, but not counted", format!("{with_overtime:.2}×"));
    Ok(())
}
