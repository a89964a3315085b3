//! Section 1: cells, and the words for places on a board.

/// A gem's colour: its place in [`LETTERS`].
pub(crate) type Colour = u8;

pub(crate) const LETTERS: &str = "RSETAPOD";

pub(crate) fn colour_of(letter: char) -> Colour {
    LETTERS.find(letter).unwrap_or_else(|| panic!("{letter} is no gem")) as Colour
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Cell {
    Hole,
    Empty,
    Gem(Colour),
    Chained(Colour),
    RowRocket,
    ColumnRocket,
    Bomb,
    Prism,
    Coin,
    Crate(u8),
    ToDeal { chained: bool },
}

impl Cell {
    pub(crate) fn read(name: &str) -> Cell {
        let first = name.chars().next().expect("a cell has a name");
        match name {
            "#" => Cell::Hole,
            "." => Cell::Empty,
            "-" => Cell::RowRocket,
            "|" => Cell::ColumnRocket,
            "*" => Cell::Bomb,
            "@" => Cell::Prism,
            "C" => Cell::Coin,
            "X" | "X1" => Cell::Crate(1),
            "X2" => Cell::Crate(2),
            "X3" => Cell::Crate(3),
            "?" => Cell::ToDeal { chained: false },
            "?!" => Cell::ToDeal { chained: true },
            _ if name.ends_with('!') => Cell::Chained(colour_of(first)),
            _ => Cell::Gem(colour_of(first)),
        }
    }

    pub(crate) fn name(self) -> String {
        let letter = |colour: Colour| LETTERS.as_bytes()[colour as usize] as char;
        match self {
            Cell::Hole => "#".into(),
            Cell::Empty => ".".into(),
            Cell::RowRocket => "-".into(),
            Cell::ColumnRocket => "|".into(),
            Cell::Bomb => "*".into(),
            Cell::Prism => "@".into(),
            Cell::Coin => "C".into(),
            Cell::Crate(1) => "X".into(),
            Cell::Crate(layers) => format!("X{layers}"),
            Cell::Gem(colour) => letter(colour).into(),
            Cell::Chained(colour) => format!("{}!", letter(colour)),
            Cell::ToDeal { .. } => unreachable!("a game's board has been dealt"),
        }
    }

    pub(crate) fn colour(self) -> Option<Colour> {
        match self {
            Cell::Gem(colour) | Cell::Chained(colour) => Some(colour),
            _ => None,
        }
    }

    pub(crate) fn is_special(self) -> bool {
        matches!(self, Cell::RowRocket | Cell::ColumnRocket | Cell::Bomb | Cell::Prism)
    }

    pub(crate) fn is_loose_gem(self) -> bool {
        matches!(self, Cell::Gem(_))
    }

    pub(crate) fn is_loose(self) -> bool {
        self.is_loose_gem() || self.is_special() || self == Cell::Coin
    }

    pub(crate) fn is_crate(self) -> bool {
        matches!(self, Cell::Crate(_))
    }

    pub(crate) fn is_fixed(self) -> bool {
        matches!(self, Cell::Chained(_) | Cell::Crate(_))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Board {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) cells: Vec<Cell>,
}

impl Board {
    pub(crate) fn row(&self, at: usize) -> usize {
        at / self.width
    }

    pub(crate) fn column(&self, at: usize) -> usize {
        at % self.width
    }

    /// The cell so many rows down and columns right, if that is on the board.
    pub(crate) fn step(&self, at: usize, down: isize, right: isize) -> Option<usize> {
        let row = self.row(at).checked_add_signed(down).filter(|&row| row < self.height)?;
        let column = self.column(at).checked_add_signed(right).filter(|&column| column < self.width)?;
        Some(row * self.width + column)
    }

    /// In ascending order.
    pub(crate) fn neighbours(&self, at: usize) -> Vec<usize> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .filter_map(|(down, right)| self.step(at, down, right))
            .collect()
    }

    /// The numbers of the cells that pass a test, ascending.
    pub(crate) fn select(&self, wanted: impl Fn(usize) -> bool) -> Vec<usize> {
        (0..self.cells.len()).filter(|&at| wanted(at)).collect()
    }

    pub(crate) fn bottom_up(&self, column: usize) -> Vec<usize> {
        (0..self.height).rev().map(|row| row * self.width + column).collect()
    }

    pub(crate) fn fill_order(&self) -> Vec<usize> {
        (0..self.width).flat_map(|column| self.bottom_up(column)).collect()
    }

    pub(crate) fn first_in_fill_order(&self, among: &[usize]) -> Option<usize> {
        self.fill_order().into_iter().find(|at| among.contains(at))
    }

    pub(crate) fn coins_on_floors(&self) -> Vec<usize> {
        (0..self.width)
            .filter_map(|column| self.bottom_up(column).into_iter().find(|&at| self.cells[at] != Cell::Hole))
            .filter(|&floor| self.cells[floor] == Cell::Coin)
            .collect()
    }

    pub(crate) fn crates_beside(&self, cells: &[usize]) -> Vec<usize> {
        cells.iter().flat_map(|&at| self.neighbours(at)).filter(|&at| self.cells[at].is_crate()).collect()
    }

    pub(crate) fn gems_of(&self, colour: Colour) -> Vec<usize> {
        self.select(|at| self.cells[at].colour() == Some(colour))
    }

    /// How many gems of `colour` follow `at` without a break, in one direction.
    pub(crate) fn run(&self, at: usize, colour: Colour, down: isize, right: isize) -> usize {
        match self.step(at, down, right) {
            Some(next) if self.cells[next].colour() == Some(colour) => {
                1 + self.run(next, colour, down, right)
            }
            _ => 0,
        }
    }

    /// Whether a gem of `colour` in this cell is, or would be, in a line.
    pub(crate) fn lines_up(&self, at: usize, colour: Colour) -> bool {
        let across = self.run(at, colour, 0, -1) + 1 + self.run(at, colour, 0, 1);
        let upright = self.run(at, colour, -1, 0) + 1 + self.run(at, colour, 1, 0);
        across >= 3 || upright >= 3
    }
}
