//! What a special hits.

use std::fmt;

/// What a special or a piece hits when it fires, beside its own cell. It displays as in a level file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Blast {
    /// `line`: its row or its column, by its direction.
    Line,
    /// `cross`: its row and its column.
    Cross,
    /// `all`: every cell.
    All,
    /// `color`: every gem of one colour. Only the prism has it.
    Color,
    /// The cells around it that a pattern marks.
    Area(Pattern),
}

/// A rectangle of cells that are hit or not, centred on what fires.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    width: usize,
    hits: Vec<bool>,
}

impl Pattern {
    /// The longest side.
    pub const MAX_SIDE: usize = 15;

    /// A pattern that asks `is_hit` of each row and column, if both sides are odd and at most 15.
    pub fn new(width: usize, height: usize, is_hit: impl Fn(usize, usize) -> bool) -> Option<Pattern> {
        let fits = [width, height].iter().all(|side| side % 2 == 1 && *side <= Pattern::MAX_SIDE);
        let hits = || (0..width * height).map(|cell| is_hit(cell / width, cell % width)).collect();
        fits.then(|| Pattern { width, hits: hits() })
    }

    /// Its columns and rows.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.hits.len() / self.width)
    }

    /// Each cell that it hits, as columns right of its centre and rows below it.
    pub fn offsets(&self) -> impl Iterator<Item = (isize, isize)> {
        let (width, height) = self.size();
        let from_middle = |place: usize, side: usize| place as isize - side as isize / 2;
        let hit = (0..self.hits.len()).filter(|&cell| self.hits[cell]);
        hit.map(move |cell| (from_middle(cell % width, width), from_middle(cell / width, height)))
    }
}

impl Blast {
    /// The blast that displays as this text.
    pub fn from_text(text: &str) -> Option<Blast> {
        let named = [Blast::Line, Blast::Cross, Blast::All, Blast::Color];
        if let Some(blast) = named.into_iter().find(|blast| blast.to_string() == text) {
            return Some(blast);
        }
        if let Some((Ok(width), Ok(height))) = text.split_once('x').map(|(a, b)| (a.parse(), b.parse())) {
            return Pattern::new(width, height, |_, _| true).map(Blast::Area);
        }
        let rows: Vec<Vec<u8>> =
            text.split('/').map(|row| row.bytes().filter(|&sign| sign != b' ').collect()).collect();
        let is_sound =
            |row: &Vec<u8>| row.len() == rows[0].len() && row.iter().all(|sign| b"x.".contains(sign));
        let pattern = || Pattern::new(rows[0].len(), rows.len(), |row, column| rows[row][column] == b'x');
        rows.iter().all(is_sound).then(pattern)?.map(Blast::Area)
    }
}

impl fmt::Display for Blast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Blast::Line => f.pad("line"),
            Blast::Cross => f.pad("cross"),
            Blast::All => f.pad("all"),
            Blast::Color => f.pad("color"),
            Blast::Area(pattern) if pattern.hits.iter().all(|&hit| hit) => {
                let (width, height) = pattern.size();
                write!(f, "{width}x{height}")
            }
            Blast::Area(pattern) => {
                let signs: Vec<&str> = pattern.hits.iter().map(|&hit| if hit { "x" } else { "." }).collect();
                let rows: Vec<String> = signs.chunks(pattern.width).map(|row| row.join(" ")).collect();
                f.pad(&rows.join(" / "))
            }
        }
    }
}
