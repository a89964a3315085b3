//! Where a drawing's pieces will go, found by letting the engine fill its board.

use gemfall_core::{Cell, Flow, Game, HitBy, Level, Mode, Setup};
use serde::Serialize;

/// A drawing's flow, with every default filled in.
#[derive(Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub(crate) struct Trace {
    /// The paths along which pieces fall, each from its first cell to its last.
    chutes: Vec<Vec<usize>>,
    entries: Vec<usize>,
    exits: Vec<usize>,
    /// The cells that no new piece reaches, even with all that can be broken out of the way.
    unreached: Vec<usize>,
}

impl Trace {
    /// There is none if the flow has an error. The drawing's other errors do not matter.
    pub(super) fn of(drawn: &Setup) -> Option<Trace> {
        let catalogue = drawn.catalogue();
        let stays = |cell: Cell| {
            catalogue.kind_of(cell).is_some_and(|kind| {
                !kind.loose && (kind.endless || !kind.colored && kind.hits() == HitBy::NOTHING)
            })
        };
        let cleared = |&cell: &Cell| match cell {
            Cell::Hole => cell,
            _ if stays(cell) => Cell::Crate(1),
            _ => Cell::Empty,
        };
        let mut flow: Flow = drawn.flow.clone();
        flow.walls.retain(|wall| wall.layers.is_none());
        // In tap mode nothing clears by itself, so the start shows the board as it settled.
        let mut bare = Setup::new(drawn.width, drawn.height);
        bare.board = drawn.board.iter().map(cleared).collect();
        (bare.mode, bare.settle, bare.slide, bare.flow) = (Mode::Tap, true, drawn.slide, flow);
        let level = Level::new(bare).ok()?;
        let (flow, game) = (level.describe(), Game::new(&level, 0).ok()?);

        let is_filled = |cell: usize| game.cell(cell) != Cell::Empty;
        let is_carried = |cell: &usize| {
            flow.belts.iter().any(|belt| belt.contains(cell) && belt.iter().copied().any(is_filled))
        };
        let unreached =
            (0..drawn.board.len()).filter(|cell| !is_filled(*cell) && !is_carried(cell)).collect();
        Some(Trace { unreached, chutes: flow.chutes, entries: flow.entries, exits: flow.exits })
    }
}
