//! The kinds that a level defines or includes, and which of them it keeps.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::reading::{Given, Reading, TRAITS};
use crate::level::file::text::tree::Entry;
use crate::level::keys;
use crate::level::problem::{Problem, quoted};
use crate::{Cell, Countable, Kind, Name, Role};

impl<'a> Reading<'a> {
    /// Finds the kinds' names, which all else may use. Of two files that define one, the winner's holds whole.
    pub(super) fn name_kinds(&mut self) {
        let (mut names, mut of_file, mut file) = (BTreeSet::new(), BTreeSet::new(), 0);
        for given in self.given.clone() {
            let roles = [Role::Piece, Role::Special, Role::Cover];
            let Some(role) = roles.into_iter().find(|&role| keys::table_of(role) == given.path) else {
                continue;
            };
            if std::mem::replace(&mut file, given.file) != given.file {
                of_file.clear();
            }
            let (table, node) = (given.path, &given.entry.node);
            let help = format!(
                "write it as in `{table}.name = {{ … }}`{}",
                match role {
                    Role::Cover => "; the grid is `covers`",
                    Role::Special => "; what matches make is `specials`",
                    _ => "",
                }
            );
            if self.field(table, table, node).table(&help).is_none() {
                self.doubt(table);
            }
            for entry in node.given() {
                let Some(name) = self.kind_name(table, entry) else { continue };
                if !of_file.insert(name.to_string()) {
                    let problem = Problem::about(table, format!("`{name}` is defined twice"));
                    self.report.at(&entry.key, problem.help("give each kind a name of its own"));
                } else if names.insert(name.to_string()) {
                    self.kinds.push((Kind::new(role, name), Given { entry, ..given }));
                }
            }
        }
        let is_open = ["piece", "special", "cover"].iter().any(|table| self.is_doubtful(table));
        let names = Rc::new(names);
        self.legends.iter_mut().for_each(|legend| (legend.kinds, legend.is_open) = (names.clone(), is_open));
    }

    fn kind_name(&mut self, table: &'static str, entry: &'a Entry) -> Option<Name> {
        let misplaced = entry.node.form().map_or_else(|| self.misplaced(table, &entry.name), |_| None);
        let name = Name::new(&entry.name.to_ascii_lowercase()).filter(|_| misplaced.is_none());
        if name.is_none() {
            let problem = misplaced.unwrap_or_else(|| {
                self.doubt(table);
                let problem = Problem::about(table, format!("{} cannot name a kind", quoted(&entry.name)));
                problem.help("a name has 2 to 24 letters from a to z, or `_`; `label` may be any text")
            });
            self.report.at(&entry.key, problem);
        }
        name
    }

    pub(super) fn read_kinds(&mut self) {
        let mut kinds = std::mem::take(&mut self.kinds);
        for (kind, given) in &mut kinds {
            let label = format!("{}.{}", given.path, kind.name);
            let help = format!("write its keys in braces, as in `{label} = {{}}`");
            if self.read_record(given.path, &label, &given.entry.node, &help, keys::of_kind(kind)).is_none() {
                self.doubt(TRAITS);
            }
        }
        self.kinds = kinds;
    }

    /// Gives the setup the level's own kinds, all specials, and whatever else those or the level name.
    pub(super) fn keep_kinds(&mut self) {
        let setup = &mut self.setup;
        let stays = |(kind, given): &&(Kind, Given)| given.file == 0 || kind.role == Role::Special;
        setup.kinds = self.kinds.iter().filter(stays).map(|(kind, _)| kind.clone()).collect();

        let pieces = setup.board.iter().chain(setup.spawn.iter().map(|rule| &rule.piece));
        let mut named: Vec<Name> = pieces.filter_map(name_of).collect();
        named.extend(setup.covers.iter().flatten().map(|token| token.name));
        named.extend(setup.goal.collect_kinds.iter().map(|&(name, _)| name));
        named.extend(setup.goal.remove_kinds.iter().chain(setup.makes.iter().map(|(_, name)| name)));
        setup.kinds.iter().for_each(|kind| add_named_by(kind, &mut named));
        // One too many is enough to refuse the level.
        while let Some(name) = named.pop().filter(|_| setup.kinds.len() <= Kind::MAX_PER_LEVEL) {
            if setup.catalogue().find(name.as_str()).is_none()
                && self.legends[0].kinds.contains(name.as_str())
                && let Some((kind, _)) = self.kinds.iter().find(|(kind, _)| kind.name == name)
            {
                add_named_by(kind, &mut named);
                setup.kinds.push(kind.clone());
            }
        }
    }
}

fn name_of(cell: &Cell) -> Option<Name> {
    if let Cell::Token(token) = cell { Some(token.name) } else { None }
}

fn add_named_by(kind: &Kind, named: &mut Vec<Name>) {
    named.extend(kind.becomes.iter().chain(&kind.spreads).filter_map(name_of));
    if let Some(Countable::Kind(name)) = kind.opened_by {
        named.push(name);
    }
}
