//! From a file's tree to a [`Setup`], noting where each setting stands and all that is wrong.

mod board;
mod keys;
mod settings;

use super::legend::Legend;
use super::report::Report;
use super::slips::Slip;
use super::syntax::{Entry, Node, Span};
use super::values::Field;
use crate::level::check;
use crate::level::keys::{named, note};
use crate::level::problem::quoted;
use crate::{Problem, Setup};

/// All that could be read. A setting that could not is at its default.
pub(super) struct Reading<'a> {
    pub(super) setup: Setup,
    pub(super) legend: Legend,
    pub(super) report: Report,
    /// Where the board's cells stand; empty unless its rows were read.
    pub(super) board_spans: Vec<Span>,
    pub(super) ice_spans: Vec<Span>,
    text: &'a str,
    entries: Vec<(&'static str, &'a Entry)>,
    /// Settings that were wrong, misspelt or misplaced, so that nothing is concluded from their defaults.
    doubtful: Vec<&'static str>,
}

pub(super) fn read<'a>(text: &'a str, top: &'a Node, slips: Vec<Slip>) -> Reading<'a> {
    let mut reading = Reading {
        setup: Setup::new(1, 1),
        legend: Legend::default(),
        report: Report::default(),
        board_spans: Vec::new(),
        ice_spans: Vec::new(),
        text,
        entries: Vec::new(),
        doubtful: Vec::new(),
    };
    // What else a newer format says cannot be judged.
    if reading.is_known_format(top) {
        for slip in slips {
            reading.doubtful.extend(named(&slip.key));
            reading.report.at(&slip.span, slip.problem);
        }
        reading.gather("", top);
        reading.read_legend();
        reading.read_board();
        reading.read_rules();
        reading.read_goal_and_score();
        reading.read_meta();
    }
    reading
}

impl<'a> Reading<'a> {
    /// Adds what is wrong with the settings as a whole.
    pub(super) fn check(&mut self) {
        for problem in check::problems(&self.setup) {
            let is_line = problem.key == Some("board") && problem.cells.len() > 1;
            let is_refill = problem.key == Some("collapse") && problem.cells.is_empty();
            if !(is_line && self.is_doubtful("mode") || is_refill && self.is_doubtful("refill")) {
                self.report.add(self.span_of(&problem), problem);
            }
        }
    }

    /// Where a problem found in the setup stands in the text.
    pub(super) fn span_of(&self, problem: &Problem) -> Option<Span> {
        let key = problem.key?;
        let spans: &[Span] = match key {
            "board" => &self.board_spans,
            "ice" => &self.ice_spans,
            _ => &[],
        };
        if let (Some(&first), Some(&last)) = (problem.cells.first(), problem.cells.last()) {
            let is_run = last.checked_sub(first) == Some(problem.cells.len() - 1)
                && first / self.setup.width == last / self.setup.width;
            if let (Some(start), Some(end)) = (spans.get(first), spans.get(if is_run { last } else { first }))
            {
                return Some(start.start..end.end);
            }
        }
        let entry = self.entry(key).or(self.entry("size").filter(|_| key == "board"))?;
        let is_named = |entry: &&Entry| problem.message.contains(&quoted(note(&entry.name)));
        let notes = if key == "meta" { entry.node.entries() } else { &[] };
        let entry = notes.iter().rev().find(is_named).unwrap_or(entry);
        let is_one_line = entry.node.is_value() && !entry.node.raw(self.text).contains(['\n', '\r']);
        Some(if is_one_line { entry.key.start..entry.node.span.end } else { entry.key.clone() })
    }

    pub(super) fn entry(&self, key: &str) -> Option<&'a Entry> {
        self.entries.iter().find(|(path, _)| *path == key).map(|&(_, entry)| entry)
    }

    pub(super) fn is_doubtful(&self, key: &str) -> bool {
        self.doubtful.contains(&key)
    }

    fn field(&mut self, key: &'static str, node: &'a Node) -> Field<'a, '_> {
        Field { key, node, text: self.text, report: &mut self.report }
    }

    /// The setting `key`, if it is there and right.
    fn get<T>(&mut self, key: &'static str, read: impl FnOnce(&mut Field<'a, '_>) -> Option<T>) -> Option<T> {
        let node = &self.entry(key)?.node;
        let value = read(&mut self.field(key, node));
        if value.is_none() {
            self.doubtful.push(key);
        }
        value
    }

    fn table(&mut self, key: &'static str, help: &str) -> Option<&'a [Entry]> {
        self.get(key, |field| {
            if field.node.form().is_some() { Some(field.node.entries()) } else { field.refuse(help) }
        })
    }
}
