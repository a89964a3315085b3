//! What every bot can do.

use gemfall_core::{Move, Stream};

use super::view::View;

/// Something that chooses moves.
///
/// ```
/// use gemfall_core::{Level, Move, Stream};
/// use gemfall_search::bots::{Bot, View};
/// use gemfall_search::playtest::{Options, play_with};
///
/// /// Plays as low on the board as it can.
/// struct Lowest;
///
/// impl Bot for Lowest {
///     fn choose(&mut self, view: &View, _: &mut Stream) -> Option<Move> {
///         view.legal_moves().last().copied()
///     }
/// }
///
/// let level: Level = "size = '7x7'\nmoves = 20\ngoal.clear = 50".parse()?;
/// let tally = play_with(&level, &mut Lowest, &Options::default(), 0..100, |_| true)?;
/// assert_eq!(tally.wins(), 100);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Bot {
    /// Called before each game. A bot that remembers anything forgets it here, so that the order of the
    /// games cannot change a result.
    fn start(&mut self) {}

    /// Chooses one of [`View::legal_moves`], of which there is at least one, or gives up with `None`.
    ///
    /// A bot that takes all its randomness from `chance` plays the same game whenever the seed is the same.
    fn choose(&mut self, view: &View, chance: &mut Stream) -> Option<Move>;

    /// What each of [`View::legal_moves`] is worth to the bot, for a learner to imitate. Higher is better.
    #[doc(hidden)]
    fn values(&mut self, view: &View, _chance: &mut Stream) -> Vec<f64> {
        vec![0.0; view.legal_moves().len()]
    }
}
