//! A level's goal, measured against a position. What a goal counts of each kind is written here alone.

use super::bits::{Bits, WIDE};
use super::board::{Board, Stored};
use super::own::{Own, Spot};
use super::position::{Position, Tally};
use super::tier::Tier;
use super::traits::Table;
use crate::catalogue::{GEMS, Row, WALLS, row_of};
use crate::{Gem, GoalPart, Progress, Removal, Setup};

/// A part of the goal, with its kind looked up.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Aim {
    Clear,
    Color(Gem),
    Collect(Row),
    Score,
    Remove(Row),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Part {
    pub(crate) aim: Aim,
    /// For a removal, how much the level starts with.
    pub(crate) needs: u64,
    named: GoalPart,
}

#[derive(Clone, Debug)]
pub(crate) struct Target {
    pub(crate) parts: Vec<Part>,
    pub(super) colors: Vec<(Gem, u32)>,
    pub(super) rows: Vec<(Row, u32)>,
    /// The cells of the large pieces, but for the first of each.
    echoes: Bits<WIDE>,
}

impl Target {
    pub(super) fn new(setup: &Setup, table: &Table, written: &Position, bodies: &[Bits<WIDE>]) -> Target {
        let (goal, catalogue) = (&setup.goal, setup.catalogue());
        let row = |name| catalogue.row(name).expect("a goal names only known kinds");
        let (mut colors, mut kinds, mut removed) =
            (goal.collect.clone(), goal.collect_kinds.clone(), goal.remove_kinds.clone());
        crate::order::sort(&mut colors);
        crate::order::sort(&mut kinds);
        crate::order::sort(&mut removed);

        let echoes = bodies.iter().fold(Bits::NONE, |echoes, &body| echoes | body & !body.first());
        let rows = kinds.iter().map(|&(name, needs)| (row(name), needs)).collect();
        let mut target = Target { parts: Vec::new(), colors, rows, echoes };
        let part = |aim, needs, named| Part { aim, needs, named };
        let removal = |row, named| {
            part(Aim::Remove(row), target.amount(table, &written.board, written.own(), row), named)
        };
        let base_removals = Removal::ALL.iter().filter(|removal| goal.remove.contains(removal));
        target.parts = (goal.clear.map(|needs| part(Aim::Clear, needs.into(), GoalPart::Clear)).into_iter())
            .chain(
                target.colors.iter().map(|&(gem, n)| part(Aim::Color(gem), n.into(), GoalPart::Collect(gem))),
            )
            .chain(
                kinds
                    .iter()
                    .map(|&(name, n)| part(Aim::Collect(row(name)), n.into(), GoalPart::CollectKind(name))),
            )
            .chain(goal.score.map(|needs| part(Aim::Score, needs, GoalPart::Score)))
            .chain(base_removals.map(|&of| removal(row_of(of), GoalPart::Remove(of))))
            .chain(removed.iter().map(|&name| removal(row(name), GoalPart::RemoveKind(name))))
            .collect();
        target
    }

    #[inline]
    pub(crate) fn progress(&self, table: &Table, position: &Position) -> impl Iterator<Item = Progress> {
        self.parts.iter().map(move |&Part { aim, needs, named: part }| match aim {
            Aim::Remove(row) => {
                // Refills and spreading can bring more than the level starts with.
                let left = self.amount(table, &position.board, position.own(), row);
                Progress { part, has: needs.saturating_sub(left), needs: needs.max(left) }
            }
            _ => Progress { part, has: counted(aim, &position.tally, position.own()).min(needs), needs },
        })
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn is_met<const N: usize, T: Tier>(
        &self,
        board: &Board<N, T>,
        own: &Own,
        tally: &Tally,
    ) -> bool {
        for part in &self.parts {
            let holds = match part.aim {
                Aim::Remove(row) => !is_present(board, own, row),
                Aim::Collect(_) if !T::FULL => false,
                aim => counted(aim, tally, own) >= part.needs,
            };
            if !holds {
                return false;
            }
        }
        !self.parts.is_empty()
    }

    /// The cells that hold, in any layer, something that an unmet part of `collect` or `remove` names.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn wanted<const N: usize, T: Tier>(
        &self,
        board: &Board<N, T>,
        own: &Own,
        tally: &Tally,
    ) -> Bits<N> {
        let (mut cells, mut rows, mut colors) = (Bits::NONE, 0u64, 0u8);
        for &Part { aim, needs, .. } in &self.parts {
            let is_unmet = counted(aim, tally, own) < needs;
            match aim {
                Aim::Color(gem) if is_unmet => {
                    (cells, colors) = (cells | board.gems_of(gem), colors | 1 << gem.index())
                }
                Aim::Collect(_) if !is_unmet => {}
                Aim::Collect(row) | Aim::Remove(row) => {
                    let [low, high] = board.amounts(row);
                    (cells, rows) = (cells | low | high, rows | 1 << row);
                }
                Aim::Color(_) | Aim::Clear | Aim::Score => {}
            }
        }
        let has_color = |spot: Spot| {
            spot.piece.and_then(|piece| piece.color).is_some_and(|gem| colors >> gem.index() & 1 == 1)
        };
        cells | own.select(board.own(), |spot| rows_in(spot) & rows != 0 || has_color(spot))
    }

    /// How much of a kind is left, covered or not, as `collect` would count it.
    #[inline]
    pub(crate) fn amount(&self, table: &Table, board: &Stored, own: &Own, row: Row) -> u64 {
        if row == WALLS {
            return own.ledger.walls.total_layers().into();
        }
        let [low, high] = board.amounts(row);
        let mut amount = low.count() + 2 * high.count();
        board.own.for_each(|bit| {
            let Spot { piece, cover } = own.at(bit);
            let piece = piece.filter(|piece| !(table[piece.row].large && self.echoes.has(bit)));
            for part in piece.into_iter().chain(cover) {
                amount += match row {
                    GEMS => part.color.is_some().into(),
                    _ => u32::from(part.row == row) * u32::from(table[row].worth(part)),
                };
            }
        });
        amount.into()
    }
}

/// How far an aim that counts upward has come.
#[cfg_attr(not(smallest), inline(always))]
pub(crate) fn counted(aim: Aim, tally: &Tally, own: &Own) -> u64 {
    match aim {
        Aim::Clear => tally.cleared,
        Aim::Color(gem) => tally.collected[gem.index()].into(),
        Aim::Collect(row) => own.ledger.collected[usize::from(row)].into(),
        Aim::Score => tally.score,
        Aim::Remove(_) => 0,
    }
}

/// As bits, the rows that a goal would find in a cell. Whatever has a colour is among the gems.
#[cfg_attr(not(smallest), inline(always))]
pub(crate) fn rows_in(Spot { piece, cover }: Spot) -> u64 {
    let in_piece = piece.map_or(0, |piece| 1 << piece.row | u64::from(piece.color.is_some()) << GEMS);
    in_piece | cover.map_or(0, |cover| 1 << cover.row)
}

#[cfg_attr(not(smallest), inline(always))]
fn is_present<const N: usize, T: Tier>(board: &Board<N, T>, own: &Own, row: Row) -> bool {
    let [low, high] = board.amounts(row);
    (low | high).any()
        || T::FULL
            && match row {
                WALLS => own.ledger.walls.breakable::<N>().any(),
                _ => board.own().iter().any(|bit| rows_in(own.at(bit)) >> row & 1 == 1),
            }
}
