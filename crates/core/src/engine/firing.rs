//! Collecting a wave's hits: what fires, alone, in combos and in chain reactions.

use super::bits::Bits;
use super::board::Board;
use super::hits::Hits;
use super::opening::Trigger;
use super::own::LIT;
use super::reach::Reach;
use super::seeking::{Flock, Seekers};
use super::shape::Shape;
use super::tier::Tier;
use super::traits::{Class, Table};
use super::turn::Turn;
use crate::Gem;
use crate::catalogue::Parts;

/// What a combo does.
struct Combo<const N: usize> {
    /// The gems that its prism chose.
    targets: Bits<N>,
    hits: Bits<N>,
    flocks: [Option<Flock<N>>; 2],
}

impl<const N: usize, T: Tier> Turn<'_, '_, N, T> {
    /// Every hit of a wave that has these matches and this trigger, on the board as it stands.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn collect_hits(&mut self, matched: Bits<N>, trigger: Trigger<N>) -> Hits<N> {
        let mut hits = Hits::new(matched, Bits::NONE);
        let (mut seekers, mut swapped_with) = (Seekers::NONE, None);
        match trigger {
            Trigger::Nothing if !T::FULL => return hits,
            Trigger::Nothing => {}
            Trigger::Blast { cells, color } => {
                (hits.blasted, swapped_with) = (cells, color.map(|gem| (cells, gem)))
            }
            Trigger::Combo { centre, partner } => {
                let pair = [self.piece_at(centre), self.piece_at(partner)];
                let combo = combine(
                    &self.rules.table,
                    Shape::general(self.shape.layout),
                    &{ self.board },
                    centre,
                    pair,
                    self.stops(),
                );
                if T::FULL
                    && let Some(log) = &mut self.log
                {
                    let partner = Some((partner.first_bit(), pair[1]));
                    log.fire(
                        centre.first_bit(),
                        pair[0],
                        partner,
                        combo.targets.resize(),
                        combo.hits.resize(),
                    );
                }
                (hits.combined, hits.blasted) = (centre | partner, centre | partner | combo.hits);
                seekers.flocks = combo.flocks;
            }
        }
        if T::FULL && std::mem::take(&mut self.has_lit) {
            let specials = self.board.own() & self.board.triggers();
            hits.blasted |=
                self.own.select(specials, |spot| spot.piece.is_some_and(|piece| piece.count == LIT));
        }

        let mut fired = hits.combined;
        loop {
            let mut from = (hits.direct() & self.board.specials() & !fired).first();
            if T::FULL && !from.any() && self.rules.has_mines {
                from = self.apart(move |turn| turn.next_mine(&hits, fired));
            }
            if from.any() {
                let color = swapped_with.filter(|&(cell, _)| cell == from).map(|(_, gem)| gem);
                self.fire(from, color, &mut hits, &mut seekers);
                fired |= from;
            } else if !(T::FULL && seekers.any() && self.fly(&mut seekers, &mut hits)) {
                return hits;
            }
        }
    }

    /// Fires the piece in these cells singly. A prism takes `color`, or else the commonest.
    #[cfg_attr(not(smallest), inline(always))]
    fn fire(&mut self, from: Bits<N>, color: Option<Gem>, hits: &mut Hits<N>, seekers: &mut Seekers<N>) {
        let piece = self.piece_at(from);
        let traits = &self.rules.table[piece.row];
        let (targets, reached) = match &traits.reach {
            Reach::Color => {
                let targets = gems_of_or_commonest(&self.board, color);
                (targets, targets)
            }
            reach => (Bits::NONE, reach.from(self.shape, from, piece.direction, self.stops())),
        };
        hits.blasted |= reached;
        hits.radiant |= targets;
        if T::FULL {
            seekers.launchers |= from.first() & Bits::splat(traits.seeks > 0);
            if self.log.is_some() {
                self.apart(move |turn| turn.log_fire(from.first_bit(), piece, targets, reached));
            }
        }
    }

    #[cold]
    fn log_fire(&mut self, bit: u32, piece: Parts, targets: Bits<N>, reached: Bits<N>) {
        let from_beside = Hits { radiant: targets, ..Hits::new(Bits::NONE, Bits::NONE) };
        let beside = self.beside(targets);
        let hits = reached | beside & self.board.crates() | self.struck_own(&from_beside, beside);
        if let Some(log) = &mut self.log {
            log.fire(bit, piece, None, targets.resize(), hits.resize());
        }
    }

    /// The cells of the first piece, no special, that these hits set off and that has not fired.
    #[inline(never)]
    fn next_mine(&self, hits: &Hits<N>, fired: Bits<N>) -> Bits<N> {
        let struck = self.uncovered(self.struck_own(hits, self.beside(hits.radiant)));
        let mine = |bit: u32| {
            let piece = self.own.at(bit).piece?;
            let (traits, body) = (&self.rules.table[piece.row], self.body(bit, piece.row));
            let is_spent = || traits.endless || (body & struck).count() >= traits.layers(piece).into();
            (traits.fires && is_spent()).then_some(body)
        };
        (struck & !fired).iter().find_map(mine).unwrap_or(Bits::NONE)
    }
}

