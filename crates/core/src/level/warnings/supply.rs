//! How much of each thing a game of the level can ever hold. These are upper bounds.

use crate::catalogue::{ICE, WALLS};
use crate::{Cell, Countable, Counts, Gem, Kind, Name, Refill, Setup, Token};

pub(super) struct Supply<'a> {
    setup: &'a Setup,
    /// What is on the board or over it at the start, and its cell.
    written: Vec<(usize, Cell)>,
    /// What can come later, and the most of it if there is a limit.
    later: Vec<(Cell, Option<u32>)>,
}

impl<'a> Supply<'a> {
    pub(super) fn of(setup: &'a Setup) -> Supply<'a> {
        let mut written: Vec<_> = setup.board.iter().copied().enumerate().collect();
        written
            .extend((0..setup.covers.len()).filter_map(|cell| Some((cell, Cell::Token(setup.cover(cell)?)))));
        let mut later: Vec<_> =
            setup.all_makes().iter().map(|&(_, name)| (Cell::Token(Token::new(name)), None)).collect();
        if setup.refill != Refill::None {
            later.extend(setup.spawn.iter().map(|rule| (rule.piece, rule.total)));
        }
        let mut supply = Supply { setup, written, later };
        let mut waiting: Vec<&Kind> = setup.kinds.iter().collect();
        while let Some(index) = waiting.iter().position(|kind| supply.appears(kind.name)) {
            let kind = waiting.swap_remove(index);
            for &cell in kind.becomes.iter().chain(&kind.spreads) {
                // With no limit the count does not matter, and without it a long list has few different items.
                let cell = if let Cell::Token(token) = cell {
                    Cell::Token(Token { count: None, ..token })
                } else {
                    cell
                };
                if !supply.later.contains(&(cell, None)) {
                    supply.later.push((cell, None));
                }
            }
        }
        supply
    }

    fn kind_of(&self, cell: Cell) -> Option<&'a Kind> {
        self.setup.catalogue().kind_of(cell)
    }

    fn is(&self, cell: Cell, name: Name) -> bool {
        self.kind_of(cell).is_some_and(|kind| kind.name == name)
    }

    /// Whether a piece or a cover of this kind can come after the start.
    pub(super) fn comes_later(&self, name: Name) -> bool {
        self.later.iter().any(|&(cell, most)| most != Some(0) && self.is(cell, name))
    }

    pub(super) fn appears(&self, name: Name) -> bool {
        self.written.iter().any(|&(_, cell)| self.is(cell, name)) || self.comes_later(name)
    }

    /// Whether any kind that appears is so.
    pub(super) fn any(&self, is_so: &dyn Fn(&Kind) -> bool) -> bool {
        self.setup.catalogue().kinds().any(|kind| is_so(kind) && self.appears(kind.name))
    }

    /// The cells that hold this kind at the start. A wall is held by the lower of its cells.
    pub(super) fn holders(&self, name: Name) -> Vec<usize> {
        let setup = self.setup;
        match setup.catalogue().row(name) {
            Some(ICE) => (0..setup.ice.len()).filter(|&cell| setup.ice[cell] > 0).collect(),
            Some(WALLS) => {
                setup.flow.walls.iter().filter_map(|wall| wall.layers.and(Some(wall.cells.0))).collect()
            }
            _ => {
                self.written.iter().filter(|&&(_, cell)| self.is(cell, name)).map(|&(cell, _)| cell).collect()
            }
        }
    }

    pub(super) fn has_color(&self, cell: Cell) -> bool {
        self.kind_of(cell).is_some_and(|kind| kind.colored)
    }

    /// The most that `collect` can ever count of something, unless there is no limit.
    pub(super) fn most(&self, what: Countable) -> Option<u64> {
        let name = match what {
            Countable::Gem(gem) => return self.most_gems(&|other| other == gem),
            Countable::Kind(name) => name,
        };
        let (setup, catalogue) = (self.setup, self.setup.catalogue());
        let kind = match catalogue.row(name)? {
            ICE => return Some(setup.ice.iter().map(|&layers| u64::from(layers)).sum()),
            WALLS => {
                return Some(setup.flow.walls.iter().filter_map(|wall| wall.layers).map(u64::from).sum());
            }
            row => catalogue.kind(row),
        };
        let worth = |cell| match kind.counts {
            _ if !self.is(cell, name) => 0,
            Counts::Layers => u64::from(catalogue.layers(cell)),
            Counts::Pieces => 1,
        };
        let mut most = self.written.iter().map(|&(_, cell)| worth(cell)).sum::<u64>()
            / u64::from(kind.size.0 * kind.size.1);
        for &(cell, total) in self.later.iter().filter(|&&(cell, _)| self.is(cell, name)) {
            most += u64::from(total?) * worth(cell);
        }
        Some(most).filter(|&most| most == 0 || !kind.endless)
    }

    /// The most gems that can ever be cleared of the colours that `wanted` takes, unless there is no limit.
    pub(super) fn most_gems(&self, wanted: &dyn Fn(Gem) -> bool) -> Option<u64> {
        let setup = self.setup;
        if setup.refills_at_random()
            && setup.colors.iter().any(|gem| wanted(gem) && setup.weights[gem.index()] > 0)
        {
            return None;
        }
        let is_in_palette = setup.colors.iter().any(wanted);
        let may_be = |cell: Cell, if_none: bool| cell.gem().map_or(if_none && self.has_color(cell), wanted);
        let mut most = self.written.iter().filter(|&&(_, cell)| may_be(cell, is_in_palette)).count() as u64;
        if let Refill::Queue { gems, repeat } = &setup.refill {
            most += gems.iter().filter(|&&gem| wanted(gem)).count() as u64 * u64::from(*repeat);
        }
        // What has no colour of its own takes one from the board, or from the palette.
        let is_about =
            most > 0 || is_in_palette && self.any(&|kind| !kind.becomes.is_empty() && !self.is_base(kind));
        (!self.later.iter().any(|&(cell, _)| may_be(cell, is_about))).then_some(most)
    }

    pub(super) fn is_base(&self, kind: &Kind) -> bool {
        self.setup.kinds.iter().all(|own| own.name != kind.name)
    }
}
