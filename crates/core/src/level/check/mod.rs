//! What makes a [`Setup`] no level. The engine trusts one that passes.

pub(super) mod board;
mod flow;
pub(super) mod kinds;
pub(super) mod numbers;
pub(super) mod tokens;

use std::collections::BTreeSet;

use super::keys;
use super::problem::{Problem, ProblemKind, count, quoted};
use crate::{Match, Mode, Refill, Role, Setup, Specials};

/// Everything that is wrong with a tidy setup. It is not changed: the lists of keys borrow it so.
pub(super) fn problems(setup: &mut Setup) -> Vec<Problem> {
    let mut found = Vec::new();
    numbers::of_level(setup, &mut found);
    repeats(setup, &mut found);
    palette(setup, &mut found);
    if setup.collapse && setup.refill != Refill::None {
        let problem = Problem::about("collapse", "`collapse` cannot go with a refill".to_owned());
        found.push(problem.help("set `refill = \"none\"`").of_kind(ProblemKind::Refill));
    }
    // The rest looks kinds up and indexes cells.
    if let Some(problem) = kinds::too_many(setup).or_else(|| board::shape(setup)) {
        found.push(problem);
        return found;
    }
    let before = found.len();
    kinds::check(&setup.kinds, &mut found);
    let are_kinds_sound = found.len() == before;
    makes(setup, &mut found);
    goal(setup, &mut found);
    let chutes = flow::check(setup, &mut found);
    board::check(setup, chutes.as_ref(), &mut found);
    if are_kinds_sound {
        board::large_pieces(setup, &mut found);
    }
    found
}

fn repeats(setup: &Setup, found: &mut Vec<Problem>) {
    let mut check = |key, names: Vec<&str>| {
        let mut seen = BTreeSet::new();
        if let Some(name) = names.iter().find(|&&name| !seen.insert(name.to_owned())) {
            let message = format!("`{key}` names {} twice", quoted(name));
            found.push(Problem::about(key, message).help("keep one"));
        }
    };
    let goal = &setup.goal;
    check("goal.collect", goal.collect.iter().map(|(gem, _)| gem.name()).collect());
    check("goal.collect", goal.collect_kinds.iter().map(|(name, _)| name.as_str()).collect());
    check("goal.remove", goal.remove.iter().map(|removal| removal.name()).collect());
    check("goal.remove", goal.remove_kinds.iter().map(|name| name.as_str()).collect());
    check("meta", setup.meta.iter().map(|(key, _)| key.as_str()).collect());
    let shapes: Vec<String> = setup.makes.iter().map(|(shape, _)| shape.to_string()).collect();
    check("makes", shapes.iter().map(String::as_str).collect());
}

fn palette(setup: &Setup, found: &mut Vec<Problem>) {
    if setup.colors.len() < 2 {
        let message = format!("the palette has {}", count(setup.colors.len(), "colour"));
        found.push(Problem::about("colors", message).help("give it 2 to 8"));
    } else if setup.colors.iter().all(|gem| setup.weights[gem.index()] == 0) {
        let message = "every gem of the palette has the weight 0".to_owned();
        found.push(Problem::about("weights", message).help("give one of them 1 or more"));
    }
}

fn makes(setup: &Setup, found: &mut Vec<Problem>) {
    if !setup.makes.is_empty() && setup.specials != Specials::NONE {
        let problem = Problem::about("specials", "a level has `specials` or `makes`, not both".to_owned());
        found.push(problem.help("remove `specials`: `makes` can name `rocket`, `bomb` and `prism` too"));
    }
    for (shape, name) in &setup.makes {
        let mut report = |kind, message, help: &str| {
            found.push(Problem::about("makes", message).help(help).within(shape).of_kind(kind));
        };
        let wrong_key = match (setup.mode, shape) {
            (Mode::Tap, Match::Group(size)) if keys::POSITIVE.contains(&(*size).into()) => None,
            (Mode::Tap, _) => Some("its keys there are sizes of group, as in `makes = { 5 = \"rocket\" }`"),
            (Mode::Swap, Match::Group(_)) => Some("its keys there are `five`, `cross`, `four` and `square`"),
            (Mode::Swap, _) => None,
        };
        if let Some(help) = wrong_key {
            report(
                ProblemKind::Mode,
                format!("`makes` cannot have `{shape}` in {} mode", setup.mode.name()),
                help,
            );
        }
        if setup.catalogue().find(name.as_str()).is_none_or(|kind| kind.role != Role::Special) {
            let help = "name `rocket`, `bomb`, `prism`, or a kind under `special`";
            report(ProblemKind::Kinds, format!("a match cannot make `{name}`, which is no special"), help);
        }
    }
}

fn goal(setup: &Setup, found: &mut Vec<Problem>) {
    let collected = setup.goal.collect_kinds.iter().map(|(name, _)| ("goal.collect", name));
    for (key, name) in collected.chain(setup.goal.remove_kinds.iter().map(|name| ("goal.remove", name))) {
        let check = if key == "goal.collect" { tokens::uncountable } else { tokens::irremovable };
        if let Some((why, help)) = check(&setup.kinds, *name) {
            let message = format!("`{}` cannot name `{name}`: {why}", keys::split(key).1);
            found.push(Problem::about(key, message).help(help).within(name).of_kind(ProblemKind::Kinds));
        }
    }
}
