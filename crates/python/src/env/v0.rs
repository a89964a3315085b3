//! What `Level-v0` observes: the base pieces and goals, each by its name.

use gemfall_core::internal::each_piece;
use gemfall_core::internal::observation::Actions;
use gemfall_core::{Cell, Game, Gem, GoalPart, Level, Removal, Special};

/// The planes of an observation's `board`.
#[rustfmt::skip]
pub(crate) const PLANES: [&str; 17] = [
    "ruby", "sapphire", "emerald", "topaz", "amethyst", "pearl", "onyx", "diamond",
    "row_rocket", "column_rocket", "bomb", "prism", "coin", "chain", "crate", "ice", "cell",
];
const FIRST_SPECIAL: usize = 8;
const COIN: usize = 12;
const CHAIN: usize = 13;
const CRATE: usize = 14;
const ICE: usize = 15;
const CELL: usize = 16;

/// The slots of an observation's `goals`.
#[rustfmt::skip]
pub(crate) const GOALS: [&str; 15] = [
    "ruby", "sapphire", "emerald", "topaz", "amethyst", "pearl", "onyx", "diamond",
    "clear", "score", "ice", "crates", "chains", "coins", "gems",
];

// A new kind of piece or goal needs a new version of the environment.
const _: () = assert!(Gem::ALL.len() == FIRST_SPECIAL && Special::ALL.len() == 4 && Removal::ALL.len() == 5);

/// A part's place in [`GOALS`].
pub(super) fn goal_slot(part: GoalPart) -> Option<usize> {
    match part {
        GoalPart::Collect(gem) => Some(gem.index()),
        GoalPart::Clear => Some(8),
        GoalPart::Score => Some(9),
        GoalPart::Remove(removal) => Some(10 + removal as usize),
        _ => None,
    }
}

/// Draws the games of one level.
pub(super) struct Painter {
    /// The planes with only `cell`, which never changes.
    pub(super) template: Vec<u8>,
    /// The cells that start with ice. No other ever has any.
    icy: Vec<usize>,
}

impl Painter {
    pub(super) fn new(level: &Level, actions: &Actions) -> Painter {
        let setup = level.setup();
        let mut template = vec![0; PLANES.len() * actions.area()];
        for (cell, &content) in setup.board.iter().enumerate() {
            template[CELL * actions.area() + actions.place(cell)] = u8::from(content != Cell::Hole);
        }
        Painter { template, icy: (0..setup.board.len()).filter(|&cell| setup.ice[cell] > 0).collect() }
    }

    /// Draws the game on a copy of the template.
    pub(super) fn draw(&self, actions: &Actions, game: &Game, planes: &mut [u8]) {
        let area = actions.area();
        each_piece(
            game,
            #[inline(always)]
            |cell, piece| {
                let mut set = |plane: usize, value| planes[plane * area + actions.place(cell)] = value;
                match piece {
                    Cell::Gem(gem) => set(gem.index(), 1),
                    Cell::Chained(gem) => {
                        set(gem.index(), 1);
                        set(CHAIN, 1);
                    }
                    Cell::Special(special) => set(FIRST_SPECIAL + special as usize, 1),
                    Cell::Coin => set(COIN, 1),
                    Cell::Crate(layers) => set(CRATE, layers),
                    _ => {}
                }
            },
        );
        for &cell in &self.icy {
            planes[ICE * area + actions.place(cell)] = game.ice(cell);
        }
    }
}
