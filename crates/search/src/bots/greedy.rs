//! The bot that looks one move ahead.

use gemfall_core::{Game, Move, Status, Stream};

use super::appraisal::{Appraiser, GEM_HITS};
use super::{Bot, View};

/// A special counts for a little less than it would do, so that it is fired once it does that much.
const TRUST_IN_SPECIALS: f64 = 0.9;
/// More than any distance, so that a win beats all else and a dead board loses to all else.
const DECISIVE: f64 = 1e18;

/// Tries each move once, in one imagined future, and takes the one that ends nearest the goal.
pub(super) struct Greedy;

impl Bot for Greedy {
    fn choose(&mut self, view: &View, chance: &mut Stream) -> Option<Move> {
        let mut root = view.imagine(chance.draw());
        // Blind to the limit, it plays the same moves under any, and its curve of win rates is exact.
        root.set_move_limit(None);
        let appraiser = Appraiser::new(&root);

        // Starting anywhere in the list keeps ties from favouring the top of the board.
        let legal = view.legal_moves();
        let (head, tail) = legal.split_at(chance.pick(legal.len()));
        let mut best = (f64::NEG_INFINITY, tail.first().copied());
        let mut trial = root.clone();
        for &candidate in tail.iter().chain(head) {
            trial.clone_from(&root);
            if trial.try_play(candidate).is_ok() {
                let worth = worth(&appraiser, &trial);
                if worth > best.0 {
                    best = (worth, Some(candidate));
                }
            }
        }
        best.1
    }
}

fn worth(appraiser: &Appraiser, game: &Game) -> f64 {
    match game.status() {
        Status::Won => DECISIVE,
        Status::Stuck if appraiser.has_goal() => -DECISIVE,
        _ => GEM_HITS * game.cleared() as f64 - appraiser.outlook(game, TRUST_IN_SPECIALS),
    }
}
