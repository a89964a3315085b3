//! A level's goal, measured against a position.

use super::bits::{Bits, WIDE};
use super::board::Board;
use super::position::Position;
use crate::{Gem, Goal, GoalPart, Progress, Removal};

#[derive(Clone, Debug)]
pub(crate) struct Target {
    /// Each part with what it needs; for a removal, how much the level starts with.
    pub(crate) parts: Vec<(GoalPart, u64)>,
    pub(crate) collect: Vec<(Gem, u32)>,
}

impl Target {
    pub(crate) fn new(goal: &Goal, written: &Board<WIDE>) -> Target {
        let mut collect = goal.collect.clone();
        collect.sort_unstable();
        let removals = Removal::ALL.iter().copied().filter(|removal| goal.remove.contains(removal));
        let parts = (goal.clear.map(|needs| (GoalPart::Clear, needs.into())).into_iter())
            .chain(collect.iter().map(|&(gem, needs)| (GoalPart::Collect(gem), needs.into())))
            .chain(goal.score.map(|needs| (GoalPart::Score, needs)))
            .chain(removals.map(|removal| (GoalPart::Remove(removal), amount(written, removal))))
            .collect();
        Target { parts, collect }
    }

    #[inline]
    pub(crate) fn progress(&self, position: &Position) -> impl Iterator<Item = Progress> {
        self.parts.iter().map(move |&(part, needs)| match part {
            GoalPart::Clear => Progress { part, has: position.cleared.min(needs), needs },
            GoalPart::Collect(gem) => Progress { part, has: position.collected[gem.index()].into(), needs },
            GoalPart::Score => Progress { part, has: position.score.min(needs), needs },
            GoalPart::CollectKind(_) | GoalPart::RemoveKind(_) => Progress { part, has: 0, needs },
            GoalPart::Remove(removal) => {
                // Refills can bring more gems than the level starts with.
                let left = amount(&position.board, removal);
                Progress { part, has: needs.saturating_sub(left), needs: needs.max(left) }
            }
        })
    }

    #[inline(always)]
    pub(crate) fn is_met(&self, position: &Position) -> bool {
        !self.parts.is_empty()
            && self.parts.iter().all(|&(part, needs)| match part {
                GoalPart::Clear => position.cleared >= needs,
                GoalPart::Collect(gem) => u64::from(position.collected[gem.index()]) >= needs,
                GoalPart::Score => position.score >= needs,
                GoalPart::CollectKind(_) | GoalPart::RemoveKind(_) => false,
                GoalPart::Remove(removal) => {
                    let [low, high] = layers(&position.board, removal);
                    !(low | high).any()
                }
            })
    }
}

/// How much of a thing each cell holds, in binary, low bit first.
#[inline(always)]
fn layers(board: &Board<WIDE>, removal: Removal) -> [Bits<WIDE>; 2] {
    match removal {
        Removal::Ice => board.ice,
        Removal::Crates => [board.code[0] & board.crates(), board.code[1] & board.crates()],
        Removal::Chains => [board.chained(), Bits::NONE],
        Removal::Coins => [board.coins(), Bits::NONE],
        Removal::Gems => [board.gem, Bits::NONE],
    }
}

#[inline]
fn amount(board: &Board<WIDE>, removal: Removal) -> u64 {
    let [low, high] = layers(board, removal);
    (low.count() + 2 * high.count()).into()
}
