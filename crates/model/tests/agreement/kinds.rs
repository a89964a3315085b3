//! Random kinds, with any traits that may go together, and their places on a board.

use crate::writer::{Scope, Writer};

const NAMES: [&str; 8] = ["moss", "egg", "star", "vine", "old_oak", "key", "well", "tnt"];
const BLASTS: [&str; 7] = ["3x3", "cross", "1x5", "x . . / . . x / . x .", "all", "x . . . x", "15x1"];
const COUNTED: [&str; 8] = ["rocket", "bomb", "prism", "ice", "crates", "chains", "coins", "walls"];

#[derive(Clone, Copy, Default, PartialEq)]
enum Role {
    #[default]
    Piece,
    Special,
    Cover,
}

/// The traits that decide where a kind may be named.
#[derive(Clone, Default)]
struct Kind {
    name: &'static str,
    role: Role,
    loose: bool,
    colored: bool,
    endless: bool,
    fuse: bool,
    exits: bool,
    line: bool,
    size: Option<(usize, usize)>,
}

pub(crate) struct Kinds {
    kinds: Vec<Kind>,
    palette: Vec<char>,
}

impl Kinds {
    fn those(&self, wanted: impl Fn(&Kind) -> bool) -> Vec<Kind> {
        self.kinds.iter().filter(|kind| wanted(kind)).cloned().collect()
    }

    fn names(&self, wanted: impl Fn(&Kind) -> bool, base: &[&'static str]) -> Vec<&'static str> {
        let own = Vec::from_iter(self.those(wanted).iter().map(|kind| kind.name));
        [&own, base].concat()
    }

    pub(crate) fn specials(&self) -> Vec<&'static str> {
        self.names(|kind| kind.role == Role::Special, &COUNTED[..3])
    }

    pub(crate) fn collectable(&self, covers_too: bool) -> Vec<&'static str> {
        self.names(|kind| covers_too || kind.role != Role::Cover, &COUNTED)
    }

    pub(crate) fn removable(&self) -> Vec<&'static str> {
        self.names(|kind| !kind.endless, &["walls"])
    }

    pub(crate) fn leaves(&self, token: &str) -> bool {
        token == "C" || self.kinds.iter().any(|kind| kind.exits && token.starts_with(kind.name))
    }

    pub(crate) fn is_large(&self, token: &str) -> bool {
        self.kinds.iter().any(|kind| kind.size.is_some() && token.starts_with(kind.name))
    }
}

impl Writer {
    pub(crate) fn kinds(&mut self, palette: &[char], collapse: bool) -> Kinds {
        let names = if self.full(90) { self.some_of(&NAMES, 7) } else { vec![] };
        let kinds = names.into_iter().map(|name| self.outline(name, collapse)).collect();
        let kinds = Kinds { kinds, palette: palette.to_vec() };
        for kind in &kinds.kinds {
            let mut keys = Vec::new();
            let table = match kind.role {
                Role::Piece => self.piece(kind, &kinds, collapse, &mut keys),
                Role::Special => self.special(kind, &mut keys),
                Role::Cover => self.cover(&kinds, &mut keys),
            };
            if kind.role != Role::Special {
                self.hurt_and_spread(kind, &kinds, collapse, &mut keys);
            }
            let flags = [("colored", kind.colored), ("exits", kind.exits)];
            keys.extend(flags.iter().filter(|(_, set)| *set).map(|(key, _)| format!("{key} = true")));
            self.set(true, &format!("{table}.{}", kind.name), format!("{{ {} }}", keys.join(", ")));
        }
        kinds
    }

