//! What happened during a move, in enough detail that a view guesses nothing.

use crate::{Cell, Gem, Special, Status};

/// One thing that happened during a move. Applied in order to the old board, the events give the new one.
///
/// A move opens with [`Swap`](Event::Swap) or [`Tap`](Event::Tap). Each [`Wave`](Event::Wave) then has, in this
/// order: matches, firings, what the hits did, coins collected, specials made, the score, and the settling.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(tag = "type", rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Event {
    /// Two cells exchanged their contents.
    #[non_exhaustive]
    Swap {
        /// The move's first cell.
        from: usize,
        /// The move's second cell.
        to: usize,
    },
    /// A cell was tapped.
    #[non_exhaustive]
    Tap {
        /// The tapped cell.
        cell: usize,
    },
    /// A wave began.
    #[non_exhaustive]
    Wave {
        /// Counted from 1.
        number: u32,
    },
    /// Gems matched: lines that share cells, or a tapped group.
    #[non_exhaustive]
    Match {
        /// Their colour.
        gem: Gem,
        /// Their cells, ascending.
        cells: Vec<usize>,
    },
    /// A special fired, alone or as a combo.
    #[non_exhaustive]
    Fire {
        /// Where it fired from; a combo's centre.
        cell: usize,
        /// The special in that cell.
        special: Special,
        /// The other special of a combo.
        partner: Option<Partner>,
        /// The cells of the gems that a prism chose, ascending.
        targets: Vec<usize>,
        /// Every cell that it hit, ascending.
        hits: Vec<usize>,
    },
    /// A piece left the board: a gem cleared, a special spent or a coin collected.
    #[non_exhaustive]
    Remove {
        /// Where it was.
        cell: usize,
        /// What it was.
        piece: Cell,
    },
    /// A crate lost a layer.
    #[non_exhaustive]
    Crack {
        /// The crate's cell.
        cell: usize,
        /// The layers left; at 0 the cell is empty.
        layers: u8,
    },
    /// A gem lost its chain.
    #[non_exhaustive]
    Unchain {
        /// The gem's cell.
        cell: usize,
    },
    /// A cell lost a layer of ice.
    #[non_exhaustive]
    Melt {
        /// The cell.
        cell: usize,
        /// The layers left.
        layers: u8,
    },
    /// A match made a special.
    #[non_exhaustive]
    Make {
        /// Where it was placed.
        cell: usize,
        /// Which special.
        special: Special,
    },
    /// Points were scored, by a wave or for the win.
    #[non_exhaustive]
    Score {
        /// The points added.
        points: u64,
        /// The score after them.
        total: u64,
    },
    /// A piece fell straight down.
    #[non_exhaustive]
    Fall {
        /// Where it was.
        from: usize,
        /// Where it came to rest.
        to: usize,
    },
    /// A new gem came in from above its column.
    #[non_exhaustive]
    Enter {
        /// Where it came to rest.
        cell: usize,
        /// Its colour.
        gem: Gem,
    },
    /// A piece slid one cell down and aside.
    #[non_exhaustive]
    Slide {
        /// Where it was.
        from: usize,
        /// Where it went.
        to: usize,
    },
    /// A piece moved left as empty columns closed up.
    #[non_exhaustive]
    Collapse {
        /// Where it was.
        from: usize,
        /// Where it went.
        to: usize,
    },
    /// No move was left, so the loose gems were shuffled.
    #[non_exhaustive]
    Shuffle {
        /// The cells of the loose gems, ascending.
        cells: Vec<usize>,
        /// The gem now in each of those cells.
        gems: Vec<Gem>,
        /// Whether the old gems could not be arranged, so that new ones were dealt.
        redealt: bool,
    },
    /// The game ended.
    #[non_exhaustive]
    End {
        /// How.
        status: Status,
    },
}

/// The second special of a combo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Partner {
    /// Its cell.
    pub cell: usize,
    /// Which special it is.
    pub special: Special,
}
