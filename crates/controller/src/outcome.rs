//! What an input did.

use gemfall_core::{Event, Move, Refusal};

/// What an input did. Once the game is over, every input but undo, restart and extra moves is ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(tag = "type", rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Outcome {
    /// Nothing changed.
    Ignored,
    /// Only the cursor moved.
    Cursor {
        /// Where it is now.
        cell: usize,
    },
    /// A fixed piece or a cover was chosen first, or swiped. That is no move, and so no mistake.
    Fixed {
        /// Its cell.
        cell: usize,
    },
    /// A piece was selected.
    Selected {
        /// Its cell.
        cell: usize,
    },
    /// The selection was let go.
    Released,
    /// A move was played.
    #[non_exhaustive]
    Played {
        /// The move.
        r#move: Move,
        /// What happened.
        events: Vec<Event>,
    },
    /// A move was refused, and counts as a mistake; or a booster was, and does not.
    #[non_exhaustive]
    Refused {
        /// The move.
        r#move: Move,
        /// The cells that it names.
        cells: Vec<usize>,
        /// Why.
        refusal: Refusal,
    },
    /// The last move was taken back.
    Undone,
    /// The game began again.
    Restarted,
}
