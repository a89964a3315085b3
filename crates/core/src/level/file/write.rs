//! From a [`Setup`] to a file's text.

use std::fmt::Write;

use super::legend::Legend;
use super::syntax::{Node, Value};
use super::values::{CURVES, MODES, REFILLS, SPECIALS, STUCK, flags};
use crate::level::keys::{self, SETTINGS, TABLES};
use crate::{Cell, Gem, Palette, Refill, Setup, Specials};

/// How a writer names cells and lays out rows.
pub(super) struct Style {
    pub(super) legend: Legend,
    pub(super) indent: String,
    pub(super) separator: String,
}

impl Default for Style {
    fn default() -> Style {
        Style { legend: Legend::default(), indent: String::new(), separator: " ".to_owned() }
    }
}

/// The text of a level file that says `setup`, without the settings that are at their defaults.
pub(super) fn write(setup: &Setup) -> String {
    let style = Style::default();
    let mut text = String::new();
    for table in [""].into_iter().chain(TABLES.map(|(table, _)| table)) {
        let mut lines = String::new();
        for (path, _) in SETTINGS.into_iter().filter(|(path, _)| keys::split(path).0 == table) {
            if let Some(value) = style.value(setup, path).filter(|_| is_needed(setup, path)) {
                lines += &format!("{} = {value}\n", keys::split(path).1);
            }
        }
        for (name, text) in setup.meta.iter().filter(|_| table == "meta") {
            lines += &format!("{} = {}\n", key(name), note(text));
        }
        if !lines.is_empty() && !table.is_empty() {
            text += &format!("\n[{table}]\n");
        }
        text += &lines;
    }
    text
}

/// Whether a file must give the setting `path` to say `setup`.
pub(super) fn is_needed(setup: &Setup, path: &str) -> bool {
    let is_all_dealt = setup.board.iter().all(|&cell| cell == Cell::Undealt);
    let style = Style::default();
    match path {
        "size" => is_all_dealt,
        "board" => !is_all_dealt,
        _ => style.value(setup, path) != style.value(&Setup::new(1, 1), path),
    }
}

impl Style {
    /// The setting `path` as TOML, unless it is one that `setup` says by leaving it out.
    pub(super) fn value(&self, setup: &Setup, path: &str) -> Option<String> {
        let Setup { goal, score, .. } = setup;
        Some(match path {
            "name" if !setup.name.is_empty() => string(&setup.name),
            "mode" => word(&MODES, &setup.mode)?,
            "size" => format!("\"{}x{}\"", setup.width, setup.height),
            "colors" if setup.colors.len() > 1 && setup.colors == Palette::first(setup.colors.len()) => {
                setup.colors.len().to_string()
            }
            "colors" => self.gems(&setup.colors.iter().collect::<Vec<_>>()),
            "specials" if setup.specials == Specials::ALL => "true".to_owned(),
            "specials" if setup.specials == Specials::NONE => "false".to_owned(),
            "specials" => {
                let made = SPECIALS.into_iter().zip(flags(setup.specials)).filter(|&(_, is_made)| is_made);
                format!("[{}]", commas(made.map(|(name, _)| string(name))))
            }
            "moves" => setup.moves?.to_string(),
            "mistakes" => setup.mistakes?.to_string(),
            "seed" => setup.seed.to_string(),
            "refill" => match &setup.refill {
                Refill::Queue { gems, repeat: 1 } => format!("{{ queue = {} }}", self.gems(gems)),
                Refill::Queue { gems, repeat } => {
                    format!("{{ queue = {}, repeat = {repeat} }}", self.gems(gems))
                }
                other => word(&REFILLS, other)?,
            },
            "stuck" => word(&STUCK, &setup.stuck?)?,
            "slide" => setup.slide.to_string(),
            "swap_empty" => setup.swap_empty.to_string(),
            "collapse" => setup.collapse.to_string(),
            "min_group" => setup.min_group.to_string(),
            "board" => self.rows(&self.names(setup, path), setup.width),
            "ice" if setup.ice.iter().any(|&layers| layers > 0) => {
                self.rows(&self.names(setup, path), setup.width)
            }
            "goal.clear" => goal.clear?.to_string(),
            "goal.collect" if !goal.collect.is_empty() => {
                let part = |&(gem, number)| format!("{} = {number}", key(&self.name(Cell::Gem(gem))));
                format!("{{ {} }}", commas(goal.collect.iter().map(part)))
            }
            "goal.score" => goal.score?.to_string(),
            "goal.remove" if !goal.remove.is_empty() => {
                format!("[{}]", commas(goal.remove.iter().map(|removal| string(removal.name()))))
            }
            "score.gem" => score.gem.to_string(),
            "score.cascade" => score.cascade.to_string(),
            "score.curve" => word(&CURVES, &score.curve)?,
            "score.win" => score.win.to_string(),
            "score.move_left" => score.move_left.to_string(),
            "score.stars" => format!("[{}]", commas(score.stars?.iter().map(u64::to_string))),
            _ => return None,
        })
    }

