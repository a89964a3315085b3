//! A view that knows no rule: it applies a move's events to the old board, and must arrive at the new one.

use std::collections::HashSet;

use gemfall_core::{Cell, Event, Game, Move, Status};

#[derive(Debug, PartialEq)]
struct View {
    width: usize,
    cells: Vec<Cell>,
    ice: Vec<u8>,
    status: Status,
    score: u64,
    cleared: u64,
    refilled: u64,
    shuffles: u64,
}

/// Such as `Swap`.
pub(crate) fn name(event: &Event) -> String {
    format!("{event:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

pub(crate) fn assert_rebuild(before: &Game, mv: Move, events: &[Event], after: &Game, waves: u32) {
    match (mv, &events[0]) {
        (Move::Swap(first, second), &Event::Swap { from, to, .. }) => assert_eq!((from, to), (first, second)),
        (Move::Tap(tapped), &Event::Tap { cell, .. }) => assert_eq!(cell, tapped),
        (_, first) => panic!("{mv} opens with {first:?}"),
    }
    let mut view = View::of(before);
    let mut wave = 0;
    let mut explained = HashSet::new();
    for event in events {
        match event {
            &Event::Wave { number, .. } => {
                wave += 1;
                assert_eq!(number, wave);
                explained.clear();
            }
            Event::Match { cells, .. } => explained.extend(cells.iter().copied()),
            Event::Fire { cell, partner, hits, .. } => {
                explained.extend(hits.iter().copied().chain([*cell]).chain(partner.map(|other| other.cell)));
            }
            Event::Remove { piece: Cell::Coin, .. } => {}
            Event::Remove { cell, .. } | Event::Unchain { cell, .. } | Event::Melt { cell, .. } => {
                assert!(explained.contains(cell), "no match or firing explains {event:?}");
            }
            _ => {}
        }
        view.apply(event);
    }
    assert_eq!(wave, waves);
    assert_eq!(view, View::of(after), "the events of {mv} (left) and the game (right)");
}

impl View {
    fn of(game: &Game) -> View {
        let cells = 0..game.level().width() * game.level().height();
        View {
            width: game.level().width(),
            cells: cells.clone().map(|cell| game.cell(cell)).collect(),
            ice: cells.map(|cell| game.ice(cell)).collect(),
            status: game.status(),
            score: game.score(),
            cleared: game.cleared(),
            refilled: game.refilled(),
            shuffles: game.shuffles(),
        }
    }

    fn apply(&mut self, event: &Event) {
        let width = self.width;
        match *event {
            Event::Swap { from, to, .. } => self.cells.swap(from, to),
            Event::Tap { .. } | Event::Wave { .. } => {}
            Event::Match { gem, ref cells, .. } => {
                assert!(cells.is_sorted() && cells.len() >= 2, "{event:?}");
                assert!(cells.iter().all(|&cell| self.cells[cell].gem() == Some(gem)), "{event:?}");
            }
            Event::Fire { cell, special, partner, ref targets, ref hits, .. } => {
                assert_eq!(self.cells[cell], Cell::Special(special));
                assert!(partner.is_none_or(|other| self.cells[other.cell] == Cell::Special(other.special)));
                assert!(targets.iter().all(|&cell| self.cells[cell].gem().is_some()), "{event:?}");
                assert!(targets.is_sorted() && hits.is_sorted(), "{event:?}");
            }
            Event::Remove { cell, piece, .. } => {
                self.replace(cell, piece, Cell::Empty);
                self.cleared += u64::from(piece.gem().is_some());
            }
            Event::Crack { cell, layers: 0, .. } => self.replace(cell, Cell::Crate(1), Cell::Empty),
            Event::Crack { cell, layers, .. } => {
                self.replace(cell, Cell::Crate(layers + 1), Cell::Crate(layers))
            }
            Event::Unchain { cell, .. } => {
                let gem = self.cells[cell].gem().expect("a chain holds a gem");
                self.replace(cell, Cell::Chained(gem), Cell::Gem(gem));
            }
            Event::Melt { cell, layers, .. } => {
                assert_eq!(std::mem::replace(&mut self.ice[cell], layers), layers + 1);
            }
            Event::Make { cell, special, .. } => self.replace(cell, Cell::Empty, Cell::Special(special)),
            Event::Score { points, total, .. } => {
                self.score += points;
                assert_eq!(self.score, total);
            }
            Event::Fall { from, to, .. } => {
                assert!(from < to && from % width == to % width, "{event:?}");
                self.assert_clear_way(from + width, to);
                self.carry(from, to);
            }
            Event::Enter { cell, gem, .. } => {
                self.assert_clear_way(cell % width, cell);
                self.replace(cell, Cell::Empty, Cell::Gem(gem));
                self.refilled += 1;
            }
            Event::Slide { from, to, .. } => {
                assert!(
                    from / width + 1 == to / width && (from % width).abs_diff(to % width) == 1,
                    "{event:?}"
                );
                self.carry(from, to);
            }
            Event::Collapse { from, to, .. } => {
                assert!(to < from && from / width == to / width, "{event:?}");
                self.carry(from, to);
            }
            Event::Shuffle { ref cells, ref gems, redealt, .. } => {
                let loose = (0..self.cells.len()).filter(|&cell| matches!(self.cells[cell], Cell::Gem(_)));
                assert_eq!(cells, &loose.collect::<Vec<_>>());
                let mut bags =
                    [cells.iter().flat_map(|&cell| self.cells[cell].gem()).collect(), gems.clone()];
                bags.iter_mut().for_each(|bag| bag.sort());
                assert!(redealt || bags[0] == bags[1], "a shuffle keeps its gems");
                cells.iter().zip(gems).for_each(|(&cell, &gem)| self.cells[cell] = Cell::Gem(gem));
                self.shuffles += 1;
            }
            Event::End { status, .. } => self.status = status,
            _ => panic!("this view does not know {event:?}"),
        }
    }

    fn replace(&mut self, cell: usize, old: Cell, new: Cell) {
        assert_eq!(std::mem::replace(&mut self.cells[cell], new), old, "what was in cell {cell}");
    }

    fn carry(&mut self, from: usize, to: usize) {
        let piece = std::mem::replace(&mut self.cells[from], Cell::Empty);
        assert!(piece.is_loose(), "{piece} cannot move from {from} to {to}");
        self.replace(to, Cell::Empty, piece);
    }

    fn assert_clear_way(&self, top: usize, bottom: usize) {
        let mut way = (top..=bottom).step_by(self.width);
        assert!(way.all(|cell| matches!(self.cells[cell], Cell::Empty | Cell::Hole)), "{top} to {bottom}");
    }
}