    fn outline(&mut self, name: &'static str, collapse: bool) -> Kind {
        let role =
            self.one_of(&[Role::Piece, Role::Special, Role::Piece, Role::Cover][..4 - usize::from(collapse)]);
        let mut kind = Kind { name, role, ..Kind::default() };
        kind.colored = role != Role::Cover && self.percent(35);
        kind.loose = role == Role::Special || (role == Role::Piece && (collapse || self.percent(50)));
        kind.line = role == Role::Special && self.percent(30);
        if role == Role::Piece {
            kind.fuse = self.percent(15);
            kind.endless = !kind.fuse && !kind.colored && self.percent(15);
            let bare = !kind.colored && !kind.fuse;
            kind.exits = bare && kind.loose && !kind.endless && self.percent(40);
            let size = self.one_of(&[(2, 1), (2, 2), (1, 2), (3, 2), (1, 4)]);
            kind.size = (bare && !kind.loose && self.percent(45)).then_some(size);
        }
        kind
    }

    fn key(
        &mut self,
        keys: &mut Vec<String>,
        chance: usize,
        key: &str,
        values: &[impl std::fmt::Debug + Clone],
    ) {
        if self.percent(chance) {
            keys.push(format!("{key} = {:?}", self.one_of(values)));
        }
    }

