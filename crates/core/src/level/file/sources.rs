//! A level's text and the files that it includes.

use std::collections::BTreeSet;

use super::text::encoding::{MAX_BYTES, check_length, decode};
use super::text::json;
use super::text::report::{self, Report};
use super::text::slips::{self, Slip};
use super::text::tree::{Node, Span, Value, shifted};
use crate::level::keys;
use crate::level::problem::{Problem, printable, quoted};

/// Gives the bytes of a file that a level includes, or says why it cannot, as in "it does not exist".
///
/// The path is relative to the level's folder, has `/` between its parts, ends in `.toml` or `.json`, and has
/// `..` only at its start. A loader should refuse what is no regular file, and need read no more than one
/// byte past [`Level::MAX_BYTES`](crate::Level::MAX_BYTES).
pub type Load<'a> = &'a dyn Fn(&str) -> Result<Vec<u8>, String>;

const MAX_DEPTH: usize = 8;
pub(super) const STANDARD_KIT: &str = "kit/standard";
const KITS: [(&str, &str); 1] = [(STANDARD_KIT, include_str!("../../../kits/standard.toml"))];

pub(super) fn kit(name: &str) -> Option<&'static str> {
    KITS.iter().find(|(other, _)| *other == name).map(|&(_, text)| text)
}

/// The loader for text that has no folder.
pub(super) fn no_files(_: &str) -> Result<Vec<u8>, String> {
    Err("a level that is not read from a file can include only built-in kits".to_owned())
}

pub(super) struct File {
    /// Empty for the level itself.
    pub(super) path: String,
    /// Where its text stands in the text of all.
    pub(super) span: Span,
    /// None if it could not be parsed.
    pub(super) top: Option<Node>,
    pub(super) slips: Vec<Slip>,
}

/// The files' texts stand one after another, so that a span says both the file and the place.
#[derive(Default)]
pub(super) struct Sources {
    pub(super) text: String,
    /// The level first.
    pub(super) files: Vec<File>,
    /// The files' numbers, each after all that it includes. Where two give the same key, the later wins.
    rising: Vec<usize>,
    /// Why files could not be included.
    pub(super) report: Report,
    /// The paths that were asked for, whether or not they could be read.
    asked: BTreeSet<String>,
    bytes: usize,
}

impl Sources {
    pub(super) fn new(text: &str, load: Load) -> Sources {
        let mut sources = Sources { bytes: text.len(), ..Sources::default() };
        match check_length(text.len()) {
            Ok(()) => sources.add(text, &mut vec![String::new()], load),
            Err(error) => sources.report.add(None, error.problems()[0].clone()),
        }
        sources
    }

    /// Whether every file could be had and parsed. If not, what the level says cannot be judged.
    pub(super) fn is_whole(&self) -> bool {
        self.report.is_empty() && self.files.iter().all(|file| file.top.is_some())
    }

    /// Each parsed file with its number. Where two give the same key, the earlier wins.
    pub(super) fn ranked(&self) -> impl Iterator<Item = (usize, &Node)> {
        self.rising.iter().rev().filter_map(|&file| Some((file, self.files[file].top.as_ref()?)))
    }

    pub(super) fn included_files(self) -> Vec<String> {
        self.asked.into_iter().filter(|path| kit(path).is_none()).collect()
    }

    /// The number of the file that holds this byte. The level's is 0.
    pub(super) fn file_at(&self, byte: usize) -> usize {
        self.files.partition_point(|file| file.span.start <= byte).saturating_sub(1)
    }

    /// The problems in order, each with its file, line and column.
    pub(super) fn finish(&self, report: Report) -> Vec<Problem> {
        report.finish(&|problem| {
            let Some(span) = &mut problem.span else { return };
            let file = &self.files[self.file_at(span.start)];
            *span = span.start - file.span.start..span.end.saturating_sub(file.span.start);
            problem.file = Some(file.path.clone()).filter(|path| !path.is_empty());
            report::locate(problem, &self.text[file.span.clone()]);
        })
    }

