//! Why a playtest gave no answer.

use gemfall_core::{Cell, DealError, Move, Refusal};

use crate::bots::BotKind;

/// Why a playtest or a tuning gave no answer.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaytestError {
    /// The level cannot be dealt with one game's seed. Of several such games, it is the first.
    #[error(transparent)]
    Deal(#[from] DealError),
    /// A bot chose a move that was not among those it was offered.
    #[error("in the game with seed {seed}, the bot chose {chosen}, which is not a legal move: {refusal}")]
    #[non_exhaustive]
    IllegalMove {
        /// The game's seed.
        seed: u64,
        /// The move.
        chosen: Move,
        /// Why the game refused it.
        refusal: Refusal,
    },
    /// The caller's `keep_going` returned `false`.
    #[error("the playtest was stopped")]
    Stopped,
    /// A level with no goal cannot be tuned.
    #[error("the level has no goal, so no move limit changes its win rate; add a [goal]")]
    NoGoal,
    /// The wanted win rate is not above 0 and at most 1.
    #[error("the win rate must be above 0 and at most 1, not {0}")]
    WinRate(f64),
    /// No move limit gave a win.
    #[error("{bot} won no game, with any move limit up to {moves}; ease the goal or try a stronger bot")]
    #[non_exhaustive]
    NeverWon {
        /// Who played.
        bot: BotKind,
        /// The largest limit that was covered.
        moves: u32,
    },
    /// A special of [`Options::boost`](super::Options::boost) could not be put on the board.
    #[error(
        "cannot boost with {0}: the level has no such special, or no plain gem to put it on; \
         write a rocket as - or |, a bomb as *, a prism as @, and a line special with its direction"
    )]
    Boost(Cell),
}
