//! A game in hand as plain data, and back.

use crate::session::Attempt;
use crate::{Session, SessionError};

const VERSION: u32 = 1;
const UNDO: &str = "undo";

/// All that decides a game in hand. Resuming plays it again, so a save cannot hold an impossible position.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct SavedGame {
    /// The version of this format.
    pub version: u32,
    /// The level's text.
    pub level: String,
    /// The game's seed.
    pub seed: u64,
    /// Every move tried, refused ones too, every booster played and every `undo`, separated by spaces.
    pub attempts: String,
}

impl Session {
    /// The game so far. The cursor and the selection are not part of it.
    pub fn save(&self) -> SavedGame {
        let words = self.attempts.iter().map(|attempt| match attempt {
            Attempt::Move(tried) => tried.to_string(),
            Attempt::Undo => UNDO.to_owned(),
        });
        let attempts = words.collect::<Vec<_>>().join(" ");
        SavedGame { version: VERSION, level: self.text.clone(), seed: self.game.seed(), attempts }
    }

    /// Goes on with a saved game.
    pub fn resume(saved: &SavedGame) -> Result<Session, SessionError> {
        if saved.version != VERSION {
            return Err(SessionError::Version(saved.version));
        }
        let mut session = Session::new(&saved.level, Some(saved.seed))?;
        for (index, word) in saved.attempts.split_ascii_whitespace().enumerate() {
            let _ = if word == UNDO { session.undo() } else { session.play(word.parse()?) };
            if session.attempts.len() == index {
                return Err(SessionError::Attempt(index + 1));
            }
        }
        Ok(session)
    }
}
