//! A file's text as a tree in which everything knows its place.

use std::ops::Range;

use super::encoding::BYTE_ORDER_MARK;

pub(crate) type Span = Range<usize>;

pub(crate) struct Node {
    /// The value's text. For a table that is not inline it starts at the header or the key.
    pub(crate) span: Span,
    pub(crate) value: Value,
}

pub(crate) enum Value {
    Text(String),
    Integer(i64),
    Flag(bool),
    List(Vec<Node>),
    Table(Form, Vec<Entry>),
    /// Tables that each have a header such as `[[meta.log]]`.
    Tables(Vec<Node>),
    /// JSON's `null`, which is as if its key were not there.
    Null,
    /// A fraction or a date: no setting takes one.
    Other,
}

/// How a table is written.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    /// `[goal]`, or the top of the file.
    Header,
    /// `goal = { … }`
    Inline,
    /// `goal.clear = …`
    Dotted,
    /// `goal`, where there is only `[goal.collect]`.
    Implied,
    /// `"goal": { … }`
    Json,
}

pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) key: Span,
    pub(crate) node: Node,
}

impl Node {
    /// A table's entries; none for anything else.
    pub(crate) fn entries(&self) -> &[Entry] {
        if let Value::Table(_, entries) = &self.value { entries } else { &[] }
    }

    /// A table's entries that have a value.
    pub(crate) fn given(&self) -> impl Iterator<Item = &Entry> {
        self.entries().iter().filter(|entry| !entry.node.is_null())
    }

    pub(crate) fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    /// A list's items; none for anything else.
    pub(crate) fn items(&self) -> &[Node] {
        if let Value::List(items) | Value::Tables(items) = &self.value { items } else { &[] }
    }

    pub(crate) fn is_list(&self) -> bool {
        matches!(self.value, Value::List(_) | Value::Tables(_))
    }

    /// Moves every place by so many bytes, as when other text comes before the file's.
    pub(crate) fn shift(&mut self, bytes: usize) {
        self.span = shifted(&self.span, bytes);
        match &mut self.value {
            Value::List(items) | Value::Tables(items) => items.iter_mut().for_each(|item| item.shift(bytes)),
            Value::Table(_, entries) => {
                for entry in entries {
                    entry.key = shifted(&entry.key, bytes);
                    entry.node.shift(bytes);
                }
            }
            _ => {}
        }
    }

    pub(crate) fn form(&self) -> Option<Form> {
        if let Value::Table(form, _) = self.value { Some(form) } else { None }
    }

    /// Whether it is written after an `=`, not as headers or dotted keys.
    pub(crate) fn is_value(&self) -> bool {
        matches!(self.form(), None | Some(Form::Inline | Form::Json))
            && !matches!(self.value, Value::Tables(_))
    }

    /// The value as it is written in `text`.
    pub(crate) fn raw<'a>(&self, text: &'a str) -> &'a str {
        text.get(self.span.clone()).unwrap_or_default()
    }

    /// For each byte of a string's value, and for its end, the place in `text` that it came from.
    pub(crate) fn offsets(&self, text: &str) -> Vec<usize> {
        let Value::Text(value) = &self.value else { return Vec::new() };
        let raw = self.raw(text);
        let has_escapes = raw.starts_with('"');
        let mut rest = match raw.strip_prefix("\"\"\"").or(raw.strip_prefix("'''")) {
            Some(rest) => rest.strip_prefix("\r\n").or(rest.strip_prefix(['\n', '\r'])).unwrap_or(rest),
            None => raw.get(1..).unwrap_or_default(),
        };
        let mut offsets = Vec::with_capacity(value.len() + 1);
        for sign in value.chars() {
            while let Some(after) = rest.strip_prefix('\\').filter(|_| has_escapes)
                && after.starts_with([' ', '\t', '\r', '\n'])
            {
                rest = after.trim_start_matches([' ', '\t', '\r', '\n']);
            }
            offsets.extend(std::iter::repeat_n(self.span.end - rest.len(), sign.len_utf8()));
            let length = match rest.as_bytes() {
                [b'\\', b'x', ..] if has_escapes => 4,
                // JSON writes a character past U+FFFF as two escapes.
                [b'\\', b'u', ..] if has_escapes => 6 * sign.len_utf16(),
                [b'\\', b'U', ..] if has_escapes => 10,
                [b'\\', ..] if has_escapes => 2,
                [b'\r', b'\n', ..] if sign == '\n' => 2,
                _ => sign.len_utf8(),
            };
            rest = rest.get(length..).unwrap_or_default();
        }
        offsets.push(self.span.end - rest.len());
        offsets
    }
}

pub(crate) fn shifted(span: &Span, bytes: usize) -> Span {
    span.start + bytes..span.end + bytes
}

/// The line that holds the byte `at`, without its line break or a byte-order mark.
pub(crate) fn line_around(text: &str, at: usize) -> Span {
    let (before, after) = text.split_at(text.floor_char_boundary(at));
    let start = before.rfind(['\n', '\r']).map_or(0, |index| index + 1);
    let marks = if start == 0 { before.len() - before.trim_start_matches(BYTE_ORDER_MARK).len() } else { 0 };
    start + marks..before.len() + after.find(['\n', '\r']).unwrap_or(after.len())
}
