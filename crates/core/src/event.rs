//! What happened during a move, in enough detail that a view guesses nothing.

use crate::{Cell, Gem, Move, Special, Status, Token};

/// One thing that happened during a move. Applied in order to the old board, the events give the new one.
///
/// A move opens with [`Swap`](Event::Swap), [`Tap`](Event::Tap) or [`Boost`](Event::Boost). Each
/// [`Wave`](Event::Wave) then has, in this order: matches, firings, what the hits did, what left at exits, what
/// was placed, the score, and the settling. Belts, fuses and spreading follow the waves.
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
    /// A base special fired, alone or as a combo with another.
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
    /// A piece left the board: a gem cleared, a special spent, a coin collected or a last layer taken.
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
    /// A match made a base special.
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
    /// A piece slid one step with its gravity and one aside.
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
    /// A booster was used. What it did follows.
    #[non_exhaustive]
    Boost {
        /// Which, as it was played.
        booster: Move,
        /// The cells that it blasts in the first wave, ascending.
        hits: Vec<usize>,
    },
    /// A level's own piece or special fired, or a combo that has one.
    #[non_exhaustive]
    Blast {
        /// Where it fired from; a combo's centre; a large piece's bottom left.
        cell: usize,
        /// The piece in that cell.
        piece: Cell,
        /// The other special of a combo.
        partner: Option<Joined>,
        /// The cells of the gems that a prism chose, ascending.
        targets: Vec<usize>,
        /// Every cell that it hit, ascending.
        hits: Vec<usize>,
    },
    /// A seeker flew to its target.
    #[non_exhaustive]
    Seek {
        /// Where it was launched.
        from: usize,
        /// Its target.
        to: usize,
        /// What launched it.
        piece: Cell,
        /// The special whose blast it carried.
        carries: Option<Cell>,
        /// Every cell that it hit, ascending.
        hits: Vec<usize>,
    },
    /// A level's own piece was struck, and stays. A large one gives this for each of its cells.
    #[non_exhaustive]
    Chip {
        /// Its cell.
        cell: usize,
        /// The piece as it is now.
        piece: Cell,
        /// The layers that it lost.
        taken: u8,
    },
    /// A special fired and stays, lit, to fire again in the next wave.
    #[non_exhaustive]
    Light {
        /// Its cell.
        cell: usize,
        /// The special as it is now, with no colour.
        piece: Cell,
    },
    /// A cover lost layers.
    #[non_exhaustive]
    Peel {
        /// Its cell.
        cell: usize,
        /// The cover as it was.
        cover: Token,
        /// The cover as it is now, if any of it is left.
        left: Option<Token>,
    },
    /// A wall lost a layer.
    #[non_exhaustive]
    Breach {
        /// The cell with the lower number.
        cell: usize,
        /// The cell on the wall's other side.
        other: usize,
        /// The layers left; at 0 the wall is gone.
        layers: u8,
    },
    /// A level's own piece left at an exit.
    #[non_exhaustive]
    Leave {
        /// The exit.
        cell: usize,
        /// What it was.
        piece: Cell,
    },
    /// A piece appeared, in place of any that was there.
    #[non_exhaustive]
    Place {
        /// Its cell.
        cell: usize,
        /// What it is.
        piece: Cell,
        /// Why.
        cause: Cause,
        /// The neighbour from which it spread, if it did.
        from: Option<usize>,
    },
    /// A cover spread onto a gem.
    #[non_exhaustive]
    Cover {
        /// The gem's cell.
        cell: usize,
        /// The cover.
        cover: Token,
        /// The neighbour from which it spread.
        from: usize,
    },
    /// A piece fell along a chute that does not go straight down.
    #[non_exhaustive]
    Travel {
        /// The cells that it passed: where it was first, and where it came to rest last.
        path: Vec<usize>,
        /// The cells of the path that it left through a portal.
        portals: Vec<usize>,
    },
    /// A piece came in at an entry, other than as a gem from above its column.
    #[non_exhaustive]
    Spawn {
        /// What it is.
        piece: Cell,
        /// The cells that it passed: the entry first, and where it came to rest last.
        path: Vec<usize>,
        /// The cells of the path that it left through a portal.
        portals: Vec<usize>,
    },
    /// A belt moved.
    #[non_exhaustive]
    Convey {
        /// Its cells. Each passed its piece and cover to the next, and the last to the first.
        cells: Vec<usize>,
    },
    /// A fuse went down by one.
    #[non_exhaustive]
    Tick {
        /// Its cell.
        cell: usize,
        /// The piece as it is now.
        piece: Cell,
    },
}

/// Why a piece was [placed](Event::Place).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub enum Cause {
    /// A match made it.
    Match,
    /// The piece that was there became it.
    Becomes,
    /// It spread onto a gem.
    Spreads,
    /// A booster put it there.
    Booster,
}

/// The second special of a [`Blast`](Event::Blast)'s combo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Joined {
    /// Its cell.
    pub cell: usize,
    /// Which special it is.
    pub piece: Cell,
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
