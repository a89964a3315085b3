//! A view that knows no rule: it applies a move's events to the old board, and must arrive at the new one.

use std::collections::HashSet;

use gemfall_core::{Cause, Cell, Event, Game, Heading, Level, Move, Status, Token, Wall};

#[derive(Debug, PartialEq)]
struct View {
    cells: Vec<Cell>,
    covers: Vec<Option<Token>>,
    walls: Vec<Wall>,
    ice: Vec<u8>,
    status: Status,
    score: u64,
    cleared: u64,
    refilled: u64,
    shuffles: u64,
    boosters: u64,
}

/// Such as `Swap`.
pub(crate) fn name(event: &Event) -> String {
    format!("{event:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}

pub(crate) fn assert_rebuild(before: &Game, mv: Move, events: &[Event], after: &Game, waves: u32) {
    match (mv, &events[0]) {
        (Move::Swap(first, second), &Event::Swap { from, to, .. }) => assert_eq!((from, to), (first, second)),
        (Move::Tap(tapped), &Event::Tap { cell, .. }) => assert_eq!(cell, tapped),
        (_, &Event::Boost { booster, .. }) => assert_eq!(booster, mv),
        (_, first) => panic!("{mv} opens with {first:?}"),
    }
    let mut view = View::of(before);
    let mut wave = 0;
    let (mut explained, mut boosted) = (HashSet::<usize>::new(), HashSet::new());
    for event in events {
        match event {
            &Event::Wave { number, .. } => {
                wave += 1;
                assert_eq!(number, wave);
                explained = std::mem::take(&mut boosted);
            }
            Event::Boost { hits, .. } => boosted.extend(hits),
            Event::Seek { hits, .. } => explained.extend(hits),
            Event::Blast { cell, partner, hits, .. } => {
                explained.extend(hits.iter().copied().chain([*cell]).chain(partner.map(|other| other.cell)));
            }
            Event::Match { cells, .. } => explained.extend(cells.iter().copied()),
            Event::Fire { cell, partner, hits, .. } => {
                explained.extend(hits.iter().copied().chain([*cell]).chain(partner.map(|other| other.cell)));
            }
            // Coins leave by themselves, and a match beside it may be enough for a level's own piece.
            Event::Remove { piece: Cell::Coin | Cell::Token(_), .. } => {}
            Event::Remove { cell, .. } | Event::Unchain { cell, .. } | Event::Melt { cell, .. } => {
                assert!(explained.contains(cell), "no match or firing explains {event:?}");
            }
            _ => {}
        }
        view.apply(before.level(), event);
    }
    assert_eq!(wave, waves);
    if !before.level().setup().spawn.is_empty() {
        // No event says whether a spawned piece took its colour from the refill.
        view.refilled = after.refilled();
    }
    assert_eq!(view, View::of(after), "the events of {mv} (left) and the game (right)");
}

impl View {
    fn of(game: &Game) -> View {
        let cells = 0..game.level().width() * game.level().height();
        let state = game.state();
        let covers = state.covers.map(|rows| rows.join(" ").split(' ').map(Token::from_text).collect());
        View {
            covers: covers.unwrap_or(vec![None; cells.len()]),
            walls: state.walls.unwrap_or_default(),
            boosters: state.boosters,
            cells: cells.clone().map(|cell| game.cell(cell)).collect(),
            ice: cells.map(|cell| game.ice(cell)).collect(),
            status: game.status(),
            score: game.score(),
            cleared: game.cleared(),
            refilled: game.refilled(),
            shuffles: game.shuffles(),
        }
    }

    fn apply(&mut self, level: &Level, event: &Event) {
        let width = level.width();
        match *event {
            Event::Swap { from, to, .. } => self.cells.swap(from, to),
            Event::Tap { .. } | Event::Wave { .. } => {}
            Event::Match { gem, ref cells, .. } => {
                assert!(cells.is_sorted() && !cells.is_empty(), "{event:?}");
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
                self.assert_clear_way(width, from + width, to);
                self.carry(level, from, to);
            }
            Event::Enter { cell, gem, .. } => {
                self.assert_clear_way(width, cell % width, cell);
                self.replace(cell, Cell::Empty, Cell::Gem(gem));
                self.refilled += 1;
            }
            Event::Slide { from, to, .. } => {
                let ahead = step(level, from, level.setup().flow.gravity_at(from)).expect("a cell ahead");
                assert!(
                    are_neighbours(level, ahead, to)
                        && from / width != to / width
                        && from % width != to % width
                );
                self.carry(level, from, to);
            }
            Event::Collapse { from, to, .. } => {
                assert!(to < from && from / width == to / width, "{event:?}");
                self.carry(level, from, to);
            }
            Event::Shuffle { ref cells, ref gems, redealt, .. } => {
                let plain = (0..self.cells.len()).filter(|&cell| self.is_plain_gem(cell));
                assert_eq!(cells, &plain.collect::<Vec<_>>());
                let mut bags =
                    [cells.iter().flat_map(|&cell| self.cells[cell].gem()).collect(), gems.clone()];
                bags.iter_mut().for_each(|bag| bag.sort());
                assert!(redealt || bags[0] == bags[1], "a shuffle keeps its gems");
                cells.iter().zip(gems).for_each(|(&cell, &gem)| self.cells[cell] = Cell::Gem(gem));
                self.shuffles += 1;
            }
            Event::End { status, .. } => self.status = status,
            _ => self.apply_beyond_the_base(level, event),
        }
    }

    fn apply_beyond_the_base(&mut self, level: &Level, event: &Event) {
        let catalogue = level.setup().catalogue();
        match *event {
            Event::Boost { ref hits, .. } => {
                assert!(hits.is_sorted(), "{event:?}");
                self.boosters += 1;
                self.status = Status::Playing;
            }
            Event::Blast { cell, piece, partner, ref targets, ref hits, .. } => {
                assert_eq!(self.cells[cell], piece);
                assert!(partner.is_none_or(|other| self.cells[other.cell] == other.piece), "{event:?}");
                assert!(targets.iter().all(|&cell| self.cells[cell].gem().is_some()), "{event:?}");
                assert!(targets.is_sorted() && hits.is_sorted(), "{event:?}");
            }
            Event::Seek { to, piece, ref hits, .. } => {
                assert!(hits.is_sorted() && hits.contains(&to), "{event:?}");
                assert!(catalogue.kind_of(piece).is_some_and(|kind| kind.seeks > 0), "{event:?}");
            }
            Event::Chip { cell, piece, taken, .. } => {
                let old = self.change(level, cell, piece);
                assert!(
                    taken > 0 && (old == piece || catalogue.layers(old) == catalogue.layers(piece) + taken)
                );
            }
            Event::Light { cell, piece, .. } => {
                self.cleared += u64::from(self.change(level, cell, piece).gem().is_some());
            }
            Event::Tick { cell, piece, .. } => assert_ne!(self.change(level, cell, piece), piece),
            Event::Peel { cell, cover, left, .. } => {
                assert_eq!(std::mem::replace(&mut self.covers[cell], left), Some(cover));
                assert!(
                    left.map_or(0, |left| catalogue.layers(Cell::Token(left)))
                        < catalogue.layers(Cell::Token(cover))
                );
            }
            Event::Breach { cell, other, layers, .. } => {
                let wall = self.walls.iter_mut().find(|wall| wall.cells == (cell, other)).expect("a wall");
                assert_eq!(wall.layers.replace(layers), Some(layers + 1));
                self.walls.retain(|wall| wall.layers != Some(0));
            }
            Event::Leave { cell, piece, .. } => self.replace(cell, piece, Cell::Empty),
            Event::Place { cell, piece, cause: Cause::Match | Cause::Becomes, .. } => {
                self.replace(cell, Cell::Empty, piece)
            }
            Event::Place { cell, piece, cause, from, .. } => {
                assert_eq!(
                    from.is_some_and(|from| are_neighbours(level, from, cell)),
                    cause == Cause::Spreads
                );
                assert!(self.is_plain_gem(cell), "{event:?}");
                self.cells[cell] = piece;
            }
            Event::Cover { cell, cover, from, .. } => {
                assert!(self.is_plain_gem(cell) && are_neighbours(level, from, cell), "{event:?}");
                self.covers[cell] = Some(cover);
            }
            Event::Travel { ref path, ref portals, .. } => {
                self.assert_clear_path(level, path, portals);
                self.carry(level, path[0], path[path.len() - 1]);
            }
            Event::Spawn { piece, ref path, ref portals, .. } => {
                assert_eq!(self.cells[path[0]], Cell::Empty, "{event:?}");
                self.assert_clear_path(level, path, portals);
                self.replace(path[path.len() - 1], Cell::Empty, piece);
                self.refilled += 1;
            }
            Event::Convey { ref cells, .. } => {
                for link in cells.windows(2).rev() {
                    self.cells.swap(link[0], link[1]);
                    self.covers.swap(link[0], link[1]);
                }
            }
            _ => panic!("this view does not know {event:?}"),
        }
    }

    fn is_plain_gem(&self, cell: usize) -> bool {
        matches!(self.cells[cell], Cell::Gem(_)) && self.covers[cell].is_none()
    }

    /// Puts a piece in place of one of its own kind, and gives that one.
    fn change(&mut self, level: &Level, cell: usize, new: Cell) -> Cell {
        let (old, catalogue) = (std::mem::replace(&mut self.cells[cell], new), level.setup().catalogue());
        assert_eq!(catalogue.kind_of(old), catalogue.kind_of(new), "what was in cell {cell}");
        old
    }

    fn replace(&mut self, cell: usize, old: Cell, new: Cell) {
        assert_eq!(std::mem::replace(&mut self.cells[cell], new), old, "what was in cell {cell}");
    }

    fn carry(&mut self, level: &Level, from: usize, to: usize) {
        let piece = std::mem::replace(&mut self.cells[from], Cell::Empty);
        let loose = level.setup().catalogue().kind_of(piece).is_some_and(|kind| kind.loose);
        let uncovered = self.covers[from].is_none() && self.covers[to].is_none();
        assert!(loose && uncovered, "{piece} cannot move from {from} to {to}");
        self.replace(to, Cell::Empty, piece);
    }

    fn assert_clear_way(&self, width: usize, top: usize, bottom: usize) {
        let mut way = (top..=bottom).step_by(width);
        assert!(way.all(|cell| matches!(self.cells[cell], Cell::Empty | Cell::Hole)), "{top} to {bottom}");
    }

    /// Each link of a path goes through a portal or with gravity, and into a free cell.
    fn assert_clear_path(&self, level: &Level, path: &[usize], portals: &[usize]) {
        let flow = &level.setup().flow;
        for link in path.windows(2) {
            let (from, to) = (link[0], link[1]);
            assert!(
                self.cells[to] == Cell::Empty && self.covers[to].is_none(),
                "{path:?} is blocked at {to}"
            );
            assert_eq!(portals.contains(&from), flow.portals.contains(&(from, to)), "{path:?} at {from}");
            let ahead = |&cell: &usize| step(level, cell, flow.gravity_at(from));
            let next =
                std::iter::successors(ahead(&from), ahead).find(|&cell| self.cells[cell] != Cell::Hole);
            assert!(portals.contains(&from) || next == Some(to), "{path:?} leaves its chute at {from}");
        }
    }
}

fn step(level: &Level, cell: usize, heading: Heading) -> Option<usize> {
    let (width, (right, down)) = (level.width(), heading.step());
    let column = (cell % width).checked_add_signed(right).filter(|&column| column < width)?;
    let row = (cell / width).checked_add_signed(down).filter(|&row| row < level.height())?;
    Some(row * width + column)
}

fn are_neighbours(level: &Level, one: usize, other: usize) -> bool {
    let headings = [Heading::Down, Heading::Up, Heading::Left, Heading::Right];
    headings.into_iter().any(|heading| step(level, one, heading) == Some(other))
}
