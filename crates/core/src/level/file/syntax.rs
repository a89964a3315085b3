//! TOML text as a tree in which everything knows its place.

use std::ops::Range;

use toml_edit::{Document, Item, Table, TableLike};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::encoding::BYTE_ORDER_MARK;

pub(super) type Span = Range<usize>;

pub(super) struct Node {
    /// The value's text. For a table that is not inline it starts at the header or the key.
    pub(super) span: Span,
    pub(super) value: Value,
}

pub(super) enum Value {
    Text(String),
    Integer(i64),
    Flag(bool),
    List(Vec<Node>),
    Table(Form, Vec<Entry>),
    /// Tables that each have a header such as `[[meta.log]]`.
    Tables(Vec<Node>),
    /// A fraction or a date: no setting takes one.
    Other,
}

/// How a table is written.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// `[goal]`, or the top of the file.
    Header,
    /// `goal = { … }`
    Inline,
    /// `goal.clear = …`
    Dotted,
    /// `goal`, where there is only `[goal.collect]`.
    Implied,
}

pub(super) struct Entry {
    pub(super) name: String,
    pub(super) key: Span,
    pub(super) node: Node,
}

impl Node {
    /// A table's entries; none for anything else.
    pub(super) fn entries(&self) -> &[Entry] {
        if let Value::Table(_, entries) = &self.value { entries } else { &[] }
    }

    pub(super) fn form(&self) -> Option<Form> {
        if let Value::Table(form, _) = self.value { Some(form) } else { None }
    }

    /// Whether it is written after an `=`, not as headers or dotted keys.
    pub(super) fn is_value(&self) -> bool {
        matches!(self.form(), None | Some(Form::Inline)) && !matches!(self.value, Value::Tables(_))
    }

    /// The value as it is written in `text`.
    pub(super) fn raw<'a>(&self, text: &'a str) -> &'a str {
        text.get(self.span.clone()).unwrap_or_default()
    }

    /// For each byte of a string's value, and for its end, the place in `text` that it came from.
    pub(super) fn offsets(&self, text: &str) -> Vec<usize> {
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
                [b'\\', b'u', ..] if has_escapes => 6,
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

/// The first place at which a text is not TOML, and the parser's words for it.
pub(super) struct Fault {
    pub(super) span: Span,
    pub(super) message: String,
}

/// Parses `text` into its top table.
pub(super) fn parse(text: &str) -> Result<Node, Fault> {
    match Document::parse(mend(text)) {
        Ok(document) => Ok(table(text, document.as_table(), Form::Header, 0..0, 0)),
        Err(error) => {
            Err(Fault { span: error.span().unwrap_or_default(), message: error.message().to_owned() })
        }
    }
}

/// Makes TOML of what is nearly so: lines that end in CR alone, no-break spaces, and `True`.
/// Every byte keeps its place.
fn mend(text: &str) -> String {
    let mut mended = text.to_owned();
    if text.contains('\r') {
        mended = text.split("\r\n").map(|part| part.replace('\r', "\n")).collect::<Vec<_>>().join("\r\n");
    }
    if !text.is_ascii() {
        let bare = tokens(&mended).filter(|(kind, _)| *kind == TokenKind::Atom);
        for span in bare.map(|(_, span)| span).collect::<Vec<_>>() {
            let plain = |sign: char| if is_space(sign) { " ".repeat(sign.len_utf8()) } else { sign.into() };
            let word: String = mended[span.clone()].chars().map(plain).collect();
            mended.replace_range(span, &word);
        }
    }
    let (mut flags, mut is_value) = (Vec::new(), false);
    for (kind, span) in tokens(&mended) {
        let word = &mended[span.clone()];
        if is_value && (word.eq_ignore_ascii_case("true") || word.eq_ignore_ascii_case("false")) {
            flags.push(span);
        }
        is_value = kind == TokenKind::Equals || is_value && kind == TokenKind::Whitespace;
    }
    flags.into_iter().for_each(|span| mended[span].make_ascii_lowercase());
    mended
}

/// Whether it looks like a space, as the no-break ones in text copied from a web page do.
pub(super) fn is_space(sign: char) -> bool {
    sign.is_whitespace() && !sign.is_control()
}

pub(super) fn tokens(text: &str) -> impl Iterator<Item = (TokenKind, Span)> {
    Source::new(text).lex().map(|token| (token.kind(), token.span().start()..token.span().end()))
}

/// The comments in a piece of TOML.
pub(super) fn comments(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(|(kind, _)| *kind == TokenKind::Comment).map(|(_, span)| &text[span])
}

/// The line that holds the byte `at`, without its line break or a byte-order mark.
pub(super) fn line_around(text: &str, at: usize) -> Span {
    let (before, after) = text.split_at(text.floor_char_boundary(at));
    let start = before.rfind(['\n', '\r']).map_or(0, |index| index + 1);
    let marks = if start == 0 { before.len() - before.trim_start_matches(BYTE_ORDER_MARK).len() } else { 0 };
    start + marks..before.len() + after.find(['\n', '\r']).unwrap_or(after.len())
}

fn table(text: &str, source: &dyn TableLike, form: Form, span: Span, depth: usize) -> Node {
    let entry = |(name, item): (&str, &Item)| {
        let key = source.key(name).and_then(toml_edit::Key::span).unwrap_or_default();
        let span = item.span().unwrap_or(key.clone());
        let node = match item {
            Item::Value(inner) => value(text, inner, span, depth + 1),
            Item::Table(inner) if inner.is_dotted() => table(text, inner, Form::Dotted, span, depth + 1),
            Item::Table(inner) if inner.is_implicit() => table(text, inner, Form::Implied, span, depth + 1),
            Item::Table(inner) => table(text, inner, Form::Header, span, depth + 1),
            Item::ArrayOfTables(list) => {
                let one = |inner: &Table| {
                    table(text, inner, Form::Header, inner.span().unwrap_or_default(), depth + 1)
                };
                Node { span, value: Value::Tables(list.iter().map(one).collect()) }
            }
            Item::None => Node { span, value: Value::Other },
        };
        Entry { name: name.to_owned(), key, node }
    };
    // Nothing is read below this depth, and the stack is not to depend on the input.
    let entries = if depth < 100 { source.iter().map(entry).collect() } else { Vec::new() };
    Node { span, value: Value::Table(form, entries) }
}

fn value(text: &str, source: &toml_edit::Value, span: Span, depth: usize) -> Node {
    use toml_edit::Value as Toml;
    let item = |item: &Toml| value(text, item, item.span().unwrap_or_default(), depth + 1);
    let value = match source {
        Toml::String(string) if text[span.clone()].contains("\r\n") => {
            Value::Text(string.value().replace("\r\n", "\n"))
        }
        Toml::String(string) => Value::Text(string.value().clone()),
        Toml::Integer(number) => Value::Integer(*number.value()),
        Toml::Boolean(flag) => Value::Flag(*flag.value()),
        Toml::Array(items) => Value::List(items.iter().map(item).collect()),
        Toml::InlineTable(inner) => {
            return table(
                text,
                inner,
                if inner.is_dotted() { Form::Dotted } else { Form::Inline },
                span,
                depth,
            );
        }
        Toml::Float(_) | Toml::Datetime(_) => Value::Other,
    };
    Node { span, value }
}
