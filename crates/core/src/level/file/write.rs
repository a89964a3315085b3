//! From a [`Setup`] to a file's text.

use std::cell::RefCell;
use std::collections::BTreeMap;

use super::legend::Legend;
use super::text::quote::{escaped, is_bare_note, list, pair, string, table};
use super::text::toml;
use crate::level::check::kinds::gem_by_name;
use crate::level::keys::{self, HEADINGS, Key, SPECIALS, Slot};
use crate::{Cell, Countable, Gem, Heading, Kind, Palette, Refill, Setup, Spawn, Specials, Token};

/// Writes the values of one level, with a writer's names for cells and layout of rows.
pub(super) struct Writer<'a> {
    setup: &'a Setup,
    pub(super) legend: Legend,
    pub(super) indent: String,
    pub(super) separator: String,
    /// The cells that had to be written though the legend has taken their names.
    pub(super) unnamed: RefCell<Vec<Cell>>,
}

/// The text of a level file that says `setup`, without the settings that are at their defaults.
pub(super) fn write(setup: &Setup) -> String {
    let writer = Writer::new(setup);
    let (mut copy, mut plain) = (setup.clone(), Setup::new(setup.width, setup.height));
    let has_rows = has_rows(setup);
    let (mut text, mut header) = (String::new(), None);
    for (key, default) in keys::of_level(&mut copy).iter().zip(&keys::of_level(&mut plain)) {
        if matches!(key.slot, Slot::Table | Slot::Kinds(_) | Slot::Notes) {
            header = Some(key.path);
        }
        let line =
            || Vec::from_iter(writer.value(&key.slot).map(|value| pair(keys::split(key.path).1, &value)));
        let lines = match key.slot {
            Slot::Kinds(role) => {
                let kinds = setup.kinds.iter().filter(|kind| kind.role == role);
                kinds.map(|kind| pair(kind.name.as_str(), &writer.kind(kind))).collect()
            }
            Slot::Notes => {
                setup.meta.iter().zip(notes(setup)).map(|((name, _), value)| pair(name, &value)).collect()
            }
            Slot::Size(..) if !has_rows => line(),
            _ if key.slot == default.slot => Vec::new(),
            _ => line(),
        };
        for line in lines {
            text.extend(header.take().map(|table| format!("\n[{table}]\n")));
            text += &line;
            text.push('\n');
        }
    }
    text
}

/// Whether `size` cannot say the board.
pub(super) fn has_rows(setup: &Setup) -> bool {
    setup.board.iter().any(|&cell| cell != Cell::Undealt)
}

/// The value of each note, of the type that its file gave it. A whole number is otherwise a number.
pub(super) fn notes(setup: &Setup) -> Vec<String> {
    let others: BTreeMap<_, _> = setup.note_forms.0.iter().cloned().collect();
    let value = |(key, text): &(String, String)| {
        let is_bare = if others.get(key) == Some(text) {
            !is_bare_note(text) && toml::value_of(text).is_some()
        } else {
            is_bare_note(text)
        };
        if is_bare { text.clone() } else { string(text) }
    };
    setup.meta.iter().map(value).collect()
}

fn numbers(cells: &[usize]) -> String {
    list(&Vec::from_iter(cells.iter().map(usize::to_string)))
}

/// A list with each item on a line of its own, if there are several.
fn long_list(items: &[String]) -> String {
    if items.len() < 2 { list(items) } else { format!("[\n  {},\n]", items.join(",\n  ")) }
}

