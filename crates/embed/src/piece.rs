//! A token taken apart, so that no view need parse one.

use gemfall_core::{Cell, Gem, Level, Name, Special};
use serde::Serialize;

/// What a token, such as `R`, `X2` or `striped|:S`, stands for.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Piece {
    /// The name of its kind, one of the level's `kinds`. A plain gem's is `gems`.
    kind: Name,
    /// Its colour's letter, if it has one.
    color: Option<Gem>,
    /// Its layers, or the moves left on its fuse.
    count: u8,
    /// Which way it fires, if that is along a line.
    direction: Option<Direction>,
}

/// Which way a special fires.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
enum Direction {
    /// Along its row.
    Row,
    /// Along its column.
    Column,
}

impl Piece {
    /// A hole, an empty cell and a text that is no token of the level give `None`.
    pub fn of(level: &Level, token: &str) -> Option<Piece> {
        let (cell, catalogue) = (Cell::from_text(token)?, level.setup().catalogue());
        let kind = catalogue.kind_of(cell)?;
        let way = |direction| match direction {
            gemfall_core::Direction::Row => Direction::Row,
            gemfall_core::Direction::Column => Direction::Column,
        };
        let (count, direction) = match cell {
            Cell::Token(token) => (token.count.unwrap_or(kind.default_count()), token.direction.map(way)),
            Cell::Special(Special::RowRocket) => (1, Some(Direction::Row)),
            Cell::Special(Special::ColumnRocket) => (1, Some(Direction::Column)),
            _ => (catalogue.layers(cell), None),
        };
        Some(Piece { kind: kind.name, color: cell.gem(), count, direction })
    }
}
