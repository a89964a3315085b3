//! The walls that still stand.

use super::bits::{Bits, WIDE};
use super::layout::Layout;
use super::links::Pairs;
use crate::Wall;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Walls {
    pub(crate) standing: Pairs<WIDE>,
    /// Their layers in binary, low bit first. A wall that stands for good has none.
    pub(crate) layers: [Pairs<WIDE>; 4],
}

impl Walls {
    pub(super) const NONE: Walls = Walls { standing: Pairs::NONE, layers: [Pairs::NONE; 4] };

    pub(super) fn new(layout: &Layout, written: &[Wall]) -> Walls {
        let mut walls = Walls::NONE;
        for wall in written {
            let edge =
                Pairs::between(layout.frame.height, layout.bit(wall.cells.0), layout.bit(wall.cells.1));
            walls.standing = walls.standing | edge;
            for (plane, layers) in walls.layers.iter_mut().enumerate() {
                if wall.layers.unwrap_or(0) >> plane & 1 == 1 {
                    *layers = *layers | edge;
                }
            }
        }
        walls
    }

    /// How many planes of bits there are.
    pub(crate) const PLANES: usize = 10;

    pub(crate) fn plane(&self, plane: usize) -> &Bits<WIDE> {
        let Pairs { right, up } = self.layers.get(plane / 2).unwrap_or(&self.standing);
        if plane.is_multiple_of(2) { right } else { up }
    }

    pub(crate) fn plane_mut(&mut self, plane: usize) -> &mut Bits<WIDE> {
        let Pairs { right, up } = self.layers.get_mut(plane / 2).unwrap_or(&mut self.standing);
        if plane.is_multiple_of(2) { right } else { up }
    }

    /// The walls that have layers.
    #[inline(always)]
    pub(crate) fn breakable<const N: usize>(&self) -> Pairs<N> {
        self.layers.iter().fold(Pairs::NONE, |all, plane| all | plane.resize())
    }

    /// The layers of all the walls together.
    pub(crate) fn total_layers(&self) -> u32 {
        self.layers.iter().enumerate().map(|(plane, walls)| walls.count() << plane).sum()
    }

    /// Takes a layer from each of these breakable walls.
    pub(super) fn strike(&mut self, struck: Pairs<WIDE>) {
        let mut borrow = struck;
        for plane in &mut self.layers {
            (*plane, borrow) = (*plane ^ borrow, borrow & !*plane);
        }
        self.standing = self.standing & (!struck | self.breakable());
    }

    /// The walls on these edges, in the order of their cells. One that has fallen has no layers.
    pub(crate) fn list(&self, layout: &Layout, edges: Pairs<WIDE>) -> Vec<Wall> {
        let mut walls = Vec::new();
        let mut add = |side: fn(&Pairs<WIDE>) -> Bits<WIDE>, step: u32| {
            side(&edges).for_each(|bit| {
                let layers = (0..4).map(|plane| u8::from(side(&self.layers[plane]).has(bit)) << plane).sum();
                let (cell, other) = (layout.cell(bit), layout.cell(bit + step));
                walls.push(Wall::new(cell, other, Some(layers).filter(|&layers| layers > 0)));
            });
        };
        add(|pairs| pairs.right, layout.frame.height);
        add(|pairs| pairs.up, 1);
        crate::order::sort(&mut walls);
        walls
    }
}
