//! What makes a [`Setup`] no level.

use std::ops::RangeInclusive;

use super::problem::{Problem, count, place, quoted};
use crate::{Cell, MAX_EXACT, MAX_SIDE, Mode, Refill, Setup};

/// The most layers of ice on a cell, or of a crate.
pub(super) const MAX_LAYERS: u8 = 3;
const MAX_NUMBER: u64 = 1_000_000;

/// The values that the number under `key` may have.
pub(super) fn range(key: &str) -> RangeInclusive<u64> {
    match key {
        "moves" | "mistakes" => 1..=MAX_NUMBER,
        "min_group" => 2..=MAX_NUMBER,
        "seed" | "goal.score" | "score.stars" => 0..=MAX_EXACT,
        _ => 0..=MAX_NUMBER,
    }
}

pub(super) fn out_of_range(key: &'static str, shown: &dyn std::fmt::Display) -> Problem {
    let (least, most) = range(key).into_inner();
    let most = if most == MAX_EXACT { "2^53 − 1" } else { "1,000,000" };
    Problem::about(key, format!("`{key}` cannot be {shown}"))
        .help(format!("write a whole number from {least} to {most}"))
}

/// What is wrong with a board of this size, if anything.
pub(super) fn size(width: usize, height: usize) -> Option<Problem> {
    let help = match (width, height) {
        (0, _) | (_, 0) => "the smallest board is 1 × 1".to_owned(),
        (1..=MAX_SIDE, 1..=MAX_SIDE) => return None,
        _ => format!("the largest board is {MAX_SIDE} × {MAX_SIDE}"),
    };
    Some(Problem::about("board", format!("the board is {width} × {height}")).help(help))
}

/// Everything that is wrong with `setup`.
pub(super) fn problems(setup: &Setup) -> Vec<Problem> {
    let mut found = Vec::new();
    numbers(setup, &mut found);
    repeats(setup, &mut found);
    if setup.colors.len() < 2 {
        let message = format!("the palette has {}", count(setup.colors.len(), "colour"));
        found.push(Problem::about("colors", message).help("give it 2 to 8"));
    }
    if setup.collapse && setup.refill != Refill::None {
        let message = "`collapse` cannot go with a refill".to_owned();
        found.push(Problem::about("collapse", message).help("set `refill = \"none\"`"));
    }
    match shape(setup) {
        Some(problem) => found.push(problem),
        None => {
            cells(setup, &mut found);
            lines(setup, &mut found);
            collapse(setup, &mut found);
        }
    }
    found
}

fn numbers(setup: &Setup, found: &mut Vec<Problem>) {
    let Setup { goal, score, .. } = setup;
    let repeat = if let Refill::Queue { repeat, .. } = setup.refill { Some(repeat) } else { None };
    let small = [
        ("moves", setup.moves),
        ("mistakes", setup.mistakes),
        ("min_group", Some(setup.min_group)),
        ("refill.repeat", repeat),
        ("goal.clear", goal.clear),
        ("score.gem", Some(score.gem)),
        ("score.win", Some(score.win)),
        ("score.move_left", Some(score.move_left)),
    ];
    let mut check = |key, number: u64| {
        if !range(key).contains(&number) {
            found.push(out_of_range(key, &number));
        }
    };
    small.iter().for_each(|&(key, number)| number.iter().for_each(|&number| check(key, number.into())));
    goal.collect.iter().for_each(|&(_, number)| check("goal.collect", number.into()));
    check("seed", setup.seed);
    goal.score.iter().for_each(|&number| check("goal.score", number));
    score.stars.iter().flatten().for_each(|&number| check("score.stars", number));
    if let Some([one, two, three]) = score.stars
        && (one >= two || two >= three)
    {
        let message = format!("the stars' scores {one}, {two} and {three} do not rise");
        found.push(Problem::about("score.stars", message).help("make each larger than the one before"));
    }
}

