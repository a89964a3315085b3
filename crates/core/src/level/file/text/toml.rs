//! From TOML text to its tree.

use toml_edit::{Document, Item, Table, TableLike};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::tree::{Entry, Form, Node, Span, Value};

/// The first place at which a text is not TOML, and the parser's words for it.
pub(crate) struct Fault {
    pub(crate) span: Span,
    pub(crate) message: String,
}

/// Parses `text` into its top table.
pub(crate) fn parse(text: &str) -> Result<Node, Fault> {
    match Document::parse(mend(text)) {
        Ok(document) => Ok(table(text, document.as_table(), Form::Header, 0..0, 0)),
        Err(error) => {
            Err(Fault { span: error.span().unwrap_or_default(), message: error.message().to_owned() })
        }
    }
}

/// Parses what can follow an `=`. Its places are in the text that comes with it.
pub(crate) fn value_of(value: &str) -> Option<(Node, String)> {
    let text = format!("v = {value}");
    let Value::Table(_, mut entries) = parse(&text).ok()?.value else { return None };
    Some((entries.pop().filter(|_| entries.is_empty())?.node, text))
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
pub(crate) fn is_space(sign: char) -> bool {
    sign.is_whitespace() && !sign.is_control()
}

pub(crate) fn tokens(text: &str) -> impl Iterator<Item = (TokenKind, Span)> {
    Source::new(text).lex().map(|token| (token.kind(), token.span().start()..token.span().end()))
}

/// The comments in a piece of TOML.
pub(crate) fn comments(text: &str) -> impl Iterator<Item = &str> {
    tokens(text).filter(|(kind, _)| *kind == TokenKind::Comment).map(|(_, span)| &text[span])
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
