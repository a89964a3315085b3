//! Files each key under its path, and says what to do with one that is unknown or misplaced.

use super::help::goal_help;
use super::reading::{Given, Reading};
use crate::level::file::text::report::{either, nearest};
use crate::level::file::text::tree::{Entry, Form, Node, Value};
use crate::level::keys::{self, FORMAT};
use crate::level::problem::{Problem, quoted};

/// What other games and editors call our keys.
const SYNONYMS: [(&str, &[&str]); 14] = [
    ("size", &["width", "height", "rows", "cols", "columns", "dimensions"]),
    ("board", &["grid", "map", "layout", "cells", "tiles"]),
    ("name", &["title"]),
    ("colors", &["palette", "gems"]),
    ("moves", &["turns", "move_limit"]),
    ("mistakes", &["lives"]),
    ("ice", &["jelly"]),
    ("goal", &["target", "objective", "objectives"]),
    ("format", &["version"]),
    ("include", &["import", "extends", "kit", "kits"]),
    ("piece", &["pieces", "blockers", "obstacles"]),
    ("flow.belts", &["conveyor", "conveyors"]),
    ("goal.clear", &["gems"]),
    ("goal.score", &["points"]),
];

impl<'a> Reading<'a> {
    pub(super) fn is_known_format(&mut self, top: &'a Node) -> bool {
        let is_it = |entry: &&Entry| keys::spelling(&entry.name) == "format" && !entry.node.is_null();
        let Some(entry) = top.entries().iter().find(is_it) else { return true };
        let mut field = self.field("format", "format", &entry.node);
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
    pub(super) fn gather(&mut self, file: usize, table: &'static str, node: &'a Node) {
        let is_for_editors = |entry: &Entry| node.form() == Some(Form::Json) && entry.name == "$schema";
        for entry in node.given().filter(|entry| !is_for_editors(entry)) {
            let Some(path) = keys::find(table, &entry.name) else {
                let problem = self.stranger(table, entry);
                self.report.at(&entry.key, problem);
                continue;
            };
            let mut of_file = self.given.iter().rev().take_while(|given| given.file == file);
            if let Some(earlier) = of_file.find(|given| given.path == path) {
                self.report.at(&entry.key, same_key(path, earlier.entry, entry));
                continue;
            }
            self.given.push(Given { path, file, entry });
            match (path, entry.node.form()) {
                ("goal" | "score" | "flow", Some(_)) => self.gather(file, path, &entry.node),
                ("goal" | "score" | "flow" | "meta", None) => {
                    let score = if path == "score" { "; a score to reach goes under `[goal]`" } else { "" };
                    let help = format!("write a line `[{path}]` with its keys below it{score}");
                    self.field(path, path, &entry.node).refuse::<()>(&help);
                    self.doubt(path);
                }
                _ => {}
            }
        }
    }

    /// What to say of a key that `table` does not have.
    pub(super) fn stranger(&mut self, table: &str, entry: &Entry) -> Problem {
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
        let names =
            Vec::from_iter(keys::paths().map(keys::split).filter(|path| path.0 == table).map(|path| path.1));
        let synonyms = SYNONYMS.iter().filter(|(_, others)| others.contains(&spelling.as_str()));
        let synonym =
            synonyms.map(|(path, _)| keys::split(path)).find(|path| path.0 == table).map(|path| path.1);
        let anywhere = nearest(&spelling, &Vec::from_iter(keys::paths().map(|path| keys::split(path).1)));
        // Of two that are as near, the one in this table wins.
        let here = nearest(&spelling, &[&names[..], anywhere.as_slice()].concat())
            .filter(|near| names.contains(near));
        if let Some(near) = synonym.or(here) {
            keys::find(table, near).into_iter().for_each(|path| self.doubt(path));
            let example = if near == "size" { ", as in `size = \"8x8\"`" } else { "" };
            return unknown.help(format!("did you mean `{near}`{example}?"));
        }
        unknown.help(match anywhere.and_then(|near| Some((near, keys::named(near)?))) {
            Some((near, path)) => format!("did you mean `{near}`, {}?", keys::home(path)),
            None => format!("notes of your own go under `[meta]`; the keys here are {}", either(&names)),
        })
    }

    /// The problem with a key of ours that stands in the wrong table.
    pub(super) fn misplaced(&mut self, table: &str, name: &str) -> Option<Problem> {
        let name = keys::spelling(name);
        let (path, home) = match keys::named(&name) {
            Some(path) => (path, keys::home(path)),
            None => keys::NOTES.contains(&name.as_str()).then(|| ("meta", "under `[meta]`".to_owned()))?,
        };
        self.doubt(path);
        let stands =
            if table.is_empty() { "outside any table".to_owned() } else { format!("under `[{table}]`") };
        Some(Problem::about(path, format!("`{name}` stands {stands}")).help(format!("move it {home}")))
    }
}

pub(super) fn same_key(key: &'static str, earlier: &Entry, entry: &Entry) -> Problem {
    let message = format!("{} and {} are the same key", quoted(&earlier.name), quoted(&entry.name));
    Problem::about(key, message).help("keep one")
}
