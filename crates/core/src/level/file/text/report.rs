//! Gathers problems, and gives each its line and column.

use super::encoding::BYTE_ORDER_MARK;
use super::tree::Span;
use crate::level::problem::{Problem, count};

/// More than this many problems help nobody, and a megabyte of nonsense has a great many.
const MAX_PROBLEMS: usize = 100;

#[derive(Clone, Default)]
pub(crate) struct Report {
    problems: Vec<Problem>,
    left_out: usize,
}

impl Report {
    pub(crate) fn add(&mut self, span: Option<Span>, problem: Problem) {
        if self.is_full() {
            self.left_out += 1;
        } else {
            self.problems.push(Problem { span, ..problem });
        }
    }

    pub(crate) fn at(&mut self, span: &Span, problem: Problem) {
        self.add(Some(span.clone()), problem);
    }

    /// How many there are, shown or not.
    pub(crate) fn len(&self) -> usize {
        self.problems.len() + self.left_out
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.problems.is_empty()
    }

    pub(crate) fn is_full(&self) -> bool {
        self.problems.len() >= MAX_PROBLEMS
    }

    /// The problems in the order of the text. `locate` turns a problem's span into a place in its file.
    pub(crate) fn finish(self, locate: &dyn Fn(&mut Problem)) -> Vec<Problem> {
        let mut sorted: Vec<Problem> = Vec::new();
        let start = |problem: &Problem| problem.span.as_ref().map_or(usize::MAX, |span| span.start);
        for problem in self.problems {
            sorted.insert(sorted.partition_point(|other| start(other) <= start(&problem)), problem);
        }
        sorted.iter_mut().for_each(locate);
        if self.left_out > 0 {
            sorted.push(Problem::new(format!("and {}", count(self.left_out, "more problem"))));
        }
        sorted
    }
}

/// Gives a problem the line and column of its span in `text`.
pub(crate) fn locate(problem: &mut Problem, text: &str) {
    let Some(span) = &mut problem.span else { return };
    *span = text.floor_char_boundary(span.start)..text.ceil_char_boundary(span.end.max(span.start));
    let before = &text[..span.start];
    let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
    let line = before.rsplit(['\n', '\r', BYTE_ORDER_MARK]).next().unwrap_or_default();
    problem.line = Some(breaks + 1);
    problem.column = Some(line.chars().count() + 1);
}

/// The nearest of `known` to `written`, if one is near enough to have been meant.
pub(crate) fn nearest<'a>(written: &str, known: &[&'a str]) -> Option<&'a str> {
    if written.len() > 40 {
        return None;
    }
    let distances = known.iter().map(|&word| {
        let is_part =
            written.len().min(word.len()) >= 3 && (word.contains(written) || written.contains(word));
        let distance = strsim::osa_distance(written, word);
        (if is_part { distance.min(2) } else { distance }, is_part, word)
    });
    let near = distances.filter(|&(distance, is_part, word)| is_part || distance <= word.len().div_ceil(3));
    near.min_by_key(|&(distance, ..)| distance).map(|(.., word)| word)
}

/// `` `a`, `b` or `c` ``
pub(crate) fn either(words: &[&str]) -> String {
    let words: Vec<String> = words.iter().map(|word| format!("`{word}`")).collect();
    match words.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => words.concat(),
    }
}