    /// The name of each cell in the grid `path`, which is `board` or `ice`.
    pub(super) fn names(&self, setup: &Setup, path: &str) -> Vec<String> {
        if path == "board" {
            let name = |&cell| self.legend.name(cell, setup.width == 1).unwrap_or_else(|| cell.to_string());
            return setup.board.iter().map(name).collect();
        }
        let name = |(&cell, &ice): (&Cell, &u8)| {
            if (cell, ice) == (Cell::Hole, 0) { "#".to_owned() } else { ice.to_string() }
        };
        setup.board.iter().zip(&setup.ice).map(name).collect()
    }

    fn name(&self, cell: Cell) -> String {
        self.legend.name(cell, false).unwrap_or_else(|| cell.to_string())
    }

    fn gems(&self, gems: &[Gem]) -> String {
        let names = Gem::ALL.map(|gem| self.name(Cell::Gem(gem)));
        let letters: Vec<&str> = gems.iter().map(|gem| names[gem.index()].as_str()).collect();
        // A legend's letters could happen to spell a gem's name.
        let is_a_name = super::legend::gem_by_name(&letters.concat()).is_some();
        string(&letters.join(if is_a_name { " " } else { "" }))
    }

    /// A grid as a multi-line string. Columns separated by spaces are lined up.
    fn rows(&self, names: &[String], width: usize) -> String {
        let width = width.max(1);
        let needs_separator = names.iter().any(|name| self.legend.first_name(name) < name.len());
        let separator = if self.separator.is_empty() && needs_separator { " " } else { &self.separator };
        let mut text = "\"\"\"\n".to_owned();
        for row in names.chunks(width) {
            text += &self.indent;
            for (column, name) in row.iter().enumerate() {
                text += &escaped(name);
                if column + 1 < row.len() {
                    let is_wide = |name: &String| name.chars().count() > 1;
                    let is_padded = separator == " " && names[column..].iter().step_by(width).any(is_wide);
                    text += if is_padded && !is_wide(name) { "  " } else { separator };
                }
            }
            text.push('\n');
        }
        text + "\"\"\""
    }
}

fn word<T: PartialEq>(words: &[(&str, T)], value: &T) -> Option<String> {
    words.iter().find(|(_, other)| other == value).map(|(name, _)| string(name))
}

pub(super) fn commas(items: impl Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}

pub(super) fn escaped(text: &str) -> String {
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

pub(super) fn string(text: &str) -> String {
    format!("\"{}\"", escaped(text))
}

pub(super) fn key(name: &str) -> String {
    let is_bare =
        !name.is_empty() && name.chars().all(|sign| sign.is_ascii_alphanumeric() || "_-".contains(sign));
    if is_bare { name.to_owned() } else { string(name) }
}

/// A note under `[meta]`: a whole number as a number, anything else as text.
pub(super) fn note(text: &str) -> String {
    if text.parse::<i64>().is_ok_and(|number| number.to_string() == text) {
        text.to_owned()
    } else {
        string(text)
    }
}

/// A value from `text` in a form that can follow an `=`, however its tables are written there.
pub(super) fn inline(node: &Node, text: &str) -> String {
    if node.is_value() {
        return node.raw(text).to_owned();
    }
    if let Value::Tables(tables) = &node.value {
        return format!("[{}]", commas(tables.iter().map(|table| inline(table, text))));
    }
    let entries =
        node.entries().iter().map(|entry| format!("{} = {}", key(&entry.name), inline(&entry.node, text)));
    format!("{{ {} }}", commas(entries))
}
