//! What a cell holds, and its name in a level file.

use std::fmt;

use crate::{Gem, Token};

/// A colourless piece that hits other cells when it fires.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Special {
    /// `-`: hits its row.
    RowRocket,
    /// `|`: hits its column.
    ColumnRocket,
    /// `*`: hits every cell within two steps.
    Bomb,
    /// `@`: hits every gem of one colour.
    Prism,
}

impl Special {
    /// Every special.
    pub const ALL: &[Special] = &[Special::RowRocket, Special::ColumnRocket, Special::Bomb, Special::Prism];

    /// The sign that stands for the special on a board.
    pub const fn sign(self) -> char {
        b"-|*@"[self as usize] as char
    }
}

impl fmt::Display for Special {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sign().fmt(f)
    }
}

/// The content of one cell. It displays as in a level file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// `#`: no cell at all. Pieces fall through it.
    Hole,
    /// `.`
    Empty,
    /// `R`, `S`, …
    Gem(Gem),
    /// `R!`, `S!`, …: a gem that matches but cannot move.
    Chained(Gem),
    /// `-`, `|`, `*` or `@`
    Special(Special),
    /// `C`: to be brought to the floor.
    Coin,
    /// `X`, `X2` or `X3`: a crate with so many layers.
    Crate(u8),
    /// `?`: a gem to be dealt. It occurs in a level, never in a game.
    Undealt,
    /// `?!`: a chained gem to be dealt.
    UndealtChained,
    /// `egg`, `vase2`, `striped|:S`: a piece of a level's own kind.
    Token(Token),
}

impl Cell {
    /// The colour of a gem, chained or not, or of a coloured piece.
    pub const fn gem(self) -> Option<Gem> {
        match self {
            Cell::Gem(gem) | Cell::Chained(gem) => Some(gem),
            Cell::Token(token) => token.color,
            _ => None,
        }
    }

    /// Whether the cell holds a base piece that can be swapped and can fall. For any piece, ask the
    /// [`Catalogue`](crate::Catalogue).
    pub const fn is_loose(self) -> bool {
        matches!(self, Cell::Gem(_) | Cell::Special(_) | Cell::Coin | Cell::Undealt)
    }

    /// Whether the cell holds a crate or a chained gem.
    pub const fn is_fixed(self) -> bool {
        matches!(self, Cell::Chained(_) | Cell::Crate(_) | Cell::UndealtChained)
    }

    /// The base cell or the [`Token`] that displays as this text.
    pub fn from_text(text: &str) -> Option<Cell> {
        Cell::from_name(text).or_else(|| Token::from_text(text).map(Cell::Token))
    }

    /// The base cell with this name, such as `"R!"` or `"x2"`, in either letter case.
    pub fn from_name(name: &str) -> Option<Cell> {
        let mut signs = name.chars().map(|sign| sign.to_ascii_uppercase());
        match (signs.next()?, signs.next(), signs.next()) {
            (_, _, Some(_)) => None,
            ('#', None, _) => Some(Cell::Hole),
            ('.', None, _) => Some(Cell::Empty),
            ('C', None, _) => Some(Cell::Coin),
            ('X', None, _) => Some(Cell::Crate(1)),
            ('X', Some(layers @ '1'..='3'), _) => Some(Cell::Crate(layers as u8 - b'0')),
            ('?', None, _) => Some(Cell::Undealt),
            ('?', Some('!'), _) => Some(Cell::UndealtChained),
            (letter, Some('!'), _) => Gem::from_letter(letter).map(Cell::Chained),
            (sign, None, _) => {
                let special = Special::ALL.iter().copied().find(|special| special.sign() == sign);
                special.map(Cell::Special).or(Gem::from_letter(sign).map(Cell::Gem))
            }
            _ => None,
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Cell::Hole => f.pad("#"),
            Cell::Empty => f.pad("."),
            Cell::Gem(gem) => gem.fmt(f),
            Cell::Chained(gem) => f.pad(&format!("{gem}!")),
            Cell::Special(special) => special.fmt(f),
            Cell::Coin => f.pad("C"),
            Cell::Crate(1) => f.pad("X"),
            Cell::Crate(layers) => f.pad(&format!("X{layers}")),
            Cell::Undealt => f.pad("?"),
            Cell::UndealtChained => f.pad("?!"),
            Cell::Token(token) => token.fmt(f),
        }
    }
}
