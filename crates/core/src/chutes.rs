//! A level's flow, worked out: the chutes into which gravity and portals link its cells.

use crate::{Cell, Setup};

/// The chutes of a board, by cell numbers.
#[derive(Clone, Debug)]
pub(crate) struct Chutes {
    /// Each chute from its first cell to its last, in chute order.
    pub(crate) chutes: Vec<Vec<usize>>,
    /// The cells where new pieces come in, ascending.
    pub(crate) entries: Vec<usize>,
    /// The cells where coins leave, ascending.
    pub(crate) exits: Vec<usize>,
}

impl Chutes {
    /// Links a board's cells, or gives the cells of a ring. The flow must name only cells that are there.
    pub(crate) fn link(setup: &Setup) -> Result<Chutes, Vec<usize>> {
        let flow = &setup.flow;
        let cells: Vec<usize> = fill_order(setup).filter(|&cell| setup.board[cell] != Cell::Hole).collect();

        // For each cell, the one that leads to it, with the strength of its claim.
        let mut sources: Vec<Option<(usize, u8)>> = vec![None; setup.board.len()];
        for &cell in &cells {
            let portal = flow.portals.iter().find(|&&(from, _)| from == cell).map(|&(_, to)| to);
            let Some(next) = portal.or_else(|| falls_to(setup, cell)) else { continue };
            let claim =
                if portal.is_some() { 2 } else { (flow.gravity_at(cell) == flow.gravity_at(next)).into() };
            if sources[next].is_none_or(|(_, known)| claim > known) {
                sources[next] = Some((cell, claim));
            }
        }
        let source = |cell: &usize| sources[*cell].map(|(source, _)| source);

        let mut leads_on = vec![false; setup.board.len()];
        cells.iter().filter_map(source).for_each(|cell| leads_on[cell] = true);
        let mut chutes: Vec<Vec<usize>> = Vec::new();
        for &last in cells.iter().filter(|&&cell| !leads_on[cell]) {
            let mut chute: Vec<usize> = std::iter::successors(Some(last), source).collect();
            chute.reverse();
            chutes.push(chute);
        }
        if chutes.iter().map(Vec::len).sum::<usize>() < cells.len() {
            let linked = chutes.concat();
            let start = cells.iter().find(|cell| !linked.contains(cell)).copied();
            let back = |cell: &usize| source(cell).filter(|&cell| Some(cell) != start);
            return Err(std::iter::successors(start, back).collect());
        }

        let ends = |given: &Option<Vec<usize>>, end: fn(&[usize]) -> Option<&usize>| {
            let mut ends = given
                .clone()
                .unwrap_or_else(|| chutes.iter().filter_map(|chute| end(chute)).copied().collect());
            crate::order::sort(&mut ends);
            ends.dedup();
            ends
        };
        Ok(Chutes {
            entries: ends(&flow.entries, <[_]>::first),
            exits: ends(&flow.exits, <[_]>::last),
            chutes,
        })
    }
}

/// Every cell's number: the columns from left to right, each from the bottom up.
fn fill_order(setup: &Setup) -> impl Iterator<Item = usize> {
    let Setup { width, height, .. } = *setup;
    (0..width).flat_map(move |column| (0..height).rev().map(move |row| row * width + column))
}

/// The cell so many columns right of `cell` and rows below it, if the board reaches there.
pub(crate) fn offset(setup: &Setup, cell: usize, (right, down): (isize, isize)) -> Option<usize> {
    let column = (cell % setup.width).checked_add_signed(right).filter(|&column| column < setup.width)?;
    let row = (cell / setup.width).checked_add_signed(down).filter(|&row| row < setup.height)?;
    Some(row * setup.width + column)
}

/// The next cell in the direction of a cell's gravity.
fn falls_to(setup: &Setup, cell: usize) -> Option<usize> {
    let onward = |cell: &usize, step| offset(setup, *cell, step);
    let step = setup.flow.gravity_at(cell).step();
    let reach = if setup.flow.through_holes { usize::MAX } else { 1 };
    let ahead = std::iter::successors(onward(&cell, step), |cell| onward(cell, step));
    ahead.take(reach).find(|&cell| setup.board[cell] != Cell::Hole)
}
