//! Numbers and lengths outside their keys' limits.

use std::fmt::Display;

use crate::level::keys::{self, Limits, Slot};
use crate::level::problem::Problem;
use crate::{MAX_EXACT, Refill, Setup};

/// The most cells or tokens in a list. With more, a level written out could be too large to read again.
const LONGEST_LIST: usize = 256;

/// The problem with a number for the setting `key`, whose full name is `label`.
pub(crate) fn out_of_range(key: &'static str, label: &str, limits: &Limits, shown: &dyn Display) -> Problem {
    let most = match *limits.end() {
        MAX_EXACT => "2^53 − 1".to_owned(),
        1_000_000 => "1,000,000".to_owned(),
        most => most.to_string(),
    };
    Problem::about(key, format!("`{label}` cannot be {shown}"))
        .help(format!("write a whole number from {} to {most}", limits.start()))
}

fn too_long(key: &'static str, label: &str, length: usize) -> Option<Problem> {
    (length > LONGEST_LIST).then(|| {
        let problem = Problem::about(key, format!("`{label}` has {length} items"))
            .help(format!("a list holds at most {LONGEST_LIST}"));
        label.split('.').skip(key.split('.').count()).fold(problem, |problem, part| problem.within(&part))
    })
}

/// The problem with the first number in `slot` that is outside its limits, or with its length.
pub(super) fn of_slot(key: &'static str, label: &str, slot: &Slot) -> Option<Problem> {
    let (numbers, limits): (Vec<u64>, _) = match slot {
        Slot::Number(number, limits) => (Vec::from_iter(number.get()), limits.clone()),
        Slot::Layers(layers, _) => (vec![(**layers).into()], keys::COUNT),
        Slot::Weights(weights) => (weights.map(u64::from).to_vec(), keys::WEIGHT),
        Slot::Stars(Some(stars)) => (stars.to_vec(), keys::LARGE),
        Slot::Collect(gems, kinds) => {
            let numbers = gems.iter().map(|part| part.1).chain(kinds.iter().map(|part| part.1));
            (numbers.map(u64::from).collect(), keys::ANY)
        }
        Slot::Tokens(tokens, _) => return too_long(key, label, tokens.len()),
        Slot::Cells(Some(cells)) => return too_long(key, label, cells.len()),
        _ => return None,
    };
    numbers
        .iter()
        .find(|number| !limits.contains(number))
        .map(|number| out_of_range(key, label, &limits, number))
}

pub(super) fn of_level(setup: &mut Setup, found: &mut Vec<Problem>) {
    let mut check = |keys: Vec<keys::Key>| {
        found.extend(keys.iter().filter_map(|key| of_slot(key.path, key.path, &key.slot)))
    };
    check(keys::of_level(setup));
    if let Refill::Queue { gems, repeat } = &mut setup.refill {
        check(keys::of_queue(gems, repeat, &mut setup.then_random));
    }
    for rule in &mut setup.spawn {
        let keys = keys::of_spawn(rule);
        found.extend(
            keys.iter().filter_map(|key| of_slot("spawn", &format!("spawn.{}", key.path), &key.slot)),
        );
    }
    if let Some([one, two, three]) = setup.score.stars
        && (one >= two || two >= three)
    {
        let message = format!("the stars' scores {one}, {two} and {three} do not rise");
        found.push(Problem::about("score.stars", message).help("make each larger than the one before"));
    }
}
