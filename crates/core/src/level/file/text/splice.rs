//! Sets or removes one key in a file's text, and leaves every other byte alone.

use super::quote::{as_json, inline, key, pair, string, table};
use super::tree::{Entry, Form, Node, Span, Value, line_around};
use super::{json, toml};
use crate::level::keys;

/// Gives the key at `path` the TOML `value`, or removes it. A number in the path is a place in a list.
pub(crate) fn set(text: &mut String, path: &[&str], value: Option<&str>) {
    let Some(top) = parse(text) else { return };
    // The part of the path that is there, as it is written.
    let mut steps = vec![Step { name: "", key: 0..0, node: &top }];
    while let Some(step) = step(steps[steps.len() - 1].node, path, steps.len() - 1) {
        steps.push(step);
    }
    let depth = steps.len() - 1;
    let (last, is_there) = (&steps[depth], depth == path.len());
    if !is_there && value.is_none() {
        return;
    }
    if top.form() == Some(Form::Json) {
        return set_in_json(text, &steps, &path[depth..], value);
    }
    if let Some(value) = value.filter(|_| is_there && last.node.is_value()) {
        return replace(text, last.node.span.clone(), value);
    }
    let holders = &steps[..steps.len().min(path.len())];
    if let Some(depth) = holders.iter().rposition(|step| step.node.form() == Some(Form::Inline)) {
        let new = changed(Some(steps[depth].node), text, path, depth, value).unwrap_or_default();
        return replace(text, steps[depth].node.span.clone(), &new);
    }
    if is_there || last.node.form().is_none() {
        remove(text, last);
        // The tree no longer fits the text.
        return value.into_iter().for_each(|value| set(text, path, Some(value)));
    }
    add(text, &steps, &path[depth..], value.unwrap_or_default());
}

/// The tree of a text that can be edited.
pub(crate) fn parse(text: &str) -> Option<Node> {
    if json::is_object(text) { json::parse(text).ok() } else { toml::parse(text).ok() }
}

struct Step<'a> {
    name: &'a str,
    key: Span,
    node: &'a Node,
}

/// What `path[depth]` names in `node`.
fn step<'a>(node: &'a Node, path: &[&str], depth: usize) -> Option<Step<'a>> {
    let name = *path.get(depth)?;
    if let Some(node) = name.parse().ok().and_then(|index: usize| node.items().get(index)) {
        return Some(Step { name: "", key: node.span.clone(), node });
    }
    let entry = node.entries().iter().find(|entry| match path[..depth] {
        ["meta"] => keys::note(&entry.name) == name,
        ["legend" | "piece" | "special" | "cover"] => entry.name == name,
        _ => keys::spelling(&entry.name) == name,
    })?;
    Some(Step { name: &entry.name, key: entry.key.clone(), node: &entry.node })
}

/// `node`, which stands at `depth` of the path, as an inline value with the change made.
fn changed(
    node: Option<&Node>,
    text: &str,
    path: &[&str],
    depth: usize,
    value: Option<&str>,
) -> Option<String> {
    let Some(name) = path.get(depth) else { return value.map(str::to_owned) };
    let old = node.and_then(|node| step(node, path, depth));
    let mut new = changed(old.as_ref().map(|old| old.node), text, path, depth + 1, value);
    let mut parts = Vec::new();
    for entry in node.map(Node::entries).unwrap_or_default() {
        let is_it = old.as_ref().is_some_and(|old| old.key == entry.key);
        let value = if is_it { new.take() } else { Some(inline(&entry.node, text)) };
        parts.extend(value.map(|value| pair(&entry.name, &value)));
    }
    parts.extend(new.map(|value| pair(name, &value)));
    Some(table(&parts))
}

/// Adds the `rest` of a path to the table at which `steps` end.
fn add(text: &mut String, steps: &[Step], rest: &[&str], value: &str) {
    let dotted = |steps: &[Step], rest: &[&str]| {
        let names = steps.iter().map(|step| step.name).chain(rest.iter().copied());
        names.map(key).collect::<Vec<_>>().join(".")
    };
    let holder = steps[steps.len() - 1].node;
    let (tables, name) = rest.split_at(rest.len() - 1);
    if steps.len() == 1 && tables.is_empty() {
        add_at_top(text, holder, &pair(name[0], value));
    } else if steps.len() == 1 || holder.form() == Some(Form::Implied) {
        let end = text.trim_end().len();
        add_after(text, end, &format!("\n[{}]\n{}", dotted(&steps[1..], tables), pair(name[0], value)));
    } else {
        let header = steps.iter().rposition(|step| step.node.form() != Some(Form::Dotted)).unwrap_or(0);
        let last = values(holder).iter().map(|entry| entry.node.span.end).max();
        let line = format!("{} = {value}", dotted(&steps[header + 1..], rest));
        add_after(text, last.unwrap_or(holder.span.start), &line);
    }
}

fn set_in_json(text: &mut String, steps: &[Step], rest: &[&str], value: Option<&str>) {
    let last = &steps[steps.len() - 1];
    let Some((node, source)) = value.and_then(toml::value_of) else {
        let [.., holder, _] = steps else { return };
        let entries = holder.node.entries();
        let before = entries.iter().rfind(|entry| entry.key.start < last.key.start);
        let span = match (entries.iter().find(|entry| entry.key.start > last.key.start), before) {
            (Some(next), _) => last.key.start..next.key.start,
            (None, Some(before)) => before.node.span.end..last.node.span.end,
            (None, None) => last.key.start..last.node.span.end,
        };
        return replace(text, span, "");
    };
    // What stands between a key and the comma before it: a space, or a line break and the indent.
    let gap = |key: &Span| text[text[..key.start].trim_end().len()..key.start].replace("\r\n", "\n");
    let sibling = last.node.entries().last().filter(|_| !rest.is_empty());
    let gap = gap(sibling.map_or(&last.key, |entry| &entry.key));
    let mut value = match &node.value {
        Value::Text(rows) if node.raw(&source).starts_with("\"\"\"") => {
            let inner = if gap.contains('\n') { format!("{gap}  ") } else { gap.clone() };
            format!(
                "[{}{gap}]",
                Vec::from_iter(rows.lines().map(|row| inner.clone() + &string(row))).join(",")
            )
        }
        _ => as_json(&node, &source),
    };
    let is_added = !rest.is_empty() && last.node.form().is_some();
    for name in rest[usize::from(is_added)..].iter().rev() {
        value = format!("{{ {}: {value} }}", string(name));
    }
    if !is_added {
        return replace(text, last.node.span.clone(), &value);
    }
    let (at, comma) = sibling.map_or((last.node.span.start + 1, ""), |entry| (entry.node.span.end, ","));
    let gap = if sibling.is_some() { gap.as_str() } else { "" };
    replace(text, at..at, &format!("{comma}{gap}{}: {value}", string(rest[0])));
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
        let comment = toml::comments(&text[line.clone()]).next().map_or(0, str::len);
        found.push(line.start..line.end - comment);
    }
    node.entries().iter().for_each(|entry| statements(text, &entry.key, &entry.node, found));
}

/// Removes an entry's lines. A comment on one of them stays.
fn remove(text: &mut String, entry: &Step) {
    let mut spans = Vec::new();
    statements(text, &entry.key, entry.node, &mut spans);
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
    let comments: String = toml::comments(&old).flat_map(|comment| [comment, line_break]).collect();
    let start = line_around(text, span.start).start;
    text.replace_range(span, &new.replace("\r\n", "\n").replace('\n', line_break));
    text.insert_str(start, &comments);
}
