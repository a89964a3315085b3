//! A level's flow, compiled into masks and tables.

use std::sync::OnceLock;

use super::bits::{Bits, WIDE};
use super::layout::Layout;
use super::links::Pairs;
use crate::chutes::{Chutes, offset};
use crate::{Cell, Heading, Setup};

type Cells = Bits<WIDE>;

#[derive(Debug)]
pub(crate) struct Course {
    /// Whether everything falls down its own column, so that whole columns can fall at once.
    pub(super) is_straight: bool,
    /// The holes that nothing falls through.
    pub(super) solid_holes: Cells,
    pub(crate) entries: Cells,
    pub(crate) exits: Cells,
    pub(crate) belts: Vec<Belt>,
    /// Made when first needed: a base level needs them only for its events.
    paths: OnceLock<Paths>,
    chutes: Vec<Vec<usize>>,
}

#[derive(Debug)]
pub(crate) struct Belt {
    pub(crate) bits: Vec<u32>,
    pub(super) cells: Cells,
    /// Its cells, grouped by how many bits further on their next cell is.
    pub(super) shifts: Vec<(Cells, i32)>,
}

/// The chutes, link by link.
#[derive(Debug)]
pub(crate) struct Paths {
    /// Each chute's cells, and their bits from its last back, in chute order.
    pub(crate) chutes: Vec<(Cells, Vec<u8>)>,
    /// Every cell's bit, in chute order.
    order: Vec<u8>,
    /// By bit.
    pub(crate) links: Vec<Link>,
    /// The cells that lead to their neighbour to the right or above; then those that lead the opposite way.
    pub(super) onward: [Pairs<WIDE>; 2],
    /// The cells that lead straight down, and those that lead through a portal.
    pub(super) downward: Cells,
    pub(super) portals: Cells,
    /// The highest cell of each column, if its gravity is down.
    pub(super) summits: Cells,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Link {
    /// Its place in chute order.
    rank: u8,
    /// The cell that it leads to.
    pub(crate) next: Option<u8>,
    /// The nearest entry at or before it in its chute.
    pub(crate) entry: Option<u8>,
    /// The cells from which a piece may slide into it, in fill order.
    pub(super) slides: [Option<Slide>; 2],
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Slide {
    pub(super) from: u8,
    /// The two cells by which a piece could go round the corner.
    pub(super) corners: [u8; 2],
}

impl Course {
    pub(super) fn new(setup: &Setup, layout: &Layout) -> Course {
        let flow = &setup.flow;
        let Chutes { chutes, entries, exits } = Chutes::link(setup).expect("a level has no ring");
        Course {
            is_straight: flow.portals.is_empty()
                && flow.gravity.iter().all(|&heading| heading == Heading::Down),
            solid_holes: (layout.frame.rectangle ^ layout.cells) & Bits::splat(!flow.through_holes),
            entries: layout.set(&entries),
            exits: layout.set(&exits),
            belts: flow.belts.iter().map(|cells| Belt::new(layout, cells)).collect(),
            paths: OnceLock::new(),
            chutes,
        }
    }

    /// The bits of these cells in chute order, which is fill order if the course is straight.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn in_order<const N: usize>(&self, cells: Bits<N>) -> impl Iterator<Item = u32> {
        let (paths, mut ranks) = ((!self.is_straight).then(|| self.paths()), cells);
        if let Some(paths) = paths {
            ranks = Bits::NONE;
            cells.for_each(|bit| ranks.insert(paths.links[bit as usize].rank.into()));
        }
        ranks.iter().map(move |rank| paths.map_or(rank, |paths| paths.order[rank as usize].into()))
    }

    /// Links the chutes, unless that has been done.
    pub(crate) fn link(&self, setup: &Setup, layout: &Layout) -> &Paths {
        self.paths.get_or_init(|| Paths::new(setup, layout, &self.chutes, self.entries))
    }

    #[inline(always)]
    pub(crate) fn paths(&self) -> &Paths {
        self.paths.get().expect("the chutes are linked before the full tier plays")
    }
}

impl Belt {
    fn new(layout: &Layout, cells: &[usize]) -> Belt {
        let bits: Vec<u32> = cells.iter().map(|&cell| layout.bit(cell)).collect();
        let mut shifts: Vec<(Cells, i32)> = Vec::new();
        for (&from, &to) in bits.iter().zip(bits.iter().cycle().skip(1)) {
            let distance = to as i32 - from as i32;
            match shifts.iter_mut().find(|(_, known)| *known == distance) {
                Some((cells, _)) => cells.insert(from),
                None => shifts.push((Bits::single(from), distance)),
            }
        }
        Belt { cells: layout.set(cells), bits, shifts }
    }
}

impl Paths {
    fn new(setup: &Setup, layout: &Layout, chutes: &[Vec<usize>], entries: Cells) -> Paths {
        let bit = |cell: usize| layout.bit(cell) as u8;
        let from_last =
            |chute: &Vec<usize>| (layout.set(chute), chute.iter().rev().copied().map(bit).collect());
        let mut paths = Paths {
            chutes: chutes.iter().map(from_last).collect(),
            order: chutes.iter().flat_map(|chute| chute.iter().rev()).copied().map(bit).collect(),
            links: vec![Link::default(); layout.area()],
            onward: [Pairs::NONE; 2],
            downward: Bits::NONE,
            portals: setup.flow.portals.iter().map(|&(from, _)| layout.bit(from)).collect(),
            summits: Bits::NONE,
        };
        for (rank, &bit) in paths.order.iter().enumerate() {
            paths.links[usize::from(bit)].rank = rank as u8;
        }
        let mut turns_ahead = vec![0; layout.area()];
        for chute in chutes {
            let mut entry = None;
            for &cell in chute {
                entry = Some(bit(cell)).filter(|&bit| entries.has(bit.into())).or(entry);
                paths.links[usize::from(bit(cell))].entry = entry;
            }
            for link in chute.windows(2).rev() {
                paths.add_link(setup, layout, link[0], link[1]);
                turns_ahead[link[0]] = turns_ahead[link[1]] + u32::from(is_turn(setup, link[0], link[1]));
            }
        }
        for &cell in chutes.iter().flatten() {
            paths.links[usize::from(bit(cell))].slides = slides(setup, layout, cell, &turns_ahead);
            let mut above = (cell % setup.width..cell).step_by(setup.width);
            if setup.flow.gravity_at(cell) == Heading::Down
                && above.all(|cell| setup.board[cell] == Cell::Hole)
            {
                paths.summits.insert(layout.bit(cell));
            }
        }
        paths
    }

