//! Where a level's pieces come from and where they go.

use std::fmt;

use crate::Cell;

/// How pieces move over the board. The fields have the names and meanings of a level file's keys.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Flow {
    /// Which way pieces fall: one heading for the whole board, or one for each cell.
    pub gravity: Vec<Heading>,
    /// Whether pieces fall through holes.
    pub through_holes: bool,
    /// Pairs of cells: a piece falls from the first to the second.
    pub portals: Vec<(usize, usize)>,
    /// The cells where new pieces come in. `None` is the first of each chute.
    pub entries: Option<Vec<usize>>,
    /// The cells where coins leave. `None` is the last of each chute.
    pub exits: Option<Vec<usize>>,
    /// The walls between neighbours.
    pub walls: Vec<Wall>,
    /// Rings of cells that pass their pieces on after each move.
    pub belts: Vec<Vec<usize>>,
}

impl Default for Flow {
    fn default() -> Flow {
        Flow {
            gravity: vec![Heading::Down],
            through_holes: true,
            portals: Vec::new(),
            entries: None,
            exits: None,
            walls: Vec::new(),
            belts: Vec::new(),
        }
    }
}

impl Flow {
    /// Which way a piece in this cell falls.
    pub fn gravity_at(&self, cell: usize) -> Heading {
        self.gravity.get(cell).or(self.gravity.first()).copied().unwrap_or(Heading::Down)
    }
}

/// A way across the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub enum Heading {
    /// `v`
    Down,
    /// `^`
    Up,
    /// `<`
    Left,
    /// `>`
    Right,
}

impl Heading {
    /// One step this way, as columns right and rows down.
    pub const fn step(self) -> (isize, isize) {
        match self {
            Heading::Down => (0, 1),
            Heading::Up => (0, -1),
            Heading::Left => (-1, 0),
            Heading::Right => (1, 0),
        }
    }
}

/// A wall between two neighbours. It displays as in a level file: `10-11`, or `10-11:2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Wall {
    /// The two cells, the lower number first.
    pub cells: (usize, usize),
    /// Its layers, 1 to 9. With none it stands for good.
    pub layers: Option<u8>,
}

impl Wall {
    /// A wall between two cells, given either way round.
    pub fn new(one: usize, other: usize, layers: Option<u8>) -> Wall {
        Wall { cells: (one.min(other), one.max(other)), layers }
    }

    /// The wall with this spelling. Whether it fits a board is not checked.
    pub fn from_text(text: &str) -> Option<Wall> {
        let (cells, layers) = match text.split_once(':') {
            Some((cells, layers)) => (cells, Some(layers.trim().parse().ok()?)),
            None => (text, None),
        };
        let (one, other) = cells.split_once('-')?;
        Some(Wall::new(one.trim().parse().ok()?, other.trim().parse().ok()?, layers))
    }
}

impl fmt::Display for Wall {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.cells.0, self.cells.1)?;
        self.layers.iter().try_for_each(|layers| write!(f, ":{layers}"))
    }
}

/// A rule that gives a piece in place of a new gem. The fields have the names and meanings of a file's keys.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Spawn {
    /// What it gives.
    pub piece: Cell,
    /// The entries at which it applies. `None` is all of them.
    pub at: Option<Vec<usize>>,
    /// The most that it gives in a game.
    pub total: Option<u32>,
    /// It gives none while the board holds this many of the kind.
    pub max: Option<u32>,
    /// The fewest moves from one gift to the next.
    pub every: Option<u32>,
    /// How often it applies, in percent.
    pub chance: Option<u32>,
}

impl Spawn {
    /// The most rules that a level may have.
    pub const MAX_PER_LEVEL: usize = 16;

    /// A rule that always applies.
    pub const fn new(piece: Cell) -> Spawn {
        Spawn { piece, at: None, total: None, max: None, every: None, chance: None }
    }
}
