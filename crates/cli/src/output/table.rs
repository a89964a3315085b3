//! Rows of text in aligned columns.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::{BOLD, safe};

/// A table with a bold heading. Its cells are made [`safe`].
pub(crate) struct Table {
    to_the_right: Vec<bool>,
    rows: Vec<Vec<String>>,
}

impl Table {
    /// A heading that starts with `>` aligns its column to the right, as for numbers.
    pub(crate) fn new(headings: &[&str]) -> Table {
        Table {
            to_the_right: headings.iter().map(|heading| heading.starts_with('>')).collect(),
            rows: vec![headings.iter().map(|heading| heading.trim_start_matches('>').to_owned()).collect()],
        }
    }

    pub(crate) fn row(&mut self, cells: impl IntoIterator<Item = impl AsRef<str>>) {
        self.rows.push(cells.into_iter().map(|cell| safe(cell.as_ref())).collect());
    }

    fn line(&self, row: &[String], widths: &[usize]) -> String {
        let cells = row.iter().zip(widths).zip(&self.to_the_right).map(|((cell, width), &to_the_right)| {
            let gap = " ".repeat(width - cell.width());
            if to_the_right { gap + cell } else { format!("{cell}{gap}") }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let widest =
            |column| self.rows.iter().filter_map(|row| Some(String::as_str(row.get(column)?).width())).max();
        let widths: Vec<usize> = (0..self.to_the_right.len()).filter_map(widest).collect();
        write!(f, "{BOLD}{}{BOLD:#}", self.line(&self.rows[0], &widths))?;
        self.rows[1..].iter().try_for_each(|row| write!(f, "\n{}", self.line(row, &widths)))
    }
}
