//! Boosters: their refusals, and what each does.

use super::{Game, Run};
use crate::catalogue::Parts;
use crate::engine::Rules;
use crate::engine::cascade::{Choice, Verdict};
use crate::engine::kernel::Kernel;
use crate::engine::legal::{Action, Aside, movable, unlike};
use crate::engine::links::Pairs;
use crate::engine::own::{Own, Spot};
use crate::engine::recorder::Log;
use crate::engine::shape::Shape;
use crate::engine::tier::Needs;
use crate::{Booster, Cause, Cell, Event, Level, Move, Refusal, Status};

/// The most moves that one booster adds.
const MAX_EXTRA_MOVES: u32 = 1_000_000;

/// A booster that has passed the checks before play.
pub(super) enum Boost {
    Waves(Aside),
    Put(u32, Parts),
    Shuffle,
    Moves(u64),
}

impl Game {
    pub(super) fn check_booster(&self, booster: Booster) -> Result<Boost, Refusal> {
        let (rules, run) = (self.level.rules(), &self.run);
        let revives = run.status == Status::OutOfMoves && matches!(booster, Booster::Moves(_));
        if run.status != Status::Playing && !revives {
            return Err(Refusal::GameOver);
        }
        let layout = &rules.layout;
        let bit =
            |cell: usize| if cell < layout.area() { Ok(layout.bit(cell)) } else { Err(Refusal::OffBoard) };
        let waves = |has_target: bool, aside| has_target.then_some(Boost::Waves(aside));
        let boost = match booster {
            Booster::Hit(cell) => {
                bit(cell).map(|bit| waves(run.can_be_hit(rules, bit), Aside::Hit(bit as u8)))?
            }
            Booster::Row(cell) => bit(cell).map(|bit| waves(layout.cells.has(bit), Aside::Row(bit as u8)))?,
            Booster::Column(cell) => {
                bit(cell).map(|bit| waves(layout.cells.has(bit), Aside::Column(bit as u8)))?
            }
            Booster::Swap(from, to) => {
                let (from, to) = (bit(from)?, bit(to)?);
                waves(run.can_swap_freely(rules, from, to), Aside::Swap(from as u8, to as u8))
            }
            Booster::Put(cell, special) => {
                let bit = bit(cell)?;
                self.special_for(bit, special).map(|special| Boost::Put(bit, special))
            }
            Booster::Shuffle => Some(Boost::Shuffle),
            Booster::Moves(moves) => {
                let limit = run.move_limit.filter(|_| (1..=MAX_EXTRA_MOVES).contains(&moves));
                limit.map(|limit| Boost::Moves(limit.saturating_add(moves.into())))
            }
        };
        boost.ok_or(Refusal::NoTarget)
    }

    /// The special that `put:` would place on the plain gem at `bit`.
    fn special_for(&self, bit: u32, written: Cell) -> Option<Parts> {
        let (catalogue, position) = (self.level.setup().catalogue(), &self.run.position);
        let special = catalogue.parts(written).filter(|&parts| catalogue.cell(parts) == written)?;
        let traits = &self.level.rules().table[special.row];
        let fits =
            traits.special && special.color.is_none() && traits.is_directed() == special.direction.is_some();
        let gem = position.spot(bit).piece.filter(|_| fits && position.board.plain_gems().has(bit))?;
        Some(Parts { color: gem.color.filter(|_| traits.colored), ..special })
    }
}

impl Run {
    /// Plays a booster, and returns its number of waves.
    pub(super) fn boost<'b>(
        &mut self,
        level: &'b Level,
        (booster, boost): (Booster, Boost),
        mut log: Log<'_, 'b>,
    ) -> Result<u32, Refusal> {
        let rules = level.rules();
        if let Some(log) = &mut log {
            let hits = match boost {
                Boost::Waves(aside) => rules.layout.numbers(aside.hits(Shape::wide(&rules.layout))),
                _ => Vec::new(),
            };
            log.push(Event::Boost { booster: Move::Boost(booster), hits });
        }
        let mut waves = 0;
        match boost {
            Boost::Waves(aside) => {
                let (play, choice) = (level.fullest_kernel().play, Choice::Given(Action::Aside(aside)));
                waves = play(rules, self.cpu, &mut self.position, choice, log.as_deref_mut())?.waves;
            }
            Boost::Put(bit, special) => self.put(rules, bit, special, log.as_deref_mut()),
            Boost::Shuffle if self.shuffle(rules, log.as_deref_mut()) => {}
            Boost::Shuffle => return Err(Refusal::NoTarget),
            Boost::Moves(limit) => self.move_limit = Some(limit),
        }
        self.boosters += 1;
        let position = &self.position;
        let is_won = rules.goal.is_met(&position.board, position.own(), &position.tally);
        self.conclude(level, if is_won { Verdict::Won } else { Verdict::Open }, log);
        Ok(waves)
    }

    fn put(&mut self, rules: &Rules, bit: u32, special: Parts, log: Log) {
        let position = &mut self.position;
        let mut unused = Own::EMPTY;
        let own = position.own.as_deref_mut().unwrap_or(&mut unused);
        own.set(&mut position.board, &rules.table, bit, Spot::of(special));
        // A board that holds a special is plain no longer.
        self.kernel = Kernel::of(&rules.layout, rules.needs.max(Needs::Base));
        (self.kernel.scan)(rules, position);
        if let Some(log) = log {
            log.place(bit, special, Cause::Booster, None);
        }
    }

    /// Whether a blast would strike the cell's top or melt its ice.
    fn can_be_hit(&self, rules: &Rules, bit: u32) -> bool {
        let board = &self.position.board;
        let strikes = self.position.spot(bit).top().is_some_and(|top| rules.table[top.row].hit_by_blast);
        strikes || (board.iced() & !board.fixed).has(bit)
    }

    fn can_swap_freely(&self, rules: &Rules, from: u32, to: u32) -> bool {
        let (shape, position) = (Shape::wide(&rules.layout), &self.position);
        let (board, own) = (&position.board, position.own());
        let free = position.swaps | movable(rules, shape, board, own) & unlike(shape, board, own);
        !rules.tap_mode
            && rules.layout.are_neighbours(from, to)
            && (free & Pairs::between(shape.height, from, to)).any()
    }
}
