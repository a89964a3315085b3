//! The file of games that a tester downloads from an exported site.

use gemfall_core::{Game, Level, Move, Status};
use serde::Deserialize;

use crate::players::PlayersError;
use crate::players::text::read_json;

pub(super) const FORMAT: &str = "gemfall-results";
const VERSION: u32 = 1;

#[derive(Deserialize)]
pub(super) struct File {
    tester: String,
    games: Vec<Played>,
}

#[derive(Deserialize)]
pub(super) struct Played {
    pub(super) level: String,
    pub(super) seed: u64,
    /// Every move tried, refused ones too, and every `undo`.
    pub(super) moves: String,
    status: String,
    score: u64,
    /// A hint or the solver was used.
    #[serde(default)]
    helped: bool,
}

pub(super) fn read(bytes: &[u8]) -> Result<File, PlayersError> {
    read_json(bytes, FORMAT, VERSION, "a tester's results")
}

impl File {
    pub(super) fn games(&self) -> impl Iterator<Item = (&str, &Played)> {
        self.games.iter().map(|game| (self.tester.as_str(), game))
    }
}

impl Played {
    pub(super) fn is_boosted(&self) -> bool {
        let is_help = |word: &str| match word.parse() {
            Ok(Move::Swap(..) | Move::Tap(_)) => false,
            Ok(_) => true,
            Err(_) => word == "undo",
        };
        self.helped || self.moves.split_whitespace().any(is_help)
    }

    /// Whether the game is a win, if its moves give the status and the score that it states.
    pub(super) fn replayed(&self, level: &Level) -> Option<bool> {
        let mut game = Game::new(level, self.seed).ok()?;
        for word in self.moves.split_whitespace() {
            // A refused move is recorded too, since it may count as a mistake.
            let _ = game.play(word.parse().ok()?);
        }
        let is_same = game.status().name() == self.status && game.score() == self.score;
        is_same.then_some(game.status() == Status::Won)
    }
}
