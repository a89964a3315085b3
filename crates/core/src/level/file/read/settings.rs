//! Reads each key into its slot.

use std::collections::BTreeSet;

use super::gather::same_key;
use super::help::{GEMS_HELP, gem_help};
use super::reading::Reading;
use crate::level::file::text::quote::{as_toml, inline, is_bare_note};
use crate::level::file::text::report::{either, nearest};
use crate::level::file::text::tree::{Entry, Form, Node, Value};
use crate::level::keys::{self, Key, SPECIALS, Slot};
use crate::level::problem::{Problem, quoted};
use crate::{Cell, Countable, Match, Refill, Role, Spawn};

/// What other games and editors call the keys of a kind or of a spawn rule.
const SYNONYMS: [(&str, &[&str]); 7] = [
    ("layers", &["hp", "health", "hits", "lives", "strength"]),
    ("loose", &["falls", "movable", "gravity"]),
    ("label", &["name", "title"]),
    ("look", &["image", "picture", "sprite", "icon"]),
    ("becomes", &["leaves", "drops"]),
    ("piece", &["kind", "type"]),
    ("chance", &["probability", "percent", "rate"]),
];

/// Reads an entry whose key is the writer's choice. The error says why it can have no such key, and what to do.
type Pair<'p, 'a> =
    &'p mut dyn FnMut(&str, &mut super::field::Field<'a, '_>) -> Result<Option<()>, (&'static str, String)>;

impl<'a> Reading<'a> {
    pub(super) fn read_settings(&mut self) {
        let mut setup = self.setup.clone();
        for Key { path, slot, .. } in keys::of_level(&mut setup) {
            if self.entry(path).is_some_and(|entry| self.fill(path, path, entry, slot).is_none()) {
                self.doubt(path);
            }
        }
        self.setup = setup;
    }

