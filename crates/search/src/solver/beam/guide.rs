//! Which positions a beam prefers, and which it need not keep at all.

use gemfall_core::internal::{count_specials, wave_points};
use gemfall_core::{Game, Status};

use crate::bots::Appraiser;
use crate::solver::bounds::Bounds;
use crate::solver::quest::{Aim, Merit};

/// The gems that a special is taken to clear.
const SPECIAL_GEMS: u32 = 10;
/// With fewer moves left, a special may never be fired.
const MOVES_TO_FIRE: u64 = 4;
/// The gems that an ordinary move clears.
const MOVE_GEMS: u32 = 6;

/// What a beam cares for. No one taste suits every level, so several are tried.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Taste {
    /// How far it trusts what is kept for later: specials, and colours that could go in one tap.
    pub(in crate::solver) thrift: f64,
    /// In a search for score, whether it heads for the goal too.
    pub(in crate::solver) wants_goal: bool,
}

pub(super) struct Guide {
    aim: Aim,
    thrift: f64,
    bounds: Bounds,
    appraiser: Appraiser,
    /// What coming nearer to the goal is worth, in points for each unit of the appraiser's.
    pull: f64,
    special_points: f64,
}

impl Guide {
    pub(super) fn new(start: &Game, aim: Aim, taste: Taste) -> Guide {
        let (appraiser, scoring) = (Appraiser::new(start), &start.level().setup().score);
        let move_points = wave_points(start, MOVE_GEMS) + u64::from(scoring.move_left);
        let pull = move_points as f64 / f64::from(MOVE_GEMS)
            + f64::from(scoring.win) / appraiser.outlook(start, 0.0).max(1.0);
        Guide {
            aim,
            thrift: taste.thrift,
            bounds: Bounds::new(start),
            appraiser,
            pull: if taste.wants_goal { pull } else { 0.0 },
            special_points: wave_points(start, SPECIAL_GEMS) as f64,
        }
    }

    /// How promising a game in play is, or `None` if it is certain not to beat `record`.
    ///
    /// Of two games that differ only in their scores, the higher never ranks lower.
    #[inline]
    pub(super) fn rank(&self, game: &Game, record: Merit) -> Option<f64> {
        if self.aim == Aim::Win {
            return self.bounds.fewest_moves(game).map(|_| -self.appraiser.outlook(game, self.thrift));
        }
        let most_points = self.bounds.most_points(game);
        if let Some(points) = most_points {
            let for_win = self.bounds.most_for_win(game);
            let ending = if for_win.is_some() { Status::Won } else { Status::Stuck };
            if self.aim.merit(ending, 0, game.score() + points + for_win.unwrap_or(0)) <= record {
                return None;
            }
        }
        let time =
            game.moves_left().unwrap_or(MOVES_TO_FIRE).min(MOVES_TO_FIRE) as f64 / MOVES_TO_FIRE as f64;
        let kept =
            f64::from(count_specials(game)) * self.special_points + most_points.unwrap_or(0) as f64 / 4.0;
        let to_goal = if self.pull > 0.0 { self.pull * self.appraiser.outlook(game, 0.0) } else { 0.0 };
        Some(game.score() as f64 + self.thrift * time * kept - to_goal)
    }
}
