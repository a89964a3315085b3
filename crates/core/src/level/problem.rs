//! Errors and warnings about a level, and where they point.

use std::fmt;
use std::ops::Range;

/// One error or warning about a level. It displays as `line:column: message; help`, after `in file:` if
/// it stands in an included file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Problem {
    /// What is wrong. It holds no control character.
    pub message: String,
    /// What to do about it.
    pub help: Option<String>,
    /// The setting concerned, such as `moves` or `goal.collect`.
    pub key: Option<&'static str>,
    /// The cells concerned, if any.
    pub cells: Vec<usize>,
    /// The UTF-8 bytes of the level's text that it points at, if the level was read from text.
    pub span: Option<Range<usize>>,
    /// The line on which `span` starts, counted from 1.
    pub line: Option<usize>,
    /// The character of that line at which `span` starts, counted from 1.
    pub column: Option<usize>,
    /// The included file that `span`, `line` and `column` are in, relative to the level's folder.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "Option::is_none"))]
    pub file: Option<String>,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) kind: ProblemKind,
    /// The way from `key` to the part concerned, by names and by places in lists.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(super) within: Vec<String>,
}

/// What a problem follows from, beside its own setting. If that could not be read, it may be no problem.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum ProblemKind {
    #[default]
    Setting,
    /// It follows from the mode.
    Mode,
    /// It follows from the refill.
    Refill,
    /// It follows from what the level's kinds are.
    Kinds,
    /// It follows from the board and its flow.
    Flow,
    /// The start holds a match.
    Match,
    /// The start holds a piece on an exit.
    OnExit,
}

impl Problem {
    pub(super) fn new(message: String) -> Problem {
        Problem {
            message,
            help: None,
            key: None,
            cells: Vec::new(),
            span: None,
            line: None,
            column: None,
            file: None,
            kind: ProblemKind::Setting,
            within: Vec::new(),
        }
    }

    pub(super) fn about(key: &'static str, message: String) -> Problem {
        Problem { key: Some(key), ..Problem::new(message) }
    }

    pub(super) fn help(self, help: impl Into<String>) -> Problem {
        Problem { help: Some(help.into()), ..self }
    }

    pub(super) fn on(self, cells: Vec<usize>) -> Problem {
        Problem { cells, ..self }
    }

    pub(super) fn of_kind(self, kind: ProblemKind) -> Problem {
        Problem { kind, ..self }
    }

    pub(super) fn within(mut self, part: &dyn fmt::Display) -> Problem {
        self.within.push(part.to_string());
        self
    }

    /// The problem as one line: `file:line:column: message; help`.
    pub fn in_file(&self, file: &str) -> String {
        let gap = if self.line.is_some() && self.file.is_none() { "" } else { " " };
        format!("{file}:{gap}{self}")
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(file) = &self.file {
            write!(f, "in {}:", printable(file, 200))?;
        }
        if let Some((line, column)) = self.line.zip(self.column) {
            write!(f, "{line}:{column}: ")?;
        }
        f.write_str(&self.message)?;
        self.help.iter().try_for_each(|help| write!(f, "; {help}"))
    }
}

/// Why something is no level. It displays one problem to a line.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.lines(Problem::to_string))]
pub struct LevelError {
    problems: Vec<Problem>,
}

impl LevelError {
    pub(super) fn new(problems: Vec<Problem>) -> LevelError {
        LevelError { problems }
    }

    /// All that is wrong, in the order of the text. There is at least one.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The problems, each on a line of the form `file:line:column: message; help`.
    pub fn in_file(&self, file: &str) -> String {
        self.lines(|problem| problem.in_file(file))
    }

    fn lines(&self, line: impl Fn(&Problem) -> String) -> String {
        self.problems.iter().map(line).collect::<Vec<_>>().join("\n")
    }
}

impl From<Problem> for LevelError {
    fn from(problem: Problem) -> LevelError {
        LevelError::new(vec![problem])
    }
}

/// The first `limit` characters of someone's text, with anything invisible written as an escape.
pub(super) fn printable(text: &str, limit: usize) -> String {
    let mut shown = String::new();
    for (index, sign) in text.chars().take(limit + 1).enumerate() {
        match sign {
            _ if index == limit => shown.push('…'),
            '"' | '\'' | '\\' => shown.push(sign),
            _ => shown.extend(sign.escape_debug()),
        }
    }
    shown
}

/// Someone's word, fit to stand in a message.
pub(super) fn quoted(word: &str) -> String {
    format!("`{}`", printable(word, 40))
}

/// Names a cell as people count: `row 2, column 3`.
pub(super) fn place(cell: usize, width: usize) -> String {
    format!("row {}, column {}", cell / width + 1, cell % width + 1)
}

/// `1 cell`, `2 cells`.
pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `row 2, column 3 and 4 more cells`.
pub(super) fn places(cells: &[usize], width: usize) -> String {
    match cells {
        [] => String::new(),
        [only] => place(*only, width),
        [first, rest @ ..] => format!("{} and {}", place(*first, width), count(rest.len(), "more cell")),
    }
}
