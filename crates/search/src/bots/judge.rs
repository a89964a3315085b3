//! What a position is worth to the expert.

use gemfall_core::{Game, Status};

use super::appraisal::Appraiser;

/// What a win on the next move is worth, in hits, over having all but won. A later one is worth less.
const WIN_HITS: f64 = 30.0;
/// The expert picks its moment, so a special does more in its hands than its plain worth.
const TRUST_IN_SPECIALS: f64 = 1.1;
/// What a dead board or a spent fuse costs, in hits.
const LOSS_HITS: f64 = 500.0;

/// Gives a position its worth to the expert; higher is better.
pub(super) struct Judge<'a> {
    pub(super) appraiser: &'a Appraiser,
    pub(super) moves_at_root: u64,
}

impl Judge<'_> {
    pub(super) fn worth(&self, game: &Game) -> f64 {
        self.worth_at(game, game.status(), Appraiser::outlook)
    }

    pub(super) fn worth_at(
        &self,
        game: &Game,
        status: Status,
        outlook: impl Fn(&Appraiser, &Game, f64) -> f64,
    ) -> f64 {
        let left = |trust| outlook(self.appraiser, game, trust);
        match status {
            Status::Won => WIN_HITS / (game.moves() - self.moves_at_root) as f64,
            // A special is worth keeping only while there are moves left to fire it.
            Status::Playing => {
                -left(TRUST_IN_SPECIALS * game.moves_left().map_or(1.0, |left| left.min(3) as f64 / 3.0))
            }
            Status::Stuck if self.appraiser.has_goal() => -LOSS_HITS - left(0.0),
            Status::Exploded => -LOSS_HITS - left(0.0),
            _ => -left(0.0),
        }
    }
}