#[inline(never)]
fn combine<const N: usize, T: Tier>(
    table: &Table,
    shape: Shape<N, T>,
    board: &Board<N, T>,
    centre: Bits<N>,
    mut pair: [Parts; 2],
    stops: Bits<N>,
) -> Combo<N> {
    if table[pair[0].row].class < table[pair[1].row].class {
        pair.reverse();
    }
    let [strong, weak] = pair;
    let blast = |piece: Parts, from| table[piece.row].reach.from(shape, from, piece.direction, stops);
    let flock = |piece: Parts, from, carries| Flock::new(from, table[piece.row].seeks, piece, carries);
    let cross = |cells| shape.rows(cells) | shape.columns(cells);
    let mut combo = Combo { targets: Bits::NONE, hits: Bits::NONE, flocks: [None; 2] };
    let (mut weak_from, mut strong_from) = (centre, centre);
    match (table[strong.row].class, table[weak.row].class) {
        (_, Class::Prism) => combo.hits = shape.cells(),
        (Class::Prism, _) => {
            combo.targets = gems_of_or_commonest(board, weak.color);
            combo.flocks[0] = flock(weak, combo.targets, None);
            (weak_from, strong_from) = (combo.targets, Bits::NONE);
        }
        (Class::Seeker, _) => combo.flocks = pair.map(|seeker| flock(seeker, centre, None)),
        (_, Class::Seeker) => {
            (combo.flocks[0], strong_from) = (flock(weak, centre, Some(strong)), Bits::NONE)
        }
        (_, Class::Bomb) => combo.hits = (0..4).fold(centre, |cells, _| shape.grow(cells)),
        (Class::Bomb, _) => combo.hits = cross(shape.grow(centre)),
        (Class::Rocket, _) => combo.hits = cross(centre),
    }
    for (piece, from) in [(weak, weak_from), (strong, strong_from)] {
        if from.any() {
            combo.hits |= blast(piece, from);
        }
    }
    combo.hits &= shape.cells();
    combo
}

/// The gems of a colour, or else of the commonest; of equally common ones, the earliest.
#[cfg_attr(not(smallest), inline(always))]
fn gems_of_or_commonest<const N: usize, T: Tier>(board: &Board<N, T>, color: Option<Gem>) -> Bits<N> {
    if let Some(gem) = color {
        return board.gems_of(gem);
    }
    let mut commonest = Bits::NONE;
    for gem in Gem::ALL {
        let gems = board.gems_of(gem);
        if gems.count() > commonest.count() {
            commonest = gems;
        }
    }
    commonest
}
