//! The one place that says what each piece is. Its first rows are the base pieces; a level's own follow.

use std::sync::LazyLock;

use crate::{Blast, Cell, Direction, Gem, HitBy, Kind, Name, Pattern, Removal, Role, Special, Token};

/// A kind's place in a catalogue.
pub(crate) type Row = u8;

pub(crate) const GEMS: Row = 0;
pub(crate) const ROCKET: Row = 1;
pub(crate) const BOMB: Row = 2;
pub(crate) const PRISM: Row = 3;
pub(crate) const COINS: Row = 4;
pub(crate) const CRATES: Row = 5;
pub(crate) const CHAINS: Row = 6;
pub(crate) const ICE: Row = 7;
pub(crate) const WALLS: Row = 8;
/// The row of a level's first own kind.
pub(crate) const FIRST_OWN: Row = 9;
/// The most rows that a catalogue can have.
pub(crate) const MAX_ROWS: usize = FIRST_OWN as usize + Kind::MAX_PER_LEVEL;

static BASE: LazyLock<[Kind; FIRST_OWN as usize]> = LazyLock::new(|| {
    let kind = |role, name: &str, label: &str| Kind {
        label: Some(label.to_owned()),
        ..Kind::new(role, Name::new(name).expect("a base kind's name is well formed"))
    };
    let two_steps = Pattern::new(5, 5, |row, column| row.abs_diff(2) + column.abs_diff(2) <= 2);
    [
        Kind { loose: true, colored: true, ..kind(Role::Piece, "gems", "gem") },
        Kind { blast: Some(Blast::Line), ..kind(Role::Special, "rocket", "rocket") },
        Kind { blast: two_steps.map(Blast::Area), ..kind(Role::Special, "bomb", "bomb") },
        Kind { blast: Some(Blast::Color), ..kind(Role::Special, "prism", "prism") },
        Kind { loose: true, exits: true, ..kind(Role::Piece, "coins", "coin") },
        kind(Role::Piece, "crates", "crate"),
        Kind { colored: true, becomes: vec![Cell::Undealt], ..kind(Role::Piece, "chains", "chained gem") },
        Kind { hit_by: Some(HitBy::BLAST), ..kind(Role::Ground, "ice", "ice") },
        Kind { hit_by: Some(HitBy::BLAST), ..kind(Role::Edge, "walls", "wall") },
    ]
});

/// Every kind that a level knows: the base ones, then its own.
///
/// The base kinds have the names that goals give them: `gems`, `rocket`, `bomb`, `prism`, `coins`, `crates`,
/// `chains`, `ice` and `walls`. Code that reads traits from here treats every piece alike.
///
/// ```
/// use gemfall_core::{Catalogue, Cell};
///
/// let catalogue = Catalogue::new(&[]);
/// assert!(catalogue.kind_of(Cell::Coin).is_some_and(|kind| kind.exits));
/// assert_eq!(catalogue.layers(Cell::Crate(2)), 2);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Catalogue<'a> {
    own: &'a [Kind],
}

impl<'a> Catalogue<'a> {
    /// The base kinds, followed by `own`.
    pub fn new(own: &'a [Kind]) -> Catalogue<'a> {
        Catalogue { own }
    }

    /// Every kind, in order.
    pub fn kinds(self) -> impl Iterator<Item = &'a Kind> + Clone {
        BASE.iter().chain(self.own)
    }

    /// The kind with this name.
    pub fn find(self, name: &str) -> Option<&'a Kind> {
        self.kinds().find(|kind| kind.name.as_str() == name)
    }

    /// The kind of a piece or a cover. Holes, empty cells and unknown names have none.
    pub fn kind_of(self, cell: Cell) -> Option<&'a Kind> {
        self.parts(cell).map(|parts| self.kind(parts.row))
    }

    /// The hits that a piece or a cover has left to take. An endless one has one.
    pub fn layers(self, cell: Cell) -> u8 {
        let has_fuse = |parts: Parts| self.kind(parts.row).fuse.is_some();
        self.parts(cell).map_or(0, |parts| if has_fuse(parts) { 1 } else { parts.count })
    }

    pub(crate) fn kind(self, row: Row) -> &'a Kind {
        BASE.get(usize::from(row)).unwrap_or_else(|| &self.own[usize::from(row - FIRST_OWN)])
    }

    pub(crate) fn row(self, name: Name) -> Option<Row> {
        self.kinds().position(|kind| kind.name == name).map(|row| row as Row)
    }

    /// Takes a piece or a cover apart.
    pub(crate) fn parts(self, cell: Cell) -> Option<Parts> {
        let plain = |row| Parts { color: cell.gem(), ..Parts::of(row) };
        Some(match cell {
            Cell::Hole | Cell::Empty => return None,
            Cell::Gem(_) | Cell::Undealt => plain(GEMS),
            Cell::Chained(_) | Cell::UndealtChained => plain(CHAINS),
            Cell::Special(Special::RowRocket) => Parts { direction: Some(Direction::Row), ..plain(ROCKET) },
            Cell::Special(Special::ColumnRocket) => {
                Parts { direction: Some(Direction::Column), ..plain(ROCKET) }
            }
            Cell::Special(Special::Bomb) => plain(BOMB),
            Cell::Special(Special::Prism) => plain(PRISM),
            Cell::Coin => plain(COINS),
            Cell::Crate(count) => Parts { count, ..plain(CRATES) },
            Cell::Token(Token { name, direction, count, color }) => {
                let row = self.row(name)?;
                Parts { row, count: count.unwrap_or(self.kind(row).default_count()), color, direction }
            }
        })
    }

    /// Puts a piece or a cover together, as a game prints it.
    #[inline]
    pub(crate) fn cell(self, parts: Parts) -> Cell {
        match parts.row {
            GEMS => parts.color.map_or(Cell::Undealt, Cell::Gem),
            CHAINS => parts.color.map_or(Cell::UndealtChained, Cell::Chained),
            ROCKET if parts.direction == Some(Direction::Column) => Cell::Special(Special::ColumnRocket),
            ROCKET => Cell::Special(Special::RowRocket),
            BOMB => Cell::Special(Special::Bomb),
            PRISM => Cell::Special(Special::Prism),
            COINS => Cell::Coin,
            CRATES => Cell::Crate(parts.count),
            _ => Cell::Token(self.token(parts)),
        }
    }

    pub(crate) fn token(self, Parts { row, count, color, direction }: Parts) -> Token {
        let kind = self.kind(row);
        let shows_count = kind.is_counted() && (count, kind.default_count()) != (1, 1);
        Token { name: kind.name, direction, count: shows_count.then_some(count), color }
    }
}

/// A piece or a cover, by its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Parts {
    pub(crate) row: Row,
    /// Its layers, or the moves left on its fuse.
    pub(crate) count: u8,
    pub(crate) color: Option<Gem>,
    pub(crate) direction: Option<Direction>,
}

impl Parts {
    /// One layer, with no colour or direction.
    pub(crate) const fn of(row: Row) -> Parts {
        Parts { row, count: 1, color: None, direction: None }
    }
}

/// The row of what a base goal wants removed.
pub(crate) const fn row_of(removal: Removal) -> Row {
    match removal {
        Removal::Ice => ICE,
        Removal::Crates => CRATES,
        Removal::Chains => CHAINS,
        Removal::Coins => COINS,
        Removal::Gems => GEMS,
    }
}
