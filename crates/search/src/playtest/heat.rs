//! What a level's heat map counts in the cells of a lost game.

use gemfall_core::{Cell, Game, GoalPart, Level, Palette, Removal};

pub(super) enum Leftover {
    /// The things that the goal wants removed or, if it names nothing on the board, the blockers.
    Things(Vec<Removal>),
    /// Gems of the colours that were still to be collected.
    WantedGems,
}

impl Leftover {
    pub(super) fn of(level: &Level) -> Option<Leftover> {
        let setup = level.setup();
        if !level.has_goal() {
            return None;
        }
        if !setup.goal.remove.is_empty() {
            return Some(Leftover::Things(setup.goal.remove.clone()));
        }
        if !setup.goal.collect.is_empty() {
            return Some(Leftover::WantedGems);
        }
        let on_board = |&thing: &Removal| setup.board.iter().any(|&cell| is(thing, cell, 0));
        let blockers: Vec<_> = [Removal::Crates, Removal::Chains].into_iter().filter(on_board).collect();
        (!blockers.is_empty()).then_some(Leftover::Things(blockers))
    }

    /// Such as `"ice, crates or coins"`.
    pub(super) fn name(&self) -> String {
        match self {
            Leftover::Things(things) => {
                let names = things.iter().map(|thing| thing.name()).collect::<Vec<_>>().join(", ");
                names.rsplit_once(", ").map_or(names.clone(), |(rest, last)| format!("{rest} or {last}"))
            }
            Leftover::WantedGems => "wanted gems".to_owned(),
        }
    }

    /// Adds one to the count of each cell that holds it.
    pub(super) fn count(&self, game: &Game, counts: &mut [u64]) {
        let still_wanted = game.goals().filter_map(|goal| match goal.part {
            GoalPart::Collect(gem) if goal.left() > 0 => Some(gem),
            _ => None,
        });
        let wanted: Palette = still_wanted.collect();
        for (index, count) in counts.iter_mut().enumerate() {
            let cell = game.cell(index);
            *count += u64::from(match self {
                Leftover::Things(things) => things.iter().any(|&thing| is(thing, cell, game.ice(index))),
                Leftover::WantedGems => cell.gem().is_some_and(|gem| wanted.contains(gem)),
            });
        }
    }
}

fn is(thing: Removal, cell: Cell, ice: u8) -> bool {
    match thing {
        Removal::Ice => ice > 0,
        Removal::Crates => matches!(cell, Cell::Crate(_)),
        Removal::Chains => matches!(cell, Cell::Chained(_) | Cell::UndealtChained),
        Removal::Coins => cell == Cell::Coin,
        Removal::Gems => cell.gem().is_some(),
        _ => false,
    }
}
