//! What has been read so far, and where each part of it stands.

use super::field::Field;
use crate::level::check;
use crate::level::file::legend::Legend;
use crate::level::file::sources::Sources;
use crate::level::file::text::report::Report;
use crate::level::file::text::tree::{Entry, Node, Span, Value};
use crate::level::keys;
use crate::level::problem::{Problem, ProblemKind};
use crate::{Kind, Setup};

/// In doubt when a kind is known, but one of its keys could not be read.
pub(crate) const TRAITS: &str = "traits";
/// Keys that stand in place of each other, so that a file's own wins over either of an included one.
const RIVALS: [[&str; 2]; 2] = [["board", "size"], ["specials", "makes"]];

/// All that could be read. A setting that could not is at its default.
pub(crate) struct Reading<'a> {
    pub(crate) setup: Setup,
    /// Every kind that the level could use, and where it is defined.
    pub(crate) kinds: Vec<(Kind, Given<'a>)>,
    /// The names that hold in each file.
    pub(crate) legends: Vec<Legend>,
    pub(crate) report: Report,
    pub(super) sources: &'a Sources,
    /// Every key of every file, the winning ones first.
    pub(super) given: Vec<Given<'a>>,
    /// Where the cells of each grid that was read stand.
    pub(super) grids: Vec<(&'static str, Vec<Span>)>,
    /// Settings that were wrong, misspelt or misplaced, so that nothing is concluded from their defaults.
    doubtful: Vec<&'static str>,
    /// Whether nothing was even meant for a board.
    pub(super) has_no_board: bool,
}

/// A key as a file gives it.
#[derive(Clone, Copy)]
pub(crate) struct Given<'a> {
    pub(crate) path: &'static str,
    /// The level's own is 0.
    pub(crate) file: usize,
    pub(crate) entry: &'a Entry,
}

impl<'a> Reading<'a> {
    pub(super) fn new(sources: &'a Sources) -> Reading<'a> {
        Reading {
            setup: Setup::new(1, 1),
            kinds: Vec::new(),
            legends: vec![Legend::default(); sources.files.len().max(1)],
            report: sources.report.clone(),
            sources,
            given: Vec::new(),
            grids: Vec::new(),
            doubtful: Vec::new(),
            has_no_board: false,
        }
    }

    /// Adds what is wrong with the settings as a whole.
    pub(crate) fn check(&mut self) {
        let problems = check::problems(&mut self.setup);
        self.add(problems);
    }

    /// Adds problems that were found in the setup, but for those that may follow from another.
    pub(crate) fn add(&mut self, problems: Vec<Problem>) {
        for problem in problems {
            let doubts = |keys: &[&str]| keys.iter().any(|key| self.is_doubtful(key));
            let kinds = doubts(&["piece", "special", "cover", TRAITS, "legend"]);
            let flow = doubts(&["board"]) || self.doubtful.iter().any(|key| key.starts_with("flow"));
            let may_follow = match problem.kind {
                ProblemKind::Setting => false,
                ProblemKind::Mode => doubts(&["mode"]),
                ProblemKind::Refill => doubts(&["refill"]),
                ProblemKind::Kinds => kinds,
                ProblemKind::Flow => flow,
                ProblemKind::Match => kinds || doubts(&["mode", "settle", "covers"]),
                ProblemKind::OnExit => flow || doubts(&["settle", "covers"]),
            };
            if !may_follow {
                self.report.add(if self.report.is_full() { None } else { self.span_of(&problem) }, problem);
            }
        }
    }

    /// Where the cells of a grid stand; nowhere unless its rows were read.
    pub(crate) fn spans(&self, key: &str) -> &[Span] {
        self.grids.iter().find(|(path, _)| *path == key).map_or(&[], |(_, spans)| spans)
    }

    /// Where a problem found in the setup stands in the text.
    pub(crate) fn span_of(&self, problem: &Problem) -> Option<Span> {
        let key = problem.key?;
        let spans = self.spans(key);
        if let (Some(&first), Some(&last)) = (problem.cells.first(), problem.cells.last()) {
            let is_run = last.checked_sub(first) == Some(problem.cells.len() - 1)
                && first / self.setup.width == last / self.setup.width;
            if let (Some(start), Some(end)) = (spans.get(first), spans.get(if is_run { last } else { first }))
            {
                return Some(start.start..end.end);
            }
        }
        let mut entry = self.entry(key).or(self.entry("size").filter(|_| key == "board"))?;
        // Kinds and notes come from the tables of every file.
        if let ("piece" | "special" | "cover" | "meta", Some(name)) = (key, problem.within.first()) {
            let has_it = |given: &&Given| given.path == key && part(&given.entry.node, name).is_some();
            entry = self.given.iter().find(has_it).map_or(entry, |given| given.entry);
        }
        let (mut key, mut node) = (&entry.key, &entry.node);
        for name in &problem.within {
            let Some(inner) = part(node, name) else { break };
            (key, node) = inner;
        }
        let is_one_line = node.is_value() && !node.raw(&self.sources.text).contains(['\n', '\r']);
        Some(if is_one_line { key.start..node.span.end } else { key.clone() })
    }

    /// The key that holds, from whichever file wins.
    pub(crate) fn entry(&self, key: &str) -> Option<&'a Entry> {
        let first = self.given.iter().find(|given| are_rivals(given.path, key))?;
        self.given.iter().find(|given| given.path == key && given.file == first.file).map(|given| given.entry)
    }

