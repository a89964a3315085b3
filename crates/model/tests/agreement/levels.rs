//! Random level files.

use std::fmt;

use proptest::collection::vec;
use proptest::prelude::*;

use crate::kinds::Kinds;
use crate::writer::{Scope, Writer};

const LETTERS: [char; 8] = ['R', 'S', 'E', 'T', 'A', 'P', 'O', 'D'];
const SETTINGS_BYTES: usize = 100;
const KINDS_AND_FLOW_BYTES: usize = 500;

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
    scope: Scope,
    sizes: impl Strategy<Value = (usize, usize)>,
    reach: usize,
) -> impl Strategy<Value = Case> {
    let tapes = sizes.prop_flat_map(move |(width, height)| {
        let more = if scope == Scope::Full { KINDS_AND_FLOW_BYTES + 6 * width * height } else { 0 };
        (Just((width, height)), vec(any::<u8>(), SETTINGS_BYTES + 4 * width * height + more))
    });
    (tapes, 0..1_u64 << 53).prop_map(move |(((width, height), bytes), seed)| {
        let writer = Writer { tape: bytes.into_iter(), text: String::new(), scope, width, height, reach };
        Case { text: writer.level(), seed }
    })
}

impl Writer {
    fn level(mut self) -> String {
        let tap = self.rich(35);
        self.set(tap, "mode", "\"tap\"");
        let palette = self.palette(tap);
        let collapse = self.refill(&palette);
        let kinds = self.kinds(&palette, collapse);
        self.specials(&kinds, tap);
        self.sometimes(25, "stuck", &["\"shuffle\"", "\"end\""]);
        self.sometimes(30, "moves", &[9, 1, 2, 3, 5, 14]);
        self.sometimes(20, "mistakes", &[5, 1, 2, 3]);
        if self.scope >= Scope::Base {
            self.sometimes(20, "slide", &[false]);
            self.sometimes(if tap { 0 } else { 30 }, "swap_empty", &[true]);
            self.sometimes(if tap { 30 } else { 0 }, "min_group", &[3, 4, 6, 1]);
        }
        if self.scope == Scope::Full {
            self.sometimes(15, "swap_any", &[true]);
            self.sometimes(8, "swap_upright", &[false]);
            self.weights(&palette);
        }
        let cells = self.board(&kinds, &palette, tap, collapse);
        self.covers(&kinds, &cells);
        let entries = if collapse { vec![] } else { self.flow(&kinds, &cells) };
        self.spawn(&kinds, &entries);
        self.goal(&kinds, &palette);
        self.text.push_str("[score]\n");
        self.sometimes(30, "gem", &[1, 0, 7, 1_000_000]);
        self.sometimes(30, "cascade", &[true]);
        self.sometimes(30, "curve", &["\"square\""]);
        self.sometimes(30, "win", &[1000]);
        self.sometimes(30, "move_left", &[50]);
        if self.scope == Scope::Full {
            // Most starts that are not at rest get `settle`. The others must be refused.
            let chance = if gemfall_model::Level::read(&self.text).breaks_a_rule() { 90 } else { 10 };
            if self.percent(chance) {
                self.text.insert_str(0, "settle = true\n");
            }
        }
        self.text
    }

    fn weights(&mut self, palette: &[char]) {
        // Three colours at least keep a weight, or nearly every cascade would be endless.
        let weight =
            |(place, gem)| format!("{gem} = {}", self.one_of(&[0, 1, 2, 3][usize::from(place < 3)..]));
        let weights: Vec<String> = palette.iter().enumerate().map(weight).collect();
        self.sometimes(15, "weights", &[&format!("{{ {} }}", weights.join(", "))]);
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
            let then = if self.full(60) { ", then = \"random\"" } else { "" };
            self.set(true, "refill", format!("{{ queue = {queue:?}, repeat = {repeat}{then} }}"));
        }
        false
    }

    fn specials(&mut self, kinds: &Kinds, tap: bool) {
        if self.full(55) {
            let keys: &[&str] =
                if tap { &["4", "2", "3", "5", "7", "1"] } else { &["four", "square", "cross", "five"] };
            for key in self.some_of(keys, 4) {
                let special = self.one_of(&kinds.specials());
                self.set(true, &format!("makes.{key}"), format!("{special:?}"));
            }
        } else if self.scope == Scope::Specials || self.rich(65) {
            let all = self.percent(50);
            let names: Vec<_> =
                ["rocket", "bomb", "prism"].into_iter().filter(|_| all || self.percent(60)).collect();
            self.set(true, "specials", format!("{names:?}"));
        }
    }

    fn board(&mut self, kinds: &Kinds, palette: &[char], tap: bool, collapse: bool) -> Vec<String> {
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
        self.scatter(kinds, &mut cells);
        for column in 0..self.width {
            let floor = cells.iter_mut().skip(column).step_by(self.width).rfind(|cell| *cell != "#");
            floor.filter(|cell| kinds.leaves(cell)).into_iter().for_each(|cell| *cell = ".".into());
        }
        self.grid("board", &cells);
        if self.rich(35) && !collapse {
            let mut layers =
                |cell: &String| if cell == "#" { 0 } else { self.one_of(&[0, 0, 0, 1, 1, 2, 3]) };
            let ice: Vec<String> = cells.iter().map(|cell| layers(cell).to_string()).collect();
            self.grid("ice", &ice);
        }
        cells
    }

    /// Whether `gem`, as the next cell, would be the third of a line.
    fn ends_line(&self, cells: &[String], gem: char) -> bool {
        let same = |back| cells.len().checked_sub(back).is_some_and(|at| cells[at].starts_with(gem));
        (cells.len() % self.width >= 2 && same(1) && same(2)) || (same(self.width) && same(2 * self.width))
    }

    fn goal(&mut self, kinds: &Kinds, palette: &[char]) {
        self.text.push_str("[goal]\n");
        let reach = self.reach;
        self.sometimes(40, "clear", &[reach, 0, reach / 2, 2 * reach]);
        self.sometimes(25, "score", &[10 * reach, 0, reach, 30 * reach]);
        let first = self.below(palette.len());
        let gems = palette.iter().cycle().skip(first).take(1 + self.below(2));
        let mut parts: Vec<String> = gems.map(|gem| format!("{gem} = {}", self.below(reach / 3))).collect();
        let own_goals = self.full(70);
        if own_goals {
            parts.truncate(self.below(3));
            for name in self.some_of(&kinds.collectable(true), 4) {
                parts.push(format!("{name} = {}", 1 + self.below(reach / 4)));
            }
        }
        self.sometimes(if own_goals { 80 } else { 30 }, "collect", &[&format!("{{ {} }}", parts.join(", "))]);
        let things = ["ice", "crates", "chains", "coins", "gems"];
        let mut remove: Vec<&str> = things.into_iter().filter(|_| self.percent(30)).collect();
        if self.full(70) {
            remove.truncate(1);
            remove.extend(self.some_of(&kinds.removable(), 2));
        }
        self.sometimes(if remove.is_empty() { 0 } else { 30 }, "remove", &[&format!("{remove:?}")]);
    }
}