    /// Reads the value of `entry`, whose full name is `label`, as part of the setting `key`.
    fn fill(&mut self, key: &'static str, label: &str, entry: &'a Entry, slot: Slot) -> Option<()> {
        let node = &entry.node;
        let mut field = self.field(key, label, node);
        match slot {
            // These are read before the rest, or from every file.
            Slot::Format
            | Slot::Include
            | Slot::Legend
            | Slot::Table
            | Slot::Kinds(_)
            | Slot::Notes
            | Slot::Size(..)
            | Slot::Board(..) => {}
            Slot::Ice(ice) => self.read_ice(node, ice)?,
            Slot::Covers(covers) => self.read_covers(node, covers)?,
            Slot::Gravity(gravity) => self.read_gravity(node, gravity)?,
            Slot::Refill(refill, _) if node.form().is_none() => {
                let index = field.word(&["random", "none"], ", or a queue such as `{ queue = \"SRTE\" }`")?;
                *refill = if index == 0 { Refill::Random } else { Refill::None };
            }
            Slot::Refill(refill, then_random) => {
                let (mut gems, mut repeat) = (Vec::new(), 1);
                let help = "write it as in `refill = { queue = \"SRTE\" }`";
                self.read_record(
                    key,
                    label,
                    node,
                    help,
                    keys::of_queue(&mut gems, &mut repeat, then_random),
                )?;
                *refill = Refill::Queue { gems, repeat };
            }
            Slot::Spawn(rules) => self.read_spawn(node, rules)?,

            Slot::Name(name) => *name = field.name()?,
            Slot::Text(text) => *text = Some(field.name()?),
            Slot::Flag(flag) => *flag = field.flag()?,
            Slot::Number(number, limits) => number.set(field.number(&limits)?),
            Slot::Word(word) => {
                let index = field.word(&word.get().0, "")?;
                word.set(index);
            }

            Slot::Colors(colors) => *colors = field.palette()?,
            Slot::Gems(gems) => *gems = field.gems("write letters in quotes, such as \"SRTE\"")?,
            Slot::Specials(specials) => *specials = field.specials()?,
            Slot::Remove(base, kinds) => field.removals(base, kinds)?,
            Slot::Stars(stars) => *stars = Some(field.stars()?),
            Slot::Weights(weights) => {
                let mut is_given = [false; 8];
                self.read_pairs(key, node, "R = 3", &mut |name, field| {
                    let gem = field
                        .legend
                        .gem(name)
                        .ok_or_else(|| ("is no gem", gem_help(name).unwrap_or(GEMS_HELP.to_owned())))?;
                    if std::mem::replace(&mut is_given[gem.index()], true) {
                        return Err(("has a weight already", "keep one".to_owned()));
                    }
                    Ok(field.number(&keys::WEIGHT).map(|weight| weights[gem.index()] = weight as u8))
                })?;
            }
            Slot::Makes(makes) => self.read_pairs(key, node, "four = \"rocket\"", &mut |name, field| {
                let help = "write `five`, `cross`, `four` or `square`, or in tap mode the size of a group";
                let shape =
                    Match::from_text(&name.to_ascii_lowercase()).ok_or(("is no match", help.to_owned()))?;
                Ok(field.kind_name(&SPECIALS, Role::Special).map(|name| makes.push((shape, name))))
            })?,
            Slot::Collect(gems, kinds) => self.read_pairs(key, node, "R = 10", &mut |name, field| {
                let what = field
                    .as_countable(name)
                    .ok_or_else(|| ("is no gem or kind", field.countable_help(name)))?;
                Ok(field.number(&keys::ANY).map(|number| match what {
                    Countable::Gem(gem) => gems.push((gem, number as u32)),
                    Countable::Kind(name) => kinds.push((name, number as u32)),
                }))
            })?,

            Slot::Cells(cells) => *cells = Some(field.cell_numbers()?),
            Slot::Portals(portals) => {
                let pairs = field
                    .cell_lists(Some(2), "write pairs of cells, from and to, such as [[72, 5], [73, 6]]")?;
                *portals = pairs.iter().map(|pair| (pair[0], pair[1])).collect();
            }
            Slot::Belts(belts) => {
                *belts = field.cell_lists(None, "write a list of cells for each belt, such as [[5, 6, 7]]")?
            }
            Slot::Walls(walls) => field.one_or_list(&mut |item| item.wall().map(|wall| walls.push(wall)))?,

            Slot::Layers(layers, endless) => (*layers, *endless) = field.layers()?,
            Slot::Extent(size) => *size = field.extent()?,
            Slot::Blast(blast) => *blast = Some(field.blast()?),
            Slot::HitBy(hit_by) => *hit_by = Some(field.hit_by()?),
            Slot::OpenedBy(opened_by) => *opened_by = Some(field.countable()?),
            Slot::Token(cell) => *cell = field.cell()?,
            Slot::Tokens(cells, itself) => field.cells(cells, itself)?,
        }
        Some(())
    }

    /// Reads a table that has `keys` of its own: a kind, a spawn rule or a queue.
    pub(super) fn read_record(
        &mut self,
        key: &'static str,
        label: &str,
        node: &'a Node,
        help: &str,
        keys: Vec<Key>,
    ) -> Option<()> {
        self.field(key, label, node).table(help)?;
        let before = self.report.len();
        let names = Vec::from_iter(keys.iter().map(|key| keys::split(key.path).1));
        let mut given: Vec<Option<&Entry>> = vec![None; names.len()];
        for entry in node.given() {
            let spelling = keys::spelling(&entry.name);
            let problem = match names.iter().position(|name| keys::is_spelt(name, &spelling)) {
                Some(index) => given[index].replace(entry).map(|earlier| same_key(key, earlier, entry)),
                None => Some(self.unknown_key(key, label, entry, &names)),
            };
            problem.into_iter().for_each(|problem| self.report.at(&entry.key, problem));
        }
        let needs_first = keys[0].slot.is_required();
        if needs_first && given[0].is_none() && self.report.len() == before && !self.is_doubtful(keys[0].path)
        {
            let span = self
                .entry(key)
                .filter(|entry| entry.node.span == node.span)
                .map_or(&node.span, |entry| &entry.key);
            self.report.at(span, Problem::about(key, format!("`{label}` has no `{}`", names[0])).help(help));
        }
        let is_whole = given[0].is_some() || !needs_first;
        for ((inner, name), entry) in keys.into_iter().zip(names).zip(given) {
            let key = if inner.path == name { key } else { inner.path };
            entry.and_then(|entry| self.fill(key, &format!("{label}.{name}"), entry, inner.slot));
        }
        (is_whole && self.report.len() == before).then_some(())
    }

