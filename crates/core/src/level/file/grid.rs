//! Rows of cells, typed by hand or pasted from a spreadsheet.

use super::legend::{self, Legend, is_separator};
use super::report::Report;
use super::syntax::Span;
use super::write::key;
use crate::level::check::{self, MAX_LAYERS};
use crate::level::problem::{count, place, quoted};
use crate::{Cell, Problem};

pub(super) const CELLS_HELP: &str = "the cells are R S E T A P O D (gems), R! (chained), ? and ?! (dealt), \
    - | * @ (specials), C (coin), X X2 X3 (crates), . (empty) and # (hole)";

const SEPARATE_HELP: &str = "separate all the cells of a row, or none";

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
pub(super) struct GridText<'a> {
    pub(super) key: &'static str,
    pub(super) text: &'a str,
    /// The file's byte for each byte of `text`, and for its end.
    pub(super) offsets: Vec<usize>,
    pub(super) whole: Span,
}

impl<'a> GridText<'a> {
    /// Cuts the text into names. `first_name` gives the length of the first in a row without separators.
    pub(super) fn split(&self, first_name: &dyn Fn(&str) -> usize, report: &mut Report) -> Option<Grid<'a>> {
        let mut rows: Vec<Vec<&str>> =
            trimmed_rows(self.text).iter().map(|row| names(row, first_name)).collect();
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
        if let Some(problem) = check::size(width, rows.len()) {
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
            report
                .at(&span, Problem::about(self.key, message).help(self.ragged_help(&rows, row, first_name)));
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
    fn ragged_help(
        &self,
        rows: &[Vec<&str>],
        row: &[&str],
        first_name: &dyn Fn(&str) -> usize,
    ) -> &'static str {
        match row.iter().position(|name| first_name(name) < name.len()) {
            Some(word) if row[..=word].iter().any(|name| name.starts_with('#')) => {
                "between the quotes `#` is a hole; move the comment above them"
            }
            Some(_) => SEPARATE_HELP,
            None if rows.iter().any(|row| row.last() == Some(&"")) => {
                "a separator at the end of a row starts another cell; end all rows alike"
            }
            None if self.key == "ice" => "make all rows as long, with `0` for no ice",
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
fn names<'a>(mut row: &'a str, first_name: &dyn Fn(&str) -> usize) -> Vec<&'a str> {
    let mut names = Vec::new();
    if row.contains(is_separator) {
        let delimiters: &[char] = if row.contains([',', ';']) { &[',', ';'] } else { &['\t'] };
        for field in row.split(delimiters) {
            if field.trim().is_empty() {
                names.push(field.trim());
            }
            names.extend(field.split_whitespace().map(unquoted));
        }
    } else {
        while !row.is_empty() {
            let (name, rest) = row.split_at(first_name(row));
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

/// What to write in place of `name`, which is no cell.
fn cell_help(name: &str, legend: &Legend) -> String {
    let is_cell = |name: &str| legend.cell(name).is_some();
    let is_number = |text: &str| text.parse::<u32>().is_ok();
    match name {
        "–" | "—" | "…" => {
            "an editor may have put it in place of `-` or `.`; type those again".to_owned()
        }
        _ if name.strip_prefix(['X', 'x']).is_some_and(is_number) => "a crate is X, X2 or X3".to_owned(),
        _ if is_cell(name.trim_matches('!')) => "only a gem can be chained, as in `R!`".to_owned(),
        _ if name.split_inclusive(|_| true).all(is_cell) => SEPARATE_HELP.to_owned(),
        _ => {
            let sign = legend::sign(name).filter(|sign| sign.escape_debug().len() == 1).unwrap_or('G');
            let example = format!("legend = {{ {} = \"E\" }}", key(&sign.to_string()));
            format!("{CELLS_HELP}; `legend` can add one, as in `{example}`")
        }
    }
}

impl Grid<'_> {
    /// The board. What is no cell is reported, and read as an empty one so that the rest can be checked.
    pub(super) fn cells(&self, legend: &Legend, report: &mut Report) -> Vec<Cell> {
        let cells: Vec<Option<Cell>> = self.names.iter().map(|name| legend.cell(name)).collect();
        self.report_unknown(&|index| cells[index].is_none(), report, &|name| match name {
            "" => ("is blank", "write `.` for an empty cell or `#` for a hole".to_owned()),
            _ => ("is no cell", cell_help(name, legend)),
        });
        cells.into_iter().map(|cell| cell.unwrap_or(Cell::Empty)).collect()
    }

    /// The layers of ice over `board`.
    pub(super) fn ice(&self, board: &[Cell], legend: &Legend, report: &mut Report) -> Vec<u8> {
        let layers = |index: usize| match (self.names[index], self.names[index].parse::<u8>()) {
            (name, Ok(layers)) if name.len() == 1 => (layers <= MAX_LAYERS).then_some(layers),
            (".", _) => Some(0),
            (name, _) if name == "#" || legend.cell(name) == Some(Cell::Hole) => {
                (board[index] == Cell::Hole).then_some(0)
            }
            (name, _) => (legend.cell(name) == Some(Cell::Empty)).then_some(0),
        };
        self.report_unknown(&|index| layers(index).is_none(), report, &|name| match name {
            "" => ("of `ice` is blank", "write `0` for no ice".to_owned()),
            "#" => ("of `ice` is no hole on the board", "write `0` for no ice".to_owned()),
            _ => ("of `ice` is no number of layers", "write 0, 1, 2 or 3".to_owned()),
        });
        (0..self.names.len()).map(|index| layers(index).unwrap_or(0)).collect()
    }

    /// Reports each unknown name once, at its first cell.
    fn report_unknown(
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
