//! From TOML text to its tree.

use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::document;
pub(crate) use super::document::Fault;
use super::tree::{Node, Span, Value};

/// Parses `text` into its top table.
pub(crate) fn parse(text: &str) -> Result<Node, Fault> {
    document::parse(&mend(text))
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
