//! Changes a file's text so that it says another setup.

use std::collections::BTreeMap;

use super::read::{Reading, TRAITS, read};
use super::sources::{Load, Sources, no_files};
use super::text::quote::{escaped, string};
use super::text::splice::{self, set};
use super::text::tree::{Span, line_around};
use super::write::{Writer, has_rows, notes, write};
use crate::level::keys::{self, Key, Slot};
use crate::level::tidy::tidy;
use crate::{Cell, Kind, Setup, Spawn};

/// `text`, changed to say `setup`. Only the values that differ are touched, so comments, layout, line breaks
/// and the legend stay. Text that is neither TOML nor JSON cannot be edited, and gives way to a fresh file.
///
/// ```
/// use gemfall_core::{Level, edit};
///
/// let text = "size = '8x8'\nmoves = 30  # too easy?\n";
/// let mut setup = Level::from_toml(text)?.setup().clone();
/// setup.moves = Some(22);
/// assert_eq!(edit::rewrite(text, &setup), "size = '8x8'\nmoves = 22  # too easy?\n");
/// # Ok::<(), gemfall_core::LevelError>(())
/// ```
pub fn rewrite(text: &str, setup: &Setup) -> String {
    rewrite_with(text, setup, &no_files)
}

/// As [`rewrite`], for a level or a kit that may include files.
///
/// `include` stays, and what it gives is not copied. What differs from it is written into `text`, where it
/// wins. So an edit cannot take away an included kind or note, nor a key such as `moves` that has no value for
/// "none". If an included file cannot be read, `text` comes back as it was.
pub fn rewrite_with(text: &str, setup: &Setup, load: Load) -> String {
    let mut setup = setup.clone();
    tidy(&mut setup);
    if splice::parse(text).is_none() {
        return write(&setup);
    }
    let sources = Sources::new(text, load);
    if !sources.is_whole() {
        return text.to_owned();
    }
    let old = read(&sources, true);
    let mut edit =
        Edit { text: text.to_owned(), writer: writer_for(text, &old, &setup), old: &old, new: &setup };
    edit.board();
    edit.legend();
    edit.settings();
    edit.kinds();
    edit.notes();
    edit.text
}

struct Edit<'a> {
    text: String,
    writer: Writer<'a>,
    old: &'a Reading<'a>,
    new: &'a Setup,
}

/// A writer with the legend of a file, and the indent and separator of its board's first row.
fn writer_for<'a>(text: &str, old: &Reading, new: &'a Setup) -> Writer<'a> {
    let mut writer = Writer::new(new);
    writer.legend = old.legends[0].clone();
    let is_known = |name| {
        new.kinds.iter().any(|kind| kind.name == name)
            || old.kinds.iter().any(|(kind, given)| kind.name == name && given.file > 0)
    };
    writer.legend.signs.retain(|_, cell| !matches!(cell, Cell::Token(token) if !is_known(token.name)));
    let between = |span: Span| text.get(span).filter(|gap| gap.chars().all(|sign| " \t,;".contains(sign)));
    if let [first, rest @ ..] = old.spans("board") {
        let indent = between(line_around(text, first.start).start..first.start);
        writer.indent = indent.filter(|indent| indent.trim().is_empty()).unwrap_or_default().to_owned();
        let gap =
            rest.first().filter(|_| old.setup.width > 1).and_then(|next| between(first.end..next.start));
        if let Some(gap) = gap.filter(|gap| gap.is_empty() || gap.trim_matches(' ').len() == 1) {
            writer.separator = gap.to_owned();
        }
    }
    writer
}

