//! Trying a move for what it is sure to do.
//!
//! In one imagined future, the move that looks best is often just the one that drew a lucky refill. So moves
//! are tried on a twin of the level that refills nothing, which is also quicker.

use gemfall_core::internal::Survey;
use gemfall_core::{Game, Level, Move, Refill, Status, Stuck};

use super::appraisal::Appraiser;

/// What a bot keeps from move to move while the level stays the same. It only saves time.
pub(super) struct Foresight {
    pub(super) appraiser: Appraiser,
    level: Level,
    /// A game of the twin, or of the level itself if it has no random refill to leave out.
    trial: Game,
    is_twin: bool,
}

impl Foresight {
    /// Makes `kept` ready for positions that follow from `root`.
    pub(super) fn at<'a>(kept: &'a mut Option<Foresight>, root: &Game) -> &'a mut Foresight {
        kept.take_if(|kept| !std::ptr::eq(kept.level.setup(), root.level().setup()));
        if let Some(kept) = kept {
            kept.appraiser.set_root(root);
        }
        kept.get_or_insert_with(|| {
            let twin = twin(root);
            Foresight {
                appraiser: Appraiser::new(root),
                level: root.level().clone(),
                is_twin: twin.is_some(),
                trial: twin.unwrap_or_else(|| root.clone()),
            }
        })
    }

    /// Tries a move, and gives the status after it unless it is refused. [`after`](Self::after) has the rest.
    pub(super) fn try_move(&mut self, from: &Game, candidate: Move) -> Option<Status> {
        Survey::<1>(from).copy_into(&mut self.trial);
        self.trial.try_play(candidate).ok()?;
        Some(match self.trial.status() {
            // The gems that the twin lacks would most likely have given a move.
            Status::Stuck if self.is_twin => Status::Playing,
            status => status,
        })
    }

    /// The position after the move last tried.
    pub(super) fn after(&self) -> &Game {
        &self.trial
    }
}

fn twin(root: &Game) -> Option<Game> {
    let mut setup = Some(root.level().setup()).filter(|setup| setup.refill == Refill::Random)?.clone();
    (setup.refill, setup.stuck, setup.then_random) = (Refill::None, Some(Stuck::End), false);
    let mut twin = Game::new(&Level::new(setup).ok()?, 0).ok()?;
    Survey::<1>(root).copy_into(&mut twin).then_some(twin)
}
