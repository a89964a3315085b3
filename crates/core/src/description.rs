//! A level's kinds and flow, worked out, so that a view or a bot infers no rule.

use crate::chutes::Chutes;
use crate::{Heading, Kind, Level, Match, Name, Spawn};

/// What a level's pieces are and how they move, with every default filled in.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Description {
    /// The catalogue: the base kinds, then the level's own. Each has its `hit_by`.
    pub kinds: Vec<Kind>,
    /// Which special each match makes, in the order in which they are tried.
    pub makes: Vec<(Match, Name)>,
    /// Which way a piece falls in each cell.
    pub gravity: Vec<Heading>,
    /// The paths along which pieces fall, each from its first cell to its last.
    pub chutes: Vec<Vec<usize>>,
    /// Pairs of cells: a piece falls from the first to the second.
    pub portals: Vec<(usize, usize)>,
    /// The cells where new pieces come in, ascending.
    pub entries: Vec<usize>,
    /// The cells where coins leave, ascending.
    pub exits: Vec<usize>,
    /// Rings of cells that pass their pieces on after each move.
    pub belts: Vec<Vec<usize>>,
    /// The rules that give pieces in place of new gems.
    pub spawn: Vec<Spawn>,
    /// The cells of each large piece on the written board, ascending. Such a piece never moves.
    pub large: Vec<Vec<usize>>,
}

impl Level {
    /// The level's kinds and flow, with every default filled in.
    pub fn describe(&self) -> Description {
        let setup = self.setup();
        let Chutes { chutes, entries, exits } = Chutes::link(setup).expect("a level has no ring");
        let with_hits = |kind: &Kind| Kind { hit_by: Some(kind.hits()), ..kind.clone() };
        Description {
            kinds: setup.catalogue().kinds().map(with_hits).collect(),
            makes: setup.all_makes(),
            gravity: (0..setup.board.len()).map(|cell| setup.flow.gravity_at(cell)).collect(),
            chutes,
            portals: setup.flow.portals.clone(),
            entries,
            exits,
            belts: setup.flow.belts.clone(),
            spawn: setup.spawn.clone(),
            large: setup.large_pieces().unwrap_or_default(),
        }
    }
}