    pub(crate) fn is_own(&self, key: &str) -> bool {
        self.given.iter().any(|given| given.file == 0 && given.path == key)
    }

    /// Whether an included file would decide the key if the level did not.
    pub(crate) fn is_included(&self, key: &str) -> bool {
        self.given.iter().any(|given| given.file > 0 && are_rivals(given.path, key))
    }

    /// Whether the text has keys but no board, and so can only be included.
    pub(crate) fn is_kit(&self) -> bool {
        !self.given.is_empty() && self.has_no_board && !self.is_doubtful("size")
    }

    pub(crate) fn is_doubtful(&self, key: &str) -> bool {
        self.doubtful.contains(&key)
    }

    pub(super) fn doubt(&mut self, key: &'static str) {
        if !self.is_doubtful(key) {
            self.doubtful.push(key);
        }
    }

    pub(super) fn field<'r>(
        &'r mut self,
        key: &'static str,
        label: &'r str,
        node: &'a Node,
    ) -> Field<'a, 'r> {
        let legend = &self.legends[self.sources.file_at(node.span.start)];
        Field { key, label, node, text: &self.sources.text, legend, report: &mut self.report }
    }

    /// Each file's table `key`, with that file's number.
    pub(super) fn tables(&self, key: &str) -> Vec<Given<'a>> {
        self.given.iter().filter(|given| given.path == key).copied().collect()
    }
}

fn are_rivals(one: &str, other: &str) -> bool {
    one == other || RIVALS.iter().any(|pair| pair.contains(&one) && pair.contains(&other))
}

/// The key and the value of a table's entry; or twice over, the item of a list with this place or text.
fn part<'a>(node: &'a Node, name: &str) -> Option<(&'a Span, &'a Node)> {
    let exact = node.entries().iter().find(|entry| entry.name == name);
    let entry = exact
        .or_else(|| node.entries().iter().find(|entry| keys::is_spelt(name, &keys::spelling(&entry.name))));
    let by_text =
        || node.items().iter().find(|item| matches!(&item.value, Value::Text(text) if text == name));
    let item = name.parse().map_or_else(|_| by_text(), |index: usize| node.items().get(index));
    entry.map(|entry| (&entry.key, &entry.node)).or(item.map(|item| (&item.span, item)))
}
