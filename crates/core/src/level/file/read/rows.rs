//! Rows of names, typed by hand or pasted from a spreadsheet.

use crate::level::check;
use crate::level::file::legend::{Legend, is_separator};
use crate::level::file::text::report::Report;
use crate::level::file::text::tree::Span;
use crate::level::problem::{Problem, count, place, quoted};

pub(super) const SEPARATE_HELP: &str = "separate all the cells of a row, or none";

/// A rectangle of names.
pub(super) struct Grid<'a> {
    key: &'static str,
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) names: Vec<&'a str>,
    /// Where each name stands in the file.
    pub(super) spans: Vec<Span>,
}

/// The text of a grid, and where it stands in the file.
pub(super) struct GridText {
    pub(super) key: &'static str,
    pub(super) text: String,
    /// The file's byte for each byte of `text`, and for its end.
    pub(super) offsets: Vec<usize>,
    pub(super) whole: Span,
}

impl GridText {
    /// Cuts the text into names. With no legend, each character of a row without separators is one.
    pub(super) fn split(&self, legend: Option<&Legend>, report: &mut Report) -> Option<Grid<'_>> {
        let mut rows: Vec<Vec<&str>> =
            trimmed_rows(&self.text).iter().map(|row| names(row, legend)).collect();
        // Separators at the end of every row are a margin, as a spreadsheet's unused columns are.
        let blanks = |row: &Vec<&str>| row[1..].iter().rev().take_while(|name| name.is_empty()).count();
        let margin = rows.iter().map(blanks).min().unwrap_or(0);
        rows.iter_mut().for_each(|row| row.truncate(row.len() - margin));
        let widest = rows.iter().map(Vec::len).max().unwrap_or(0);
        let usual = || {
            let rows_of = |length: &usize| rows.iter().filter(|row| row.len() == *length).count();
            rows.iter().rev().map(Vec::len).max_by_key(rows_of).unwrap_or(0)
        };
        let width = if rows.len() > crate::MAX_SIDE { widest } else { usual() };
        if let Some(problem) = check::board::size(width, rows.len()) {
            let message = match rows.len() {
                0 => format!("`{}` has no rows", self.key),
                height => format!("`{}` is {width} × {height}", self.key),
            };
            report.at(&self.whole, Problem { message, key: Some(self.key), ..problem });
            return None;
        }
        let mut is_ragged = false;
        for (index, row) in rows.iter().enumerate().filter(|(_, row)| row.len() != width) {
            let others = rows.iter().filter(|row| row.len() == width).count() + 1 == rows.len();
            let model = rows.iter().position(|row| row.len() == width).unwrap_or(0) + 1;
            let others =
                if others && rows.len() > 2 { "the others".to_owned() } else { format!("row {model} has") };
            let message = format!("row {} has {}, {others} {width}", index + 1, count(row.len(), "cell"));
            let span = self.span(row[0]).start..self.span(row[row.len() - 1]).end;
            report.at(&span, Problem::about(self.key, message).help(self.ragged_help(&rows, row, legend)));
            is_ragged = true;
        }
        if is_ragged {
            return None;
        }
        let names = rows.concat();
        let spans = names.iter().map(|name| self.span(name)).collect();
        Some(Grid { key: self.key, width, height: rows.len(), names, spans })
    }

    /// The likeliest reason why `row` is not as long as the other `rows`.
    fn ragged_help(&self, rows: &[Vec<&str>], row: &[&str], legend: Option<&Legend>) -> &'static str {
        match row.iter().position(|name| names(name, legend).len() > 1) {
            Some(word) if row[..=word].iter().any(|name| name.starts_with('#')) => {
                "between the quotes `#` is a hole; move the comment above them"
            }
            Some(_) => SEPARATE_HELP,
            None if rows.iter().any(|row| row.last() == Some(&"")) => {
                "a separator at the end of a row starts another cell; end all rows alike"
            }
            None if self.key == "ice" => "make all rows as long, with `0` for no ice",
            None if self.key == "covers" => "make all rows as long, with `.` for no cover",
            None => "make all rows as long, with `#` where there is no cell",
        }
    }

    /// Where `part`, a slice of the text, stands in the file.
    pub(super) fn span(&self, part: &str) -> Span {
        let start = part.as_ptr().addr() - self.text.as_ptr().addr();
        self.offsets[start]..self.offsets[start + part.len()]
    }
}

