//! From JSON text to its tree. Serde keeps no places, and a second library would swell the page's download.

use super::encoding::BYTE_ORDER_MARK;
use super::tree::{Entry, Form, Node, Span, Value};
use crate::level::problem::{Problem, quoted};

/// No setting lies this deep, and the stack is not to depend on the input.
const MAX_DEPTH: usize = 64;

type Parsed<T> = Result<T, Fault>;

/// The first place at which a text is not JSON.
pub(crate) struct Fault {
    pub(crate) span: Span,
    what: String,
    help: &'static str,
}

impl Fault {
    pub(crate) fn problem(&self) -> Problem {
        Problem::new(format!("this looks like JSON, but {}", self.what)).help(self.help)
    }
}

/// Whether `text` is meant as a JSON object. No TOML starts with a brace.
pub(crate) fn is_object(text: &str) -> bool {
    text.trim_start_matches(is_gap).starts_with('{')
}

pub(crate) fn parse(text: &str) -> Parsed<Node> {
    let mut parser = Parser { text, at: 0 };
    let top = parser.value(0)?;
    match parser.peek() {
        None => Ok(top),
        Some(_) => Err(parser.fault("it goes on past its end", "keep one level to a file")),
    }
}

fn is_gap(sign: char) -> bool {
    sign.is_whitespace() || sign == BYTE_ORDER_MARK
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Parser<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The next character that is no space.
    fn peek(&mut self) -> Option<char> {
        self.at = self.text.len() - self.rest().trim_start_matches(is_gap).len();
        self.rest().chars().next()
    }

    fn eat(&mut self, sign: char) -> bool {
        let is_next = self.peek() == Some(sign);
        self.at += usize::from(is_next);
        is_next
    }

    fn fault(&self, what: &str, help: &'static str) -> Fault {
        Fault { span: self.at..self.at + 1, what: what.to_owned(), help }
    }

    /// The fault of finding something else than what is `wanted`, which may have a likelier cause.
    fn missing(&mut self, wanted: &str, help: &'static str) -> Fault {
        match self.peek() {
            None => self.fault("it ends too soon", "close every `{` and `[`"),
            Some('/' | '#') => self.fault("it has a comment", "remove it, or make it a note under \"meta\""),
            Some('\'' | '“' | '”' | '‘' | '’') => {
                self.fault("these are not its quotes", "type straight double ones: \"")
            }
            Some(_) => self.fault(&format!("{wanted} is missing here"), help),
        }
    }

    fn value(&mut self, depth: usize) -> Parsed<Node> {
        let first = self.peek();
        let start = self.at;
        let value = match first {
            Some('{' | '[') if depth == MAX_DEPTH => {
                return Err(self.fault("it is nested too deep", "flatten it"));
            }
            Some('{') => Value::Table(Form::Json, self.entries(depth)?),
            Some('[') => {
                let mut items = Vec::new();
                while self.goes_on(items.is_empty(), ']')? {
                    items.push(self.value(depth + 1)?);
                }
                Value::List(items)
            }
            Some('"') => Value::Text(self.string()?),
            _ => self.word()?,
        };
        Ok(Node { span: start..self.at, value })
    }

    /// Passes the opening bracket or a comma. False once the closing bracket is passed.
    fn goes_on(&mut self, is_first: bool, end: char) -> Parsed<bool> {
        self.at += usize::from(is_first);
        // A comma after the last item is no JSON, but can mean only one thing.
        let is_separated = is_first || self.eat(',');
        match self.eat(end) {
            false if !is_separated => {
                Err(self.missing(&format!("a comma or `{end}`"), "put a comma between two items"))
            }
            is_closed => Ok(!is_closed),
        }
    }

    fn entries(&mut self, depth: usize) -> Parsed<Vec<Entry>> {
        let mut entries: Vec<Entry> = Vec::new();
        let mut names = std::collections::BTreeSet::new();
        while self.goes_on(entries.is_empty(), '}')? {
            let help = "write it as in \"moves\": 20";
            if self.peek() != Some('"') {
                return Err(self.missing("a key in double quotes", help));
            }
            let start = self.at;
            let name = self.string()?;
            let key = start..self.at;
            if !names.insert(name.clone()) {
                return Err(Fault {
                    span: key,
                    what: format!("{} is given twice", quoted(&name)),
                    help: "keep one",
                });
            }
            if !self.eat(':') {
                return Err(self.missing("a colon", help));
            }
            entries.push(Entry { name, key, node: self.value(depth + 1)? });
        }
        Ok(entries)
    }

    fn string(&mut self) -> Parsed<String> {
        let help = "close them on the same line; write a grid as a list of rows";
        let unclosed = self.fault("these quotes are never closed", help);
        let mut string = String::new();
        self.at += 1;
        loop {
            let sign = match self.rest().chars().next() {
                None | Some('\n' | '\r') => return Err(unclosed),
                Some('"') => break,
                Some('\\') => {
                    let wrong =
                        || self.fault("this `\\` starts no escape", "write it twice to mean the sign itself");
                    let (sign, length) = escape(self.rest()).ok_or_else(wrong)?;
                    self.at += length;
                    sign
                }
                Some(sign) => {
                    self.at += sign.len_utf8();
                    sign
                }
            };
            string.push(sign);
        }
        self.at += 1;
        Ok(string)
    }

    fn word(&mut self) -> Parsed<Value> {
        let is_inside = |sign: char| sign.is_ascii_alphanumeric() || "+-.".contains(sign);
        let word = self.rest().split(|sign| !is_inside(sign)).next().unwrap_or_default();
        let is_number = word.trim_start_matches('-').starts_with(|sign: char| sign.is_ascii_digit())
            && word.chars().all(|sign| sign.is_ascii_digit() || "+-.eE".contains(sign));
        let value = match word {
            "true" | "false" => Value::Flag(word == "true"),
            "null" => Value::Null,
            // Converters write 20 as 20.0.
            _ if is_number => {
                word.strip_suffix(".0").unwrap_or(word).parse().map_or(Value::Other, Value::Integer)
            }
            _ => return Err(self.missing("a value", "write a number, true, false, or text in double quotes")),
        };
        self.at += word.len();
        Ok(value)
    }
}

/// The character for which the escape at the start of `text` stands, and the escape's length.
fn escape(text: &str) -> Option<(char, usize)> {
    let letter = text[1..].chars().next()?;
    if let Some(index) = "\"\\/bfnrt".find(letter) {
        return Some((b"\"\\/\x08\x0c\n\r\t"[index].into(), 2));
    }
    let unit = |at: usize| u16::from_str_radix(text.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    let sign = char::decode_utf16([unit(0)?, unit(6).unwrap_or(0)]).next()?.ok()?;
    Some((sign, 6 * sign.len_utf16()))
}
