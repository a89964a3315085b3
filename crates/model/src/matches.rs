//! Section 5: matches, and the specials that they make.

use std::collections::BTreeSet;

use crate::board::{Board, Cell};
use crate::level::Level;

pub(crate) struct Line {
    across: bool,
    cells: Vec<usize>,
}

pub(crate) struct Match {
    pub(crate) cells: Vec<usize>,
    /// Where a special goes, and which.
    pub(crate) makes: Option<(usize, Cell)>,
}

impl Board {
    pub(crate) fn lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        for at in 0..self.cells.len() {
            let Some(colour) = self.cells[at].colour() else { continue };
            for (down, right, stride) in [(0, 1, 1), (1, 0, self.width)] {
                let starts_here = self.run(at, colour, -down, -right) == 0;
                let length = 1 + self.run(at, colour, down, right);
                if starts_here && length >= 3 {
                    let cells = (0..length).map(|n| at + n * stride).collect();
                    lines.push(Line { across: down == 0, cells });
                }
            }
        }
        lines
    }
}

/// Swap mode's matches. `swapped` is empty after the first wave.
pub(crate) fn line_matches(level: &Level, board: &Board, swapped: &[usize]) -> Vec<Match> {
    let mut rest = if level.tap_mode { vec![] } else { board.lines() };
    let mut matches = Vec::new();
    while let Some(first) = rest.pop() {
        let mut lines = vec![first];
        while let Some(next) =
            rest.iter().position(|line| line.cells.iter().any(|&at| lines_through(&lines, at) > 0))
        {
            lines.push(rest.remove(next));
        }
        let cells = board.select(|at| lines_through(&lines, at) > 0);
        let makes = place_for_special(board, &lines, &cells, swapped).zip(special_of_lines(level, &lines));
        matches.push(Match { cells, makes });
    }
    matches
}

fn lines_through(lines: &[Line], at: usize) -> usize {
    lines.iter().filter(|line| line.cells.contains(&at)).count()
}

fn special_of_lines(level: &Level, lines: &[Line]) -> Option<Cell> {
    let longest = |across: bool| {
        lines.iter().filter(|line| line.across == across).map(|line| line.cells.len()).max().unwrap_or(0)
    };
    let (across, upright) = (longest(true), longest(false));
    if level.makes("prism") && across.max(upright) >= 5 {
        Some(Cell::Prism)
    } else if level.makes("bomb") && across > 0 && upright > 0 {
        Some(Cell::Bomb)
    } else if level.makes("rocket") && across.max(upright) >= 4 {
        Some(if across >= upright { Cell::ColumnRocket } else { Cell::RowRocket })
    } else {
        None
    }
}

fn place_for_special(board: &Board, lines: &[Line], cells: &[usize], swapped: &[usize]) -> Option<usize> {
    let narrow = |choice: Vec<usize>, rule: &dyn Fn(usize) -> bool| {
        let narrower: Vec<usize> = choice.iter().copied().filter(|&at| rule(at)).collect();
        if narrower.is_empty() { choice } else { narrower }
    };
    let unchained = cells.iter().copied().filter(|&at| board.cells[at].is_loose_gem()).collect();
    let choice = narrow(unchained, &|at| swapped.contains(&at));
    let choice = narrow(choice, &|at| lines_through(lines, at) == 2);
    board.first_in_fill_order(&choice)
}

/// Tap mode's match, if a tap on this cell makes one.
pub(crate) fn group_match(level: &Level, board: &Board, tapped: usize) -> Option<Match> {
    let colour = board.cells[tapped].colour().filter(|_| level.tap_mode)?;
    let mut cells = vec![tapped];
    let mut done = 0;
    while done < cells.len() {
        for next in board.neighbours(cells[done]) {
            if board.cells[next].colour() == Some(colour) && !cells.contains(&next) {
                cells.push(next);
            }
        }
        done += 1;
    }
    let columns: BTreeSet<usize> = cells.iter().map(|&at| board.column(at)).collect();
    let rows: BTreeSet<usize> = cells.iter().map(|&at| board.row(at)).collect();
    let special = if level.makes("prism") && cells.len() >= 9 {
        Some(Cell::Prism)
    } else if level.makes("bomb") && cells.len() >= 7 {
        Some(Cell::Bomb)
    } else if level.makes("rocket") && cells.len() >= 5 {
        Some(if columns.len() >= rows.len() { Cell::ColumnRocket } else { Cell::RowRocket })
    } else {
        None
    };
    (cells.len() >= level.min_group).then(|| Match { cells, makes: special.map(|special| (tapped, special)) })
}
