//! Values as text, in TOML or JSON.

use std::fmt::Write;

use super::tree::{Node, Value};

pub(crate) fn commas(items: &[String]) -> String {
    items.join(", ")
}

pub(crate) fn list(items: &[String]) -> String {
    format!("[{}]", commas(items))
}

/// An inline table, from its `key = value` parts.
pub(crate) fn table(parts: &[String]) -> String {
    if parts.is_empty() { "{}".to_owned() } else { format!("{{ {} }}", commas(parts)) }
}

pub(crate) fn pair(name: &str, value: &str) -> String {
    format!("{} = {value}", key(name))
}

pub(crate) fn escaped(text: &str) -> String {
    text.chars().fold(String::new(), |mut out, sign| {
        let _ = match sign {
            '"' | '\\' => write!(out, "\\{sign}"),
            '\n' => write!(out, "\\n"),
            _ if sign.is_control() => write!(out, "\\u{:04X}", u32::from(sign)),
            _ => out.write_char(sign),
        };
        out
    })
}

pub(crate) fn string(text: &str) -> String {
    format!("\"{}\"", escaped(text))
}

pub(crate) fn key(name: &str) -> String {
    let is_bare =
        !name.is_empty() && name.chars().all(|sign| sign.is_ascii_alphanumeric() || "_-".contains(sign));
    if is_bare { name.to_owned() } else { string(name) }
}

/// A value from the TOML `text` in a form that can follow an `=`, however its tables are written there.
pub(crate) fn inline(node: &Node, text: &str) -> String {
    if node.is_value() { node.raw(text).to_owned() } else { rebuilt(node, text, &inline, pair) }
}

/// A value from the JSON `text` as TOML.
pub(crate) fn as_toml(node: &Node, text: &str) -> String {
    rebuilt(node, text, &as_toml, pair)
}

/// A value from the TOML `text` as JSON.
pub(crate) fn as_json(node: &Node, text: &str) -> String {
    rebuilt(node, text, &as_json, |name, value| format!("{}: {value}", string(name)))
}

fn rebuilt(
    node: &Node,
    text: &str,
    part: &dyn Fn(&Node, &str) -> String,
    pair: fn(&str, &str) -> String,
) -> String {
    match &node.value {
        Value::Text(text) => string(text),
        Value::List(items) | Value::Tables(items) => {
            list(&Vec::from_iter(items.iter().map(|item| part(item, text))))
        }
        Value::Table(_, entries) => {
            table(&Vec::from_iter(entries.iter().map(|entry| pair(&entry.name, &part(&entry.node, text)))))
        }
        _ => node.raw(text).to_owned(),
    }
}

/// Whether a note with this text is written without quotes, unless its file had it otherwise.
pub(crate) fn is_bare_note(text: &str) -> bool {
    text.parse::<i64>().is_ok_and(|number| number.to_string() == text)
}
