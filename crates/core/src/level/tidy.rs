//! One form for what a setup can say in several, so that levels which say the same are equal.

use crate::{Cell, Heading, Kind, Refill, Setup};

pub(super) fn tidy(setup: &mut Setup) {
    // The library's sort would add 4 kB to the page. Kinds past the limit are refused in any order.
    for end in 1..setup.kinds.len().min(Kind::MAX_PER_LEVEL + 1) {
        let place = setup.kinds[..end].partition_point(|kind| kind.name <= setup.kinds[end].name);
        (place..end).rev().for_each(|index| setup.kinds.swap(index, index + 1));
    }
    for kind in setup.kinds.iter_mut().filter(|kind| kind.endless) {
        kind.layers = 1;
    }
    if setup.covers.iter().all(Option::is_none) {
        setup.covers.clear();
    }
    setup.then_random &= matches!(setup.refill, Refill::Queue { .. });

    let gravity = &mut setup.flow.gravity;
    if gravity.len() == setup.board.len() && gravity.len() > 1 {
        let cells = || (0..setup.board.len()).filter(|&cell| setup.board[cell] != Cell::Hole);
        let first = cells().next().map_or(Heading::Down, |cell| gravity[cell]);
        if cells().all(|cell| gravity[cell] == first) {
            *gravity = vec![first];
        } else {
            let holes = gravity.iter_mut().zip(&setup.board).filter(|(_, cell)| **cell == Cell::Hole);
            holes.for_each(|(heading, _)| *heading = Heading::Down);
        }
    }
}