impl<'a> Writer<'a> {
    pub(super) fn new(setup: &'a Setup) -> Writer<'a> {
        Writer {
            setup,
            legend: Legend::default(),
            indent: String::new(),
            separator: " ".to_owned(),
            unnamed: RefCell::default(),
        }
    }

    /// A slot's value as TOML, unless it can be said only by leaving its key out.
    pub(super) fn value(&self, slot: &Slot) -> Option<String> {
        let gem = |gem: Gem| self.name(Cell::Gem(gem), false);
        Some(match slot {
            Slot::Format | Slot::Include | Slot::Legend | Slot::Table | Slot::Kinds(_) | Slot::Notes => {
                return None;
            }
            Slot::Refill(Refill::Random, _) => string("random"),
            Slot::Refill(Refill::None, _) => string("none"),
            Slot::Refill(Refill::Queue { gems, repeat }, then_random) => {
                let (mut queue, mut plain) = ((gems.clone(), *repeat, **then_random), (Vec::new(), 1, false));
                let keys = keys::of_queue(&mut queue.0, &mut queue.1, &mut queue.2);
                self.record(&keys, &keys::of_queue(&mut plain.0, &mut plain.1, &mut plain.2))
            }
            Slot::Spawn(rules) => long_list(&Vec::from_iter(rules.iter().map(|rule| {
                self.record(&keys::of_spawn(&mut rule.clone()), &keys::of_spawn(&mut Spawn::new(rule.piece)))
            }))),

            Slot::Size(width, height) => format!("\"{width}x{height}\""),
            Slot::Board(..) => self.rows(&self.board_names()),
            Slot::Ice(ice) => {
                self.overlay("0", &|cell| ice.get(cell).filter(|&&layers| layers > 0).map(u8::to_string))
            }
            Slot::Covers(covers) => self.overlay(".", &|cell| Some(self.cover_name((*covers.get(cell)?)?))),
            Slot::Gravity(gravity) => {
                let names = |heading: &Heading| HEADINGS.into_iter().find(|known| known.0 == *heading);
                match &gravity[..] {
                    [only] => string(names(only)?.1),
                    _ => self.overlay("v", &|cell| {
                        let sign = &names(gravity.get(cell)?)?.2[..1];
                        (self.setup.board[cell] != Cell::Hole).then(|| sign.to_owned())
                    }),
                }
            }

            Slot::Name(name) => string(name),
            Slot::Text(text) => string(text.as_ref()?),
            Slot::Flag(flag) => flag.to_string(),
            Slot::Number(number, _) => number.get()?.to_string(),
            Slot::Word(word) => {
                let (words, is_second) = word.get();
                string(words[usize::from(is_second?)])
            }

            Slot::Colors(colors) if colors.len() > 1 && **colors == Palette::first(colors.len()) => {
                colors.len().to_string()
            }
            Slot::Colors(colors) => self.gems(&Vec::from_iter(colors.iter())),
            Slot::Gems(gems) => self.gems(gems),
            Slot::Weights(weights) => {
                let given = Gem::ALL.into_iter().zip(**weights).filter(|&(_, weight)| weight != 1);
                table(&Vec::from_iter(given.map(|(color, weight)| pair(&gem(color), &weight.to_string()))))
            }
            Slot::Specials(specials) if [Specials::ALL, Specials::NONE].contains(specials) => {
                specials.rocket.to_string()
            }
            Slot::Specials(Specials { rocket, bomb, prism }) => {
                let made = SPECIALS.into_iter().zip([rocket, bomb, prism]).filter(|(_, is_made)| **is_made);
                list(&Vec::from_iter(made.map(|(name, _)| string(name))))
            }
            Slot::Makes(makes) => table(&Vec::from_iter(
                makes.iter().map(|(shape, name)| pair(&shape.to_string(), &string(name.as_str()))),
            )),
            Slot::Collect(gems, kinds) => {
                let mut parts = Vec::from_iter(
                    gems.iter().map(|&(color, number)| pair(&gem(color), &number.to_string())),
                );
                parts.extend(kinds.iter().map(|(name, number)| pair(name.as_str(), &number.to_string())));
                table(&parts)
            }
            Slot::Remove(base, kinds) => {
                let names =
                    base.iter().map(|removal| removal.name()).chain(kinds.iter().map(|name| name.as_str()));
                list(&Vec::from_iter(names.map(string)))
            }
            Slot::Stars(stars) => list(&(**stars)?.map(|score| score.to_string())),

            Slot::Cells(cells) => numbers(cells.as_ref()?),
            Slot::Portals(portals) => {
                list(&Vec::from_iter(portals.iter().map(|&(from, to)| numbers(&[from, to]))))
            }
            Slot::Walls(walls) => list(&Vec::from_iter(walls.iter().map(|wall| string(&wall.to_string())))),
            Slot::Belts(belts) => long_list(&Vec::from_iter(belts.iter().map(|belt| numbers(belt)))),

            Slot::Layers(_, true) => string("endless"),
            Slot::Layers(layers, false) => layers.to_string(),
            Slot::Extent((width, height)) => format!("\"{width}x{height}\""),
            Slot::Blast(blast) => string(&blast.as_ref()?.to_string()),
            Slot::HitBy(hit_by) => {
                let hit_by = (**hit_by)?;
                let mut names = if hit_by.beside == Palette::ALL {
                    vec![string("match")]
                } else {
                    hit_by.beside.iter().map(|color| string(&gem(color))).collect()
                };
                names.extend(hit_by.blast.then(|| string("blast")));
                list(&names)
            }
            Slot::OpenedBy(opened_by) => match (**opened_by)? {
                Countable::Gem(color) => string(&gem(color)),
                Countable::Kind(name) => string(name.as_str()),
            },
            Slot::Token(cell) => self.token(**cell),
            Slot::Tokens(cells, itself) => match cells[..] {
                [Cell::Token(token)] if Some(token) == itself.map(Token::new) => "true".to_owned(),
                [only] => self.token(only),
                _ => list(&Vec::from_iter(cells.iter().map(|&cell| self.token(cell)))),
            },
        })
    }

    pub(super) fn kind(&self, kind: &Kind) -> String {
        self.record(&keys::of_kind(&mut kind.clone()), &keys::of_kind(&mut Kind::new(kind.role, kind.name)))
    }

    /// An inline table of the keys that must be given or are not at their defaults.
    fn record(&self, keys: &[Key], defaults: &[Key]) -> String {
        let needed = keys
            .iter()
            .zip(defaults)
            .filter(|(key, default)| key.slot.is_required() || key.slot != default.slot);
        table(&Vec::from_iter(
            needed.filter_map(|(key, _)| Some(pair(keys::split(key.path).1, &self.value(&key.slot)?))),
        ))
    }

    fn name(&self, cell: Cell, unseparated: bool) -> String {
        self.legend.name(cell, unseparated).unwrap_or_else(|| {
            self.unnamed.borrow_mut().push(cell);
            cell.to_string()
        })
    }

    /// A token outside the grids, where a kind's name says more than the legend's sign for it.
    fn token(&self, cell: Cell) -> String {
        let is_plain = matches!(cell, Cell::Token(Token { color: None, .. }));
        string(&if is_plain { cell.to_string() } else { self.name(cell, false) })
    }

    fn cover_name(&self, cover: Token) -> String {
        Some(self.name(Cell::Token(cover), false))
            .filter(|name| name != "." && name != "#")
            .unwrap_or(cover.to_string())
    }

    pub(super) fn board_names(&self) -> Vec<String> {
        self.setup.board.iter().map(|&cell| self.name(cell, self.setup.width == 1)).collect()
    }

    fn gems(&self, gems: &[Gem]) -> String {
        let names = Gem::ALL
            .map(|gem| if gems.contains(&gem) { self.name(Cell::Gem(gem), false) } else { String::new() });
        let letters: Vec<&str> = gems.iter().map(|gem| names[gem.index()].as_str()).collect();
        // A legend's letters could happen to spell a gem's name.
        string(&letters.join(if gem_by_name(&letters.concat()).is_some() { " " } else { "" }))
    }

    /// A grid over the board. A cell with no name is written `none`, or `#` if it is a hole.
    fn overlay(&self, none: &str, name: &dyn Fn(usize) -> Option<String>) -> String {
        let bare = |cell: Cell| if cell == Cell::Hole { "#" } else { none }.to_owned();
        self.rows(&Vec::from_iter(
            self.setup
                .board
                .iter()
                .enumerate()
                .map(|(index, &cell)| name(index).unwrap_or_else(|| bare(cell))),
        ))
    }

    /// A grid as a multi-line string. Columns separated by spaces are lined up.
    fn rows(&self, names: &[String]) -> String {
        let width = self.setup.width.max(1);
        let needs_separator = names.iter().any(|name| self.legend.first_name(name) < name.len())
            || names.chunks(width).any(|row| self.legend.is_token(&row.concat()));
        let separator = if self.separator.is_empty() && needs_separator { " " } else { &self.separator };
        let length = |name: &String| name.chars().count();
        let mut text = "\"\"\"\n".to_owned();
        for row in names.chunks(width) {
            text += &self.indent;
            for (column, name) in row.iter().enumerate() {
                text += &escaped(name);
                if column + 1 < row.len() {
                    let widest = names[column..].iter().step_by(width).map(length).max().unwrap_or(0);
                    text += &separator.repeat(if separator == " " { widest - length(name) + 1 } else { 1 });
                }
            }
            text.push('\n');
        }
        text + "\"\"\""
    }
}
