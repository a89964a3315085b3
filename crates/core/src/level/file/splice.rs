//! Sets or removes one key in TOML text, and leaves every other byte alone.

use super::syntax::{self, Entry, Form, Node, Span, Value, line_around};
use super::write::{commas, inline, key};
use crate::level::keys;

/// Gives `name` in `table` (empty for the top of the file) the TOML `value`, or removes it.
pub(super) fn set(text: &mut String, table: &str, name: &str, value: Option<&str>) {
    let Ok(top) = syntax::parse(text) else { return };
    let holder = top.entries().iter().find(|entry| !table.is_empty() && keys::spelling(&entry.name) == table);
    let parent = if table.is_empty() { Some(&top) } else { holder.map(|holder| &holder.node) };
    let is_it = |entry: &&Entry| match table {
        "meta" => keys::note(&entry.name) == name,
        "legend" => entry.name == name,
        _ => keys::spelling(&entry.name) == name,
    };
    let old = parent.and_then(|parent| parent.entries().iter().find(is_it));
    let line = value.map(|value| format!("{} = {value}", key(name)));

    if let (Some(old), Some(value)) = (old, value)
        && old.node.is_value()
    {
        return replace(text, old.node.span.clone(), value);
    }
    if let Some(parent) = parent.filter(|parent| parent.form() == Some(Form::Inline)) {
        let others = parent.entries().iter().filter(|entry| !is_it(entry));
        let lines = others.map(|entry| format!("{} = {}", key(&entry.name), inline(&entry.node, text)));
        let table = format!("{{ {} }}", commas(lines.chain(line)));
        return replace(text, parent.span.clone(), &table);
    }
    if let Some(old) = old {
        remove(text, old);
        // The tree no longer fits the text.
        return value.into_iter().for_each(|value| set(text, table, name, Some(value)));
    }
    let Some(line) = line else { return };
    match (holder, parent.map(Node::form)) {
        (None, Some(_)) => add_at_top(text, &top, &line),
        (Some(holder), Some(Some(form @ (Form::Header | Form::Dotted)))) => {
            let prefix = if form == Form::Dotted { format!("{}.", key(&holder.name)) } else { String::new() };
            let last = values(&holder.node).iter().map(|entry| entry.node.span.end).max();
            add_after(text, last.unwrap_or(holder.node.span.start), &(prefix + &line));
        }
        (Some(holder), Some(None)) => {
            remove(text, holder);
            set(text, table, name, value);
        }
        _ => {
            let header = holder.map_or(table.to_owned(), |holder| key(&holder.name));
            let end = text.trim_end().len();
            add_after(text, end, &format!("\n[{header}]\n{line}"));
        }
    }
}

/// The `key = value` lines under a table's header, dotted ones included.
fn values(table: &Node) -> Vec<&Entry> {
    let lines = table.entries().iter().flat_map(|entry| match entry.node.form() {
        Some(Form::Dotted) => values(&entry.node),
        _ if entry.node.is_value() => vec![entry],
        _ => Vec::new(),
    });
    lines.collect()
}

/// The headers and `key = value` statements that make up `node`, each from the start of its line.
fn statements(text: &str, key: &Span, node: &Node, found: &mut Vec<Span>) {
    if node.is_value() {
        return found.push(line_around(text, key.start).start..node.span.end);
    }
    if let Value::Tables(tables) = &node.value {
        tables.iter().for_each(|table| statements(text, key, table, found));
    }
    if node.form() == Some(Form::Header) {
        let line = line_around(text, node.span.start);
        let comment = syntax::comments(&text[line.clone()]).next().map_or(0, str::len);
        found.push(line.start..line.end - comment);
    }
    node.entries().iter().for_each(|entry| statements(text, &entry.key, &entry.node, found));
}

/// Removes an entry's lines. A comment on one of them stays.
fn remove(text: &mut String, entry: &Entry) {
    let mut spans = Vec::new();
    statements(text, &entry.key, &entry.node, &mut spans);
    spans.sort_unstable_by_key(|span| span.start);
    for span in spans.into_iter().rev() {
        let rest = text[span.end..].trim_start_matches([' ', '\t']);
        let rest = rest.strip_prefix("\r\n").or(rest.strip_prefix(['\n', '\r'])).unwrap_or(rest);
        let end = text.len() - rest.len();
        replace(text, span.start..end, "");
    }
}

/// Adds a line above the first table: with the other short settings, or last if it has many rows.
fn add_at_top(text: &mut String, top: &Node, line: &str) {
    let lines = values(top);
    let is_rows = |entry: &&&Entry| entry.node.raw(text).contains(['\n', '\r']);
    let limit =
        lines.iter().find(is_rows).filter(|_| !line.contains('\n')).map_or(usize::MAX, |rows| rows.key.start);
    let ends = || lines.iter().map(|entry| entry.node.span.end);
    match ends().filter(|&end| end < limit).max().or(ends().max()) {
        Some(end) => add_after(text, end, line),
        None => {
            let first = top.entries().iter().map(|entry| entry.key.start).min();
            match first.map(|first| line_around(text, first).start) {
                Some(start) => replace(text, start..start, &format!("{line}\n\n")),
                None => add_after(text, text.trim_end().len(), line),
            }
        }
    }
}

/// Adds `line` below the line that holds the byte `at`.
fn add_after(text: &mut String, at: usize, line: &str) {
    let end = line_around(text, at).end;
    let added = if end == 0 { format!("{line}\n") } else { format!("\n{line}") };
    replace(text, end..end, &added);
}

/// Replaces `span`, with the file's own line breaks. Comments inside it move above its first line.
fn replace(text: &mut String, span: Span, new: &str) {
    let line_break = ["\r\n", "\n", "\r"].into_iter().find(|sign| text.contains(sign)).unwrap_or("\n");
    let old = text[span.clone()].replace('\r', "\n");
    let comments: String = syntax::comments(&old).flat_map(|comment| [comment, line_break]).collect();
    let start = line_around(text, span.start).start;
    text.replace_range(span, &new.replace("\r\n", "\n").replace('\n', line_break));
    text.insert_str(start, &comments);
}
