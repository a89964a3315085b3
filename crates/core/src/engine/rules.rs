//! A checked level, compiled into masks and tables for play.

use super::bits::{Bits, WIDE};
use super::board::Board;
use super::course::Course;
use super::dealer::Dealer;
use super::goal::{Target, rows_in};
use super::layout::Layout;
use super::making::Makes;
use super::own::{Own, Spot};
use super::position::Position;
use super::refill::Source;
use super::tier::Needs;
use super::traits::{Table, Traits};
use super::walls::Walls;
use crate::catalogue::{FIRST_OWN, GEMS, Parts, Row};
use crate::{Cell, Countable, Curve, Gem, Mode, Palette, Setup};

#[derive(Debug)]
pub(crate) struct Rules {
    pub(crate) needs: Needs,
    pub(crate) layout: Layout,
    pub(crate) table: Table,
    pub(crate) course: Course,
    /// The board as written, with rubies in the cells to be dealt.
    pub(crate) written: Position,
    pub(super) undealt: Bits<WIDE>,
    pub(super) dealer: Dealer,
    /// The cells of each large piece. Such a piece never moves, and no new one comes.
    pub(crate) bodies: Vec<Bits<WIDE>>,
    pub(crate) palette: Palette,
    pub(crate) source: Source,
    pub(crate) goal: Target,
    pub(crate) makes: Makes,
    pub(crate) spawners: Vec<Spawner>,
    /// In the order of their names.
    pub(crate) spreaders: Vec<Spreader>,
    /// The covers that have `opened_by`.
    pub(crate) openers: Vec<(Row, Opener)>,
    pub(crate) min_group: u32,
    pub(crate) tap_mode: bool,
    pub(crate) shuffles: bool,
    pub(crate) slide: bool,
    pub(crate) swap_empty: bool,
    pub(crate) swap_any: bool,
    pub(crate) swap_upright: bool,
    pub(crate) collapse: bool,
    pub(crate) settles: bool,
    pub(crate) has_fuses: bool,
    pub(super) has_stops: bool,
    /// Whether any piece but a special can fire.
    pub(super) has_mines: bool,
    /// Whether the goal or a cover counts base pieces other than gems.
    pub(super) counts_base: bool,
    /// Whether a spawn rule's `max` counts base gems, which the refill brings too.
    pub(super) caps_gems: bool,
    pub(super) has_walls: bool,
    gem_points: u64,
    /// Neither of the two below, as in most levels.
    is_linear: bool,
    square: bool,
    cascade: bool,
}

/// A spawn rule. A condition that the level leaves out always holds.
#[derive(Debug)]
pub(crate) struct Spawner {
    pub(crate) piece: Parts,
    /// The cells that its entries feed.
    pub(super) cells: Bits<WIDE>,
    pub(crate) total: Option<u32>,
    pub(super) max: Option<u32>,
    pub(crate) every: u64,
    pub(super) chance: Option<u32>,
}

#[derive(Debug)]
pub(crate) struct Spreader {
    pub(crate) row: Row,
    pub(crate) tokens: Vec<Parts>,
    pub(crate) every: u32,
    pub(crate) count: u32,
}

/// What `opened_by` names.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Opener {
    Color(Gem),
    Row(Row),
}

impl Rules {
    pub(crate) fn new(setup: &Setup) -> Rules {
        let layout = Layout::new(setup.width, setup.height, |cell| setup.board[cell] == Cell::Hole);
        let (needs, table, makes) = (Needs::of(setup), Table::new(setup.catalogue()), Makes::new(setup));
        let (written, undealt) = write(setup, &layout, &table, needs);
        let large = if needs == Needs::Full { setup.large_pieces().unwrap_or_default() } else { Vec::new() };
        let bodies: Vec<_> = large.iter().map(|cells| layout.set(cells)).collect();
        let (goal, openers) = (Target::new(setup, &table, &written, &bodies), openers(setup));
        let course = Course::new(setup, &layout);
        let spawners = if needs == Needs::Full { spawners(setup, &layout, &course) } else { Vec::new() };
        let any = |test: fn(&Traits) -> bool| table.rows().any(|(_, traits)| test(traits));
        let tap_mode = setup.mode == Mode::Tap;
        Rules {
            dealer: Dealer::new(&layout, &written.board, undealt, !tap_mode, makes.has_squares()),
            palette: setup.colors,
            source: Source::new(setup),
            caps_gems: spawners.iter().any(|rule| rule.piece.row == GEMS && rule.max.is_some()),
            has_walls: !setup.flow.walls.is_empty(),
            spawners,
            spreaders: spreaders(setup),
            min_group: setup.min_group,
            shuffles: setup.shuffles(),
            slide: setup.slide,
            swap_empty: setup.swap_empty,
            swap_any: setup.swap_any,
            swap_upright: setup.swap_upright,
            collapse: setup.collapse,
            settles: setup.settle,
            has_fuses: any(|traits| traits.fuse),
            has_stops: any(|traits| traits.stops),
            has_mines: any(|traits| traits.fires && !traits.special),
            counts_base: goal.rows.iter().any(|&(row, _)| row < FIRST_OWN)
                || openers.iter().any(|&(_, opener)| matches!(opener, Opener::Row(..FIRST_OWN))),
            gem_points: setup.score.gem.into(),
            is_linear: setup.score.curve != Curve::Square && !setup.score.cascade,
            square: setup.score.curve == Curve::Square,
            cascade: setup.score.cascade,
            needs,
            layout,
            table,
            course,
            written,
            undealt,
            bodies,
            goal,
            makes,
            openers,
            tap_mode,
        }
    }

