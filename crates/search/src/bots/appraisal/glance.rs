//! What a move seems to be worth before it is tried, from its first match alone.

use gemfall_core::internal::{Bits, Survey};
use gemfall_core::{Gem, Match, Move};

use super::prices::Prices;
use super::terrain::sum_over;
use super::weights::WEIGHTS;

/// Each further way to fire one special, or to tap one group, seems worth this much of the way before.
const REPEAT: f32 = 0.6;
/// The gems that firing a special is as plain to see as.
const SPECIAL_SIZE: u32 = 5;

/// A move at first sight.
#[derive(Clone, Copy)]
pub(crate) struct Glance {
    pub(crate) candidate: Move,
    pub(crate) worth: f32,
    /// The gems that it matches.
    pub(crate) size: u32,
}

/// A position, ready for many glances.
struct Sight<'a, const N: usize> {
    prices: &'a Prices<N>,
    survey: Survey<'a, N>,
    by_color: [Bits<N>; 8],
    /// The specials and groups that have been seen, each with what its next move will seem worth.
    seen: Vec<(Bits<N>, f32)>,
}

impl<const N: usize> Prices<N> {
    /// Replaces `glances` with one for each move, in their order.
    pub(super) fn glance(&self, survey: Survey<N>, moves: &[Move], glances: &mut Vec<Glance>) {
        let by_color = Gem::ALL.map(|gem| survey.of_color(gem));
        let mut sight = Sight { prices: self, survey, by_color, seen: Vec::new() };
        glances.clear();
        glances.extend(moves.iter().map(|&candidate| {
            let (worth, size) = match candidate {
                Move::Swap(from, to) => sight.swap(survey.bit(from), survey.bit(to)),
                Move::Tap(cell) => sight.tap(survey.bit(cell)),
                _ => (0.0, 0),
            };
            Glance { candidate, worth, size }
        }));
    }
}

impl<const N: usize> Sight<'_, N> {
    fn swap(&mut self, from: u32, to: u32) -> (f32, u32) {
        let (prices, survey, specials) = (self.prices, self.survey, self.survey.specials());
        if specials.has(from) && specials.has(to) {
            let both = prices.special(survey, from) + prices.special(survey, to);
            return (WEIGHTS.glance_fired * 2.0 * both, 2 * SPECIAL_SIZE);
        }
        let [one, other] = [(from, to), (to, from)].map(|(from, to)| match self.color(from) {
            Some(color) => self.arrival(color, from, to),
            None if specials.has(from) => self.fired(from),
            None => (self.progress(from, to), 0),
        });
        (one.0 + other.0, one.1 + other.1)
    }

    fn tap(&mut self, bit: u32) -> (f32, u32) {
        let Some(color) = self.color(bit) else { return self.fired(bit) };
        self.again(bit).unwrap_or_else(|| {
            let (mut group, mut before) = (Bits::single(bit), Bits::NONE);
            while group != before {
                (before, group) = (group, group | self.prices.terrain.around(group) & self.by_color[color]);
            }
            let size = group.count();
            let made = self.made(|shape| matches!(shape, Match::Group(least) if size >= least));
            let worth = self.matched(color, group, bit) + made;
            if made > 0.0 {
                self.seen.push((group, worth));
            }
            (worth, size)
        })
    }

    #[inline(always)]
    fn color(&self, bit: u32) -> Option<usize> {
        self.by_color.iter().position(|gems| gems.has(bit))
    }

    /// What another move with a special or a group that has been seen seems worth.
    fn again(&mut self, bit: u32) -> Option<(f32, u32)> {
        let (_, worth) = self.seen.iter_mut().find(|(cells, _)| cells.has(bit))?;
        *worth *= REPEAT;
        Some((*worth, SPECIAL_SIZE))
    }

    fn fired(&mut self, bit: u32) -> (f32, u32) {
        self.again(bit).unwrap_or_else(|| {
            let worth = WEIGHTS.glance_fired * self.prices.special(self.survey, bit);
            self.seen.push((Bits::single(bit), worth));
            (worth, SPECIAL_SIZE)
        })
    }

    /// What it gains that a piece with no colour moves: something, if it may be nearing its exit.
    fn progress(&self, from: u32, to: u32) -> f32 {
        let ways = &self.prices.terrain.ways_out;
        let steps = |bit: u32| ways.get(bit as usize).map_or(0.0, |way| way.steps);
        (steps(from) - steps(to)) * WEIGHTS.step * self.prices.terrain.level.width() as f32
    }

    /// The match that a gem makes by moving to a neighbouring cell.
    #[inline]
    fn arrival(&self, color: usize, from: u32, to: u32) -> (f32, u32) {
        let terrain = &self.prices.terrain;
        let gems = self.by_color[color] ^ Bits::single(from);
        let onward = |bit: u32, side: usize| {
            let next = terrain.neighbours[bit as usize][side];
            (usize::from(next) < terrain.area && gems.has(next.into())).then_some(u32::from(next))
        };
        let near = [0, 1, 2, 3].map(|side| onward(to, side));
        let far = [0, 1, 2, 3].map(|side| near[side].and_then(|bit| onward(bit, side)));
        let (mut cells, mut lines, mut longest) = (Bits::NONE, 0, 0);
        for side in [0, 2] {
            let run = [near[side], far[side], near[side + 1], far[side + 1]];
            let length = 1 + run.iter().flatten().count();
            if length >= 3 {
                run.into_iter().flatten().for_each(|bit| cells.insert(bit));
                (lines, longest) = (lines + 1, longest.max(length));
            }
        }
        let mut is_square = false;
        if self.prices.makes.last().is_some_and(|&(shape, _)| shape == Match::Square) {
            for (across, upright) in [(0, 2), (0, 3), (1, 2), (1, 3)] {
                if let (Some(one), Some(other)) = (near[across], near[upright])
                    && let Some(corner) = onward(one, upright)
                {
                    [one, other, corner].into_iter().for_each(|bit| cells.insert(bit));
                    is_square = true;
                }
            }
        }
        if !cells.any() {
            return (0.0, 0);
        }
        let mut worth = self.made(|shape| match shape {
            Match::Five => longest >= 5,
            Match::Cross => lines == 2,
            Match::Four => longest >= 4,
            _ => is_square,
        });
        let specials = (cells | Bits::single(from)) & self.survey.specials();
        specials.for_each(|bit| worth += WEIGHTS.glance_fired * self.prices.special(self.survey, bit));
        cells.insert(to);
        (worth + self.matched(color, cells, to), cells.count())
    }

    #[inline(always)]
    fn made(&self, fits: impl Fn(Match) -> bool) -> f32 {
        let made = self.prices.makes.iter().find(|&&(shape, _)| fits(shape));
        made.map_or(0.0, |&(_, worth)| WEIGHTS.glance_made * worth)
    }

    #[inline(always)]
    fn matched(&self, color: usize, cells: Bits<N>, at: u32) -> f32 {
        let prices = self.prices;
        let stirred = WEIGHTS.glance_depth * prices.mean_heat * prices.terrain.depth[at as usize];
        sum_over(cells, &prices.match_heat) + cells.count() as f32 * (prices.by_color[color] + stirred)
    }
}
