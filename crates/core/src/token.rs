//! One piece or cover of a level's own kind.

use std::fmt;

use crate::{Gem, Name};

/// A kind's name, followed where they apply by a direction, a count and a colour: `egg`, `vase2`, `striped|:S`.
///
/// In a level, a part that is left out takes its default or is dealt. In a game, tokens are complete.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Token {
    /// Its kind.
    pub name: Name,
    /// Which way a `"line"` special fires.
    pub direction: Option<Direction>,
    /// Its layers, or the moves left on its fuse.
    pub count: Option<u8>,
    /// Its colour.
    pub color: Option<Gem>,
}

/// Which way a `"line"` special fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// `-`: along its row.
    Row,
    /// `|`: along its column.
    Column,
}

impl Token {
    /// The largest count.
    pub const MAX_COUNT: u8 = 99;

    /// The bare name.
    pub const fn new(name: Name) -> Token {
        Token { name, direction: None, count: None, color: None }
    }

    /// The token with this spelling, in either letter case. Whether a level has such a kind is not checked.
    pub fn from_text(text: &str) -> Option<Token> {
        let (text, color) = match text.split_once(':') {
            Some((text, letter)) => (text, Some(Gem::from_letter(letter.parse().ok()?)?)),
            None => (text, None),
        };
        let (text, digits) = text.split_at(text.trim_end_matches(|sign: char| sign.is_ascii_digit()).len());
        let count = match digits.len() {
            0 => None,
            1 | 2 => digits.parse().ok(),
            _ => return None,
        };
        let (name, direction) = match (text.strip_suffix('-'), text.strip_suffix('|')) {
            (Some(name), _) => (name, Some(Direction::Row)),
            (_, Some(name)) => (name, Some(Direction::Column)),
            _ => (text, None),
        };
        Some(Token { name: Name::new(&name.to_ascii_lowercase())?, direction, count, color })
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.name.to_string();
        text.extend(self.direction.map(|direction| if direction == Direction::Row { '-' } else { '|' }));
        text.extend(self.count.map(|count| count.to_string()));
        text.extend(self.color.map(|gem| format!(":{gem}")));
        f.pad(&text)
    }
}
