//! Turns what a cascade does to the bitboards into events. None of it runs unless events are wanted.
//!
//! What the base rules know of always gets the base rules' event, so a view that knows only those can show
//! every level that uses nothing else.

use super::bits::{Bits, WIDE};
use super::board::Stored;
use super::course::{Course, Paths};
use super::layout::Layout;
use super::links::Pairs;
use super::own::Own;
use super::shape::Shape;
use super::walls::Walls;
use crate::catalogue::Parts;
use crate::{Catalogue, Cause, Cell, Event, Joined, Partner, Wall};

type Cells = Bits<WIDE>;

/// Where a move's events go, if anywhere.
pub(crate) type Log<'a, 'b> = Option<&'a mut Recorder<'b>>;

pub(crate) struct Recorder<'a> {
    pub(crate) layout: &'a Layout,
    pub(crate) catalogue: Catalogue<'a>,
    pub(crate) events: Vec<Event>,
}

impl Recorder<'_> {
    #[inline(never)]
    pub(crate) fn push(&mut self, event: Event) {
        self.events.push(event);
    }

    #[inline(never)]
    fn name(&self, piece: Parts) -> Cell {
        self.catalogue.cell(piece)
    }

    #[cold]
    pub(super) fn swap(&mut self, from: u32, to: u32) {
        self.push(Event::Swap { from: self.layout.cell(from), to: self.layout.cell(to) });
    }

    #[cold]
    pub(super) fn tap(&mut self, bit: u32) {
        self.push(Event::Tap { cell: self.layout.cell(bit) });
    }

    #[cold]
    pub(super) fn wave(&mut self, number: u32, board: &Stored, mut matched: Cells, joints: Pairs<WIDE>) {
        self.push(Event::Wave { number });
        while matched.any() {
            let cells = joints.flood(Shape::wide(self.layout), matched.first());
            self.push(Event::Match { gem: board.gem_at(cells), cells: self.layout.numbers(cells) });
            matched &= !cells;
        }
    }

    #[cold]
    pub(super) fn fire(
        &mut self,
        bit: u32,
        piece: Parts,
        partner: Option<(u32, Parts)>,
        targets: Cells,
        hits: Cells,
    ) {
        let (cell, targets, hits) =
            (self.layout.cell(bit), self.layout.numbers(targets), self.layout.numbers(hits));
        let partner =
            partner.map(|(bit, piece)| Joined { cell: self.layout.cell(bit), piece: self.name(piece) });
        self.push(match (self.name(piece), partner) {
            (Cell::Special(special), None) => Event::Fire { cell, special, partner: None, targets, hits },
            (Cell::Special(special), Some(Joined { cell: at, piece: Cell::Special(other) })) => Event::Fire {
                cell,
                special,
                partner: Some(Partner { cell: at, special: other }),
                targets,
                hits,
            },
            (piece, partner) => Event::Blast { cell, piece, partner, targets, hits },
        });
    }

    #[cold]
    pub(super) fn seek(&mut self, from: u32, to: u32, piece: Parts, carries: Option<Parts>, hits: Cells) {
        self.push(Event::Seek {
            from: self.layout.cell(from),
            to: self.layout.cell(to),
            piece: self.name(piece),
            carries: carries.map(|special| self.name(special)),
            hits: self.layout.numbers(hits),
        });
    }

    /// What happened to the base tops that were `struck`, and to the ice.
    #[cold]
    pub(super) fn strike(&mut self, before: &Stored, struck: Cells, thawed: Cells) {
        for cell in self.layout.numbers(struck | thawed) {
            let bit = self.layout.bit(cell);
            match before.base_piece(bit).filter(|_| struck.has(bit)).map(|piece| self.name(piece)) {
                Some(Cell::Crate(layers)) => self.push(Event::Crack { cell, layers: layers - 1 }),
                Some(Cell::Chained(_)) => self.push(Event::Unchain { cell }),
                Some(piece) => self.push(Event::Remove { cell, piece }),
                None => {}
            }
            if thawed.has(bit) {
                self.push(Event::Melt { cell, layers: before.ice_at(bit) - 1 });
            }
        }
    }

    #[cold]
    pub(super) fn spend(&mut self, bit: u32, special: Parts, lit: Option<Parts>) {
        let cell = self.layout.cell(bit);
        self.push(match lit {
            Some(lit) => Event::Light { cell, piece: self.name(lit) },
            None => Event::Remove { cell, piece: self.name(special) },
        });
    }

    #[cold]
    pub(super) fn chip(&mut self, bit: u32, piece: Parts, left: Option<Parts>, taken: u8) {
        let cell = self.layout.cell(bit);
        self.push(match left {
            Some(left) => Event::Chip { cell, piece: self.name(left), taken },
            None => Event::Remove { cell, piece: self.name(piece) },
        });
    }

    #[cold]
    pub(super) fn peel(&mut self, bit: u32, cover: Parts, left: Option<Parts>) {
        let (cover, left) = (self.catalogue.token(cover), left.map(|left| self.catalogue.token(left)));
        self.push(Event::Peel { cell: self.layout.cell(bit), cover, left });
    }

    #[cold]
    pub(super) fn breach(&mut self, walls: &Walls, struck: Pairs<WIDE>) {
        for Wall { cells: (cell, other), layers } in walls.list(self.layout, struck) {
            self.push(Event::Breach { cell, other, layers: layers.unwrap_or(0) });
        }
    }

    #[cold]
    pub(super) fn leave(&mut self, board: &Stored, own: &Own, leaving: Cells) {
        for cell in self.layout.numbers(leaving) {
            match own.get(board, self.layout.bit(cell)).piece.map(|piece| self.name(piece)) {
                Some(piece @ Cell::Token(_)) => self.push(Event::Leave { cell, piece }),
                Some(piece) => self.push(Event::Remove { cell, piece }),
                None => {}
            }
        }
    }

    #[cold]
    pub(crate) fn place(&mut self, bit: u32, piece: Parts, cause: Cause, from: Option<u32>) {
        let cell = self.layout.cell(bit);
        self.push(match (self.name(piece), cause) {
            (Cell::Special(special), Cause::Match) => Event::Make { cell, special },
            (piece, cause) => {
                Event::Place { cell, piece, cause, from: from.map(|bit| self.layout.cell(bit)) }
            }
        });
    }

    #[cold]
    pub(crate) fn score(&mut self, points: u64, total: u64) {
        if points > 0 {
            self.push(Event::Score { points, total });
        }
    }

    /// The cells along a chute and the portals among them, and whether the way is straight down.
    fn path(&self, paths: &Paths, from: u32, to: u32) -> (Vec<usize>, Vec<usize>, bool) {
        let left = || paths.between(from, to).filter(|&bit| bit != to);
        let portals = left().filter(|&bit| paths.portals.has(bit)).map(|bit| self.layout.cell(bit));
        let path = paths.between(from, to).map(|bit| self.layout.cell(bit));
        (path.collect(), portals.collect(), left().all(|bit| paths.downward.has(bit)))
    }

    #[cold]
    pub(super) fn travel(&mut self, paths: &Paths, from: u32, to: u32) {
        self.push(match self.path(paths, from, to) {
            (.., true) => Event::Fall { from: self.layout.cell(from), to: self.layout.cell(to) },
            (path, portals, false) => Event::Travel { path, portals },
        });
    }

    #[cold]
    pub(super) fn enter(&mut self, course: &Course, board: &Stored, own: &Own, cells: Cells) {
        let paths = course.paths();
        for bit in course.in_order(cells) {
            let Some(piece) = own.get(board, bit).piece else { continue };
            let entry = paths.links[bit as usize].entry.map_or(bit, u32::from);
            self.push(match (self.name(piece), self.path(paths, entry, bit)) {
                (Cell::Gem(gem), (.., true)) if paths.summits.has(entry) => {
                    Event::Enter { cell: self.layout.cell(bit), gem }
                }
                (piece, (path, portals, _)) => Event::Spawn { piece, path, portals },
            });
        }
    }

    #[cold]
    pub(super) fn slide(&mut self, from: u32, to: u32) {
        self.push(Event::Slide { from: self.layout.cell(from), to: self.layout.cell(to) });
    }

    #[cold]
    pub(super) fn collapse(&mut self, before: Cells, after: Cells) {
        self.events.extend(self.layout.motions(before, after).map(|(from, to)| Event::Collapse { from, to }));
    }

    #[cold]
    pub(super) fn convey(&mut self, bits: &[u32]) {
        self.push(Event::Convey { cells: bits.iter().map(|&bit| self.layout.cell(bit)).collect() });
    }

    #[cold]
    pub(super) fn tick(&mut self, bit: u32, piece: Parts) {
        self.push(Event::Tick { cell: self.layout.cell(bit), piece: self.name(piece) });
    }

    #[cold]
    pub(super) fn cover(&mut self, bit: u32, cover: Parts, from: u32) {
        let (cell, from) = (self.layout.cell(bit), self.layout.cell(from));
        self.push(Event::Cover { cell, cover: self.catalogue.token(cover), from });
    }

    pub(crate) fn shuffle(&mut self, board: &Stored, redealt: bool) {
        let cells = self.layout.numbers(board.plain_gems());
        let gems = cells.iter().map(|&cell| board.gem_at(Bits::single(self.layout.bit(cell)))).collect();
        self.push(Event::Shuffle { cells, gems, redealt });
    }
}
