//! Random level files. Each is read off a tape of random bytes, where 0 is always the simplest choice, so
//! that shrinking the tape simplifies the level.

use std::fmt::{self, Write};

use proptest::collection::vec;
use proptest::prelude::*;

const LETTERS: [char; 8] = ['R', 'S', 'E', 'T', 'A', 'P', 'O', 'D'];
const SETTINGS_BYTES: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    /// A full board of gems, swaps and random refills: the engine's fastest path.
    Plain,
    /// The same, but matches make specials.
    Specials,
    /// All of the rules.
    Any,
}

pub(crate) struct Case {
    pub(crate) text: String,
    pub(crate) seed: u64,
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "\nseed = {}\n{}", self.seed, self.text)
    }
}

/// `reach` scales the goals: about how many gems a win should take.
pub(crate) fn cases(
    kind: Kind,
    sizes: impl Strategy<Value = (usize, usize)>,
    reach: usize,
) -> impl Strategy<Value = Case> {
    let tapes = sizes.prop_flat_map(|(width, height)| {
        (Just((width, height)), vec(any::<u8>(), SETTINGS_BYTES + 4 * width * height))
    });
    (tapes, 0..1_u64 << 53).prop_map(move |(((width, height), bytes), seed)| {
        let writer = Writer { tape: bytes.into_iter(), text: String::new(), kind, width, height, reach };
        Case { text: writer.level(), seed }
    })
}

struct Writer {
    tape: std::vec::IntoIter<u8>,
    text: String,
    kind: Kind,
    width: usize,
    height: usize,
    reach: usize,
}

impl Writer {
    fn below(&mut self, limit: usize) -> usize {
        usize::from(self.tape.next().unwrap_or(0)) * limit / 256
    }

    fn percent(&mut self, chance: usize) -> bool {
        self.below(100) + chance >= 100
    }

