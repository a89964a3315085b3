//! A kind of piece, special or cover, as a set of traits.

use std::fmt;

use crate::{Blast, Cell, Gem, Name, Palette};

/// What a piece, a special or a cover is. The fields have the names and meanings of a level file's keys, and
/// those that its role has no key for stay as [`Kind::new`] sets them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Kind {
    /// What tokens and goals call it.
    pub name: Name,
    /// The table that defines it.
    pub role: Role,
    /// What to call it on screen.
    pub label: Option<String>,
    /// The picture to draw it with.
    pub look: Option<String>,
    /// The hits that it takes, unless its token says otherwise.
    pub layers: u8,
    /// Whether it loses layers without ever running out.
    pub endless: bool,
    /// The moves that there are to remove it, unless its token says otherwise.
    pub fuse: Option<u8>,
    /// What `collect` counts of it.
    pub counts: Counts,
    /// Whether it falls and can be swapped.
    pub loose: bool,
    /// Whether it has a colour, and matches as a gem of that colour.
    pub colored: bool,
    /// What strikes it. With `None` that follows from its other traits: see [`Kind::hits`].
    pub hit_by: Option<HitBy>,
    /// Whether it leaves when it rests on an exit.
    pub exits: bool,
    /// Whether it stops rockets.
    pub stops: bool,
    /// Its columns and rows.
    pub size: (u8, u8),
    /// What it hits when it fires.
    pub blast: Option<Blast>,
    /// The seekers that it launches when it fires.
    pub seeks: u8,
    /// Whether a special that fires singly fires once more in the next wave.
    pub again: bool,
    /// What may take its place when a hit takes its last layer.
    pub becomes: Vec<Cell>,
    /// What it may lay on the gems beside it. A file's `true` is its own token.
    pub spreads: Vec<Cell>,
    /// The calm moves after which it spreads.
    pub every: u32,
    /// The gems that it spreads to at once.
    pub count: u32,
    /// Whether the colour under a cover shows.
    pub matches: bool,
    /// What takes a layer from a cover each time that it is counted.
    pub opened_by: Option<Countable>,
}

/// Where a kind stands on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Role {
    /// In a cell.
    Piece,
    /// In a cell, and fired by a swap or a tap.
    Special,
    /// Over a cell.
    Cover,
    /// Under a cell, as ice is. A level cannot define one.
    Ground,
    /// Between two cells, as a wall is. A level cannot define one.
    Edge,
}

/// What `collect` counts of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Counts {
    /// Each layer taken.
    Layers,
    /// Only the last.
    Pieces,
}

/// The hits that strike a kind, apart from being matched itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct HitBy {
    /// The colours whose matches strike it from beside.
    pub beside: Palette,
    /// Whether a blast strikes it.
    pub blast: bool,
}

impl HitBy {
    /// `[]`
    pub const NOTHING: HitBy = HitBy { beside: Palette::NONE, blast: false };
    /// `["blast"]`
    pub const BLAST: HitBy = HitBy { beside: Palette::NONE, blast: true };
    /// `["match", "blast"]`
    pub const ANYTHING: HitBy = HitBy { beside: Palette::ALL, blast: true };
}

/// Something that `collect` and `opened_by` can name. It displays as a gem's letter or a kind's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Countable {
    /// Cleared gems of a colour.
    Gem(Gem),
    /// A kind, base or the level's own.
    Kind(Name),
}

impl fmt::Display for Countable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Countable::Gem(gem) => gem.fmt(f),
            Countable::Kind(name) => name.fmt(f),
        }
    }
}

impl Kind {
    /// The most kinds that a level may define.
    pub const MAX_PER_LEVEL: usize = 32;

    /// A kind with a level file's defaults.
    pub const fn new(role: Role, name: Name) -> Kind {
        Kind {
            name,
            role,
            label: None,
            look: None,
            layers: 1,
            endless: false,
            fuse: None,
            counts: Counts::Layers,
            loose: matches!(role, Role::Special),
            colored: false,
            hit_by: None,
            exits: false,
            stops: false,
            size: (1, 1),
            blast: None,
            seeks: 0,
            again: false,
            becomes: Vec::new(),
            spreads: Vec::new(),
            every: 1,
            count: 1,
            matches: false,
            opened_by: None,
        }
    }

    /// What strikes it: `hit_by`, or else the default for its traits.
    pub fn hits(&self) -> HitBy {
        self.hit_by.unwrap_or(if self.exits || self.opened_by.is_some() {
            HitBy::NOTHING
        } else if self.colored || self.matches || self.role == Role::Special {
            HitBy::BLAST
        } else {
            HitBy::ANYTHING
        })
    }

    /// The count of a token that gives none.
    pub fn default_count(&self) -> u8 {
        self.fuse.unwrap_or(self.layers)
    }

    /// Whether its tokens have a count.
    pub fn is_counted(&self) -> bool {
        self.role != Role::Special && !self.endless
    }

    /// Whether its tokens have a direction.
    pub fn is_directed(&self) -> bool {
        self.blast == Some(Blast::Line)
    }
}
