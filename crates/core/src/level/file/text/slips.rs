//! Text that is not TOML: what its writer most likely did, and what to write instead.

use toml_parser::lexer::TokenKind;

use super::guess;
use super::quote::string;
use super::toml::{self, Fault, is_space, tokens};
use super::tree::{Node, Span, line_around};
use crate::level::keys;
use crate::level::problem::{Problem, printable, quoted};

/// Each costs another pass over the text.
const MAX_SLIPS: usize = 20;
const CURLY_QUOTES: [char; 8] = ['“', '”', '‘', '’', '„', '‚', '«', '»'];
const TRIPLE_QUOTES: [&str; 2] = ["\"\"\"", "'''"];
pub(crate) const ROWS_HELP: &str = "write the rows between two lines of three quotes: \"\"\"";

/// A line that is not TOML.
pub(crate) struct Slip {
    pub(crate) span: Span,
    pub(crate) problem: Problem,
    /// Our spelling of the key that it was meant to set.
    pub(crate) key: String,
}

/// Parses `text` without the lines that are wrong on their own, so that the rest can be checked too.
/// There is no tree if a slip leaves the rest unreadable.
pub(crate) fn parse(text: &str) -> (Option<Node>, Vec<Slip>) {
    let (mut rest, mut slips) = (text.to_owned(), Vec::new());
    loop {
        let fault = match toml::parse(&rest) {
            Ok(top) => return (Some(top), slips),
            Err(fault) => fault,
        };
        if slips.is_empty()
            && let Some((span, problem)) = guess::other_format(text)
        {
            return (None, vec![Slip { span, problem, key: String::new() }]);
        }
        let line = Line::around(&rest, fault.span.start);
        let unclosed = unclosed(&rest, fault.span.start);
        let title = guess::title(&rest, &line.span).filter(|_| !line.stands_alone());
        let goes_on =
            unclosed.is_none() && (line.stands_alone() || title.is_some()) && slips.len() < MAX_SLIPS;
        let key = if title.is_some() { String::new() } else { keys::spelling(line.key) };
        let (span, problem) = unclosed.or(title).unwrap_or_else(|| line.explain(&fault));
        slips.push(Slip { span, problem, key });
        if !goes_on {
            return (None, slips);
        }
        let span = line.span;
        rest.replace_range(span.clone(), &" ".repeat(span.len()));
    }
}

/// Quotes before the byte `at` that open some rows and are never closed. The parser trips far below them.
fn unclosed(text: &str, at: usize) -> Option<(Span, Problem)> {
    tokens(text).take_while(|(_, span)| span.start <= at).find_map(|(kind, span)| {
        let string = &text[span.clone()];
        let (length, message, help) = match kind {
            TokenKind::MlBasicString | TokenKind::MlLiteralString => {
                // The quotes that seem to close it may be those that open the next grid.
                let inside = string[3..].strip_suffix(&string[..3]);
                inside.is_none_or(|inside| inside.trim_end().ends_with('=')).then_some(())?;
                (3, "these quotes are never closed", format!("write {} below the last row", &string[..3]))
            }
            TokenKind::BasicString if string.trim_end() == "\"" => {
                (1, "one quote cannot hold several lines", ROWS_HELP.to_owned())
            }
            TokenKind::Atom if string.chars().take_while(|sign| CURLY_QUOTES.contains(sign)).count() >= 3 => {
                (string.len(), "these are curly quotes", "type straight ones: \"\"\"".to_owned())
            }
            _ => return None,
        };
        Some((span.start..span.start + length, Problem::new(message.to_owned()).help(help)))
    })
}

fn is_grid(key: &str) -> bool {
    ["board", "ice", "covers"].contains(&keys::spelling(key).as_str())
}

/// A line, cut as `key = value # comment` would be.
struct Line<'a> {
    span: Span,
    text: &'a str,
    key: &'a str,
    /// `=`, what stands in its place, or nothing.
    sign: &'a str,
    value: &'a str,
}

