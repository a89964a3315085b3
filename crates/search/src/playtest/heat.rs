//! What a level's heat map counts in the cells of a lost game.

use gemfall_core::{Cell, Game, Gem, GoalPart, Kind, Level, Palette, Removal, Role};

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
        let unmet = || game.goals().filter(|goal| goal.left() > 0).map(|goal| goal.part);
        let color = |part| if let GoalPart::Collect(gem) = part { Some(gem) } else { None };
        let is_named = |kind: &Kind, part| match part {
            GoalPart::Remove(thing) => thing != Removal::Gems && kind.name.as_str() == thing.name(),
            GoalPart::CollectKind(name) | GoalPart::RemoveKind(name) => kind.name == name,
            _ => false,
        };
        let (colors, kinds): (Palette, Vec<&Kind>) = match self {
            Leftover::WantedGems => (unmet().filter_map(color).collect(), Vec::new()),
            Leftover::Obstacles(kinds) => (Palette::default(), kinds.clone()),
            Leftover::Wanted(kinds) => {
                let wants_every_gem = unmet().any(|part| part == GoalPart::Remove(Removal::Gems));
                let still_wanted =
                    kinds.iter().copied().filter(|kind| unmet().any(|part| is_named(kind, part)));
                (
                    if wants_every_gem { Gem::ALL.into_iter().collect() } else { Palette::default() },
                    still_wanted.collect(),
                )
            }
        };
        for (cell, count) in counts.iter_mut().enumerate() {
            let piece = game.cell(cell);
            let has_color = piece.gem().is_some_and(|gem| colors.contains(gem));
            *count += u64::from(has_color || kinds.iter().any(|kind| holds(game, cell, piece, kind)));
        }
    }
}

/// Whether any layer of a cell is of this kind. A wall that can break counts on both its sides.
fn holds(game: &Game, cell: usize, piece: Cell, kind: &Kind) -> bool {
    match kind.role {
        Role::Ground => game.ice(cell) > 0,
        Role::Cover => game.cover(cell).is_some_and(|cover| cover.name == kind.name),
        Role::Edge => game
            .walls()
            .iter()
            .any(|wall| wall.layers.is_some() && <[usize; 2]>::from(wall.cells).contains(&cell)),
        _ => game.level().setup().catalogue().kind_of(piece).is_some_and(|held| held.name == kind.name),
    }
}