    /// Adds the file at the end of `chain`, in which each includes the next, and then what it includes.
    fn add(&mut self, text: &str, chain: &mut Vec<String>, load: Load) {
        let start = self.text.len();
        self.text += text;
        // A fault may point just past the end of its file.
        self.text += "\n\n";
        let (mut top, mut slips) = parse(text);
        top.iter_mut().for_each(|top| top.shift(start));
        slips.iter_mut().for_each(|slip| slip.span = shifted(&slip.span, start));
        let names = top.as_ref().map(|top| self.names_in(top)).unwrap_or_default();
        let path = chain[chain.len() - 1].clone();
        let number = self.files.len();
        self.files.push(File { path, span: start..start + text.len(), top, slips });
        for (name, span) in names {
            if let Err((why, help)) = self.include(&name, chain, load) {
                let message = format!("{} cannot be included: {}", quoted(&name), printable(&why, 400));
                self.report.at(&span, Problem::about("include", message).help(help));
            }
        }
        self.rising.push(number);
    }

    /// The names that a file's `include` lists.
    fn names_in(&mut self, top: &Node) -> Vec<(String, Span)> {
        let entry = top.entries().iter().find(|entry| keys::spelling(&entry.name) == "include");
        let Some(node) = entry.map(|entry| &entry.node) else { return Vec::new() };
        let mut names = Vec::new();
        for item in if node.is_list() { node.items() } else { std::slice::from_ref(node) } {
            match &item.value {
                Value::Text(name) => names.push((name.trim().replace('\\', "/"), item.span.clone())),
                Value::Null => {}
                _ => {
                    let problem = Problem::about("include", "`include` takes the names of files".to_owned());
                    self.report
                        .at(&item.span, problem.help("write \"pieces.toml\", or a list of such names"));
                }
            }
        }
        names
    }

    fn include(
        &mut self,
        name: &str,
        chain: &mut Vec<String>,
        load: Load,
    ) -> Result<(), (String, &'static str)> {
        let refuse = |why: &str, help| Err((why.to_owned(), help));
        let path = if kit(name).is_some() { name.to_owned() } else { joined(&chain[chain.len() - 1], name) };
        let is_a_file = [".toml", ".json"].iter().any(|end| name.to_ascii_lowercase().ends_with(end));
        if !is_a_file && kit(name).is_none() {
            return refuse(
                "it is no built-in kit, nor a .toml or .json file",
                "the built-in kit is \"kit/standard\"",
            );
        } else if name.starts_with('/') || name.contains(':') || name.contains(char::is_control) {
            return refuse(
                "it is no relative path",
                "write the way from this file's folder, such as \"../pieces.toml\"",
            );
        } else if let Some(first) = chain.iter().position(|other| *other == path) {
            let ring = chain[first..].join(" includes ");
            return refuse(&format!("{ring} includes {path}, which is a ring"), "remove one of these");
        } else if chain.len() > MAX_DEPTH {
            return refuse("includes go at most 8 deep", "list the files in one `include`");
        } else if self.report.is_full() || self.bytes > MAX_BYTES || !self.asked.insert(path.clone()) {
            return Ok(());
        }
        let text = match kit(&path) {
            Some(text) => text.to_owned(),
            None => {
                let bytes = load(&path)
                    .map_err(|why| (why, "a path starts at the folder of the file that holds it"))?;
                self.bytes += bytes.len();
                if self.bytes > MAX_BYTES {
                    return refuse("the level and its includes are over 1 MB", "include less");
                }
                decode(&bytes).map_err(|error| {
                    (error.problems()[0].message.clone(), "save it as plain text in UTF-8")
                })?
            }
        };
        chain.push(path);
        self.add(&text, chain, load);
        chain.pop();
        Ok(())
    }
}

fn parse(text: &str) -> (Option<Node>, Vec<Slip>) {
    if !json::is_object(text) {
        return slips::parse(text);
    }
    match json::parse(text) {
        Ok(top) => (Some(top), Vec::new()),
        Err(fault) => (None, vec![Slip { problem: fault.problem(), span: fault.span, key: String::new() }]),
    }
}

/// The path of `name` as the file at `from` names it, with no `.`, and `..` only at its start.
fn joined(from: &str, name: &str) -> String {
    let mut parts: Vec<&str> = from.split('/').collect();
    parts.pop();
    for part in name.split('/') {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