    /// A chance that only levels with all of the rules take.
    fn rich(&mut self, chance: usize) -> bool {
        self.percent(chance) && self.kind == Kind::Any
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn set(&mut self, wanted: bool, key: &str, value: impl fmt::Display) {
        if wanted {
            writeln!(self.text, "{key} = {value}").unwrap();
        }
    }

    fn sometimes(&mut self, chance: usize, key: &str, values: &[impl fmt::Display + Copy]) {
        let (wanted, value) = (self.percent(chance), self.one_of(values));
        self.set(wanted, key, value);
    }

    fn grid(&mut self, key: &str, cells: &[String]) {
        let rows: Vec<String> = cells.chunks(self.width).map(|row| row.join(" ")).collect();
        self.set(true, key, format!("\"\"\"\n{}\n\"\"\"", rows.join("\n")));
    }

    fn level(mut self) -> String {
        let tap = self.rich(35);
        self.set(tap, "mode", "\"tap\"");
        let palette = self.palette(tap);
        let collapse = self.refill(&palette);
        self.specials();
        self.sometimes(25, "stuck", &["\"shuffle\"", "\"end\""]);
        self.sometimes(30, "moves", &[9, 1, 2, 3, 5, 14]);
        self.sometimes(20, "mistakes", &[5, 1, 2, 3]);
        if self.kind == Kind::Any {
            self.sometimes(20, "slide", &[false]);
            self.sometimes(if tap { 0 } else { 30 }, "swap_empty", &[true]);
            self.sometimes(if tap { 30 } else { 0 }, "min_group", &[3, 4, 6]);
        }
        self.board(&palette, tap, collapse);
        self.goal(&palette);
        self.text.push_str("[score]\n");
        self.sometimes(30, "gem", &[1, 0, 7, 1_000_000]);
        self.sometimes(30, "cascade", &[true]);
        self.sometimes(30, "curve", &["\"square\""]);
        self.sometimes(30, "win", &[1000]);
        self.sometimes(30, "move_left", &[50]);
        self.text
    }

    fn palette(&mut self, tap: bool) -> Vec<char> {
        // With few colours a large board cascades for hundreds of waves, which only a few cases can afford.
        let calm = tap || self.width * self.height <= 36 || self.percent(4);
        let count = self.one_of(if calm { &[4, 2, 3, 3, 3, 4, 5, 6, 8] } else { &[5, 4, 4, 5, 6, 6, 7, 8] });
        let mut letters = LETTERS.to_vec();
        let scattered = self.percent(30);
        let mut next = || letters.remove(if scattered { self.below(letters.len()) } else { 0 });
        let palette: Vec<char> = (0..count).map(|_| next()).collect();
        self.set(true, "colors", format!("{:?}", String::from_iter(&palette)));
        palette
    }

    /// Says whether columns collapse.
    fn refill(&mut self, palette: &[char]) -> bool {
        if self.rich(25) {
            let collapse = self.percent(40);
            self.set(true, "refill", "\"none\"");
            self.set(collapse, "collapse", true);
            return collapse;
        }
        if self.rich(30) {
            let letters = if self.percent(20) { &LETTERS } else { palette };
            let queue: String = (0..self.below(24)).map(|_| self.one_of(letters)).collect();
            let repeat = self.one_of(&[1, 0, 2, 5, 40, 1_000_000]);
            self.set(true, "refill", format!("{{ queue = {queue:?}, repeat = {repeat} }}"));
        }
        false
    }

    fn specials(&mut self) {
        if self.kind == Kind::Specials || self.rich(65) {
            let all = self.percent(50);
            let names: Vec<_> =
                ["rocket", "bomb", "prism"].into_iter().filter(|_| all || self.percent(60)).collect();
            self.set(true, "specials", format!("{names:?}"));
        }
    }

    fn board(&mut self, palette: &[char], tap: bool, collapse: bool) {
        let families: [(&[&str], bool); 6] = [
            (&["-", "|", "*", "@"], true),
            (&["."], true),
            (&["C"], true),
            (&["#"], !collapse),
            (&["X", "X2", "X3"], !collapse),
            (&["?!"], !collapse),
        ];
        let pieces: Vec<&[&str]> =
            families.into_iter().filter(|&(_, fits)| self.rich(40) && fits).map(|(names, _)| names).collect();
        let crowding = self.one_of(&[5, 12, 25, 25, 50, 90]);
        let written = self.one_of(&[0, 0, 0, 20, 100]);
        let letters = if self.percent(15) { &LETTERS } else { palette };

        let mut cells: Vec<String> = Vec::new();
        for _ in 0..self.width * self.height {
            let name = match self.percent(crowding) && !pieces.is_empty() {
                true => {
                    let choice = self.below(12 * pieces.len());
                    pieces[choice / 12][choice % pieces[choice / 12].len()]
                }
                false => "?",
            };
            // One byte says both whether the gem is written and which it is.
            let byte = self.below(256);
            let fitting: Vec<char> =
                letters.iter().copied().filter(|&gem| tap || !self.ends_line(&cells, gem)).collect();
            let is_written = byte * 100 / 256 + written >= 100 && !fitting.is_empty();
            cells.push(if is_written {
                name.replace('?', &fitting[byte % fitting.len()].to_string())
            } else {
                name.into()
            });
        }
        for column in 0..self.width {
            let floor = cells.iter_mut().skip(column).step_by(self.width).rfind(|cell| *cell != "#");
            floor.filter(|cell| *cell == "C").into_iter().for_each(|cell| *cell = ".".into());
        }
        self.grid("board", &cells);
        if self.rich(35) && !collapse {
            let mut layers =
                |cell: &String| if cell == "#" { 0 } else { self.one_of(&[0, 0, 0, 1, 1, 2, 3]) };
            let ice: Vec<String> = cells.iter().map(|cell| layers(cell).to_string()).collect();
            self.grid("ice", &ice);
        }
    }

    /// Whether `gem`, as the next cell, would be the third of a line.
    fn ends_line(&self, cells: &[String], gem: char) -> bool {
        let same = |back| cells.len().checked_sub(back).is_some_and(|at| cells[at].starts_with(gem));
        (cells.len() % self.width >= 2 && same(1) && same(2)) || (same(self.width) && same(2 * self.width))
    }

    fn goal(&mut self, palette: &[char]) {
        self.text.push_str("[goal]\n");
        let reach = self.reach;
        self.sometimes(40, "clear", &[reach, 0, reach / 2, 2 * reach]);
        self.sometimes(25, "score", &[10 * reach, 0, reach, 30 * reach]);
        let first = self.below(palette.len());
        let gems = palette.iter().cycle().skip(first).take(1 + self.below(2));
        let parts: Vec<String> = gems.map(|gem| format!("{gem} = {}", self.below(reach / 3))).collect();
        self.sometimes(30, "collect", &[&format!("{{ {} }}", parts.join(", "))]);
        let things = ["ice", "crates", "chains", "coins", "gems"];
        let remove: Vec<&str> = things.into_iter().filter(|_| self.percent(30)).collect();
        self.sometimes(if remove.is_empty() { 0 } else { 30 }, "remove", &[&format!("{remove:?}")]);
    }
}
