//! Falling and sliding along the chutes of any flow.

use super::bits::Bits;
use super::course::Slide;
use super::links::Pairs;
use super::tier::Tier;
use super::turn::Turn;

/// Pieces that all move the same number of bits, and so can move at once.
struct Train<const N: usize> {
    cells: Bits<N>,
    distance: i32,
}

impl<const N: usize, T: Tier> Turn<'_, '_, N, T> {
    /// In the chutes that are `disturbed`, moves each shaft's pieces to its end. Returns the empty cells there
    /// that are fed.
    #[inline(never)]
    pub(super) fn fall_along_chutes(&mut self, disturbed: Bits<N>) -> Bits<N> {
        let (course, walls, height) = (&self.rules.course, self.own.walls::<N, T>(), self.shape.height);
        let paths = course.paths();
        let [forth, back] = paths.onward.map(Pairs::resize);
        let walled = forth.right & walls.right
            | forth.up & walls.up
            | back.right & walls.right << height
            | back.up & walls.up << 1;
        let (empty, fixed, own) = (self.board.empty(self.shape), self.board.fixed, self.board.own());
        let (mut train, mut vacant) = (Train { cells: Bits::NONE, distance: 0 }, Bits::NONE);

        for (_, bits) in paths.chutes.iter().filter(|(cells, _)| disturbed.meets(cells.resize())) {
            // The places count from the chute's last cell back. Those from `rest` up to `place` are empty.
            let bit_at = |place: usize| u32::from(bits[place]);
            let Some(mut rest) = bits.iter().position(|&bit| empty.has(bit.into())) else { continue };
            for place in rest + 1..=bits.len() {
                if place == bits.len() || (fixed | walled).has(bit_at(place)) {
                    let entry = (rest..place).rev().find(|&place| course.entries.has(bit_at(place)));
                    (rest..entry.map_or(0, |entry| entry + 1)).for_each(|place| vacant.insert(bit_at(place)));
                    rest = place + usize::from(place < bits.len() && !empty.has(bit_at(place)));
                } else if !empty.has(bit_at(place)) {
                    let (from, to) = (bit_at(place), bit_at(rest));
                    rest += 1;
                    if from == to {
                        continue;
                    }
                    if to as i32 - from as i32 != train.distance {
                        self.haul(&train);
                        train = Train { cells: Bits::NONE, distance: to as i32 - from as i32 };
                    }
                    train.cells.insert(from);
                    if own.has(from) {
                        *self.own.at_mut(to) = self.own.at(from);
                    }
                    if let Some(log) = &mut self.log {
                        log.travel(paths, from, to);
                    }
                }
            }
        }
        self.haul(&train);
        vacant
    }

    #[inline(always)]
    fn haul(&mut self, &Train { cells, distance }: &Train<N>) {
        if cells.any() {
            self.board.rearrange(|plane| plane & !cells | (plane & cells).moved(distance));
        }
    }

    /// The first of the gaps, in chute order, that a piece can slide into, after that piece.
    #[inline(never)]
    pub(super) fn slide_along_chutes(&self, gaps: Bits<N>) -> Option<(Bits<N>, Bits<N>)> {
        let (shape, paths) = (self.shape, self.rules.course.paths());
        let (loose, walls) = (self.board.loose(), self.own.walls::<N, T>());
        let gaps = gaps & shape.beside(shape.up(loose) | shape.down(loose));
        let is_open = |one: u8, other: u8| {
            let side = if u32::from(one.abs_diff(other)) == shape.height { walls.right } else { walls.up };
            !side.has(one.min(other).into())
        };
        self.rules.course.in_order(gaps).find_map(|gap| {
            let can_slide = |&&Slide { from, corners }: &&Slide| {
                loose.has(from.into())
                    && corners.iter().any(|&by| is_open(from, by) && is_open(by, gap as u8))
            };
            let slide = paths.links[gap as usize].slides.iter().flatten().find(can_slide)?;
            Some((Bits::single(slide.from.into()), Bits::single(gap)))
        })
    }
}
