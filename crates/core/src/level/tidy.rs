//! One form for what a setup can say in several, so that levels which say the same are equal.

use crate::{Cell, Heading, Refill, Setup};

pub(super) fn tidy(setup: &mut Setup) {
    setup.kinds.sort_unstable_by_key(|kind| kind.name);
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
