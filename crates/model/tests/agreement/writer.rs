//! Writes a level file off a tape of random bytes, where 0 is always the simplest choice, so that shrinking
//! the tape simplifies the level.

use std::fmt::{self, Write};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(crate) enum Scope {
    /// A full board of gems, swaps and random refills: the engine's fastest path.
    Plain,
    /// The same, but matches make specials.
    Specials,
    /// All of the base rules.
    Base,
    /// Also a level's own kinds, flow and spawn rules.
    Full,
}

pub(crate) struct Writer {
    pub(crate) tape: std::vec::IntoIter<u8>,
    pub(crate) text: String,
    pub(crate) scope: Scope,
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) reach: usize,
}

impl Writer {
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        usize::from(self.tape.next().unwrap_or(0)) * limit / 256
    }

    pub(crate) fn percent(&mut self, chance: usize) -> bool {
        self.below(100) + chance >= 100
    }

    /// A chance that only levels with all of the base rules take.
    pub(crate) fn rich(&mut self, chance: usize) -> bool {
        self.percent(chance) && self.scope >= Scope::Base
    }

    /// A chance that only levels with the full rules take. Others use no tape for it.
    pub(crate) fn full(&mut self, chance: usize) -> bool {
        self.scope == Scope::Full && self.percent(chance)
    }

    /// Up to `most` different items.
    pub(crate) fn some_of<T: Clone>(&mut self, choices: &[T], most: usize) -> Vec<T> {
        let mut left = choices.to_vec();
        let count = (1 + self.below(most)).min(left.len());
        (0..count).map(|_| left.remove(self.below(left.len()))).collect()
    }

    pub(crate) fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    pub(crate) fn set(&mut self, wanted: bool, key: &str, value: impl fmt::Display) {
        if wanted {
            writeln!(self.text, "{key} = {value}").unwrap();
        }
    }

    pub(crate) fn sometimes(&mut self, chance: usize, key: &str, values: &[impl fmt::Display + Copy]) {
        let (wanted, value) = (self.percent(chance), self.one_of(values));
        self.set(wanted, key, value);
    }

    pub(crate) fn grid(&mut self, key: &str, cells: &[String]) {
        let rows: Vec<String> = cells.chunks(self.width).map(|row| row.join(" ")).collect();
        self.set(true, key, format!("\"\"\"\n{}\n\"\"\"", rows.join("\n")));
    }
}
