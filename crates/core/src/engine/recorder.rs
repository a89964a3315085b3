//! Turns what a cascade does to the bitboards into events. None of it runs unless events are wanted.

use super::bits::{Bits, WIDE};
use super::board::Board;
use super::layout::Layout;
use super::legal::Action;
use super::links::Pairs;
use super::shape::Shape;
use crate::{Cell, Event, Partner};

type Cells = Bits<WIDE>;

/// Where a move's events go, if anywhere.
pub(crate) type Log<'a, 'b> = Option<&'a mut Recorder<'b>>;

pub(crate) struct Recorder<'a> {
    pub(crate) layout: &'a Layout,
    pub(crate) events: &'a mut Vec<Event>,
}

impl Recorder<'_> {
    #[cold]
    pub(crate) fn action(&mut self, action: Action) {
        self.events.push(match action {
            Action::Swap { from, to, .. } => {
                Event::Swap { from: self.layout.cell(from), to: self.layout.cell(to) }
            }
            Action::Tap(bit) => Event::Tap { cell: self.layout.cell(bit) },
        });
    }

    #[cold]
    pub(crate) fn wave(&mut self, number: u32, board: &Board<WIDE>, mut matched: Cells, tap_mode: bool) {
        self.events.push(Event::Wave { number });
        let shape = Shape::wide(self.layout);
        let alike = Pairs::alike(shape, board);
        let joined = if tap_mode { alike } else { alike.along(alike.lines(shape)) };
        while matched.any() {
            let cells = joined.flood(shape, matched.first());
            self.events.push(Event::Match { gem: board.gem_at(cells), cells: self.layout.numbers(cells) });
            matched &= !cells;
        }
    }

    #[cold]
    pub(crate) fn fire(
        &mut self,
        board: &Board<WIDE>,
        cell: Cells,
        partner: Cells,
        targets: Cells,
        hits: Cells,
    ) {
        let number = |cell: Cells| self.layout.cell(cell.first_bit());
        self.events.push(Event::Fire {
            cell: number(cell),
            special: board.special_at(cell),
            partner: partner
                .any()
                .then(|| Partner { cell: number(partner), special: board.special_at(partner) }),
            targets: self.layout.numbers(targets),
            hits: self.layout.numbers(hits),
        });
    }

    #[cold]
    pub(crate) fn strike(
        &mut self,
        before: &Board<WIDE>,
        after: &Board<WIDE>,
        hit: Cells,
        landed: Cells,
        made: Cells,
    ) {
        for cell in self.layout.numbers(hit) {
            let bit = self.layout.bit(cell);
            match before.get(bit) {
                Cell::Crate(layers) => self.events.push(Event::Crack { cell, layers: layers - 1 }),
                Cell::Chained(_) => self.events.push(Event::Unchain { cell }),
                piece @ (Cell::Gem(_) | Cell::Special(_)) => self.events.push(Event::Remove { cell, piece }),
                _ => {}
            }
            if after.ice_at(bit) != before.ice_at(bit) {
                self.events.push(Event::Melt { cell, layers: after.ice_at(bit) });
            }
        }
        for cell in self.layout.numbers(landed) {
            self.events.push(Event::Remove { cell, piece: Cell::Coin });
        }
        for bit in made.iter() {
            self.events.push(Event::Make {
                cell: self.layout.cell(bit),
                special: after.special_at(Bits::single(bit)),
            });
        }
    }

    #[cold]
    pub(crate) fn score(&mut self, points: u64, total: u64) {
        if points > 0 {
            self.events.push(Event::Score { points, total });
        }
    }

    #[cold]
    pub(crate) fn motions(&mut self, before: Cells, after: Cells, event: fn(usize, usize) -> Event) {
        self.events.extend(self.layout.motions(before, after).map(|(from, to)| event(from, to)));
    }

    #[cold]
    pub(crate) fn enter(&mut self, board: &Board<WIDE>, cells: Cells) {
        for bit in cells.iter() {
            self.events
                .push(Event::Enter { cell: self.layout.cell(bit), gem: board.gem_at(Bits::single(bit)) });
        }
    }

    pub(crate) fn shuffle(&mut self, board: &Board<WIDE>, redealt: bool) {
        let cells = self.layout.numbers(board.loose_gems());
        let gems = cells.iter().map(|&cell| board.gem_at(Bits::single(self.layout.bit(cell)))).collect();
        self.events.push(Event::Shuffle { cells, gems, redealt });
    }
}