    /// What a wave scores.
    #[inline(always)]
    pub(crate) fn points(&self, gems: u32, wave: u32) -> u64 {
        if self.is_linear {
            return self.gem_points * u64::from(gems);
        }
        let counted = if self.square { gems.saturating_sub(2).pow(2) } else { gems };
        self.gem_points * u64::from(counted * if self.cascade { wave } else { 1 })
    }

    /// Whether the moves that follow a position can take a draw from the stream of choices.
    pub(crate) fn has_choices(&self, position: &Position) -> bool {
        let needs_direction = |piece: Parts| self.table[piece.row].is_directed() && piece.direction.is_none();
        let becomes_at_random = |traits: &Traits| {
            let needs_color = |piece: Parts| self.table[piece.row].colored && piece.color.is_none();
            let is_open = |&piece: &Parts| needs_direction(piece) || needs_color(piece) && !traits.colored;
            traits.becomes.len() > 1 || traits.becomes.iter().flatten().any(is_open)
        };
        let spawns_at_random = |rule: &Spawner| rule.chance.is_some() || needs_direction(rule.piece);
        let rows = self.rows_to_come(position);
        let mut kinds = self.table.rows().filter(|(row, _)| rows >> row & 1 == 1);
        self.spreaders.iter().any(|spreader| rows >> spreader.row & 1 == 1)
            || self.spawners.iter().any(spawns_at_random)
            || kinds.any(|(_, traits)| traits.seeks > 0 || becomes_at_random(traits))
    }

    /// As bits, the level's own kinds that a position holds, or that can come without anything spreading.
    fn rows_to_come(&self, position: &Position) -> u64 {
        let held = position.board.own.iter().fold(0, |rows, bit| rows | rows_in(position.spot(bit)));
        let given = self.spawners.iter().map(|rule| rule.piece.row).chain(self.makes.rows());
        let mut rows = given.fold(held, |rows, row| rows | 1 << row);
        loop {
            let sources = self.table.rows().filter(|(row, _)| rows >> row & 1 == 1);
            let more = sources.flat_map(|(_, traits)| traits.becomes.iter().flatten());
            match more.fold(rows, |rows, piece| rows | 1 << piece.row) {
                grown if grown == rows => return rows,
                grown => rows = grown,
            }
        }
    }
}

/// The board as written, and the cells to be dealt.
fn write(setup: &Setup, layout: &Layout, table: &Table, needs: Needs) -> (Position, Bits<WIDE>) {
    let catalogue = setup.catalogue();
    let (mut board, mut undealt) = (Board::EMPTY, Bits::NONE);
    let mut own = Own::new(layout.area(), Walls::new(layout, &setup.flow.walls));
    for (cell, (&content, &ice)) in setup.board.iter().zip(&setup.ice).enumerate() {
        let (bit, mut piece) = (layout.bit(cell), catalogue.parts(content));
        if let Some(piece) = piece.as_mut().filter(|piece| table[piece.row].colored && piece.color.is_none())
        {
            piece.color = Some(Gem::Ruby);
            undealt.insert(bit);
        }
        let cover = setup.cover(cell).and_then(|cover| catalogue.parts(Cell::Token(cover)));
        own.set(&mut board, table, bit, Spot { piece, cover });
        board.ice[0].set(bit, ice & 1 != 0);
        board.ice[1].set(bit, ice & 2 != 0);
    }
    (Position::new(board, (needs == Needs::Full).then(|| Box::new(own))), undealt)
}

fn spawners(setup: &Setup, layout: &Layout, course: &Course) -> Vec<Spawner> {
    let links = &course.link(setup, layout).links;
    let spawners = setup.spawn.iter().filter_map(|rule| {
        let entries = rule.at.as_ref().map_or(course.entries, |at| layout.set(at));
        let is_fed = |bit: u32| links[bit as usize].entry.is_some_and(|entry| entries.has(entry.into()));
        Some(Spawner {
            piece: setup.catalogue().parts(rule.piece)?,
            cells: layout.cells.filter(is_fed),
            total: rule.total,
            max: rule.max,
            every: rule.every.unwrap_or(0).into(),
            chance: rule.chance,
        })
    });
    spawners.collect()
}

fn spreaders(setup: &Setup) -> Vec<Spreader> {
    let catalogue = setup.catalogue();
    let mut kinds: Vec<_> =
        (FIRST_OWN..).zip(&setup.kinds).filter(|(_, kind)| !kind.spreads.is_empty()).collect();
    crate::order::sort_by_key(&mut kinds, |(_, kind)| kind.name);
    let spreaders = kinds.into_iter().map(|(row, kind)| Spreader {
        row,
        tokens: kind.spreads.iter().filter_map(|&token| catalogue.parts(token)).collect(),
        every: kind.every,
        count: kind.count,
    });
    spreaders.collect()
}

fn openers(setup: &Setup) -> Vec<(Row, Opener)> {
    let opener = |named| match named {
        Countable::Gem(gem) => Some(Opener::Color(gem)),
        Countable::Kind(name) => setup.catalogue().row(name).map(Opener::Row),
    };
    (FIRST_OWN..).zip(&setup.kinds).filter_map(|(row, kind)| Some((row, opener(kind.opened_by?)?))).collect()
}
