//! The bot that looks one move ahead.

use gemfall_core::{Game, Move, Status, Stream};

use super::appraisal::Glance;
use super::bot::Bot;
use super::foresight::Foresight;
use super::view::View;

/// The most moves that are tried. With the limit, a move on a large board costs little more than on a small one.
const SHORTLIST: usize = 14;
/// More than any distance, so that a win beats all else and a loss loses to all else.
const DECISIVE: f64 = 1e9;

/// Tries the moves that seem best, and takes the one that is sure to end nearest the goal.
#[derive(Default)]
pub(super) struct Greedy {
    foresight: Option<Foresight>,
    moves: Vec<Move>,
    glances: Vec<Glance>,
}

impl Greedy {
    /// Chooses among the moves that `notice` leaves on the list.
    pub(super) fn choose_among(
        &mut self,
        view: &View,
        chance: &mut Stream,
        notice: impl FnOnce(&mut Vec<Glance>, &mut Stream),
    ) -> Option<Move> {
        let root = unlimited(view, chance);
        let foresight = Foresight::at(&mut self.foresight, &root);

        // Starting anywhere in the list keeps ties from favouring the top of the board.
        let (head, tail) = view.legal_moves().split_at(chance.pick(view.legal_moves().len()));
        self.moves.clear();
        self.moves.extend(tail.iter().chain(head));
        foresight.appraiser.glance(&root, &self.moves, &mut self.glances);
        notice(&mut self.glances, chance);
        self.glances.sort_by(|a, b| b.worth.total_cmp(&a.worth));

        let mut best = (f64::NEG_INFINITY, self.glances.first().map(|glance| glance.candidate));
        for (tried, &Glance { candidate, .. }) in self.glances.iter().enumerate() {
            // It looks further down the list only while all that it has tried would lose.
            if tried >= SHORTLIST && best.0 > -DECISIVE / 2.0 {
                break;
            }
            let worth = worth(foresight, &root, candidate);
            if worth > best.0 {
                best = (worth, Some(candidate));
            }
        }
        best.1
    }
}

impl Bot for Greedy {
    fn choose(&mut self, view: &View, chance: &mut Stream) -> Option<Move> {
        self.choose_among(view, chance, |_, _| {})
    }

    fn values(&mut self, view: &View, chance: &mut Stream) -> Vec<f64> {
        let root = unlimited(view, chance);
        let foresight = Foresight::at(&mut self.foresight, &root);
        view.legal_moves().iter().map(|&candidate| worth(foresight, &root, candidate)).collect()
    }
}

/// Blind to the limit, it plays the same moves under any, and its curve of win rates is exact.
fn unlimited(view: &View, chance: &mut Stream) -> Game {
    let mut root = view.imagine(chance.draw());
    root.set_move_limit(None);
    root
}

fn worth(foresight: &mut Foresight, root: &Game, candidate: Move) -> f64 {
    let Some(status) = foresight.try_move(root, candidate) else { return f64::NEG_INFINITY };
    let (appraiser, after) = (&foresight.appraiser, foresight.after());
    let gems = appraiser.gem_hits() * (after.cleared() - root.cleared()) as f64;
    match status {
        Status::Won => DECISIVE,
        Status::Playing => gems - appraiser.far_outlook(after, 1.0),
        Status::Stuck if !appraiser.has_goal() => gems - appraiser.outlook(after, 0.0),
        _ => gems - DECISIVE,
    }
}
