//! `gemfall best` on a folder of SameGame positions.
//!
//! A position is a line of its width, height and number of colours, then its rows from the top, a letter a gem.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::measure::{Measured, number};
use super::programs::Programs;
use super::sheet::{Sheet, Target};
use crate::files::target;
use crate::shell::command;

const RULES: &str = "mode = 'tap'\nrefill = 'none'\ncollapse = true\ngoal.remove = ['gems']\n\
                     score = { gem = 1, curve = 'square', win = 1000 }";
const GEMS: &[u8] = b"RSETAPOD";
/// The number of the standard positions, the seconds for each, and the total that SP-MCTS reached on them.
const STANDARD: (usize, f64, f64) = (20, 10.0, 78_012.0);

/// `args` are the folder and, if not the standard ten, the seconds for each position.
pub(super) fn run(args: &[&str]) -> Result<()> {
    let (folder, seconds) = match args {
        [folder] => (folder, STANDARD.1),
        [folder, seconds] => (folder, seconds.parse().context("write the seconds as a number")?),
        _ => anyhow::bail!("write: cargo xtask bench best FOLDER [SECONDS]"),
    };
    let entries = fs::read_dir(folder).with_context(|| format!("cannot read the folder {folder}"))?;
    let mut positions = entries.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    positions.sort();
    let (programs, mut sheet, mut total) = (Programs::build()?, Sheet::default(), 0.0);
    for position in &positions {
        let (score, cpu_seconds) =
            search(&programs, position, seconds).with_context(|| position.display().to_string())?;
        let name = position.file_name().unwrap_or_default().to_string_lossy();
        sheet.note(&name, format!("{score:<12}{cpu_seconds:.1} CPU seconds"));
        total += score;
    }
    if (positions.len(), seconds) == (STANDARD.0, STANDARD.1) {
        sheet.judge(
            "total, against SP-MCTS on the standard positions",
            total,
            "",
            Target::AtLeast(STANDARD.2),
        );
    } else {
        sheet.note("total", total);
    }
    sheet.finish()
}

/// The score, which `replay` has confirmed, and the CPU time of the search.
fn search(programs: &Programs, position: &Path, seconds: f64) -> Result<(f64, f64)> {
    let level = target().join("samegame.toml");
    fs::write(&level, as_level(&fs::read_to_string(position)?)?)?;
    let gemfall = |name: &str, flags: &[&str]| {
        Measured::run(command(&programs.gemfall).arg(name).arg(&level).arg("--json").args(flags))
    };
    let run = gemfall("best", &["--threads", "1", "--seconds", &seconds.to_string()])?;
    let best: Value = serde_json::from_str(&run.output)?;
    let route: Vec<String> = serde_json::from_value(best["route"].clone())?;
    let replay = gemfall("replay", &["--moves", &route.join(" ")])?;
    let end = route.len().checked_sub(1).map_or("/start".to_owned(), |last| format!("/steps/{last}/state"));
    let score = number(&best, "/score")?;
    let replayed = (replay.number(&format!("{end}/score"))?, replay.number(&format!("{end}/moves"))?);
    ensure!(replayed == (score, route.len() as f64), "replay does not confirm the score of {score}");
    Ok((score, run.cpu_seconds))
}

fn as_level(position: &str) -> Result<String> {
    let rows: Vec<&str> = position.lines().skip(1).map(str::trim).collect();
    let mut letters: Vec<char> = rows.concat().chars().filter(|letter| !letter.is_whitespace()).collect();
    letters.sort_unstable();
    letters.dedup();
    ensure!(letters.len() <= GEMS.len(), "it has more than {} colours", GEMS.len());
    let as_gem = |sign: char| letters.binary_search(&sign).map_or(sign, |place| GEMS[place].into());
    let board: String = rows.join("\n").chars().map(as_gem).collect();
    Ok(format!("{RULES}\nboard = '''\n{board}\n'''\n"))
}
