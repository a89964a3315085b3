//! Steps from cell to cell.

use gemfall_core::{Cell, Level};

/// The way that an arrow key or a swipe points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize), serde(rename_all = "snake_case"))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// Whether `cell` is on the board and no hole.
pub(crate) fn exists(level: &Level, cell: usize) -> bool {
    level.setup().board.get(cell).is_some_and(|&content| content != Cell::Hole)
}

/// Where the cursor starts.
pub(crate) fn first(level: &Level) -> usize {
    (0..level.setup().board.len()).find(|&cell| exists(level, cell)).unwrap_or(0)
}

pub(crate) fn are_neighbours(level: &Level, a: usize, b: usize) -> bool {
    let width = level.width();
    (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width) == 1
}

/// The cell that shares an edge with `cell` on that side.
pub(crate) fn neighbour(level: &Level, cell: usize, direction: Direction) -> Option<usize> {
    let next = wrapping_step(level, cell, direction);
    let wrapped = match direction {
        Direction::Up | Direction::Left => next >= cell,
        Direction::Down | Direction::Right => next <= cell,
    };
    (!wrapped && exists(level, next)).then_some(next)
}

/// Where an arrow key takes the cursor: on to the next cell of its row or column, round the edge.
///
/// A cell that is alone in its row and its column could then never be reached. So on a board that such
/// steps do not connect, a row runs on into the next one, as text does.
pub(crate) fn next(level: &Level, cell: usize, direction: Direction) -> usize {
    let count = level.setup().board.len();
    let as_text = !is_connected(level);
    let step = |&from: &usize| match direction {
        Direction::Left if as_text => Some((from + count - 1) % count),
        Direction::Right if as_text => Some((from + 1) % count),
        _ => Some(wrapping_step(level, from, direction)),
    };
    std::iter::successors(step(&cell), step).take(count).find(|&next| exists(level, next)).unwrap_or(cell)
}

/// Whether steps along rows and columns lead from the first cell to every other.
fn is_connected(level: &Level) -> bool {
    let width = level.width();
    let mut unreached: Vec<usize> =
        (0..level.setup().board.len()).filter(|&cell| exists(level, cell)).collect();
    let mut frontier = vec![first(level)];
    while let Some(from) = frontier.pop() {
        frontier.extend(
            unreached.extract_if(.., |to| *to / width == from / width || *to % width == from % width),
        );
    }
    unreached.is_empty()
}

fn wrapping_step(level: &Level, cell: usize, direction: Direction) -> usize {
    let (width, height) = (level.width(), level.height());
    let (row, column) = (cell / width, cell % width);
    match direction {
        Direction::Up => (row + height - 1) % height * width + column,
        Direction::Down => (row + 1) % height * width + column,
        Direction::Left => row * width + (column + width - 1) % width,
        Direction::Right => row * width + (column + 1) % width,
    }
}
