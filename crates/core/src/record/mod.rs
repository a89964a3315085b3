//! A game as one line of text, to restore it from or to verify on a server.

mod identity;
mod text;

use std::ops::Deref;

pub use text::{Record, RecordError};

use crate::{DealError, Event, Game, Level, Move, Refusal};
use identity::identity;
use text::Attempt;

/// A [`Game`] that keeps its [`Record`]. All that a game shows can be read from it.
///
/// ```
/// use gemfall_core::{Level, RecordedGame, Setup};
///
/// let level = Level::new(Setup::new(8, 8))?;
/// let mut game = RecordedGame::new(&level, 7)?;
/// game.play(game.legal_moves()[0])?;
/// let saved = game.record()?.to_string();
///
/// let restored = RecordedGame::restore(&level, &saved.parse()?)?;
/// assert_eq!(restored.state(), game.state());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct RecordedGame {
    game: Game,
    attempts: Vec<Attempt>,
}

impl RecordedGame {
    /// Deals the level with this seed.
    pub fn new(level: &Level, seed: u64) -> Result<RecordedGame, DealError> {
        Ok(RecordedGame { game: Game::new(level, seed)?, attempts: Vec::new() })
    }

    /// Plays a record again from the start, so that it cannot give an impossible position.
    pub fn restore(level: &Level, record: &Record) -> Result<RecordedGame, RecordError> {
        if record.level != identity(level.setup()) {
            return Err(RecordError::OtherLevel);
        }
        let mut game = RecordedGame::new(level, record.seed)?;
        for (number, &Attempt { tried, is_mistake }) in (1..).zip(&record.attempts) {
            let mistakes = game.mistakes();
            let outcome = game.play(tried);
            if is_mistake && game.mistakes() == mistakes {
                return Err(RecordError::NoMistake { number, tried });
            }
            if let Some(refusal) = outcome.err().filter(|_| !is_mistake) {
                return Err(RecordError::Refused { number, tried, refusal });
            }
        }
        Ok(game)
    }

    /// As [`Game::play`].
    pub fn play(&mut self, chosen: Move) -> Result<u32, Refusal> {
        self.attempt(chosen, Game::play)
    }

    /// As [`Game::play_with_events`].
    pub fn play_with_events(&mut self, chosen: Move) -> Result<Vec<Event>, Refusal> {
        self.attempt(chosen, Game::play_with_events)
    }

    /// The game so far. It fails only past [`Record::MAX_MOVES`], or for a seed above [`MAX_EXACT`](crate::MAX_EXACT).
    pub fn record(&self) -> Result<Record, RecordError> {
        Record::new(identity(self.level().setup()), self.seed(), self.attempts.clone())
    }

    /// The record of a game in which these moves were tried, for a caller who keeps only those.
    #[doc(hidden)]
    pub fn record_of(
        level: &Level,
        seed: u64,
        tried: impl IntoIterator<Item = Move>,
    ) -> Result<Record, RecordError> {
        let mut game = RecordedGame::new(level, seed)?;
        tried.into_iter().for_each(|tried| _ = game.play(tried));
        game.record()
    }

    fn attempt<T>(
        &mut self,
        tried: Move,
        play: fn(&mut Game, Move) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mistakes = self.game.mistakes();
        let outcome = play(&mut self.game, tried);
        let is_mistake = self.game.mistakes() > mistakes;
        if outcome.is_ok() || is_mistake {
            self.attempts.push(Attempt { tried, is_mistake });
        }
        outcome
    }
}

impl Deref for RecordedGame {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.game
    }
}
