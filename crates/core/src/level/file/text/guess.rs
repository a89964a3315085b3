//! What a file seems to be, when it is no level file.

use super::encoding::BYTE_ORDER_MARK;
use super::json;
use super::quote::string;
use super::tree::{Span, line_around};
use crate::level::keys;
use crate::level::problem::{Problem, printable};

/// The lines that are neither blank nor comments.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(['\n', '\r']).map(|line| line.trim_start_matches(BYTE_ORDER_MARK).trim());
    lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// What to say of the whole of a text that is not TOML. Advice on one line would lead to the next error.
pub(super) fn other_format(text: &str) -> Option<(Span, Problem)> {
    let first = lines(text).next()?;
    let is_key = |line: &str, sign: char| {
        line.split_once(sign).is_some_and(|(key, _)| keys::named(&keys::spelling(key)).is_some())
    };
    let is_list = first.starts_with('[') && (json::parse(text).is_ok() || text.contains("\":"));
    let (message, help) = if first.starts_with('<') {
        (
            "this looks like HTML or XML, not a level",
            "a level is TOML or JSON; if it was downloaded, save the raw file",
        )
    } else if is_list && !lines(text).any(|line| is_key(line, '=')) {
        (
            "this is a JSON list, but a level is one object",
            "keep one level to a file; rows of cells go into { \"board\": [ … ] }",
        )
    } else if lines(text).any(|line| is_key(line, '=')) {
        return None;
    } else if lines(text).any(json::is_object) {
        ("this looks like JSON, but something stands above its `{`", "remove all that is outside the braces")
    } else if lines(text).any(|line| is_key(line, ':')) {
        (
            "this looks like YAML, but a level is TOML or JSON",
            "convert it to JSON, or write each setting as in `size = \"8x8\"` and `goal = { clear = 50 }`",
        )
    } else if is_grid(text) {
        (
            "this looks like rows of cells, with no level round them",
            "add the line `board = \"\"\"` above the rows, and the line `\"\"\"` below them",
        )
    } else {
        return None;
    };
    let start = first.as_ptr().addr() - text.as_ptr().addr();
    Some((line_around(text, start), Problem::new(message.to_owned()).help(help)))
}

/// Whether most lines have as many fields as the last, or as many characters if it has one field.
fn is_grid(text: &str) -> bool {
    let shape = |line: &str| match line.split([' ', '\t', ',', ';']).filter(|field| !field.is_empty()).count()
    {
        1 => (1, line.chars().count()),
        fields => (fields, 0),
    };
    let last = lines(text).last().map(shape);
    let alike = lines(text).filter(|line| Some(shape(line)) == last).count();
    !text.contains('=') && alike >= 2 && alike * 2 > lines(text).count()
}

/// What to say of `line` if it is words alone, above all the settings.
pub(super) fn title(text: &str, line: &Span) -> Option<(Span, Problem)> {
    let words = text[line.clone()].trim();
    let is_title = lines(&text[..line.start]).next().is_none()
        && words.starts_with(char::is_alphanumeric)
        && !words.contains('=')
        && lines(&text[line.end..]).next().is_some_and(|next| next.contains('=') || next.starts_with('['));
    let name = printable(&string(words.trim_end_matches([',', ';'])), 60);
    let help = format!("start it with `#` to make it a comment, or write `name = {name}`");
    is_title.then(|| (line.clone(), Problem::new("this line looks like a title".to_owned()).help(help)))
}
