//! A writer's own names for cells, laid over ours.

use std::collections::BTreeMap;

use crate::{Cell, Gem};

/// Keyboards put this after some emoji, such as ❤️, which are still one character to their writer.
const EMOJI_STYLE: char = '\u{fe0f}';

#[derive(Clone, Default)]
pub(super) struct Legend(BTreeMap<char, Cell>);

impl Legend {
    pub(super) fn insert(&mut self, sign: char, cell: Cell) {
        self.0.insert(sign, cell);
    }

    /// The legend's cell for `sign`. Letter case counts only where it tells two meanings apart.
    pub(super) fn get(&self, sign: char) -> Option<Cell> {
        let lower = ours(sign).is_none().then_some(sign.to_ascii_lowercase());
        [Some(sign), Some(sign.to_ascii_uppercase()), lower]
            .iter()
            .find_map(|sign| self.0.get(&(*sign)?).copied())
    }

    /// The cell called `name`.
    pub(super) fn cell(&self, name: &str) -> Option<Cell> {
        let mut signs = name.chars();
        match (self.get(signs.next()?), signs.as_str().trim_start_matches(EMOJI_STYLE)) {
            (Some(cell), "") => Some(cell),
            (Some(Cell::Gem(gem)), "!") => Some(Cell::Chained(gem)),
            (Some(Cell::Undealt), "!") => Some(Cell::UndealtChained),
            (Some(_), "!") => None,
            _ => Cell::from_name(name),
        }
    }

    /// The gem with this letter or name.
    pub(super) fn gem(&self, name: &str) -> Option<Gem> {
        match self.cell(name) {
            Some(Cell::Gem(gem)) => Some(gem),
            _ => gem_by_name(name),
        }
    }

    /// The length of the first name in a row that has no separators.
    pub(super) fn first_name(&self, row: &str) -> usize {
        let mut signs = row.chars();
        let Some(first) = signs.next() else { return 0 };
        let rest = signs.as_str().trim_start_matches(EMOJI_STYLE);
        let belongs = |&next: &char| {
            let is_layers = matches!(first, 'X' | 'x') && self.get(first).is_none() && next.is_ascii_digit();
            (next == '!' || is_layers) && self.get(next).is_none()
        };
        row.len() - rest.len() + rest.chars().next().filter(belongs).map_or(0, char::len_utf8)
    }

    /// What to call `cell`: the legend's name, else ours unless the legend has taken it.
    /// With `unseparated`, only a name that also reads without separators round it.
    pub(super) fn name(&self, cell: Cell, unseparated: bool) -> Option<String> {
        let is_akin =
            |named: Cell| named == cell || cell.is_fixed() && named.is_loose() && named.gem() == cell.gem();
        let signs = || self.0.iter().filter(|&(_, &named)| is_akin(named)).map(|(sign, _)| sign);
        let names = signs().map(char::to_string).chain(signs().map(|sign| format!("{sign}!")));
        let crate_of_one = (cell == Cell::Crate(1)).then(|| "X1".to_owned());
        names.chain([cell.to_string()]).chain(crate_of_one).find(|name| {
            self.cell(name) == Some(cell) && (!unseparated || self.first_name(name) == name.len())
        })
    }

    /// A character that means nothing yet.
    pub(super) fn free_sign(&self) -> Option<char> {
        let is_free = |&sign: &char| sign.is_alphabetic() && ours(sign).or(self.get(sign)).is_none();
        ('B'..=char::MAX).find(is_free)
    }
}

/// The character that `key` of a legend gives a meaning, if it can have one.
pub(super) fn sign(key: &str) -> Option<char> {
    key.trim_end_matches(EMOJI_STYLE).parse().ok().filter(|&sign| !is_separator(sign))
}

fn ours(sign: char) -> Option<Cell> {
    Cell::from_name(sign.encode_utf8(&mut [0; 4]))
}

/// The gem called `name`, in the singular or the plural.
pub(super) fn gem_by_name(name: &str) -> Option<Gem> {
    let plurals = ["rubies", "sapphires", "emeralds", "topazes", "amethysts", "pearls", "onyxes", "diamonds"];
    let is_it =
        |gem: &Gem| [gem.name(), plurals[gem.index()]].iter().any(|ours| ours.eq_ignore_ascii_case(name));
    Gem::ALL.into_iter().find(is_it)
}

pub(super) fn is_separator(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, ',' | ';')
}
