//! What a bot may know about a game.

use gemfall_core::{Cell, Game, Gem, Level, Move, Progress};

/// A game as a player sees it. The game itself and its seed stay out of reach, and every copy is re-seeded,
/// so a bot cannot learn a random refill or a shuffle before it happens.
///
/// A bot looks ahead in an imagined future:
///
/// ```
/// # use gemfall_core::{Game, Stream};
/// # use gemfall_search::bots::View;
/// fn look_ahead(view: &View, chance: &mut Stream) -> Game {
///     view.imagine(chance.draw())
/// }
/// ```
///
/// It cannot copy the real one, or ask for its seed:
///
/// ```compile_fail,E0616
/// # use gemfall_core::Game;
/// # use gemfall_search::bots::View;
/// fn peek(view: &View) -> Game {
///     view.game.clone()
/// }
/// ```
///
/// ```compile_fail,E0599
/// # use gemfall_search::bots::View;
/// fn peek(view: &View) -> u64 {
///     view.seed()
/// }
/// ```
// No `Debug`: it would print the seed.
pub struct View<'a> {
    game: &'a Game,
    legal: &'a [Move],
}

impl<'a> View<'a> {
    /// A view of `game` in which a bot is to choose among the `legal` moves.
    pub fn new(game: &'a Game, legal: &'a [Move]) -> View<'a> {
        View { game, legal }
    }

    /// The moves to choose from: the legal ones, less any that were already refused in this position.
    pub fn legal_moves(&self) -> &'a [Move] {
        self.legal
    }

    /// A copy of the position whose random refills and shuffles come from `seed`. A written queue is kept.
    pub fn imagine(&self, seed: u64) -> Game {
        let mut copy = self.game.clone();
        copy.reseed(seed);
        copy
    }

    /// Like [`imagine`](View::imagine), but overwrites `copy`, which is cheaper in a loop.
    pub fn imagine_into(&self, seed: u64, copy: &mut Game) {
        copy.clone_from(self.game);
        copy.reseed(seed);
    }

    /// The level being played.
    pub fn level(&self) -> &'a Level {
        self.game.level()
    }

    /// What a cell holds.
    pub fn cell(&self, cell: usize) -> Cell {
        self.game.cell(cell)
    }

    /// The layers of ice on a cell.
    pub fn ice(&self, cell: usize) -> u8 {
        self.game.ice(cell)
    }

    /// How far each part of the goal has come.
    pub fn goals(&self) -> impl Iterator<Item = Progress> {
        self.game.goals()
    }

    /// The gems still to come from a written queue.
    pub fn upcoming(&self) -> impl Iterator<Item = Gem> {
        self.game.upcoming()
    }

    /// Moves played.
    pub fn moves(&self) -> u64 {
        self.game.moves()
    }

    /// Moves left under the limit, if there is one.
    pub fn moves_left(&self) -> Option<u64> {
        self.game.moves_left()
    }

    /// The score.
    pub fn score(&self) -> u64 {
        self.game.score()
    }
}
