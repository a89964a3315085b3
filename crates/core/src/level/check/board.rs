//! What cannot be on the board, or in the grids that lie over it.

use super::kinds;
use super::tokens::{self, MAX_LAYERS, Place};
use crate::chutes::Chutes;
use crate::level::problem::{Problem, ProblemKind, count, place, places};
use crate::{Cell, Flow, MAX_SIDE, Mode, Role, Setup};

/// What is wrong with a board of this size, if anything.
pub(crate) fn size(width: usize, height: usize) -> Option<Problem> {
    let help = match (width, height) {
        (0, _) | (_, 0) => "the smallest board is 1 × 1".to_owned(),
        (1..=MAX_SIDE, 1..=MAX_SIDE) => return None,
        _ => format!("the largest board is {MAX_SIDE} × {MAX_SIDE}"),
    };
    Some(Problem::about("board", format!("the board is {width} × {height}")).help(help))
}

pub(super) fn shape(setup: &Setup) -> Option<Problem> {
    let Setup { width, height, .. } = *setup;
    size(width, height).or_else(|| {
        let area = width * height;
        // Each with the other length that it may have.
        let lengths = [
            ("board", setup.board.len(), area),
            ("ice", setup.ice.len(), area),
            ("covers", setup.covers.len(), 0),
            ("flow.gravity", setup.flow.gravity.len(), 1),
        ];
        let (key, length, _) =
            lengths.into_iter().find(|&(_, length, other)| length != area && length != other)?;
        let problem = Problem::about(key, format!("`{key}` has {}", count(length, "cell")));
        Some(problem.help(format!("a board of {width} × {height} has {area}")))
    })
}

pub(super) fn check(setup: &Setup, chutes: Option<&Chutes>, found: &mut Vec<Problem>) {
    cells(setup, found);
    written_tokens(setup, "board", Place::Board, &|cell| setup.board[cell], found);
    written_tokens(
        setup,
        "covers",
        Place::Covers,
        &|cell| setup.cover(cell).map_or(Cell::Empty, Cell::Token),
        found,
    );
    if !setup.settle {
        chutes.into_iter().for_each(|chutes| on_exits(setup, &chutes.exits, found));
        matches(setup, found);
    }
    collapse(setup, found);
}

fn cells(setup: &Setup, found: &mut Vec<Problem>) {
    for (index, (&cell, &ice)) in setup.board.iter().zip(&setup.ice).enumerate() {
        let at = || place(index, setup.width);
        let mut report = |key, message, help: &str| {
            found.push(Problem::about(key, message).help(help).on(vec![index]));
        };
        if let Cell::Crate(layers) = cell
            && !(1..=MAX_LAYERS).contains(&layers)
        {
            report("board", format!("the crate in {} has {layers} layers", at()), "give it 1 to 3");
        }
        if cell == Cell::Hole && ice > 0 {
            report("ice", format!("{} is a hole, but has ice", at()), "write `0` or `#` for it");
        }
        if cell == Cell::Hole && setup.cover(index).is_some() {
            report("covers", format!("{} is a hole, but has a cover", at()), "write `.` or `#` for it");
        }
        if ice > MAX_LAYERS {
            report("ice", format!("the ice in {} has {ice} layers", at()), "give it 0 to 3");
        }
    }
}

/// Reports each wrong token of a grid once, with all its cells.
fn written_tokens(
    setup: &Setup,
    key: &'static str,
    grid: Place,
    at: &dyn Fn(usize) -> Cell,
    found: &mut Vec<Problem>,
) {
    let all = || 0..setup.board.len();
    for first in all().filter(|&cell| matches!(at(cell), Cell::Token(_))) {
        let Some((why, help)) = tokens::objection(&setup.kinds, at(first), grid) else { continue };
        let cells: Vec<usize> = all().filter(|&cell| at(cell) == at(first)).collect();
        if cells[0] == first {
            let message = format!("`{}` cannot stand in {}: {why}", at(first), places(&cells, setup.width));
            found.push(Problem::about(key, message).help(help).on(cells).of_kind(ProblemKind::Kinds));
        }
    }
}

pub(super) fn large_pieces(setup: &Setup, found: &mut Vec<Problem>) {
    let Err(cell) = setup.large_pieces() else { return };
    let token = setup.board[cell];
    let (width, height) = setup.catalogue().kind_of(token).map_or((1, 1), |kind| kind.size);
    let message = format!("the `{token}` that starts in {} is not whole", place(cell, setup.width));
    let help = format!("write the same token in each cell of a block {width} wide and {height} high");
    found.push(Problem::about("board", message).help(help).on(vec![cell]).of_kind(ProblemKind::Kinds));
}

fn on_exits(setup: &Setup, exits: &[usize], found: &mut Vec<Problem>) {
    for &cell in exits.iter().filter(|&&cell| setup.cover(cell).is_none()) {
        let Some(kind) = setup.catalogue().kind_of(setup.board[cell]).filter(|kind| kind.exits) else {
            continue;
        };
        let (exit, help) = if setup.flow == Flow::default() {
            ("the floor", "move it above the lowest cell of its column")
        } else {
            ("an exit", "move it, or set `settle = true`")
        };
        let name =
            kind.label.as_deref().filter(|_| !setup.kinds.contains(kind)).unwrap_or(kind.name.as_str());
        let message = format!("the {name} in {} is already on {exit}", place(cell, setup.width));
        found.push(Problem::about("board", message).help(help).on(vec![cell]).of_kind(ProblemKind::OnExit));
    }
}

fn matches(setup: &Setup, found: &mut Vec<Problem>) {
    if setup.mode != Mode::Swap {
        return;
    }
    for cells in crate::grid::written_lines(setup) {
        let (Some(&first), Some(&last)) = (cells.iter().min(), cells.iter().max()) else { continue };
        let [(top, left), (bottom, right)] =
            [first, last].map(|cell| (cell / setup.width + 1, cell % setup.width + 1));
        let message = if top == bottom {
            format!("row {top}, columns {left} to {right} are already a line")
        } else if left == right {
            format!("column {left}, rows {top} to {bottom} are already a line")
        } else {
            format!("the gems from {} are already a square", place(first, setup.width))
        };
        let help = "change one of these gems, or write `?` to have it dealt";
        found.push(Problem::about("board", message).help(help).on(cells).of_kind(ProblemKind::Match));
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
    let help = "remove it, or turn `collapse` off";
    if setup.flow != Flow::default() {
        found.push(Problem::about("collapse", "`collapse` cannot go with `flow`".to_owned()).help(help));
    }
    for kind in &setup.kinds {
        let why = match kind.role {
            Role::Cover => "is a cover",
            _ if !kind.loose => "is fixed",
            _ if kind.becomes.iter().chain(&kind.spreads).any(|cell| cell.is_fixed()) => {
                "brings a crate or a chain"
            }
            _ => continue,
        };
        let problem = kinds::about(kind, format!("`collapse` cannot go with `{}`, which {why}", kind.name));
        found.push(problem.help(help).of_kind(ProblemKind::Kinds));
    }
}
