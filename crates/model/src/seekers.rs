//! Seekers, and what they aim at.

use crate::cell::{Cell, letter};
use crate::hits::Hits;
use crate::position::Game;

impl<'a> Game<'a> {
    /// Flies every seeker. Whatever one sets off fires before the next one flies.
    pub(crate) fn fly_seekers(&mut self, hits: &mut Hits<'a>) {
        while !hits.carrying.is_empty() || hits.seekers > 0 {
            let carried = hits.carrying.pop();
            hits.seekers -= u64::from(carried.is_none());
            let targets = self.targets(hits);
            if targets.is_empty() {
                // Nothing will change any more, so the others are lost too.
                return;
            }
            let target = self.now.choices.choose(&targets);
            hits.blasted.insert(target);
            if let Some(special) = carried {
                hits.blast(&self.now.board, special, target);
            }
            hits.set_off(&self.now.board);
        }
    }

    fn targets(&self, hits: &Hits) -> Vec<usize> {
        let board = &self.now.board;
        let counts = |at: usize| {
            let mut blast = Hits::default();
            blast.blasted.insert(at);
            let top = board.top(at);
            !hits.is_matched_or_blasted(at)
                && !top.is_special()
                && (blast.strike(board, at) || top == Cell::Empty)
        };
        let cells = board.grid.select(counts);
        let sets: [&dyn Fn(usize) -> bool; 3] = [
            &|at| self.names_in(at).into_iter().any(|name| self.is_wanted(name)),
            &|at| matches!(board.top(at), Cell::Of(_) | Cell::Crate(_) | Cell::Chained(_)),
            &|at| board.is_plain_gem(at),
        ];
        let mut sets =
            sets.into_iter().map(|set| Vec::from_iter(cells.iter().copied().filter(|&at| set(at))));
        sets.find(|set| !set.is_empty()).unwrap_or_default()
    }

    /// Every name that a goal could have for something in this cell.
    fn names_in(&self, at: usize) -> Vec<&str> {
        let board = &self.now.board;
        let mut names = Vec::from_iter(board.cells[at].name());
        names.extend(board.cells[at].colour().into_iter().flat_map(|colour| [letter(colour), "gems"]));
        names.extend(board.covers[at].map(|cover| &cover.kind.name[..]));
        names.extend((board.ice[at] > 0).then_some("ice"));
        names
    }

    /// For something that is on the board, so that its removal is unmet.
    fn is_wanted(&self, name: &str) -> bool {
        let goal = &self.level.goal;
        goal.remove.iter().any(|named| named == name)
            || goal.collect.get(name).is_some_and(|&needs| self.now.count_of(name) < needs)
    }
}
