//! The two programs that are compared: a stock `gemfall`, and the yardstick built for this very CPU.

use std::env::consts::EXE_SUFFIX;
use std::path::PathBuf;

use anyhow::Result;

use super::measure::Measured;
use crate::files::{root, target};
use crate::shell::{Run, cargo, command};

/// About a second of the yardstick's work.
const YARDSTICK_GAMES: u32 = 15_000;

/// The levels in `bench/levels/rich`.
pub(super) const RICH: [&str; 12] = [
    "balloons", "cakes", "curtain", "dig", "fuses", "islands", "keys", "large", "moss", "pantry", "portals",
    "river",
];

pub(super) struct Programs {
    pub(super) gemfall: PathBuf,
    yardstick: PathBuf,
}

/// A board that the yardstick plays.
#[derive(Clone, Copy)]
pub(super) struct Board {
    side: u32,
    colors: u32,
}

impl Board {
    pub(super) const EIGHT: Board = Board { side: 8, colors: 6 };
    pub(super) const NINE: Board = Board { side: 9, colors: 5 };
}

/// The pace of some random play.
pub(super) struct Pace {
    pub(super) moves_per_second: f64,
    pub(super) gems_per_move: f64,
}

impl Pace {
    /// `totals` points to the object that holds the run's `moves` and `cleared`.
    pub(super) fn of(run: &Measured, totals: &str) -> Result<Pace> {
        let moves = run.number(&format!("{totals}/moves"))?;
        let cleared = run.number(&format!("{totals}/cleared"))?;
        Ok(Pace { moves_per_second: moves / run.cpu_seconds, gems_per_move: cleared / moves })
    }
}

impl Programs {
    pub(super) fn build() -> Result<Programs> {
        let release = |name: &str| target().join(format!("release/{name}{EXE_SUFFIX}"));
        let programs = Programs { gemfall: release("gemfall"), yardstick: release("yardstick") };
        cargo("build --release --package gemfall").run()?;
        let flags = "--edition 2024 -C opt-level=3 -C target-cpu=native bench/yardstick.rs -o";
        command("rustc").args(flags.split(' ')).arg(&programs.yardstick).run()?;
        Ok(programs)
    }

    /// Runs `gemfall` beside the benchmark's levels, with arguments that hold no spaces.
    pub(super) fn gemfall(&self, args: &str) -> Result<Measured> {
        let folder = root().join("bench/levels");
        Measured::run(command(&self.gemfall).current_dir(folder).args(args.split_whitespace()))
    }

    pub(super) fn yardstick(&self, board: Board) -> Result<Pace> {
        let args = [board.side, board.colors, YARDSTICK_GAMES].map(|number| number.to_string());
        Pace::of(&Measured::run(command(&self.yardstick).args(args))?, "")
    }
}