    fn piece(&mut self, kind: &Kind, kinds: &Kinds, collapse: bool, keys: &mut Vec<String>) -> &'static str {
        keys.push(format!("loose = {}", kind.loose));
        keys.extend(kind.size.map(|(width, height)| format!("size = \"{width}x{height}\"")));
        match (kind.endless, kind.fuse) {
            (true, _) => self.key(keys, 100, "layers", &["endless"]),
            (_, true) => self.key(keys, 100, "fuse", &[9, 3, 5, 1, 99]),
            _ => self.key(keys, 50, "layers", &[2, 2, 3, 5, 99]),
        }
        self.key(keys, if kind.endless { 0 } else { 25 }, "counts", &["pieces"]);
        self.key(keys, 20, "stops", &[true]);
        self.key(keys, 25, "blast", &BLASTS);
        self.key(keys, 15, "seeks", &[1, 2, 5]);
        if self.percent(30) {
            let base = ["?", "*", "rocket", "C", "@", "S", "|", "X2", "?!"];
            let own = kinds.those(|kind| kind.role != Role::Cover && kind.size.is_none());
            let tokens = self.tokens(kinds, &own, &base[..if collapse { 7 } else { 9 }], true);
            keys.push(format!("becomes = {tokens:?}"));
        }
        "piece"
    }

    fn special(&mut self, kind: &Kind, keys: &mut Vec<String>) -> &'static str {
        if kind.line {
            self.key(keys, 100, "blast", &["line"])
        } else {
            self.key(keys, 80, "blast", &BLASTS)
        }
        self.key(keys, 35, "seeks", &[1, 1, 2, 3, 16]);
        self.key(keys, 35, "again", &[true]);
        "special"
    }

    fn cover(&mut self, kinds: &Kinds, keys: &mut Vec<String>) -> &'static str {
        self.key(keys, 50, "layers", &[2, 3, 9]);
        if self.percent(30) {
            self.key(keys, 100, "opened_by", &[&["R", "S", "E"], &kinds.collectable(false)[..]].concat());
        } else {
            self.key(keys, 50, "matches", &[true]);
        }
        "cover"
    }

    fn hurt_and_spread(&mut self, kind: &Kind, kinds: &Kinds, collapse: bool, keys: &mut Vec<String>) {
        self.key(
            keys,
            35,
            "hit_by",
            &[&["blast"][..], &["match"], &["match", "blast"], &["R"], &["S", "E", "blast"], &[]],
        );
        if !self.percent(if kind.role == Role::Cover { 45 } else { 25 }) {
            return;
        }
        let can_spread = |kind: &Kind| kind.size.is_none() && !kind.exits;
        if can_spread(kind) && self.percent(60) {
            keys.push("spreads = true".into());
        } else {
            let base = ["*", "rocket", "X", "?!"];
            let tokens =
                self.tokens(kinds, &kinds.those(can_spread), &base[..if collapse { 2 } else { 4 }], false);
            keys.push(format!("spreads = {tokens:?}"));
        }
        self.key(keys, 30, "every", &[2, 3]);
        self.key(keys, 30, "count", &[2, 3, 9]);
    }

    /// One to three tokens that may need completing.
    fn tokens(&mut self, kinds: &Kinds, own: &[Kind], base: &[&str], written_colours: bool) -> Vec<String> {
        let count = 1 + self.below(3);
        let token = |_| match !own.is_empty() && self.percent(60) {
            true => {
                let (kind, directed) = (self.one_of(own), self.percent(40));
                self.token(kinds, &kind, directed, written_colours)
            }
            false => self.one_of(base).to_owned(),
        };
        (0..count).map(token).collect()
    }

    fn token(&mut self, kinds: &Kinds, kind: &Kind, directed: bool, may_have_colour: bool) -> String {
        let mut token = kind.name.to_owned();
        if kind.line && directed {
            token += self.one_of(&["-", "|"]);
        } else if kind.role != Role::Special && !kind.endless {
            token += self.one_of(&["", "", "", "", "1", "2", "4"]);
        }
        if kind.colored && may_have_colour && self.percent(15) {
            token = format!("{token}:{}", self.one_of(&[&kinds.palette[..], &['D']].concat()));
        }
        token
    }

    /// Puts the level's own pieces and specials on its board.
    pub(crate) fn scatter(&mut self, kinds: &Kinds, cells: &mut [String]) {
        let own = kinds.those(|kind| kind.role != Role::Cover);
        let count = if own.is_empty() { 0 } else { 1 + cells.len() * self.one_of(&[8, 15, 25, 45]) / 100 };
        for _ in 0..count {
            let (kind, corner) = (self.one_of(&own), self.below(cells.len()));
            let (width, height) = kind.size.unwrap_or((1, 1));
            let parts = (0..width * height).map(|part| corner + part / width * self.width + part % width);
            let fits =
                corner % self.width + width <= self.width && corner / self.width + height <= self.height;
            let parts = Vec::from_iter(parts);
            if fits && !parts.iter().any(|&at| kinds.is_large(&cells[at])) {
                let token = self.token(kinds, &kind, true, true);
                parts.into_iter().for_each(|at| cells[at] = token.clone());
            }
        }
    }

    pub(crate) fn covers(&mut self, kinds: &Kinds, cells: &[String]) {
        let own = kinds.those(|kind| kind.role == Role::Cover);
        if own.is_empty() {
            return;
        }
        let crowding = self.one_of(&[5, 10, 20, 35]);
        let cover = |cell: &String| match cell != "#" && self.percent(crowding) {
            true => {
                let kind = self.one_of(&own);
                self.token(kinds, &kind, false, false)
            }
            false => ".".into(),
        };
        let covers: Vec<String> = cells.iter().map(cover).collect();
        self.grid("covers", &covers);
    }

    /// `entries` are some cells that are known to be entries.
    pub(crate) fn spawn(&mut self, kinds: &Kinds, entries: &[usize]) {
        if self.scope != Scope::Full || !self.percent(50) {
            return;
        }
        let mut rules = Vec::new();
        for piece in
            self.tokens(kinds, &kinds.those(|kind| kind.loose), &["C", "rocket", "*", "R", "-", "@"], true)
        {
            let mut keys = vec![format!("piece = {piece:?}")];
            if !entries.is_empty() && self.percent(40) {
                keys.push(format!("at = {:?}", self.some_of(entries, 3)));
            }
            self.key(&mut keys, 40, "max", &[2, 1, 4, 9]);
            self.key(&mut keys, 30, "every", &[1, 2, 3]);
            self.key(&mut keys, 35, "chance", &[30, 1, 10, 60, 100]);
            // With no end to a piece that goes at once, the cascade has none either.
            let goes_at_once = kinds.leaves(&piece) || piece == "R" || piece.contains(':');
            self.key(&mut keys, if goes_at_once { 97 } else { 35 }, "total", &[3, 1, 2, 12]);
            rules.push(format!("{{ {} }}", keys.join(", ")));
        }
        self.set(true, "spawn", format!("[{}]", rules.join(", ")));
    }
}
