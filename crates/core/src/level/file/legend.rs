//! The names of cells in one file: its writer's own signs, laid over ours and over the level's kinds.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use crate::level::check::kinds::gem_by_name;
use crate::{Cell, Gem, Token};

/// Keyboards put this after some emoji, such as ❤️, which are still one character to their writer.
const EMOJI_STYLE: char = '\u{fe0f}';

#[derive(Clone, Default)]
pub(super) struct Legend {
    pub(super) signs: BTreeMap<char, Cell>,
    /// The names of the kinds that the level can use.
    pub(super) kinds: Rc<BTreeSet<String>>,
    /// Whether there may be more, whose definitions could not be read.
    pub(super) is_open: bool,
}

impl Legend {
    /// The legend's cell for `sign`. Letter case counts only where it tells two meanings apart.
    pub(super) fn get(&self, sign: char) -> Option<Cell> {
        let lower = ours(sign).is_none().then_some(sign.to_ascii_lowercase());
        [Some(sign), Some(sign.to_ascii_uppercase()), lower]
            .iter()
            .find_map(|sign| self.signs.get(&(*sign)?).copied())
    }

    /// The cell called `name`.
    pub(super) fn cell(&self, name: &str) -> Option<Cell> {
        let mut signs = name.chars();
        match (self.get(signs.next()?), signs.as_str().trim_start_matches(EMOJI_STYLE)) {
            (Some(cell), "") => Some(cell),
            (Some(Cell::Gem(gem)), "!") => Some(Cell::Chained(gem)),
            (Some(Cell::Undealt), "!") => Some(Cell::UndealtChained),
            (Some(_), "!") => None,
            _ => Cell::from_name(name).or_else(|| {
                let is_known = |token: &Token| self.is_open || self.kinds.contains(token.name.as_str());
                self.token(name).filter(is_known).map(Cell::Token)
            }),
        }
    }

    /// The token spelt `name`, whether or not the level has its kind.
    pub(super) fn token(&self, name: &str) -> Option<Token> {
        let Some((name, color)) = name.split_once(':') else { return Token::from_text(name) };
        let gem = Some(color).filter(|color| !color.contains(':')).and_then(|color| self.gem(color))?;
        Some(Token { color: Some(gem), ..Token::from_text(name)? })
    }

    /// Whether a whole row without separators is one token, though it might spell gems.
    pub(super) fn is_token(&self, row: &str) -> bool {
        self.token(row).is_some_and(|token| {
            self.kinds.contains(token.name.as_str()) && row.starts_with(token.name.as_str())
        })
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
        let signs = || self.signs.iter().filter(|&(_, &named)| is_akin(named)).map(|(sign, _)| sign);
        if let (Cell::Token(token), None) = (cell, signs().next()) {
            let Some(gem) = token.color else { return Some(token.to_string()) };
            return Some(format!("{}:{}", Token { color: None, ..token }, self.name(Cell::Gem(gem), false)?));
        }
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

pub(super) fn is_separator(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, ',' | ';')
}