impl<'a> Line<'a> {
    fn around(text: &'a str, at: usize) -> Line<'a> {
        let span = line_around(text, at);
        let text = &text[span.clone()];
        let code = text[..text.len() - toml::comments(text).next().map_or(0, str::len)].trim();
        let cut = code.find(['=', ':']).or(code.find(' '));
        let (key, sign, value) =
            cut.map_or((code, "", ""), |at| (&code[..at], &code[at..=at], &code[at + 1..]));
        Line { span, text, key: key.trim(), sign, value: value.trim() }
    }

    fn is_comment(&self) -> bool {
        self.key.starts_with("//") || self.key.starts_with(';')
    }

    fn is_fence(&self) -> bool {
        self.key.starts_with("```")
    }

    fn is_setting(&self) -> bool {
        self.sign == "=" || keys::named(&keys::spelling(self.key)).is_some()
    }

    /// Whether the lines below mean the same without this one.
    fn stands_alone(&self) -> bool {
        let count = |signs: [char; 2]| self.text.matches(signs).count();
        let may_go_on = count(['[', '{']) != count([']', '}'])
            || TRIPLE_QUOTES.iter().any(|quotes| self.text.contains(quotes))
            || is_grid(self.key);
        self.is_comment() || self.is_fence() || self.is_setting() && !may_go_on
    }

    /// Where `part`, a slice of the line, stands in the file.
    fn span_of(&self, part: &str) -> Span {
        let start = self.span.start + part.as_ptr().addr() - self.text.as_ptr().addr();
        start..start + part.len()
    }

    fn explain(&self, fault: &Fault) -> (Span, Problem) {
        let known =
            self.odd_sign(fault).or_else(|| self.wrong_key(fault)).or_else(|| self.wrong_value(fault));
        if let Some((part, message, help)) = known {
            return (self.span_of(part), Problem::new(message).help(help));
        }
        let help = match self.key.chars().next() {
            _ if self.value.starts_with('[') => {
                "a list is written [\"ice\", \"coins\"] or [1000, 2000, 3000]"
            }
            _ if self.value.starts_with('{') => "a table is written `{ R = 10, S = 5 }` or `{ G = \"E\" }`",
            _ if self.is_setting() => "check the quotes, commas and brackets",
            Some('[') => "a table starts with a line such as `[goal]`",
            _ => {
                "a setting is written `moves = 20`, and rows of cells go between `board = \"\"\"` and `\"\"\"`"
            }
        };
        let message = format!("this is not TOML: {}", printable(&fault.message, 200));
        (fault.span.clone(), Problem::new(message).help(help))
    }

    /// What a word processor or another language leaves: the place, the message and the help.
    fn odd_sign(&self, fault: &Fault) -> Option<(&'a str, String, String)> {
        let text = self.text;
        if self.is_fence() {
            return Some((self.key, "this line is Markdown, not part of a level".into(), "remove it".into()));
        }
        let words = tokens(text).filter(|(kind, _)| *kind == TokenKind::Atom);
        let bare: Vec<&str> = words.map(|(_, span)| &text[span]).collect();
        if bare.iter().any(|word| word.contains(CURLY_QUOTES)) || fault.message.starts_with("invalid basic") {
            let (first, last) = (text.find(CURLY_QUOTES), text.rfind(CURLY_QUOTES));
            if let Some((first, last)) = first.zip(last) {
                let quotes = &text[first..text.ceil_char_boundary(last + 1)];
                return Some((quotes, "these are curly quotes".into(), "type straight ones: \"".into()));
            }
        }
        if fault.message.contains("escape") || fault.message.contains("unicode") {
            let help = "remove it, or write it twice to mean the sign itself";
            let before = text.get(..fault.span.start.checked_sub(self.span.start)?)?;
            return Some((
                before.rmatches('\\').next()?,
                "in quotes, `\\` starts an escape".into(),
                help.into(),
            ));
        }
        let slashes = bare.iter().find_map(|word| word.get(..2).filter(|start| *start == "//"));
        if let Some(start) = slashes.or(self.key.get(..1).filter(|_| self.is_comment())) {
            return Some((start, format!("`{start}` starts no comment"), "start it with `#`".into()));
        }
        let is_invisible =
            |sign: char| !"'\"\\".contains(sign) && !is_space(sign) && sign.escape_debug().len() > 1;
        let sign = bare.iter().find_map(|word| word.matches(is_invisible).next())?;
        Some((sign, format!("this is the invisible character {}", printable(sign, 1)), "delete it".into()))
    }

    fn wrong_key(&self, fault: &Fault) -> Option<(&'a str, String, String)> {
        let (key, name) = (self.key, quoted(self.key));
        let (message, help) = if fault.message == "duplicate key" && self.value.matches('=').count() < 2 {
            (format!("{name} is given twice"), "keep one".to_owned())
        } else if self.is_setting() && self.sign != "=" {
            let value = match self.value {
                "" => "…".to_owned(),
                value if toml::value_of(value).is_some() => value.to_owned(),
                value => string(value),
            };
            (format!("{name} has no `=`"), format!("write {}", quoted(&format!("{key} = {value}"))))
        } else if self.sign == "=" && key.contains(' ') && !key.contains(['"', '\'', '.', '[', '{']) {
            (format!("{name} has a space in it"), format!("write {}", quoted(&key.replace(' ', "_"))))
        } else {
            return None;
        };
        Some((key, message, help))
    }

    fn wrong_value(&self, fault: &Fault) -> Option<(&'a str, String, String)> {
        let (key, value) = (self.key, self.value);
        let write = |value: &str| format!("write {}", quoted(&format!("{key} = {value}")));
        let no_number = || format!("{} cannot be read as a number", quoted(value));
        let (message, help) = match value.to_ascii_lowercase().as_str() {
            _ if self.sign != "=" || fault.span.start < self.span_of(key).end => return None,
            _ if fault.message.contains("overflow") => (no_number(), "it is far too large".to_owned()),
            _ if fault.message.contains("leading zero") && value.parse::<u64>().is_ok() => {
                (no_number(), "remove the zero at its start".to_owned())
            }
            "" => (format!("{} has no value", quoted(key)), "write one after the `=`".to_owned()),
            "yes" | "on" => (format!("{} is no value", quoted(value)), write("true")),
            "no" | "off" => (format!("{} is no value", quoted(value)), write("false")),
            _ if value.ends_with([';', ',']) && !value.starts_with(['[', '{']) => {
                let last = &value[value.len() - 1..];
                return Some((last, format!("a line does not end with `{last}`"), "remove it".to_owned()));
            }
            _ if fault.message.starts_with("invalid basic") && !value.starts_with(['[', '{']) => {
                ("these quotes are never closed".to_owned(), "end the line with \"".to_owned())
            }
            _ if value.starts_with(['"', '\'', '[', '{']) => return None,
            _ if is_numeric(value) => (no_number(), DIGITS_HELP.to_owned()),
            _ if is_grid(key) => ("rows need quotes".to_owned(), ROWS_HELP.to_owned()),
            _ => (format!("{} needs quotes", quoted(value)), write(&format!("\"{value}\""))),
        };
        Some((value, message, help))
    }
}

pub(crate) const DIGITS_HELP: &str = "write it in digits alone, such as 1000";

/// Whether `text` is a number as people write them outside level files, such as `1,000` or `20.0`.
pub(crate) fn is_numeric(text: &str) -> bool {
    text.starts_with(|sign: char| sign.is_ascii_digit())
        && text.chars().all(|sign| sign.is_ascii_digit() || ",. '".contains(sign))
}
