//! What `Level-v0` observes: the base pieces and goals, each by its name.

use gemfall_core::internal::Survey;
use gemfall_core::internal::observation::{Actions, Canvas};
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
    canvas: Canvas,
}

impl Painter {
    pub(super) fn new(level: &Level, actions: &Actions) -> Painter {
        let setup = level.setup();
        let mut template = vec![0; PLANES.len() * actions.area()];
        for (cell, &content) in setup.board.iter().enumerate() {
            template[CELL * actions.area() + actions.place(cell)] = u8::from(content != Cell::Hole);
        }
        Painter { template, canvas: Canvas::new(level, actions) }
    }

    /// Draws the game on a copy of the template.
    pub(super) fn draw(&self, game: &Game, planes: &mut [u8]) {
        self.canvas.draw_colors(game, planes);
        let survey = Survey::<4>(game);
        survey.unusual().for_each(|bit| {
            let (plane, value) = match game.cell(survey.cell(bit)) {
                Cell::Chained(_) => (CHAIN, 1),
                Cell::Special(special) => (FIRST_SPECIAL + special as usize, 1),
                Cell::Coin => (COIN, 1),
                Cell::Crate(layers) => (CRATE, layers),
                _ => return,
            };
            planes[self.canvas.index(plane, bit)] = value;
        });
        let [low, high] = survey.ground();
        (low | high).for_each(|bit| planes[self.canvas.index(ICE, bit)] = game.ice(survey.cell(bit)));
    }
}
