//! One value being read: numbers, flags, words, lists and gems.

use super::help::{GEMS_HELP, gem_help};
use super::rows::GridText;
use crate::Gem;
use crate::level::check::numbers::out_of_range;
use crate::level::file::legend::{Legend, is_separator};
use crate::level::file::text::report::{Report, either, nearest};
use crate::level::file::text::slips::{DIGITS_HELP, is_numeric};
use crate::level::file::text::tree::{Entry, Node, Value};
use crate::level::keys::{self, Limits};
use crate::level::problem::{Problem, printable, quoted};

/// A value being read for the setting `key`. Each method reports why it gives nothing.
pub(super) struct Field<'a, 'r> {
    pub(super) key: &'static str,
    /// The value's full name, such as `piece.egg.layers`.
    pub(super) label: &'r str,
    pub(super) node: &'a Node,
    pub(super) text: &'a str,
    /// The names that hold in the value's file.
    pub(super) legend: &'r Legend,
    pub(super) report: &'r mut Report,
}

/// Reads one item, and keeps it.
pub(super) type Take<'t> = &'t mut dyn FnMut(&mut Field) -> Option<()>;

impl<'a> Field<'a, '_> {
    /// A part of this value.
    pub(super) fn part(&mut self, node: &'a Node) -> Field<'a, '_> {
        Field { node, report: self.report, ..*self }
    }

    fn shown(&self) -> String {
        match self.node.value {
            Value::Table(..) => "a table".to_owned(),
            Value::Tables(_) => "a list of tables".to_owned(),
            Value::List(_) => "this list".to_owned(),
            _ => printable(self.node.raw(self.text), 40),
        }
    }

    pub(super) fn refuse<T>(&mut self, help: &str) -> Option<T> {
        self.report_wrong(help);
        None
    }

    fn report_wrong(&mut self, help: &str) {
        let problem = Problem::about(self.key, format!("`{}` cannot be {}", self.label, self.shown()));
        self.report.at(&self.node.span, problem.help(help));
    }

    pub(super) fn as_text(&self) -> Option<&'a str> {
        if let Value::Text(text) = &self.node.value { Some(text) } else { None }
    }

    /// A whole number, in quotes or not.
    pub(super) fn as_number(&self) -> Option<u64> {
        match &self.node.value {
            Value::Integer(number) => u64::try_from(*number).ok(),
            Value::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    pub(super) fn as_flag(&self) -> Option<bool> {
        match &self.node.value {
            Value::Flag(flag) => Some(*flag),
            Value::Text(text) => keys::spelling(text).parse().ok(),
            _ => None,
        }
    }

    pub(super) fn number(&mut self, limits: &Limits) -> Option<u64> {
        let number = self.as_number().filter(|number| limits.contains(number));
        let written = self.as_text().unwrap_or(self.node.raw(self.text)).trim();
        match number {
            None if is_numeric(written) && written.contains([',', '.', ' ', '\'']) => {
                self.report_wrong(DIGITS_HELP)
            }
            None => {
                self.report.at(&self.node.span, out_of_range(self.key, self.label, limits, &self.shown()))
            }
            Some(_) => {}
        }
        number
    }

    pub(super) fn flag(&mut self) -> Option<bool> {
        self.as_flag().or_else(|| self.refuse("write `true` or `false`"))
    }

    /// Two numbers with an `x` between them.
    pub(super) fn as_sides(&self) -> Option<(usize, usize)> {
        let (width, height) = self.as_text()?.split_once(['x', 'X', '×'])?;
        let side = |text: &str| text.trim().parse::<u32>().ok().map(|side| side as usize);
        side(width).zip(side(height))
    }

    /// Which of `words` the value is. `more` tells of what else it could have been.
    pub(super) fn word(&mut self, words: &[&str], more: &str) -> Option<usize> {
        let written = keys::spelling(self.as_text().unwrap_or_default());
        words.iter().position(|word| *word == written).or_else(|| {
            self.refuse(&match nearest(&written, words).filter(|_| !self.report.is_full()) {
                Some(word) => format!("did you mean `{word}`?"),
                None => format!("write {}{more}", either(words)),
            })
        })
    }

    /// Reads every item of a list, even past a wrong one.
    pub(super) fn list(&mut self, help: &str, take: Take) -> Option<()> {
        if !self.node.is_list() {
            return self.refuse(help);
        }
        let wrong = self.node.items().iter().filter(|item| take(&mut self.part(item)).is_none());
        (wrong.count() == 0).then_some(())
    }

    /// Reads a list, or one item that stands for a list of itself.
    pub(super) fn one_or_list(&mut self, take: Take) -> Option<()> {
        if self.node.is_list() { self.list("", take) } else { take(self) }
    }

    pub(super) fn table(&mut self, help: &str) -> Option<&'a [Entry]> {
        if self.node.form().is_some() { Some(self.node.entries()) } else { self.refuse(help) }
    }

    /// Rows in one string, or a list of rows, each of which is a string or a list of cells.
    pub(super) fn grid_text(&mut self, help: &str) -> Option<GridText> {
        let mut grid = GridText {
            key: self.key,
            text: String::new(),
            offsets: Vec::new(),
            whole: self.node.span.clone(),
        };
        self.one_or_list(&mut |row| {
            let is_of_cells = row.node.is_list();
            row.one_or_list(&mut |cell| {
                match &cell.node.value {
                    Value::Text(text) => {
                        grid.text += text;
                        grid.offsets.extend(cell.node.offsets(cell.text));
                    }
                    Value::Integer(number) if is_of_cells => {
                        let (digits, span) = (number.to_string(), &cell.node.span);
                        grid.offsets.extend(std::iter::repeat_n(span.start, digits.len()).chain([span.end]));
                        grid.text += &digits;
                    }
                    _ => return cell.refuse(help),
                }
                grid.text.push(',');
                Some(())
            })?;
            if grid.text.pop().is_some() {
                grid.text.push('\n');
            }
            Some(())
        })?;
        // Each piece gave an offset for the sign that follows it. The end needs one too.
        grid.offsets.push(grid.whole.end);
        Some(grid)
    }

    /// A string of gems' letters or names, with any separators or none.
    pub(super) fn gems(&mut self, help: &str) -> Option<Vec<Gem>> {
        let (source, legend) = (self.grid_text(help)?, self.legend);
        let (mut gems, mut is_whole) = (Vec::new(), true);
        for word in source.text.split(is_separator) {
            if let Some(gem) = legend.gem(word) {
                gems.push(gem);
                continue;
            }
            for letter in word.split_inclusive(|_| true) {
                let Some(gem) = legend.gem(letter) else {
                    let is_a_word = word.len() > 3 && word.contains(char::is_lowercase);
                    let (part, help) = match gem_help(word).filter(|_| is_a_word) {
                        Some(help) => (word, help),
                        None => (letter, format!("{GEMS_HELP}; `legend` can add letters of your own")),
                    };
                    let problem = Problem::about(self.key, format!("{} is no gem", quoted(part)));
                    self.report.at(&source.span(part), problem.help(help));
                    is_whole = false;
                    break;
                };
                gems.push(gem);
            }
        }
        is_whole.then_some(gems)
    }
}
