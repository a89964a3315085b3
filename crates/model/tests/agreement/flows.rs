//! Random flows: gravity, portals, entries, exits, walls and belts.

use crate::kinds::Kinds;
use crate::writer::Writer;

const ARROWS: [&str; 4] = ["v", ">", "^", "<"];

impl Writer {
    /// Gives some cells that are known to be entries.
    pub(crate) fn flow(&mut self, kinds: &Kinds, board: &[String]) -> Vec<usize> {
        let cells = Vec::from_iter((0..board.len()).filter(|&at| board[at] != "#"));
        let mut entries = Vec::from_iter(cells.iter().copied().filter(|&at| at < self.width));
        if cells.is_empty() || !self.full(70) {
            return entries;
        }
        if self.gravity() {
            entries.clear();
        }
        self.sometimes(25, "flow.through_holes", &[false]);
        if self.percent(35) {
            let ends = [self.some_of(&cells, 4), self.some_of(&cells, 4)];
            let pairs =
                ends[0].iter().zip(&ends[1]).filter(|(from, to)| from != to).map(|(from, to)| [from, to]);
            self.set(true, "flow.portals", format!("{:?}", Vec::from_iter(pairs)));
            entries.clear();
        }
        if self.percent(35) {
            entries = self.some_of(&cells, 2 * self.width);
            self.set(true, "flow.entries", format!("{entries:?}"));
        }
        let exits = format!("{:?}", self.some_of(&cells, self.width));
        self.sometimes(30, "flow.exits", &[&exits]);
        if self.percent(45) {
            self.walls(&cells);
        }
        if self.percent(35) {
            self.belts(&Vec::from_iter(cells.into_iter().filter(|&at| !kinds.is_large(&board[at]))));
        }
        entries
    }

    /// Says whether it wrote any.
    fn gravity(&mut self) -> bool {
        if self.percent(35) {
            let mut arrows = vec![self.one_of(&ARROWS).to_owned(); self.width * self.height];
            for _ in 0..=self.below(3) {
                let [columns, rows] = [self.width, self.height].map(|side| {
                    let first = self.below(side);
                    first..=first + self.below(2 * side)
                });
                let arrow = self.one_of(&ARROWS);
                for (at, cell) in arrows.iter_mut().enumerate() {
                    if columns.contains(&(at % self.width)) && rows.contains(&(at / self.width)) {
                        *cell = arrow.to_owned();
                    }
                }
            }
            self.grid("flow.gravity", &arrows);
            return true;
        }
        let (wanted, way) = (self.percent(35), self.one_of(&["up", "left", "right"]));
        self.set(wanted, "flow.gravity", format!("{way:?}"));
        wanted
    }

    fn walls(&mut self, cells: &[usize]) {
        let width = self.width;
        let across = cells.iter().filter(|&at| (at + 1) % width != 0).map(|&at| (at, at + 1));
        let mut edges = Vec::from_iter(across.chain(cells.iter().map(|&at| (at + width, at))));
        edges.retain(|(one, other)| cells.contains(one) && cells.contains(other));
        let chosen = self.some_of(&edges, 2 + cells.len() / 3);
        let wall = |(one, other)| format!("{one}-{other}{}", self.one_of(&["", "", ":1", ":2", ":9"]));
        let walls: Vec<String> = chosen.into_iter().map(wall).collect();
        self.set(!walls.is_empty(), "flow.walls", format!("{walls:?}"));
    }

    fn belts(&mut self, cells: &[usize]) {
        let mut chosen = self.some_of(cells, 14);
        if self.percent(50) {
            let first = self.below(cells.len());
            chosen = cells.iter().copied().skip(first).take(chosen.len()).collect();
        }
        let belts = Vec::from_iter(chosen.chunks(2 + self.below(9)).filter(|belt| belt.len() > 1));
        self.set(!belts.is_empty(), "flow.belts", format!("{belts:?}"));
    }
}
