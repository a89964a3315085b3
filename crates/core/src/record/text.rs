//! A record, and how it is written.

use std::fmt;
use std::str::FromStr;

use crate::{Booster, DealError, MAX_EXACT, Move, ParseMoveError, Refusal};

const VERSION: u32 = 1;
const NAME: &str = "gemfall";
const MISTAKE: &str = "x";
const IDENTITY_DIGITS: usize = 16;

/// All that decides a game, as one line: `gemfall1/SEED/MOVES/LEVEL`. Every later release reads it.
///
/// The moves and boosters are separated by commas, and a mistake has an `x` before it. `LEVEL` stands for the
/// level's rules, without its name, notes, labels, looks, stars and own seed. It comes last, so that a record
/// that was cut short is always noticed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(super) level: u64,
    pub(super) seed: u64,
    pub(super) attempts: Vec<Attempt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Attempt {
    pub(super) tried: Move,
    pub(super) is_mistake: bool,
}

/// Why a record cannot be made, read or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The text does not start as a record does.
    #[error("that is no record; one starts with {NAME}{VERSION}/")]
    NoRecord,
    /// A later release made it.
    #[error("the record has version {0}, and needs a newer Gemfall")]
    Newer(u32),
    /// A part is missing or cannot be read.
    #[error("the record is damaged or cut short: its {0} cannot be read")]
    Damaged(&'static str),
    /// Some text in it is no move.
    #[error("the record is damaged: {0}")]
    Move(#[from] ParseMoveError),
    /// It is past [`Record::MAX_MOVES`] or [`Record::MAX_BYTES`].
    #[error("the record is too long; one holds at most 100,000 moves, boosters and mistakes")]
    TooLong,
    /// The level's rules are not those that it was played by.
    #[error("the record is of another level, or the level's rules have changed")]
    OtherLevel,
    /// The level cannot be dealt with its seed.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// A move that it says was played is refused.
    #[error("entry {number} of the record, {tried}, is refused: {refusal}")]
    #[non_exhaustive]
    Refused {
        /// Its place in the record, from 1.
        number: usize,
        /// The move.
        tried: Move,
        /// Why.
        refusal: Refusal,
    },
    /// A move that it says was a mistake is none.
    #[error("entry {number} of the record, {tried}, is marked as a mistake, and is none")]
    #[non_exhaustive]
    NoMistake {
        /// Its place in the record, from 1.
        number: usize,
        /// The move.
        tried: Move,
    },
}

impl Record {
    /// The most moves, boosters and mistakes that a record holds.
    pub const MAX_MOVES: usize = 100_000;
    /// No record is longer.
    pub const MAX_BYTES: usize = 40 * Record::MAX_MOVES;

    pub(super) fn new(level: u64, seed: u64, attempts: Vec<Attempt>) -> Result<Record, RecordError> {
        if seed > MAX_EXACT {
            return Err(RecordError::Damaged("seed"));
        }
        if attempts.len() > Record::MAX_MOVES {
            return Err(RecordError::TooLong);
        }
        Ok(Record { level, seed, attempts })
    }

    /// The seed that the game was dealt with.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Every move, booster and mistake, in order.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.attempts.iter().map(|attempt| attempt.tried)
    }

    /// The boosters among them.
    pub fn boosters(&self) -> impl Iterator<Item = Booster> {
        self.moves().filter_map(|tried| if let Move::Boost(booster) = tried { Some(booster) } else { None })
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{NAME}{VERSION}/{}/", self.seed)?;
        for (place, Attempt { tried, is_mistake }) in self.attempts.iter().enumerate() {
            write!(
                f,
                "{}{}{tried}",
                if place > 0 { "," } else { "" },
                if *is_mistake { MISTAKE } else { "" }
            )?;
        }
        write!(f, "/{:0IDENTITY_DIGITS$x}", self.level)
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Record, RecordError> {
        if text.len() > Record::MAX_BYTES {
            return Err(RecordError::TooLong);
        }
        let mut parts = text.trim_start_matches('\u{feff}').trim().splitn(4, '/');
        match parts.next().and_then(|first| first.strip_prefix(NAME)?.parse().ok()) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(RecordError::Newer(version)),
            _ => return Err(RecordError::NoRecord),
        }
        let seed = parts.next().and_then(|seed| seed.parse().ok()).ok_or(RecordError::Damaged("seed"))?;
        let moves = parts.next().unwrap_or_default();
        let level = parts.next().filter(|digits| digits.len() == IDENTITY_DIGITS);
        let level = level.and_then(|digits| u64::from_str_radix(digits, 16).ok());
        let level = level.ok_or(RecordError::Damaged("end"))?;
        let attempts = moves.split_terminator(',').take(Record::MAX_MOVES + 1).map(|word| {
            let mistaken = word.strip_prefix(MISTAKE);
            Ok(Attempt { tried: mistaken.unwrap_or(word).parse()?, is_mistake: mistaken.is_some() })
        });
        Record::new(level, seed, attempts.collect::<Result<_, ParseMoveError>>()?)
    }
}