impl Edit<'_> {
    /// A value, once the legend has a sign for each cell in it whose own name it had taken.
    fn written(&mut self, write: &dyn Fn(&Writer) -> Option<String>) -> Option<String> {
        write(&self.writer);
        for cell in self.writer.unnamed.take() {
            let legend = &mut self.writer.legend;
            if Cell::from_text(&cell.to_string()) == Some(cell)
                && legend.name(cell, self.new.width == 1).is_none()
                && let Some(sign) = legend.free_sign()
            {
                legend.signs.insert(sign, cell);
                set(&mut self.text, &["legend", &sign.to_string()], Some(&string(&cell.to_string())));
            }
        }
        write(&self.writer)
    }

    fn set(&mut self, path: &[&str], slot: &Slot) {
        let value = self.written(&|writer| writer.value(slot));
        set(&mut self.text, path, value.as_deref());
    }

    fn is_resized(&self) -> bool {
        (self.old.setup.width, self.old.setup.height) != (self.new.width, self.new.height)
    }

    fn board(&mut self) {
        let (old, new) = (self.old, self.new);
        let has_rows = old.entry("board").is_some() || has_rows(new);
        let was_read = old.is_kit() || !old.is_doubtful("board");
        let differs = !was_read || self.is_resized() || old.setup.board != new.board;
        if differs && !has_rows {
            self.set(&["size"], &Slot::Size(new.width, new.height));
        } else if differs && !self.repaint() {
            self.set(&["board"], &Slot::Board(new.width, &mut new.board.clone()));
        }
        if has_rows && old.is_own("size") {
            set(&mut self.text, &["size"], None);
        }
    }

    /// Changes just the cells that differ, if that keeps the columns where they are.
    fn repaint(&mut self) -> bool {
        let (old, spans) = (self.old, self.old.spans("board"));
        if self.is_resized()
            || spans.len() != self.new.board.len()
            || !old.is_own("board")
            || !old.report.is_empty()
        {
            return false;
        }
        let (names, legend, text) = (self.writer.board_names(), &self.writer.legend, &mut self.text);
        let changed = || (0..names.len()).rev().filter(|&cell| old.setup.board[cell] != self.new.board[cell]);
        let length = |text: &str| text.chars().count();
        let fits = |cell: usize| {
            let (name, written) = (&names[cell], &text[spans[cell].clone()]);
            // A row that holds a long name has separators.
            let stands_apart =
                legend.first_name(name) == name.len() || legend.is_token(name) && legend.is_token(written);
            escaped(name) == *name
                && !name.contains('\'')
                && stands_apart
                && length(written) == length(name)
                && legend.cell(name) == Some(self.new.board[cell])
        };
        let spells_a_kind = || self.writer.separator.is_empty() && !legend.kinds.is_empty();
        let all_fit = changed().all(fits) && !spells_a_kind();
        if all_fit {
            changed().for_each(|cell| text.replace_range(spans[cell].clone(), &names[cell]));
        }
        all_fit
    }

    /// Removes the signs of kinds that are gone.
    fn legend(&mut self) {
        for sign in
            self.old.legends[0].signs.keys().filter(|sign| !self.writer.legend.signs.contains_key(sign))
        {
            set(&mut self.text, &["legend", &sign.to_string()], None);
        }
    }

    fn settings(&mut self) {
        let (old, new) = (self.old, self.new);
        // A `#` in a grid must not outlive its hole.
        let was_filled = |(old, new): (&Cell, &Cell)| *old == Cell::Hole && *new != Cell::Hole;
        let is_reshaped = self.is_resized() || old.setup.board.iter().zip(&new.board).any(was_filled);
        let mut setups = [new.clone(), old.setup.clone(), Setup::new(new.width, new.height)];
        let [keys, before, defaults] = setups.each_mut().map(keys::of_level);
        for ((Key { path, slot, .. }, was), default) in keys.iter().zip(&before).zip(&defaults) {
            let is_stale = old.is_doubtful(path) || is_reshaped && !old.spans(path).is_empty();
            if !slot.is_setting() || *slot == was.slot && !is_stale {
                continue;
            }
            // A choice that the writer had spelt out stays so. An empty list or grid says nothing.
            let is_needed =
                *slot != default.slot || old.is_included(path) || slot.is_choice() && old.is_own(path);
            let steps = Vec::from_iter(path.split('.'));
            match slot {
                Slot::Spawn(_) if self.change_rules() => {}
                _ if is_needed => self.set(&steps, slot),
                _ => set(&mut self.text, &steps, None),
            }
        }
    }

    /// Changes each spawn rule where it stands, if the level's own list has as many.
    fn change_rules(&mut self) -> bool {
        let (old, rules) = (self.old, &self.new.spawn);
        let is_listed = old.is_own("spawn") && old.entry("spawn").is_some_and(|entry| entry.node.is_list());
        if !is_listed || old.is_doubtful("spawn") || rules.len() != old.setup.spawn.len() {
            return false;
        }
        for (index, (rule, was)) in rules.iter().zip(&old.setup.spawn).enumerate() {
            let mut rules = [rule.clone(), was.clone(), Spawn::new(Cell::Hole)];
            self.record(&["spawn", &index.to_string()], rules.each_mut().map(keys::of_spawn));
        }
        true
    }

    /// Changes the keys that differ in the table at `path`: given as they are, as they were, and by default.
    fn record(&mut self, path: &[&str], [keys, before, defaults]: [Vec<Key>; 3]) {
        let changed =
            || keys.iter().zip(&before).zip(&defaults).filter(|((key, was), _)| key.slot != was.slot);
        // What is added comes first: a table of dotted keys would go with its last.
        for is_removal in [false, true] {
            for ((key, _), _) in
                changed().filter(|((key, _), default)| (key.slot == default.slot) == is_removal)
            {
                let path = [path, &[key.path]].concat();
                if is_removal { set(&mut self.text, &path, None) } else { self.set(&path, &key.slot) }
            }
        }
    }

    fn kinds(&mut self) {
        let (old, new) = (self.old, self.new);
        let is_like = |one: &Kind, other: &Kind| (one.name, one.role) == (other.name, other.role);
        for (was, given) in old.kinds.iter().filter(|(_, given)| given.file == 0) {
            if !new.kinds.iter().any(|kind| is_like(kind, was)) {
                set(&mut self.text, &[given.path, &given.entry.name], None);
            }
        }
        for kind in &new.kinds {
            let was = old.kinds.iter().find(|(was, _)| is_like(kind, was));
            let own = was.filter(|(_, given)| given.file == 0);
            let path =
                [keys::table_of(kind.role), own.map_or(kind.name.as_str(), |(_, given)| &given.entry.name)];
            let plain = Kind::new(kind.role, kind.name);
            let is_sure = own.is_none() || !old.is_doubtful(TRAITS);
            match own {
                _ if is_sure && was.is_some_and(|(was, _)| was == kind) => {}
                Some((was, _)) if is_sure && *kind != plain => {
                    self.record(&path, [kind.clone(), was.clone(), plain].each_mut().map(keys::of_kind));
                }
                _ => {
                    let value = self.written(&|writer| Some(writer.kind(kind)));
                    set(&mut self.text, &path, value.as_deref());
                }
            }
        }
    }

    fn notes(&mut self) {
        let (old, new) = (&self.old.setup, self.new);
        let [was, is] = [old, new].map(|setup| setup.meta.iter().cloned().collect::<BTreeMap<_, _>>());
        for (key, _) in old.meta.iter().filter(|(key, _)| !is.contains_key(key)) {
            set(&mut self.text, &["meta", key], None);
        }
        for ((key, _), value) in
            new.meta.iter().zip(notes(new)).filter(|((key, text), _)| was.get(key) != Some(text))
        {
            set(&mut self.text, &["meta", key], Some(&value));
        }
    }
}
