//! Every piece and cover that a level's games can hold, numbered, so that a key stores each in a byte or two.

use crate::catalogue::{MAX_ROWS, Parts};
use crate::{Cell, Direction, Gem, Level};

/// A numbering of either the pieces or the covers. Number 0 is none.
#[derive(Clone, Debug)]
pub(super) struct Spellings {
    all: Vec<Option<Parts>>,
    /// By row: its first number, and how many colours and directions it tells apart.
    rows: [(u32, u32, u32); MAX_ROWS],
}

impl Spellings {
    pub(super) fn new(level: &Level, of_covers: bool) -> Spellings {
        let (setup, table) = (level.setup(), &level.rules().table);
        let mut largest = [1; MAX_ROWS];
        let written = (setup.board.iter().copied())
            .chain(setup.covers.iter().flatten().map(|&cover| Cell::Token(cover)))
            .chain(setup.spawn.iter().map(|rule| rule.piece))
            .chain(setup.kinds.iter().flat_map(|kind| kind.becomes.iter().chain(&kind.spreads)).copied());
        for Parts { row, count, .. } in written.filter_map(|cell| setup.catalogue().parts(cell)) {
            largest[usize::from(row)] = count.max(largest[usize::from(row)]);
        }

        let mut spellings = Spellings { all: vec![None], rows: [(0, 1, 1); MAX_ROWS] };
        for (row, traits) in table.rows().filter(|(_, traits)| traits.cover == of_covers) {
            let colors = if traits.colored { Gem::ALL.map(Some).to_vec() } else { vec![None] };
            let both = [Some(Direction::Row), Some(Direction::Column)];
            let directions = if traits.is_directed() { &both[..] } else { &[None] };
            spellings.rows[usize::from(row)] =
                (spellings.all.len() as u32, colors.len() as u32, directions.len() as u32);
            for count in 1..=largest[usize::from(row)] {
                for &color in &colors {
                    spellings.all.extend(
                        directions.iter().map(|&direction| Some(Parts { row, count, color, direction })),
                    );
                }
            }
        }
        spellings
    }

    /// The largest number.
    pub(super) fn most(&self) -> u64 {
        self.all.len() as u64 - 1
    }

    #[inline]
    pub(super) fn number(&self, parts: Option<Parts>) -> u64 {
        let Some(Parts { row, count, color, direction }) = parts else { return 0 };
        let (first, colors, directions) = self.rows[usize::from(row)];
        let color = u32::from(count - 1) * colors + color.map_or(0, |gem| gem as u32);
        (first + color * directions + u32::from(direction == Some(Direction::Column))).into()
    }

    #[inline]
    pub(super) fn parts(&self, number: u64) -> Option<Parts> {
        self.all[number as usize]
    }
}
