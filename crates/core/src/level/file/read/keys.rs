//! Files each key under its path, and says what to do with one that is unknown or misplaced.

use super::Reading;
use crate::level::file::FORMAT;
use crate::level::file::legend::Legend;
use crate::level::file::report::{either, nearest};
use crate::level::file::syntax::{Entry, Node, Value};
use crate::level::keys;
use crate::level::problem::quoted;
use crate::{Problem, Removal};

/// What other games and editors call our keys.
const SYNONYMS: [(&str, &[&str]); 11] = [
    ("size", &["width", "height", "rows", "cols", "columns", "dimensions"]),
    ("board", &["grid", "map", "layout", "cells", "tiles"]),
    ("name", &["title"]),
    ("colors", &["palette", "gems"]),
    ("moves", &["turns", "move_limit"]),
    ("mistakes", &["lives"]),
    ("ice", &["jelly"]),
    ("goal", &["target", "objective", "objectives"]),
    ("format", &["version"]),
    ("goal.clear", &["gems"]),
    ("goal.score", &["points"]),
];

impl<'a> Reading<'a> {
    pub(super) fn is_known_format(&mut self, top: &'a Node) -> bool {
        let Some(entry) = top.entries().iter().find(|entry| keys::spelling(&entry.name) == "format") else {
            return true;
        };
        let mut field = self.field("format", &entry.node);
        match field.as_number() {
            Some(1..=FORMAT) => true,
            Some(newer @ 1..) => {
                let problem = Problem::about("format", format!("format {newer} needs a newer gemfall"));
                self.report.at(&entry.node.span, problem.help(format!("this one reads format {FORMAT}")));
                false
            }
            _ => field.refuse("write `format = 1`").unwrap_or(true),
        }
    }

    /// Files each key of `table` under its path.
    pub(super) fn gather(&mut self, table: &'static str, node: &'a Node) {
        for entry in node.entries() {
            let Some(path) = keys::find(table, &entry.name) else {
                let problem = self.stranger(table, entry);
                self.report.at(&entry.key, problem);
                continue;
            };
            if let Some(earlier) = self.entry(path) {
                let message =
                    format!("{} and {} are the same key", quoted(&earlier.name), quoted(&entry.name));
                self.report.at(&entry.key, Problem::about(path, message).help("keep one"));
                continue;
            }
            self.entries.push((path, entry));
            match (path, entry.node.form()) {
                ("goal" | "score" | "refill", Some(_)) => self.gather(path, &entry.node),
                ("goal" | "score" | "meta", None) => {
                    let score = if path == "score" { "; a score to reach goes under `[goal]`" } else { "" };
                    let help = format!("write a line `[{path}]` with its keys below it{score}");
                    self.get::<()>(path, |field| field.refuse(&help));
                }
                _ => {}
            }
        }
    }

    /// What to say of a key that `table` does not have.
    fn stranger(&mut self, table: &str, entry: &Entry) -> Problem {
        let name = &entry.name;
        let unknown = Problem::new(format!("{} is unknown", quoted(name)));
        if self.report.is_full() {
            return unknown;
        }
        let spelling = keys::spelling(name);
        // Rows of ice land under `[goal]` by being written last.
        let is_a_goal = table == "goal" && !matches!(entry.node.value, Value::Text(_));
        if let Some(help) = goal_help(&spelling).filter(|_| is_a_goal) {
            return unknown.help(help);
        }
        if let Some(problem) = self.misplaced(table, name) {
            return problem;
        }
        let names = || keys::paths().map(keys::split).filter(|path| path.0 == table).map(|path| path.1);
        let synonyms = SYNONYMS.iter().filter(|(_, others)| others.contains(&spelling.as_str()));
        let synonym =
            synonyms.map(|(path, _)| keys::split(path)).find(|path| path.0 == table).map(|path| path.1);
        if let Some(near) = synonym.or_else(|| nearest(&spelling, names())) {
            self.doubtful.extend(keys::find(table, near));
            let example = if near == "size" { ", as in `size = \"8x8\"`" } else { "" };
            return unknown.help(format!("did you mean `{near}`{example}?"));
        }
        let anywhere = nearest(&spelling, keys::paths().map(|path| keys::split(path).1));
        unknown.help(match anywhere.and_then(|near| Some((near, keys::named(near)?))) {
            Some((near, path)) => format!("did you mean `{near}`, {}?", keys::home(path)),
            None => format!("notes of your own go under `[meta]`; the keys here are {}", either(names())),
        })
    }

    /// The problem with a key of ours that stands in the wrong table.
    pub(super) fn misplaced(&mut self, table: &str, name: &str) -> Option<Problem> {
        let name = keys::spelling(name);
        let (path, home) = match keys::named(&name) {
            Some(path) => (path, keys::home(path)),
            None => keys::NOTES.contains(&name.as_str()).then(|| ("meta", "under `[meta]`".to_owned()))?,
        };
        if !self.is_doubtful(path) {
            self.doubtful.push(path);
        }
        let stands =
            if table.is_empty() { "outside any table".to_owned() } else { format!("under `[{table}]`") };
        Some(Problem::about(path, format!("`{name}` stands {stands}")).help(format!("move it {home}")))
    }
}

/// How a goal asks for a gem or a blocker that was written as a key, as in `ruby = 10`.
pub(super) fn goal_help(name: &str) -> Option<String> {
    let is_it = |removal: &&Removal| [name, &format!("{name}s")].contains(&removal.name());
    if let Some(removal) = Removal::ALL.iter().find(is_it).filter(|&&removal| removal != Removal::Gems) {
        return Some(format!("to have them all removed, write `remove = [\"{}\"]`", removal.name()));
    }
    Legend::default().gem(name).map(|gem| format!("to collect them, write `collect = {{ {gem} = 10 }}`"))
}
