//! What a position holds in store: its specials, and what the next move could make.

use gemfall_core::Match;
use gemfall_core::internal::{Bits, Survey};

use super::prices::Prices;
use super::terrain::sum_over;
use super::weights::WEIGHTS;

/// The cells into which a swap could bring the gem that completes each kind of match.
struct Openings<const N: usize> {
    four: Bits<N>,
    five: Bits<N>,
    cross: Bits<N>,
    square: Bits<N>,
}

impl<const N: usize> Prices<N> {
    /// The worth of the special in a cell.
    #[inline]
    pub(super) fn special(&self, survey: Survey<N>, bit: u32) -> f32 {
        survey.at(bit).0.map_or(0.0, |special| {
            let (anywhere, aimed) = self.firing[special.row];
            anywhere + aimed * sum_over(self.terrain.blast(special.row, bit, special.direction), &self.heat)
        })
    }

    /// The worth of the specials on the board. Those that could combine are worth more.
    #[inline]
    pub(super) fn arsenal(&self, survey: Survey<N>) -> f32 {
        let (specials, terrain, mut total) = (survey.specials(), &self.terrain, 0.0);
        let has_several = specials != specials.first();
        specials.for_each(|bit| {
            let mut factor = 1.0;
            if has_several {
                let (near, others) = (terrain.around(Bits::single(bit)), specials ^ Bits::single(bit));
                if near.meets(others) {
                    factor += WEIGHTS.combo;
                } else if terrain.around(near).meets(others) {
                    factor += WEIGHTS.near_combo;
                }
            }
            total += factor * self.special(survey, bit);
        });
        total
    }

    /// The worth of how the colours lie.
    #[inline]
    pub(super) fn prospects(&self, survey: Survey<N>) -> f32 {
        if self.terrain.is_tapped { self.tap_prospects(survey) } else { self.swap_prospects(survey) }
    }

    fn tap_prospects(&self, survey: Survey<N>) -> f32 {
        let (mut paired, mut inner) = (Bits::NONE, Bits::NONE);
        for &color in &self.terrain.colors {
            let gems = survey.of_color(color);
            let [left, right, below, above] = self.terrain.sides(gems);
            paired |= gems & (left | right | below | above);
            inner |= gems & (left & right | below & above | (left | right) & (below | above));
        }
        // A gem with two like neighbours is the inside of a group, and only large groups have much of one.
        let grouped = WEIGHTS.tap_pair * self.mean_heat * inner.count() as f32;
        grouped + self.pairs(paired) + WEIGHTS.next_match * self.best_match(paired)
    }

    fn swap_prospects(&self, survey: Survey<N>) -> f32 {
        let (terrain, loose, [wall_right, wall_above]) = (&self.terrain, survey.loose(), survey.walls());
        let walls = [wall_right << terrain.height, wall_right, wall_above << 1, wall_above];
        let partners = terrain.sides(loose);
        let swappable = [0, 1, 2, 3].map(|side| loose & partners[side] & !walls[side]);
        let none = Bits::NONE;
        let (mut paired, mut matchable, mut best_color) = (none, none, 0.0f32);
        let mut found = Openings { four: none, five: none, cross: none, square: none };
        for &color in &terrain.colors {
            let gems = survey.of_color(color);
            let near @ [left, right, below, above] = terrain.sides(gems);
            let far = terrain.further(near);
            // Two in a row on each side, and a gem that can come in from each side.
            let [left2, right2, below2, above2] = [0, 1, 2, 3].map(|side| near[side] & far[side]);
            let [from_left, from_right, from_below, from_above] =
                [0, 1, 2, 3].map(|side| near[side] & swappable[side] & !gems);
            let (level, upright) = (from_left | from_right, from_below | from_above);
            paired |= gems & (left | right | below | above);
            let three = upright & (left2 | right2 | left & right)
                | level & (below2 | above2 | below & above)
                | from_left & right2
                | from_right & left2
                | from_below & above2
                | from_above & below2;
            if three.any() {
                matchable |= three | gems & terrain.around(three);
                best_color = best_color.max(self.by_color[color.index()]);
            }
            found.four |=
                upright & (left2 & right | left & right2) | level & (below2 & above | below & above2);
            found.five |= upright & left2 & right2 | level & below2 & above2;
            found.cross |= (from_left & right2 | from_right & left2) & (below2 | above2 | below & above)
                | (from_below & above2 | from_above & below2) & (left2 | right2 | left & right);
            let corners = terrain.further([below, above, right, left]);
            found.square |= left & below & corners[0] & (from_right | from_above)
                | right & above & corners[1] & (from_left | from_below)
                | right & below & corners[2] & (from_left | from_above)
                | left & above & corners[3] & (from_right | from_below);
        }
        let can_make = |shape| match shape {
            Match::Five => found.five.any(),
            Match::Cross => found.cross.any(),
            Match::Four => found.four.any(),
            Match::Square => found.square.any(),
            _ => false,
        };
        let made = self.makes.iter().filter(|&&(shape, _)| can_make(shape)).map(|&(_, worth)| worth);
        // One move makes one special, and may spoil the others.
        let (best, all) = made.fold((0.0f32, 0.0), |(best, all), worth| (best.max(worth), all + worth));
        WEIGHTS.next_special * (2.0 * best + all) / 3.0
            + WEIGHTS.next_match * self.best_match(matchable)
            + WEIGHTS.next_color * best_color
            + self.pairs(paired)
    }

    /// The worth of these gems having a like neighbour.
    #[inline(always)]
    fn pairs(&self, paired: Bits<N>) -> f32 {
        WEIGHTS.pair * self.mean_heat * paired.count() as f32
            + WEIGHTS.hot_pair * sum_over(paired & self.hot, &self.match_heat)
    }

    /// What a match of three gains at the best of these cells.
    #[inline(always)]
    fn best_match(&self, cells: Bits<N>) -> f32 {
        let mut best = 0.0;
        (cells & self.hot).for_each(|bit| {
            let heat = self.match_heat[bit as usize];
            best = if heat > best { heat } else { best };
        });
        2.0 * best
    }
}