/// The rows that hold something, without their margins.
fn trimmed_rows(text: &str) -> Vec<&str> {
    // A spreadsheet writes an empty row as its separators. Only at the ends is that sure to mean nothing.
    let mut rows: Vec<&str> = text.split(['\n', '\r']).filter(|row| !row.trim().is_empty()).collect();
    let holds_a_name = |row: &&str| !row.chars().all(is_separator);
    rows.truncate(rows.iter().rposition(holds_a_name).map_or(0, |last| last + 1));
    rows.drain(..rows.iter().position(holds_a_name).unwrap_or(0));

    // A tab at the end of a row is a margin, unless the tabs make a rectangle: then it may be a blank cell,
    // and only what all rows share is margin.
    let tabs = |row: &str| row.matches('\t').count();
    if rows.iter().all(|row| row.trim().contains('\t') && tabs(row) == tabs(rows[0])) {
        let left = rows.iter().map(|row| tabs(row) - tabs(row.trim_start())).min().unwrap_or(0);
        let right = rows.iter().map(|row| tabs(row) - tabs(row.trim_end())).min().unwrap_or(0);
        for row in &mut rows {
            *row = row.splitn(left + 1, '\t').last().unwrap_or(row);
            *row = row.rsplitn(right + 1, '\t').last().unwrap_or(row);
        }
    } else {
        rows.iter_mut().for_each(|row| *row = row.trim());
    }
    rows
}

/// The names in a row; a blank field gives an empty one.
fn names<'a>(mut row: &'a str, legend: Option<&Legend>) -> Vec<&'a str> {
    let mut names = Vec::new();
    if row.contains(is_separator) {
        let delimiters: &[char] = if row.contains([',', ';']) { &[',', ';'] } else { &['\t'] };
        for field in row.split(delimiters) {
            if field.trim().is_empty() {
                names.push(field.trim());
            }
            names.extend(field.split_whitespace().map(unquoted));
        }
    } else if legend.is_some_and(|legend| legend.is_token(row)) {
        names.push(row);
    } else {
        while !row.is_empty() {
            let (name, rest) =
                row.split_at(legend.map_or(row.ceil_char_boundary(1), |legend| legend.first_name(row)));
            names.push(name);
            row = rest;
        }
    }
    names
}

/// Some spreadsheets put every field in quotes.
fn unquoted(name: &str) -> &str {
    name.strip_prefix('"').and_then(|name| name.strip_suffix('"')).unwrap_or(name)
}

impl Grid<'_> {
    /// Reports each unknown name once, at its first cell.
    pub(super) fn report_unknown(
        &self,
        is_unknown: &dyn Fn(usize) -> bool,
        report: &mut Report,
        explain: &dyn Fn(&str) -> (&'static str, String),
    ) {
        let unknown: Vec<usize> = (0..self.names.len()).filter(|&index| is_unknown(index)).collect();
        for &first in &unknown {
            let name = self.names[first];
            let cells: Vec<usize> =
                unknown.iter().copied().filter(|&index| self.names[index] == name).collect();
            if cells[0] != first {
                continue;
            }
            let (fault, help) = explain(name);
            let subject = if name.is_empty() { String::new() } else { format!("{} in ", quoted(name)) };
            let mut message = format!("{subject}{} {fault}", place(first, self.width));
            if cells.len() > 1 {
                message += &format!(" (the same goes for {})", count(cells.len() - 1, "more cell"));
            }
            report.at(&self.spans[first], Problem::about(self.key, message).help(help).on(cells));
        }
    }
}
