//! Goals that cannot be met or are met at once, and covers that cannot be opened.

use super::reach::Reach;
use super::supply::Supply;
use crate::catalogue::{GEMS, row_of};
use crate::level::problem::{Problem, count, places};
use crate::{Cell, Countable, Gem, HitBy, Kind, Mode, Removal, Role, Setup};

/// `5 ruby gems`, ``5 of `egg` ``
fn amount(number: u32, what: Option<Countable>) -> String {
    match what {
        None => count(number as usize, "gem"),
        Some(Countable::Gem(gem)) => count(number as usize, &format!("{} gem", gem.name())),
        Some(Countable::Kind(name)) => format!("{number} of `{name}`"),
    }
}

/// Why there is not enough of something, and what to do.
fn shortage(supply: &Supply, needs: u32, what: Option<Countable>) -> Option<(String, &'static str)> {
    let more = match what {
        Some(Countable::Kind(_)) => "ask for fewer, or add some to the board or to `spawn`",
        _ => "ask for fewer, or add to the refill",
    };
    match what.map_or_else(|| supply.most_gems(&|_| true), |what| supply.most(what))? {
        0 => Some(("none ever appears".to_owned(), "ask for another, or add it to the level")),
        most => (most < needs.into()).then(|| (format!("the level has at most {most}"), more)),
    }
}

pub(super) fn counted(setup: &Setup, supply: &Supply, found: &mut Vec<Problem>) {
    let goal = &setup.goal;
    let mut parts = Vec::from_iter(goal.clear.map(|needs| (None, needs)));
    parts.extend(goal.collect.iter().map(|&(gem, needs)| (Some(Countable::Gem(gem)), needs)));
    parts.extend(goal.collect_kinds.iter().map(|&(name, needs)| (Some(Countable::Kind(name)), needs)));
    for (what, needs) in parts {
        let wants = format!("the goal wants {}", amount(needs, what));
        let kind =
            if let Some(Countable::Kind(name)) = what { setup.catalogue().find(name.as_str()) } else { None };
        let (message, help) =
            match (shortage(supply, needs, what), kind.and_then(|kind| invulnerable(setup, supply, kind))) {
                _ if needs == 0 => (wants, "ask for 1 or more, or leave it out"),
                (Some((why, help)), _) => (format!("{wants}, but {why}"), help),
                (_, Some((why, help))) => (format!("{wants}, but {why}"), help),
                _ => continue,
            };
        let problem =
            Problem::about(if what.is_some() { "goal.collect" } else { "goal.clear" }, message).help(help);
        found.push(kind.iter().fold(problem, |problem, kind| problem.within(&kind.name)));
    }
    let message = match goal.score {
        Some(0) => "the goal wants a score of 0",
        Some(_) if setup.score.gem == 0 => "the goal wants a score, but gems give no points",
        _ => return,
    };
    found.push(
        Problem::about("goal.score", message.to_owned()).help("make both it and `score.gem` 1 or more"),
    );
}

pub(super) fn has_blasts(supply: &Supply) -> bool {
    supply.any(&|kind| kind.role == Role::Special || kind.blast.is_some() || kind.seeks > 0)
}

/// Why no piece or cover of this kind can lose a layer, wherever it stands.
fn invulnerable(setup: &Setup, supply: &Supply, kind: &Kind) -> Option<(&'static str, &'static str)> {
    let is_matched = kind.colored || kind.matches || !matches!(kind.role, Role::Piece | Role::Cover);
    let has_exit = setup.flow.exits.as_ref().is_none_or(|exits| !exits.is_empty());
    match kind.hits() {
        _ if is_matched || kind.opened_by.is_some() || kind.exits && has_exit => None,
        HitBy::NOTHING if kind.exits => Some(("there is no exit", "name some cells in `flow.exits`")),
        HitBy::NOTHING => Some(("nothing hits it", "add to its `hit_by`")),
        HitBy::BLAST if !has_blasts(supply) => {
            Some(("only a blast hits it, and nothing blasts", "allow specials"))
        }
        _ => None,
    }
}