fn repeats(setup: &Setup, found: &mut Vec<Problem>) {
    let mut check = |key, mut names: Vec<&str>| {
        names.sort_unstable();
        if let Some(pair) = names.windows(2).find(|pair| pair[0] == pair[1]) {
            let message = format!("`{key}` names {} twice", quoted(pair[0]));
            found.push(Problem::about(key, message).help("keep one"));
        }
    };
    check("goal.collect", setup.goal.collect.iter().map(|(gem, _)| gem.name()).collect());
    check("goal.remove", setup.goal.remove.iter().map(|removal| removal.name()).collect());
    check("meta", setup.meta.iter().map(|(key, _)| key.as_str()).collect());
}

fn shape(setup: &Setup) -> Option<Problem> {
    let Setup { width, height, .. } = *setup;
    size(width, height).or_else(|| {
        let lengths = [("board", setup.board.len()), ("ice", setup.ice.len())];
        let (key, length) = lengths.into_iter().find(|&(_, length)| length != width * height)?;
        let problem = Problem::about(key, format!("`{key}` has {}", count(length, "cell")));
        Some(problem.help(format!("a board of {width} × {height} has {}", width * height)))
    })
}

fn cells(setup: &Setup, found: &mut Vec<Problem>) {
    for (index, (&cell, &ice)) in setup.board.iter().zip(&setup.ice).enumerate() {
        let at = || place(index, setup.width);
        let mut report = |key, message, help: &str| {
            found.push(Problem::about(key, message).help(help).on(vec![index]));
        };
        let below = || setup.board[index..].iter().step_by(setup.width).skip(1);
        match cell {
            Cell::Crate(layers) if !(1..=MAX_LAYERS).contains(&layers) => {
                report("board", format!("the crate in {} has {layers} layers", at()), "give it 1 to 3");
            }
            Cell::Coin if below().all(|&cell| cell == Cell::Hole) => report(
                "board",
                format!("the coin in {} is already on the floor", at()),
                "move it above the lowest cell of its column",
            ),
            Cell::Hole if ice > 0 => {
                report("ice", format!("{} is a hole, but has ice", at()), "write `0` or `#` for it");
            }
            _ => {}
        }
        if ice > MAX_LAYERS {
            report("ice", format!("the ice in {} has {ice} layers", at()), "give it 0 to 3");
        }
    }
}

fn lines(setup: &Setup, found: &mut Vec<Problem>) {
    if setup.mode != Mode::Swap {
        return;
    }
    for line in crate::grid::written_lines(setup) {
        let (Some(first), Some(last)) = (line.iter().min(), line.iter().max()) else { continue };
        let [(top, left), (bottom, right)] =
            [first, last].map(|cell| (cell / setup.width + 1, cell % setup.width + 1));
        let message = if top == bottom {
            format!("row {top}, columns {left} to {right} are already a line")
        } else {
            format!("column {left}, rows {top} to {bottom} are already a line")
        };
        let help = "change one of these gems, or write `?` to have it dealt";
        found.push(Problem::about("board", message).help(help).on(line));
    }
}

fn collapse(setup: &Setup, found: &mut Vec<Problem>) {
    if !setup.collapse {
        return;
    }
    let mut forbid = |what: &str, is_there: &dyn Fn(usize) -> bool| {
        let cells: Vec<usize> = (0..setup.board.len()).filter(|&cell| is_there(cell)).collect();
        if let Some(&first) = cells.first() {
            let message = format!("`collapse` cannot go with {what}, as in {}", place(first, setup.width));
            let help = format!("remove the {what}, or turn `collapse` off");
            found.push(Problem::about("collapse", message).help(help).on(cells));
        }
    };
    forbid("holes", &|cell| setup.board[cell] == Cell::Hole);
    forbid("crates or chains", &|cell| setup.board[cell].is_fixed());
    forbid("ice", &|cell| setup.ice[cell] > 0);
}
