//! What a level's heat map counts in the cells of a lost game.

use gemfall_core::internal::{Bits, Survey};
use gemfall_core::{Game, GoalPart, Kind, Level, Role};

pub(super) enum Leftover<'a> {
    /// The kinds that the goal wants taken off the board, while it still wants them.
    Wanted(Vec<&'a Kind>),
    /// Gems of the colours that were still to be collected.
    WantedGems,
    /// What stands in the way, if the goal names nothing on the board.
    Obstacles(Vec<&'a Kind>),
}

impl<'a> Leftover<'a> {
    pub(super) fn of(level: &'a Level) -> Option<Leftover<'a>> {
        if !level.has_goal() {
            return None;
        }
        let setup = level.setup();
        let (goal, catalogue) = (&setup.goal, setup.catalogue());
        let own = goal.remove_kinds.iter().chain(goal.collect_kinds.iter().map(|(name, _)| name));
        let names = goal.remove.iter().map(|thing| thing.name()).chain(own.map(|name| name.as_str()));
        let mut wanted: Vec<&Kind> = Vec::new();
        // A special that a goal wants is yet to be made, and so is in no cell.
        for kind in names.filter_map(|name| catalogue.find(name)).filter(|kind| kind.role != Role::Special) {
            if !wanted.contains(&kind) {
                wanted.push(kind);
            }
        }
        if !wanted.is_empty() {
            return Some(Leftover::Wanted(wanted));
        }
        if !goal.collect.is_empty() {
            return Some(Leftover::WantedGems);
        }
        let is_written = |kind: &&Kind| {
            let mut written = setup.board.iter().filter_map(|&cell| catalogue.kind_of(cell));
            written.any(|other| other.name == kind.name)
                || setup.covers.iter().flatten().any(|cover| cover.name == kind.name)
        };
        let plays_as_a_gem = |kind: &Kind| kind.loose && kind.colored;
        let is_in_the_way = |kind: &&Kind| kind.role != Role::Special && !kind.exits && !plays_as_a_gem(kind);
        let obstacles: Vec<_> = catalogue.kinds().filter(is_in_the_way).filter(is_written).collect();
        (!obstacles.is_empty()).then_some(Leftover::Obstacles(obstacles))
    }

    /// Such as `"ice, crates or coins"`.
    pub(super) fn name(&self) -> String {
        match self {
            Leftover::Wanted(kinds) | Leftover::Obstacles(kinds) => {
                let names = kinds.iter().map(|kind| kind.name.as_str()).collect::<Vec<_>>().join(", ");
                names.rsplit_once(", ").map_or(names.clone(), |(rest, last)| format!("{rest} or {last}"))
            }
            Leftover::WantedGems => "wanted gems".to_owned(),
        }
    }

    /// Adds one to the count of each cell that holds it.
    pub(super) fn count(&self, game: &Game, counts: &mut [u64]) {
        let (survey, mut cells) = (Survey::<4>(game), Bits::NONE);
        let unmet = game.goals().enumerate().filter(|(_, goal)| goal.left() > 0);
        let kinds = game.level().setup().catalogue().kinds().enumerate();
        match self {
            Leftover::WantedGems => unmet.for_each(|(_, goal)| {
                if let GoalPart::Collect(gem) = goal.part {
                    cells |= survey.holding_color(gem);
                }
            }),
            Leftover::Wanted(_) => {
                let is_special =
                    |&row: &usize| kinds.clone().any(|(at, kind)| at == row && kind.role == Role::Special);
                let rows = unmet.filter_map(|(part, _)| survey.goal_row(part)).filter(|row| !is_special(row));
                rows.for_each(|row| cells |= survey.holding(row));
            }
            Leftover::Obstacles(obstacles) => {
                let is_obstacle = |kind: &Kind| obstacles.iter().any(|obstacle| obstacle.name == kind.name);
                kinds.filter(|(_, kind)| is_obstacle(kind)).for_each(|(row, _)| cells |= survey.holding(row));
            }
        }
        cells.for_each(|bit| counts[survey.cell(bit)] += 1);
    }
}
