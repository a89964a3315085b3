//! Matches, and the specials that they make.

use std::collections::BTreeSet;

use crate::board::{Board, Step};
use crate::cell::{Cell, Colour};
use crate::level::Level;

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Across,
    Upright,
    Square,
}

/// A line or a square.
struct Shape {
    form: Form,
    cells: Vec<usize>,
}

pub(crate) struct Match<'a> {
    pub(crate) colour: Colour,
    pub(crate) cells: Vec<usize>,
    /// What its shape or size makes, and where that goes if it has a plain gem.
    pub(crate) special: Option<Cell<'a>>,
    pub(crate) place: Option<usize>,
}

/// Whether a gem of `colour` in this cell is, or would be, in a line or a square.
pub(crate) fn is_in_match(level: &Level, board: &Board, at: usize, colour: Colour) -> bool {
    let across = board.run(at, colour, (0, -1)) + 1 + board.run(at, colour, (0, 1));
    let upright = board.run(at, colour, (-1, 0)) + 1 + board.run(at, colour, (1, 0));
    let in_square = |towards| completes_square(level, board, at, colour, towards);
    let matches =
        across >= 3 || upright >= 3 || [(1, 1), (1, -1), (-1, 1), (-1, -1)].into_iter().any(in_square);
    matches && board.shows(at) && !level.tap_mode
}

fn completes_square(level: &Level, board: &Board, at: usize, colour: Colour, (down, right): Step) -> bool {
    let alike = |step| board.grid.step(at, step).is_some_and(|next| board.colour(next) == Some(colour));
    [(down, 0), (0, right), (down, right)].into_iter().all(alike) && level.makes.contains_key("square")
}

fn shapes(level: &Level, board: &Board) -> Vec<Shape> {
    let width = board.grid.width;
    let mut shapes = Vec::new();
    for at in 0..board.cells.len() {
        let Some(colour) = board.colour(at) else { continue };
        for (form, (down, right), stride) in [(Form::Across, (0, 1), 1), (Form::Upright, (1, 0), width)] {
            let starts_here = board.run(at, colour, (-down, -right)) == 0;
            let length = 1 + board.run(at, colour, (down, right));
            if starts_here && length >= 3 {
                shapes.push(Shape { form, cells: (0..length).map(|n| at + n * stride).collect() });
            }
        }
        if completes_square(level, board, at, colour, (1, 1)) {
            shapes.push(Shape { form: Form::Square, cells: vec![at, at + 1, at + width, at + width + 1] });
        }
    }
    shapes
}

/// Swap mode's matches. `swapped` is empty after the first wave.
pub(crate) fn line_matches<'a>(level: &'a Level, board: &Board, swapped: &[usize]) -> Vec<Match<'a>> {
    let mut rest = if level.tap_mode { vec![] } else { shapes(level, board) };
    let mut matches = Vec::new();
    while let Some(first) = rest.pop() {
        let mut cells: BTreeSet<usize> = first.cells.iter().copied().collect();
        let mut joined = vec![first];
        while let Some(next) = rest.iter().position(|shape| shape.cells.iter().any(|at| cells.contains(at))) {
            cells.extend(&rest[next].cells);
            joined.push(rest.remove(next));
        }
        let cells = Vec::from_iter(cells);
        let colour = board.colour(cells[0]).expect("a match has a colour");
        let special = special_of_shapes(level, &joined).map(|special| special.coloured(colour));
        matches.push(Match { colour, special, place: place_among(board, &joined, &cells, swapped), cells });
    }
    matches
}

fn special_of_shapes<'a>(level: &'a Level, shapes: &[Shape]) -> Option<Cell<'a>> {
    let largest = |form: Form| {
        shapes.iter().filter(|shape| shape.form == form).map(|shape| shape.cells.len()).max().unwrap_or(0)
    };
    let (across, upright) = (largest(Form::Across), largest(Form::Upright));
    let cases = [
        ("five", across.max(upright) >= 5),
        ("cross", across > 0 && upright > 0),
        ("four", across.max(upright) >= 4),
        ("square", largest(Form::Square) > 0),
    ];
    let name = cases.into_iter().filter(|&(_, has)| has).find_map(|(key, _)| level.makes.get(key))?;
    Some(level.cell(name).directed(if across >= upright { '|' } else { '-' }))
}

fn place_among(board: &Board, shapes: &[Shape], cells: &[usize], swapped: &[usize]) -> Option<usize> {
    let lines_through = |at: usize| {
        shapes.iter().filter(|shape| shape.form != Form::Square && shape.cells.contains(&at)).count()
    };
    let choice = narrow(plain_gems(board, cells), |at| swapped.contains(&at));
    board.grid.first_in_fill_order(&narrow(choice, |at| lines_through(at) == 2))
}

fn plain_gems(board: &Board, cells: &[usize]) -> Vec<usize> {
    cells.iter().copied().filter(|&at| board.is_plain_gem(at)).collect()
}

fn narrow(choice: Vec<usize>, rule: impl Fn(usize) -> bool) -> Vec<usize> {
    let narrower: Vec<usize> = choice.iter().copied().filter(|&at| rule(at)).collect();
    if narrower.is_empty() { choice } else { narrower }
}

/// Tap mode's match, if a tap on this cell makes one.
pub(crate) fn group_match<'a>(level: &'a Level, board: &Board, tapped: usize) -> Option<Match<'a>> {
    let colour = board.colour(tapped).filter(|_| level.tap_mode)?;
    let mut cells = vec![tapped];
    let mut done = 0;
    while done < cells.len() {
        for next in board.grid.neighbours(cells[done]) {
            if board.colour(next) == Some(colour) && !cells.contains(&next) {
                cells.push(next);
            }
        }
        done += 1;
    }
    let columns: BTreeSet<usize> = cells.iter().map(|&at| board.grid.column(at)).collect();
    let rows: BTreeSet<usize> = cells.iter().map(|&at| board.grid.row(at)).collect();
    let direction = if columns.len() >= rows.len() { '|' } else { '-' };
    let name = (1..=cells.len()).rev().find_map(|size| level.makes.get(&size.to_string()));
    let special = name.map(|name| level.cell(name).directed(direction).coloured(colour));
    let place = board.grid.first_in_fill_order(&narrow(plain_gems(board, &cells), |at| at == tapped));
    (cells.len() >= level.min_group).then_some(Match { colour, cells, special, place })
}
