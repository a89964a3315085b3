//! What is asked of the generator.

use std::fmt;
use std::str::FromStr;

use gemfall_core::{Gem, MAX_EXACT, MAX_SIDE, Mode, Palette, Setup, Stream, Stuck, mix};
use serde::{Deserialize, Serialize};

use super::GenerateError;

/// The newest version of the generator. A request gives the same level in every release that has its version.
pub const VERSION: u32 = 1;

const MOST_MOVES: usize = 20;
const LONGEST_NAME: usize = 200;

/// What wins a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aim {
    /// Clear the most gems that the moves can, on a full board with a written queue.
    #[default]
    Clear,
    /// Remove every gem, with no refill.
    Empty,
}

impl fmt::Display for Aim {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Aim::Clear => "clear",
            Aim::Empty => "empty",
        })
    }
}

impl FromStr for Aim {
    type Err = GenerateError;

    fn from_str(text: &str) -> Result<Aim, GenerateError> {
        let aim = [Aim::Clear, Aim::Empty].into_iter().find(|aim| aim.to_string().eq_ignore_ascii_case(text));
        aim.ok_or_else(|| GenerateError::Invalid("a puzzle's goal is `clear` or `empty`".to_owned()))
    }
}

/// The puzzle that is wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Request {
    /// Columns, 1 to 16.
    pub width: usize,
    /// Rows, 1 to 16.
    pub height: usize,
    /// Colours, 2 to 8.
    pub colors: usize,
    /// The length of the route, 1 to 20.
    pub moves: usize,
    /// Whether moves are swaps or taps.
    pub mode: Mode,
    /// What wins.
    pub goal: Aim,
    /// Which of the many such puzzles, 0 to 2^53 − 1.
    pub seed: u64,
    /// The generator's version. Name one to get the same puzzle from later releases.
    pub version: u32,
    /// The level's name, in place of `Puzzle SEED`.
    pub name: Option<String>,
    /// How many threads to use, or 0 for all of the current Rayon pool. It never changes the puzzle.
    pub threads: usize,
}

impl Request {
    /// A swap puzzle with [`Aim::Clear`] and seed 0, from the newest generator.
    pub fn new(width: usize, height: usize, colors: usize, moves: usize) -> Request {
        Request {
            width,
            height,
            colors,
            moves,
            mode: Mode::Swap,
            goal: Aim::Clear,
            seed: 0,
            version: VERSION,
            name: None,
            threads: 0,
        }
    }

    pub(super) fn cells(&self) -> usize {
        self.width * self.height
    }

    pub(super) fn is_tap(&self) -> bool {
        self.mode == Mode::Tap
    }

    /// The fewest gems that a match clears.
    pub(super) fn smallest_match(&self) -> usize {
        if self.is_tap() { 2 } else { 3 }
    }

    /// The random draws of one attempt. Requests that differ in anything share none.
    pub(super) fn chance(&self, attempt: u64) -> Stream {
        let kind = usize::from(self.is_tap()) + 2 * usize::from(self.goal == Aim::Empty);
        let parts = [self.width, self.height, self.colors, self.moves, kind];
        Stream::new(parts.into_iter().fold(self.seed, |seed, part| mix(seed, part as u64)), attempt)
    }

    /// What all of the request's boards share.
    pub(super) fn setup(&self) -> Setup {
        let mut setup = Setup::new(self.width, self.height);
        setup.mode = self.mode;
        setup.colors = Palette::first(self.colors);
        setup.stuck = Some(Stuck::End);
        setup
    }

    /// The command that makes this puzzle again.
    pub(super) fn command(&self) -> String {
        let Request { width, height, colors, moves, goal, seed, version, .. } = self;
        let mode = self.mode.name();
        format!(
            "gemfall generate --size {width}x{height} --colors {colors} --moves {moves} --mode {mode} \
             --goal {goal} --seed {seed} --generator {version}"
        )
    }

    /// Refuses at once what is out of range or plainly impossible.
    pub(super) fn check(&self) -> Result<(), GenerateError> {
        let Request { width, height, colors, moves, seed, version, .. } = *self;
        let sides = 1..=MAX_SIDE;
        let message = if !(1..=VERSION).contains(&version) {
            format!("there is no generator version {version}; the newest in this release is {VERSION}")
        } else if !sides.contains(&width) || !sides.contains(&height) {
            format!("a board cannot be {width} × {height}; each side is 1 to {MAX_SIDE}")
        } else if !(2..=Gem::ALL.len()).contains(&colors) {
            format!("a puzzle has 2 to {} colours, not {colors}", Gem::ALL.len())
        } else if !(1..=MOST_MOVES).contains(&moves) {
            format!("a puzzle has 1 to {MOST_MOVES} moves, not {moves}")
        } else if seed > MAX_EXACT {
            format!("a seed is at most 2^53 − 1, not {seed}")
        } else if self.name.as_ref().is_some_and(|name| name.chars().count() > LONGEST_NAME) {
            format!("a puzzle's name has at most {LONGEST_NAME} characters")
        } else {
            return self.obstacle().map_or(Ok(()), |why| Err(GenerateError::Impossible(why)));
        };
        Err(GenerateError::Invalid(message))
    }

    fn obstacle(&self) -> Option<String> {
        let Request { width, height, colors, moves, .. } = *self;
        let has_a_move =
            if self.is_tap() { self.cells() >= 2 } else { self.cells() >= 4 && width.max(height) >= 3 };
        if !has_a_move {
            return Some(format!("a board of {width} × {height} never has a move; make it larger"));
        }
        if self.goal == Aim::Clear {
            return None;
        }
        if self.is_tap() && colors > moves {
            return Some(format!(
                "a tap clears one colour, so {colors} colours need at least {colors} moves; \
                 ask for more moves or fewer colours"
            ));
        }
        // The last swap moves two colours, and must clear both.
        let matches = if self.is_tap() { moves } else { moves + 1 };
        let gems = self.smallest_match() * matches.max(colors);
        let fewer = if colors > matches { "colours" } else { "moves" };
        (gems > self.cells()).then(|| {
            format!(
                "that takes at least {gems} gems, and a board of {width} × {height} holds {}; \
                 ask for a larger board or fewer {fewer}",
                self.cells()
            )
        })
    }
}
