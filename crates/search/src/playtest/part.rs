//! What can be played in batches and added up.

use std::ops::Range;

use super::{Options, PlaytestError};

/// Counts of some games, which add up to the same in any order.
pub(super) trait Part: Default + Send + 'static {
    /// What the games are played on.
    type Levels: Clone + Send + Sync + 'static;

    /// One thread's player, which keeps its bot from batch to batch.
    fn player<'a>(levels: &'a Self::Levels, options: &'a Options) -> impl Play<Self> + 'a;

    #[cfg_attr(not(feature = "threads"), expect(dead_code))]
    fn absorb(&mut self, other: &Self);
}

/// Plays a batch of games into a sum. It often asks whether to go on, with the number that it has finished.
pub(super) trait Play<P>:
    FnMut(Range<u64>, &mut P, &mut dyn FnMut(u64) -> bool) -> Result<(), PlaytestError>
{
}

impl<P, F> Play<P> for F where
    F: FnMut(Range<u64>, &mut P, &mut dyn FnMut(u64) -> bool) -> Result<(), PlaytestError>
{
}
