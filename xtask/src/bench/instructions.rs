//! What a random move costs in each kernel, in instructions, beside what it cost in release 0.1.0.
//!
//! Unlike a time, this count does not vary from run to run, so it can show a loss of a few percent.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::measure::number;
use super::programs::Programs;
use super::sheet::{Sheet, Target};
use crate::files::{read, root, target};
use crate::shell::{Run, command, find_program};

/// Each level, the games to count, and the release's instructions a move on the BMI2 path and the portable one.
const RELEASED: [(&str, u32, [f64; 2]); 11] = [
    ("plain-8x8.toml", 500, [682.0, 926.0]),
    ("plain-7x6.toml", 500, [878.0, 1008.0]),
    ("plain-9x9.toml", 500, [1346.0, 1917.0]),
    ("plain-11x10.toml", 500, [1749.0, 2192.0]),
    ("specials-8x8.toml", 500, [1296.0, 1613.0]),
    ("specials-9x9.toml", 500, [2462.0, 3364.0]),
    ("specials-11x10.toml", 500, [2691.0, 3562.0]),
    ("specials-16x16.toml", 500, [4988.0, 7177.0]),
    ("tap-9x9.toml", 500, [4830.0, 5961.0]),
    ("samegame", 100, [13350.0, 16150.0]),
    ("journey", 20, [5865.0, 7365.0]),
];
const ALLOWED: Target = Target::AtMost(1.05);

pub(super) fn run(programs: &Programs, sheet: &mut Sheet) -> Result<()> {
    ensure!(cfg!(target_arch = "x86_64"), "the release's instructions were counted on x86-64");
    find_program("valgrind")
        .context("Valgrind is missing: install it (on Debian: `apt install valgrind`)")?;
    for (level, games, released) in RELEASED {
        for (cpu, released) in ["best", "portable"].into_iter().zip(released) {
            // The difference of two runs leaves out the start, the reading and the report.
            let (few, many) = (count(programs, level, cpu, games)?, count(programs, level, cpu, 2 * games)?);
            let a_move = (many.instructions - few.instructions) / (many.moves - few.moves);
            let label = format!("{}, {cpu}: {a_move:.0}, was {released}", level.trim_end_matches(".toml"));
            sheet.judge(&label, a_move / released, "×", ALLOWED);
        }
    }
    Ok(())
}

struct Count {
    instructions: f64,
    moves: f64,
}

fn count(programs: &Programs, level: &str, cpu: &str, games: u32) -> Result<Count> {
    let file = target().join("callgrind.out");
    let playtest = format!("playtest {level} --bot random --threads 1 --cpu {cpu} --games {games} --json");
    let printed = command("valgrind")
        .current_dir(root().join("bench/levels"))
        .args(["--quiet", "--tool=callgrind", &format!("--callgrind-out-file={}", file.display())])
        .arg(&programs.gemfall)
        .args(playtest.split(' '))
        .read()?;
    let report: Value = serde_json::from_str(&printed)?;
    let levels = report["levels"].as_array().context("the playtest printed no levels")?;
    let profile = String::from_utf8(read(&file)?)?;
    let summary = profile.lines().find_map(|line| line.strip_prefix("summary: "));
    Ok(Count {
        instructions: summary.context("Callgrind wrote no summary")?.parse()?,
        moves: levels.iter().map(|level| number(level, "/moves")).sum::<Result<_>>()?,
    })
}
