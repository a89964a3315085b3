//! A key, and the place in a setup that holds its value.

use std::ops::RangeInclusive;

use crate::{
    Blast, Cell, Countable, Counts, Curve, Gem, Heading, HitBy, Match, Mode, Name, Palette, Refill, Removal,
    Role, Spawn, Specials, Stuck, Token, Wall,
};

pub(crate) type Limits = RangeInclusive<u64>;

pub(crate) struct Key<'a> {
    /// Its table, if it has one, and its name: `moves`, `goal.clear`.
    pub(crate) path: &'static str,
    pub(crate) slot: Slot<'a>,
    #[cfg(all(feature = "schema", feature = "toml"))]
    pub(crate) about: &'static str,
}

// Inlined, so that a build without the schema holds none of the descriptions.
#[inline(always)]
pub(super) fn key<'a>(path: &'static str, slot: Slot<'a>, _about: &'static str) -> Key<'a> {
    Key {
        path,
        slot,
        #[cfg(all(feature = "schema", feature = "toml"))]
        about: _about,
    }
}

/// The fields that a key sets. The variant says how the value is read, written and described.
#[derive(PartialEq)]
pub(crate) enum Slot<'a> {
    // These say how the rest of the file is read.
    Format,
    Include,
    Legend,

    /// A table of further keys.
    Table,
    Kinds(Role),
    Notes,
    Refill(&'a mut Refill, &'a mut bool),
    Spawn(&'a mut Vec<Spawn>),

    Size(usize, usize),
    Board(usize, &'a mut Vec<Cell>),
    Ice(&'a mut Vec<u8>),
    Covers(&'a mut Vec<Option<Token>>),
    Gravity(&'a mut Vec<Heading>),

    Name(&'a mut String),
    Text(&'a mut Option<String>),
    Flag(&'a mut bool),
    Number(Number<'a>, Limits),
    Word(Word<'a>),

    Colors(&'a mut Palette),
    Gems(&'a mut Vec<Gem>),
    Weights(&'a mut [u8; 8]),
    Specials(&'a mut Specials),
    Makes(&'a mut Vec<(Match, Name)>),
    Collect(&'a mut Vec<(Gem, u32)>, &'a mut Vec<(Name, u32)>),
    Remove(&'a mut Vec<Removal>, &'a mut Vec<Name>),
    Stars(&'a mut Option<[u64; 3]>),

    Cells(&'a mut Option<Vec<usize>>),
    Portals(&'a mut Vec<(usize, usize)>),
    Walls(&'a mut Vec<Wall>),
    Belts(&'a mut Vec<Vec<usize>>),

    /// A piece's layers, and whether they are endless.
    Layers(&'a mut u8, &'a mut bool),
    Extent(&'a mut (u8, u8)),
    Blast(&'a mut Option<Blast>),
    HitBy(&'a mut Option<HitBy>),
    OpenedBy(&'a mut Option<Countable>),
    Token(&'a mut Cell),
    /// Tokens to choose from, and the kind that `true` stands for, if it may be written.
    Tokens(&'a mut Vec<Cell>, Option<Name>),
}

/// A whole number, of any width, which may be optional.
#[derive(PartialEq)]
pub(crate) enum Number<'a> {
    U8(&'a mut u8),
    U32(&'a mut u32),
    U64(&'a mut u64),
    MaybeU8(&'a mut Option<u8>),
    MaybeU32(&'a mut Option<u32>),
    MaybeU64(&'a mut Option<u64>),
}

impl Number<'_> {
    pub(crate) fn get(&self) -> Option<u64> {
        match self {
            Number::U8(field) => Some((**field).into()),
            Number::U32(field) => Some((**field).into()),
            Number::U64(field) => Some(**field),
            Number::MaybeU8(field) => field.map(u64::from),
            Number::MaybeU32(field) => field.map(u64::from),
            Number::MaybeU64(field) => **field,
        }
    }

    /// The number must be within its key's limits.
    #[cfg(feature = "toml")]
    pub(crate) fn set(self, number: u64) {
        match self {
            Number::U8(field) => *field = number as u8,
            Number::U32(field) => *field = number as u32,
            Number::U64(field) => *field = number,
            Number::MaybeU8(field) => *field = Some(number as u8),
            Number::MaybeU32(field) => *field = Some(number as u32),
            Number::MaybeU64(field) => *field = Some(number),
        }
    }
}

/// One of two words.
#[derive(PartialEq)]
pub(crate) enum Word<'a> {
    Mode(&'a mut Mode),
    Stuck(&'a mut Option<Stuck>),
    Curve(&'a mut Curve),
    Counts(&'a mut Counts),
    /// Whether random gems follow a queue.
    Then(&'a mut bool),
}

#[cfg(feature = "toml")]
impl Word<'_> {
    /// The words, and whether the second holds.
    pub(crate) fn get(&self) -> ([&'static str; 2], Option<bool>) {
        match self {
            Word::Mode(field) => (["swap", "tap"], Some(**field == Mode::Tap)),
            Word::Stuck(field) => (["shuffle", "end"], field.map(|stuck| stuck == Stuck::End)),
            Word::Curve(field) => (["linear", "square"], Some(**field == Curve::Square)),
            Word::Counts(field) => (["layers", "pieces"], Some(**field == Counts::Pieces)),
            Word::Then(field) => (["none", "random"], Some(**field)),
        }
    }

    pub(crate) fn set(self, index: usize) {
        match self {
            Word::Mode(field) => *field = [Mode::Swap, Mode::Tap][index],
            Word::Stuck(field) => *field = Some([Stuck::Shuffle, Stuck::End][index]),
            Word::Curve(field) => *field = [Curve::Linear, Curve::Square][index],
            Word::Counts(field) => *field = [Counts::Layers, Counts::Pieces][index],
            Word::Then(field) => *field = index == 1,
        }
    }
}

#[cfg(feature = "toml")]
impl Slot<'_> {
    /// Whether it is one value of a setup, other than the board.
    pub(crate) fn is_setting(&self) -> bool {
        use Slot::{Board, Format, Include, Kinds, Legend, Notes, Size, Table};
        !matches!(self, Format | Include | Legend | Table | Kinds(_) | Notes | Size(..) | Board(..))
    }

    /// Whether its default is one choice among others, and not just an empty list or grid.
    pub(crate) fn is_choice(&self) -> bool {
        use Slot::{Colors, Flag, Number, Refill, Specials, Word};
        matches!(self, Flag(_) | Number(..) | Word(_) | Colors(_) | Specials(_) | Refill(..))
    }

    /// Whether its table cannot do without it.
    pub(crate) fn is_required(&self) -> bool {
        matches!(self, Slot::Gems(_) | Slot::Token(_))
    }
}