    fn unknown_key(&mut self, key: &'static str, label: &str, entry: &Entry, names: &[&str]) -> Problem {
        let (name, spelling) = (quoted(&entry.name), keys::spelling(&entry.name));
        if self.report.is_full() || key == "refill" {
            return self.stranger(key, entry);
        }
        let synonym = SYNONYMS
            .iter()
            .find(|(ours, others)| names.contains(ours) && others.contains(&spelling.as_str()));
        let near = synonym.map(|(ours, _)| *ours).or_else(|| nearest(&spelling, names));
        // A line added at the end of a file lands in the last table.
        let misplaced = if synonym.is_none() { self.misplaced(label, &entry.name) } else { None };
        misplaced.unwrap_or_else(|| {
            Problem::about(key, format!("{name} is no key of `{label}`")).help(match near {
                Some(near) => format!("did you mean `{near}`?"),
                None => format!("its keys are {}", either(names)),
            })
        })
    }

    /// Reads a table whose keys are the writer's choice, as in this `example`.
    fn read_pairs(
        &mut self,
        key: &'static str,
        node: &'a Node,
        example: &str,
        read: Pair<'_, 'a>,
    ) -> Option<()> {
        self.field(key, key, node)
            .table(&format!("write it as in `{} = {{ {example} }}`", keys::split(key).1))?;
        let before = self.report.len();
        for entry in node.given() {
            if let Err((fault, help)) = read(entry.name.trim(), &mut self.field(key, key, &entry.node)) {
                let wrong = Problem::about(key, format!("{} {fault}", quoted(&entry.name))).help(help);
                let problem = self.misplaced(key, &entry.name).unwrap_or(wrong);
                self.report.at(&entry.key, problem);
            }
        }
        (self.report.len() == before).then_some(())
    }

    fn read_spawn(&mut self, node: &'a Node, rules: &mut Vec<Spawn>) -> Option<()> {
        let help = "write it as in `spawn = [{ piece = \"egg\", max = 4 }]`";
        let items = if node.is_list() { node.items() } else { std::slice::from_ref(node) };
        let mut is_whole = true;
        for item in items.iter().take(Spawn::MAX_PER_LEVEL + 1) {
            // A rule that cannot be read keeps its place, by which later problems find theirs.
            let mut rule = Spawn::new(Cell::Coin);
            is_whole &= self.read_record("spawn", "spawn", item, help, keys::of_spawn(&mut rule)).is_some();
            rules.push(rule);
        }
        is_whole.then_some(())
    }

    pub(super) fn read_notes(&mut self) {
        let (text, mut taken) = (&self.sources.text, BTreeSet::new());
        let tables = self.tables("meta");
        for given in &tables {
            let table = &given.entry.node;
            let first = self.setup.meta.len();
            for entry in table.given().filter(|entry| !taken.contains(keys::note(&entry.name))) {
                let note = match &entry.node.value {
                    Value::Text(note) => note.clone(),
                    Value::Integer(number) => number.to_string(),
                    _ if table.form() == Some(Form::Json) => as_toml(&entry.node, text),
                    _ => inline(&entry.node, text).replace("\r\n", "\n").replace('\r', "\n"),
                };
                let note = (keys::note(&entry.name).to_owned(), note);
                if matches!(entry.node.value, Value::Text(_)) == is_bare_note(&note.1) {
                    self.setup.note_forms.0.push(note.clone());
                }
                self.setup.meta.push(note);
            }
            if tables.len() > 1 {
                taken.extend(self.setup.meta[first..].iter().map(|(key, _)| key.clone()));
            }
        }
    }
}
