//! The shapes of blasts.

use crate::values::read_size;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Blast {
    Line,
    Cross,
    All,
    /// Every cell within so many steps.
    Steps(usize),
    /// So many rows down and columns right of the centre.
    Offsets(Vec<(isize, isize)>),
    Prism,
}

impl Blast {
    pub(crate) fn read(text: &str) -> Blast {
        let marks: Vec<Vec<bool>> = match (text, read_size(text)) {
            ("line", _) => return Blast::Line,
            ("cross", _) => return Blast::Cross,
            ("all", _) => return Blast::All,
            (_, Some((width, height))) => vec![vec![true; width]; height],
            (_, None) => {
                let marks =
                    |row: &str| row.chars().filter(|&sign| sign != ' ').map(|sign| sign == 'x').collect();
                text.trim().split(['/', '\n']).map(marks).collect()
            }
        };
        let from_centre = |place: usize, side: usize| place as isize - (side / 2) as isize;
        let mut offsets = Vec::new();
        for (down, row) in marks.iter().enumerate() {
            for right in (0..row.len()).filter(|&right| row[right]) {
                offsets.push((from_centre(down, marks.len()), from_centre(right, row.len())));
            }
        }
        Blast::Offsets(offsets)
    }
}
