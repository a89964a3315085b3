//! A game's status, goals and counts, as plain data.

use crate::{Gem, Move, Name, Removal, Wall};

/// Whether a game goes on, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Status {
    /// The game goes on.
    Playing,
    /// Every part of the goal holds.
    Won,
    /// The move limit was reached.
    OutOfMoves,
    /// There is no legal move, and no shuffle gave one.
    Stuck,
    /// The limit on mistakes was reached.
    Locked,
    /// A fuse ran out.
    Exploded,
}

impl Status {
    /// The status's name in JSON, such as `"out_of_moves"`.
    pub const fn name(self) -> &'static str {
        match self {
            Status::Playing => "playing",
            Status::Won => "won",
            Status::OutOfMoves => "out_of_moves",
            Status::Stuck => "stuck",
            Status::Locked => "locked",
            Status::Exploded => "exploded",
        }
    }
}

/// One part of a level's goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", content = "of", rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum GoalPart {
    /// Clear gems of any colour.
    Clear,
    /// Clear gems of one colour.
    Collect(Gem),
    /// Reach a score.
    Score,
    /// Leave none of something. Ice and crates are counted in layers.
    Remove(Removal),
    /// Take layers or pieces of a kind.
    #[cfg_attr(feature = "serde", serde(rename = "collect"))]
    CollectKind(Name),
    /// Leave none of a level's own kind, or no wall that has layers. They are counted as `collect` would.
    #[cfg_attr(feature = "serde", serde(rename = "remove"))]
    RemoveKind(Name),
}

/// How far one part of the goal has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Progress {
    /// Which part.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub part: GoalPart,
    /// How much is done. It never exceeds `needs`.
    pub has: u64,
    /// How much is wanted in all. The part holds when `has` equals it.
    pub needs: u64,
}

impl Progress {
    /// How much is still to do.
    pub const fn left(&self) -> u64 {
        self.needs - self.has
    }
}

/// A snapshot of a game, in the shape of the command line's JSON.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct State {
    /// The rows, top first, with the cells' names separated by spaces.
    pub board: Vec<String>,
    /// The layers of ice, laid out like `board`.
    pub ice: Vec<String>,
    /// The covers, laid out like `board` with `.` for none, if the level defines any.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub covers: Option<Vec<String>>,
    /// The walls that still stand, if the level has any.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub walls: Option<Vec<Wall>>,
    /// Whether the game goes on, or how it ended.
    pub status: Status,
    /// Moves played.
    pub moves: u64,
    /// Moves left under the limit, if there is one.
    pub moves_left: Option<u64>,
    /// Mistakes made.
    pub mistakes: u64,
    /// Gems cleared.
    pub cleared: u64,
    /// The score.
    pub score: u64,
    /// New gems so far, not counting the dealt ones.
    pub refilled: u64,
    /// Shuffles so far.
    pub shuffles: u64,
    /// Boosters played.
    pub boosters: u64,
    /// Each part of the goal.
    pub goals: Vec<Progress>,
    /// The legal moves; none once the game is over.
    pub legal: Vec<Move>,
}