    fn add_link(&mut self, setup: &Setup, layout: &Layout, from: usize, to: usize) {
        let (bit, heading) = (layout.bit(from), setup.flow.gravity_at(from));
        self.links[bit as usize].next = Some(layout.bit(to) as u8);
        if self.portals.has(bit) {
            return;
        }
        self.downward.set(bit, heading == Heading::Down);
        if offset(setup, from, heading.step()) == Some(to) {
            match heading {
                Heading::Right => self.onward[0].right.insert(bit),
                Heading::Up => self.onward[0].up.insert(bit),
                Heading::Left => self.onward[1].right.insert(bit),
                Heading::Down => self.onward[1].up.insert(bit),
            }
        }
    }

    /// The bits along a chute, from one to another that lies ahead of it.
    pub(super) fn between(&self, from: u32, to: u32) -> impl Iterator<Item = u32> {
        let next = move |&bit: &u32| self.links[bit as usize].next.filter(|_| bit != to).map(u32::from);
        std::iter::successors(Some(from), next)
    }
}

/// Whether the gravity changes along a link, or the link leads no further in its direction.
fn is_turn(setup: &Setup, from: usize, to: usize) -> bool {
    let heading = setup.flow.gravity_at(from);
    let (right, down) = heading.step();
    let depth = |cell: usize| (cell % setup.width) as isize * right + (cell / setup.width) as isize * down;
    heading != setup.flow.gravity_at(to) || depth(to) <= depth(from)
}

fn slides(setup: &Setup, layout: &Layout, cell: usize, turns_ahead: &[u32]) -> [Option<Slide>; 2] {
    let heading = setup.flow.gravity_at(cell);
    let (right, down) = heading.step();
    let bit = |cell: usize| layout.bit(cell) as u8;
    // Fill order takes the left one first, or else the lower.
    let sides = if right == 0 { [(-1, 0), (1, 0)] } else { [(0, 1), (0, -1)] };
    sides.map(|side| {
        let (behind, aside) = (offset(setup, cell, (-right, -down))?, offset(setup, cell, side)?);
        let from = offset(setup, behind, side)?;
        let may_slide = setup.flow.gravity_at(from) == heading && turns_ahead[cell] <= turns_ahead[from];
        may_slide.then(|| Slide { from: bit(from), corners: [bit(behind), bit(aside)] })
    })
}
