//! Builds the tree of a TOML text from the events of `toml_parser`, which checks the syntax.
//!
//! A whole TOML library would also bring hash maps and the reading of fractions, which no setting takes:
//! an eighth of the page's first download. The tests hold this to one.

#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::vec::IntoIter;

use toml_parser::decoder::ScalarKind;
use toml_parser::parser::{Event, EventKind, RecursionGuard, ValidateWhitespace, parse_document};
use toml_parser::{Expected, ParseError, Source};

use super::tree::{Entry, Form, Node, Span, Value};

/// The most brackets round a value, and the most dots in a key.
const MAX_NESTING: usize = 80;
/// Nothing is read below this depth, and the stack is not to depend on the input.
const MAX_DEPTH: usize = 100;
const TOP: usize = 0;

/// The first place at which a text is not TOML, and the parser's words for it.
pub(crate) struct Fault {
    pub(crate) span: Span,
    pub(crate) message: String,
}

type Built<T> = Result<T, Fault>;

/// Parses `text` into its top table.
pub(super) fn parse(text: &str) -> Built<Node> {
    let source = Source::new(text);
    let (mut events, mut error) = (Vec::new(), None);
    let mut checked = ValidateWhitespace::new(&mut events, source);
    let mut guarded = RecursionGuard::new(&mut checked, MAX_NESTING as u32);
    parse_document(&source.lex().into_vec(), &mut guarded, &mut error);
    check(error)?;
    events.retain(|event| {
        !matches!(event.kind(), EventKind::Whitespace | EventKind::Comment | EventKind::Newline)
    });

    let mut builder =
        Builder { source, events: events.into_iter(), slots: Vec::new(), named: BTreeMap::new() };
    builder.slots.push(Slot::new(Key::default(), 0..0, Value::Table(Form::Header, Vec::new())));
    let mut section = TOP;
    while let Some(event) = builder.events.next() {
        match event.kind() {
            EventKind::SimpleKey => builder.pair(section, event)?,
            _ => section = builder.header(event)?,
        }
    }
    Ok(builder.assemble(TOP, 0).expect("the top is assembled once").node)
}

#[derive(Clone, Default)]
struct Key {
    name: String,
    span: Span,
}

/// A value whose contents are still other slots, since later lines can add to it.
struct Slot {
    entry: Option<Entry>,
    inner: Vec<usize>,
}

impl Slot {
    fn new(key: Key, span: Span, value: Value) -> Slot {
        Slot {
            entry: Some(Entry { name: key.name, key: key.span, node: Node { span, value } }),
            inner: Vec::new(),
        }
    }
}

struct Builder<'a> {
    source: Source<'a>,
    events: IntoIter<Event>,
    slots: Vec<Slot>,
    /// The slot of each name in each table.
    named: BTreeMap<(usize, String), usize>,
}

