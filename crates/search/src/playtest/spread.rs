//! Plays a range of games, on as many threads as are wanted, into one sum.

#[cfg(feature = "threads")]
mod threads;

use std::ops::Range;

use super::part::Part;
use super::{Options, PlaytestError};

pub(super) fn spread<P: Part>(
    levels: &P::Levels,
    options: &Options,
    games: Range<u64>,
    keep_going: &mut dyn FnMut(u64) -> bool,
) -> Result<P, PlaytestError> {
    #[cfg(feature = "threads")]
    if let Some(result) = threads::play(levels, options, games.clone(), keep_going) {
        return result;
    }
    let mut sum = P::default();
    P::player(levels, options)(games, &mut sum, keep_going)?;
    Ok(sum)
}