pub(super) fn removed(setup: &Setup, supply: &Supply, reach: &Reach, found: &mut Vec<Problem>) {
    let catalogue = setup.catalogue();
    let rows = setup.goal.remove.iter().map(|&removal| row_of(removal));
    for row in rows.chain(setup.goal.remove_kinds.iter().filter_map(|&name| catalogue.row(name))) {
        let kind = catalogue.kind(row);
        let name = if supply.is_base(kind) { kind.name.to_string() } else { format!("`{}`", kind.name) };
        let mut holders = supply.holders(kind.name);
        if row == GEMS {
            holders = (0..setup.board.len()).filter(|&cell| supply.has_color(setup.board[cell])).collect();
        }
        let wrong = match holders[..] {
            [] if supply.comes_later(kind.name) => Some((
                "there is none until some come later, so it is met at once",
                "put one on the board, or ask for a number under `collect`",
            )),
            [] => Some(("the board has none", "add some, or take it out of the goal")),
            _ if row == GEMS && setup.refills_at_random() => {
                Some(("new ones keep coming", "set `refill = \"none\"`"))
            }
            _ => invulnerable(setup, supply, kind),
        };
        if let Some((why, help)) = wrong {
            let problem =
                Problem::about("goal.remove", format!("the goal is to remove the {name}, but {why}"))
                    .help(help);
            found.push(if supply.is_base(kind) { problem } else { problem.within(&kind.name) });
            continue;
        }
        holders.retain(|&cell| row != GEMS && !reach.can_lose(kind, cell));
        if !holders.is_empty() {
            let key = match kind.role {
                Role::Ground => "ice",
                Role::Cover => "covers",
                _ => "board",
            };
            let message = format!("nothing can ever hit the {name} in {}", places(&holders, setup.width));
            found.push(
                Problem::about(key, message)
                    .help("make room for a match there, or allow specials")
                    .on(holders),
            );
        }
    }
}

/// Colours too scarce to make a match, on a board that must be cleared by matches alone.
pub(super) fn lone_gems(setup: &Setup, supply: &Supply, found: &mut Vec<Problem>) {
    let has_other_ways = has_blasts(supply)
        || supply.any(&|kind| !kind.spreads.is_empty() || kind.colored && !kind.hits().beside.is_empty());
    if !setup.goal.remove.contains(&Removal::Gems) || has_other_ways {
        return;
    }
    let needs = if setup.mode == Mode::Swap { 3 } else { setup.min_group };
    for gem in Gem::ALL {
        let cells: Vec<usize> =
            (0..setup.board.len()).filter(|&cell| setup.board[cell].gem() == Some(gem)).collect();
        if let Some(most) =
            supply.most(Countable::Gem(gem)).filter(|&most| most < needs.into() && !cells.is_empty())
        {
            let message = format!(
                "the {} in {} can never be cleared: a match takes {needs}, and the level has at most {most}",
                gem.name(),
                places(&cells, setup.width)
            );
            found.push(
                Problem::about("board", message).help("add more of that colour, or change it").on(cells),
            );
        }
    }
}

/// Covers that only a key opens, on a level with too few keys.
pub(super) fn keys(setup: &Setup, supply: &Supply, found: &mut Vec<Problem>) {
    for kind in setup.kinds.iter().filter(|kind| kind.opened_by.is_some() && kind.hits() == HitBy::NOTHING) {
        let cells = supply.holders(kind.name);
        let covers = cells.iter().filter_map(|&cell| setup.cover(cell));
        let Some(needs) = covers.map(|cover| u32::from(setup.catalogue().layers(Cell::Token(cover)))).max()
        else {
            continue;
        };
        if let Some((why, _)) = shortage(supply, needs, kind.opened_by) {
            let (name, at) = (kind.name, places(&cells, setup.width));
            let message =
                format!("the `{name}` in {at} takes {} to open, but {why}", amount(needs, kind.opened_by));
            found.push(
                Problem::about("covers", message).help("add some to the board or to `spawn`").on(cells),
            );
        }
    }
}