impl Builder<'_> {
    fn next(&mut self) -> Built<Event> {
        let end = self.source.input().len();
        self.events.next().ok_or_else(|| fault(end..end, "it ends too soon"))
    }

    fn entry(&mut self, slot: usize) -> &mut Entry {
        self.slots[slot].entry.as_mut().expect("nothing is assembled yet")
    }

    fn find(&self, table: usize, key: &Key) -> Option<usize> {
        self.named.get(&(table, key.name.clone())).copied()
    }

    fn add(&mut self, outer: usize, key: Option<&Key>, span: Span, value: Value) -> usize {
        let slot = self.slots.len();
        if let Some(key) = key {
            self.named.insert((outer, key.name.clone()), slot);
        }
        self.slots.push(Slot::new(key.cloned().unwrap_or_default(), span, value));
        self.slots[outer].inner.push(slot);
        slot
    }

    /// Reads a dotted key: the tables on its way, its last part, and the `=` or `]` that ends it.
    fn path(&mut self, mut event: Event) -> Built<(Vec<Key>, Key, Event)> {
        let mut way = Vec::new();
        loop {
            let (mut name, mut error) = (Cow::Borrowed(""), None);
            self.source.get(event).expect("an event is in the text").decode_key(&mut name, &mut error);
            check(error)?;
            let (key, after) = (Key { name: name.into_owned(), span: span_of(event) }, self.next()?);
            if after.kind() != EventKind::KeySep {
                return Ok((way, key, after));
            } else if way.len() + 1 == MAX_NESTING {
                return Err(fault(key.span, "recursion limit"));
            }
            way.push(key);
            event = self.next()?;
        }
    }

    /// Follows `way` from a table, and makes the tables that it lacks in the given form.
    fn descend(&mut self, mut table: usize, way: &[Key], form: Form) -> Built<usize> {
        for key in way {
            let Some(slot) = self.find(table, key) else {
                table = self.add(table, Some(key), key.span.clone(), Value::Table(form, Vec::new()));
                continue;
            };
            let last = self.slots[slot].inner.last().copied();
            table = match &mut self.entry(slot).node.value {
                Value::Tables(_) => last.expect("a list of tables starts with one"),
                Value::Table(Form::Header, _) if form == Form::Dotted => return Err(twice(key)),
                Value::Table(found @ Form::Implied, _) => {
                    *found = form;
                    slot
                }
                Value::Table(Form::Header | Form::Dotted, _) => slot,
                _ => return Err(fault(key.span.clone(), "cannot extend a value with a dotted key")),
            };
        }
        Ok(table)
    }

    /// Reads `[table]` or `[[table]]`, and returns the table that the lines below it fill.
    fn header(&mut self, open: Event) -> Built<usize> {
        let first = self.next()?;
        let (way, key, close) = self.path(first)?;
        let span = open.span().start()..close.span().end();
        let outer = self.descend(TOP, &way, Form::Implied)?;
        let table = Value::Table(Form::Header, Vec::new());
        let found = self.find(outer, &key);
        if open.kind() == EventKind::ArrayTableOpen {
            let list =
                found.unwrap_or_else(|| self.add(outer, Some(&key), span.clone(), Value::Tables(Vec::new())));
            let Node { span: whole, value: Value::Tables(_) } = &mut self.entry(list).node else {
                return Err(twice(&key));
            };
            whole.end = span.end;
            return Ok(self.add(list, None, span, table));
        }
        let Some(slot) = found else { return Ok(self.add(outer, Some(&key), span, table)) };
        let entry = self.entry(slot);
        if !matches!(entry.node.value, Value::Table(Form::Implied, _)) {
            return Err(twice(&key));
        }
        // An implied table moves down to its own header.
        (entry.key, entry.node) = (key.span, Node { span, value: table });
        self.slots[outer].inner.push(slot);
        Ok(slot)
    }

    /// Reads `key = value` into a table.
    fn pair(&mut self, table: usize, first: Event) -> Built<()> {
        let (way, key, _) = self.path(first)?;
        let event = self.next()?;
        let value = self.opened(event)?;
        let outer = self.descend(table, &way, Form::Dotted)?;
        let is_closed =
            !way.is_empty() && !matches!(self.entry(outer).node.value, Value::Table(Form::Dotted, _));
        if is_closed || self.find(outer, &key).is_some() {
            return Err(twice(&key));
        }
        let slot = self.add(outer, Some(&key), span_of(event), value);
        self.fill(slot, event)
    }

    /// The value that an event begins: all of a scalar, or brackets with nothing in them yet.
    fn opened(&self, event: Event) -> Built<Value> {
        match event.kind() {
            EventKind::ArrayOpen => return Ok(Value::List(Vec::new())),
            EventKind::InlineTableOpen => return Ok(Value::Table(Form::Inline, Vec::new())),
            _ => {}
        }
        let (mut text, mut error) = (Cow::Borrowed(""), None);
        let raw = self.source.get(event).expect("an event is in the text");
        let kind = raw.decode_scalar(&mut text, &mut error);
        check(error)?;
        let wrong = |message: &str| fault(span_of(event), message);
        Ok(match kind {
            ScalarKind::String if raw.as_str().contains("\r\n") => Value::Text(text.replace("\r\n", "\n")),
            ScalarKind::String => Value::Text(text.into_owned()),
            ScalarKind::Boolean(flag) => Value::Flag(flag),
            ScalarKind::Integer(radix) => Value::Integer(
                i64::from_str_radix(&text, radix.value()).map_err(|_| wrong("integer number overflowed"))?,
            ),
            ScalarKind::DateTime => {
                text.parse::<toml_datetime::Datetime>().map_err(|error| wrong(&error.to_string()))?;
                Value::Other
            }
            ScalarKind::Float => Value::Other,
        })
    }

    /// Reads up to the bracket that closes `open`, if it is one.
    fn fill(&mut self, slot: usize, open: Event) -> Built<()> {
        if open.kind() == EventKind::Scalar {
            return Ok(());
        }
        loop {
            let event = self.next()?;
            match event.kind() {
                EventKind::ArrayClose | EventKind::InlineTableClose => {
                    self.entry(slot).node.span.end = event.span().end();
                    return Ok(());
                }
                EventKind::ValueSep => {}
                EventKind::SimpleKey => self.pair(slot, event)?,
                _ => {
                    let item = self.add(slot, None, span_of(event), self.opened(event)?);
                    self.fill(item, event)?;
                }
            }
        }
    }

    /// Takes a slot with all that is in it. One that is listed twice counts at its later place.
    fn assemble(&mut self, slot: usize, depth: usize) -> Option<Entry> {
        let mut entry = self.slots[slot].entry.take()?;
        let mut inner = Vec::new();
        while let Some(last) = self.slots[slot].inner.pop().filter(|_| depth < MAX_DEPTH) {
            inner.extend(self.assemble(last, depth + 1));
        }
        inner.reverse();
        match &mut entry.node.value {
            Value::Table(_, entries) => *entries = inner,
            Value::List(items) | Value::Tables(items) => {
                inner.into_iter().for_each(|item| items.push(item.node))
            }
            _ => {}
        }
        Some(entry)
    }
}

fn span_of(event: Event) -> Span {
    event.span().start()..event.span().end()
}

fn fault(span: Span, message: &str) -> Fault {
    Fault { span, message: message.to_owned() }
}

fn twice(key: &Key) -> Fault {
    fault(key.span.clone(), "duplicate key")
}

fn check(error: Option<ParseError>) -> Built<()> {
    let Some(error) = error else { return Ok(()) };
    let mut message = error.description().to_owned();
    for (index, expected) in error.expected().unwrap_or_default().iter().enumerate() {
        message += if index == 0 { ", expected " } else { ", " };
        match expected {
            Expected::Literal("\n") => message += "newline",
            Expected::Literal(sign) => message += &format!("`{sign}`"),
            Expected::Description(words) => message += words,
            _ => message += "something else",
        }
    }
    Err(Fault { span: error.unexpected().map_or(0..0, |span| span.start()..span.end()), message })
}
