//! How far a position is from the goal, by the traits of what is on the board and never by a name.
//!
//! Everything is measured in one unit, the *hit*: a cell cleared somewhere on the board. A wanted ruby among
//! five colours is five hits away, and the last ice on the board is dozens. That lets one rule weigh the parts
//! of any goal against each other, against what is in the way, and against a special kept for later.
//!
//! Only `+ − × ÷` and `sqrt` are used, which every platform rounds alike.

mod facts;
mod glance;
mod prices;
mod promise;
mod terrain;
mod weights;
mod work;

use gemfall_core::internal::Survey;
use gemfall_core::{Game, Move};

pub(super) use glance::Glance;
use prices::Prices;
use weights::WEIGHTS;

/// Measures positions that follow from one root position.
pub(crate) struct Appraiser(Width);

/// Most boards fit two words, and are measured nearly twice as quickly in those.
enum Width {
    Narrow(Box<Prices<2>>),
    Wide(Box<Prices<4>>),
}

macro_rules! with {
    ($width:expr, $prices:ident => $work:expr) => {
        match $width {
            Width::Narrow($prices) => $work,
            Width::Wide($prices) => $work,
        }
    };
}

impl Appraiser {
    pub(crate) fn new(root: &Game) -> Appraiser {
        Appraiser(match root.level().setup().board.len() {
            ..=128 => Width::Narrow(Box::new(Prices::new(root))),
            _ => Width::Wide(Box::new(Prices::new(root))),
        })
    }

    /// Takes another position of the same level as the root, which is far quicker than starting anew.
    pub(super) fn set_root(&mut self, root: &Game) {
        with!(&mut self.0, prices => prices.set(root));
    }

    pub(super) fn has_goal(&self) -> bool {
        with!(&self.0, prices => !prices.rates.parts.is_empty())
    }

    /// What any cleared gem is worth, beside what the goal counts of it.
    pub(super) fn gem_hits(&self) -> f64 {
        with!(&self.0, prices => WEIGHTS.gem + WEIGHTS.gem_by_heat * prices.mean_heat).into()
    }

    /// The hits still needed, with the specials on the board counted at `trust` times their worth. Lower is
    /// better. With no goal, it falls as the score rises.
    pub(crate) fn outlook(&self, game: &Game, trust: f64) -> f64 {
        with!(&self.0, prices => prices.outlook(game, trust as f32, 0.0))
    }

    /// Like [`outlook`](Appraiser::outlook), and trusts what the next move could match as well.
    pub(super) fn far_outlook(&self, game: &Game, trust: f64) -> f64 {
        with!(&self.0, prices => prices.outlook(game, trust as f32, trust as f32))
    }

    /// Replaces `glances` with one for each of these moves of `game`, in their order.
    pub(super) fn glance(&self, game: &Game, moves: &[Move], glances: &mut Vec<Glance>) {
        with!(&self.0, prices => prices.glance(Survey(game), moves, glances));
    }

    /// Replaces `glances` with the `most` moves that seem best, best first. Ties keep their order.
    pub(super) fn shortlist(&self, game: &Game, moves: &[Move], most: usize, glances: &mut Vec<Glance>) {
        self.glance(game, moves, glances);
        glances.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        glances.truncate(most);
    }
}

impl<const N: usize> Prices<N> {
    fn outlook(&self, game: &Game, in_specials: f32, in_prospects: f32) -> f64 {
        let survey = Survey::<N>(game);
        let stock = self.rates.stock(&self.terrain, survey);
        let specials = if in_specials > 0.0 { in_specials * self.arsenal(survey) } else { 0.0 };
        let prospects = if in_prospects > 0.0 { in_prospects * self.prospects(survey) } else { 0.0 };
        let (stored, obstacles) = (f64::from(specials + prospects), f64::from(stock.obstacles));
        if self.rates.parts.is_empty() {
            return obstacles - game.score() as f64 * f64::from(self.hits_per_point) - stored;
        }
        let distance = f64::from(self.rates.distance(&stock, survey)) + obstacles;
        // About `distance − stored` far from the goal, but never zero: no hoard is as good as having won.
        if distance == 0.0 { 0.0 } else { distance * distance / (distance + stored) }
    }
}
