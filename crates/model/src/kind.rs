//! Kinds: what a level's own pieces, specials and covers do. The three base specials are kinds too.

use std::hash::{Hash, Hasher};

use toml::Value;

use crate::blast::Blast;
use crate::values::{number, read_size, texts};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    Piece,
    Special,
    Cover,
}

/// A special's class, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Class {
    Seeker,
    Rocket,
    Bomb,
    Prism,
}

#[derive(Clone, Debug)]
pub(crate) struct Kind {
    pub(crate) name: String,
    pub(crate) role: Role,
    /// The count of a token that gives none: the layers, or the fuse.
    pub(crate) default_count: u64,
    pub(crate) endless: bool,
    pub(crate) has_fuse: bool,
    pub(crate) counts_pieces: bool,
    pub(crate) loose: bool,
    pub(crate) colored: bool,
    pub(crate) hit_by: Vec<String>,
    pub(crate) exits: bool,
    pub(crate) stops: bool,
    pub(crate) size: (usize, usize),
    pub(crate) blast: Option<Blast>,
    pub(crate) seeks: u64,
    pub(crate) again: bool,
    pub(crate) becomes: Vec<String>,
    pub(crate) matches: bool,
    pub(crate) opened_by: Option<String>,
    pub(crate) spreads: Vec<String>,
    pub(crate) every: u64,
    pub(crate) spread_count: u64,
}

impl Kind {
    pub(crate) fn read(name: &str, role: Role, table: &Value) -> Kind {
        let text = |key| table.get(key).and_then(Value::as_str);
        let flag = |key| table.get(key) == Some(&Value::Boolean(true));
        let hit_by = match table.get("hit_by") {
            Some(list) => texts(Some(list)),
            None if flag("exits") || text("opened_by").is_some() => vec![],
            None if flag("colored") || flag("matches") => vec!["blast".into()],
            None => vec!["match".into(), "blast".into()],
        };
        Kind {
            name: name.into(),
            role,
            default_count: number(table, "fuse").or(number(table, "layers")).unwrap_or(1),
            endless: text("layers") == Some("endless"),
            has_fuse: table.get("fuse").is_some(),
            counts_pieces: text("counts") == Some("pieces"),
            loose: flag("loose") || role == Role::Special,
            colored: flag("colored"),
            hit_by,
            exits: flag("exits"),
            stops: flag("stops"),
            size: read_size(text("size").unwrap_or("1x1")).expect("a size is WxH"),
            blast: text("blast").map(Blast::read),
            seeks: number(table, "seeks").unwrap_or(0),
            again: flag("again"),
            becomes: texts(table.get("becomes")),
            matches: flag("matches"),
            opened_by: text("opened_by").map(Into::into),
            spreads: if flag("spreads") { vec![name.into()] } else { texts(table.get("spreads")) },
            every: number(table, "every").unwrap_or(1),
            spread_count: number(table, "count").unwrap_or(1),
        }
    }

    pub(crate) fn base_specials() -> Vec<Kind> {
        let no_keys = Value::Table(toml::Table::new());
        [("rocket", Blast::Line), ("bomb", Blast::Steps(2)), ("prism", Blast::Prism)]
            .map(|(name, blast)| Kind { blast: Some(blast), ..Kind::read(name, Role::Special, &no_keys) })
            .into()
    }

    pub(crate) fn class(&self) -> Class {
        match self.blast {
            Some(Blast::Prism) => Class::Prism,
            _ if self.seeks > 0 => Class::Seeker,
            Some(Blast::Line | Blast::Cross) => Class::Rocket,
            _ => Class::Bomb,
        }
    }

    pub(crate) fn has_direction(&self) -> bool {
        self.blast == Some(Blast::Line)
    }

    pub(crate) fn is_hit_by(&self, way: &str) -> bool {
        self.hit_by.iter().any(|listed| listed == way)
    }
}

/// A name is used once in a level.
impl PartialEq for Kind {
    fn eq(&self, other: &Kind) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}

impl Hash for Kind {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.name.hash(state);
    }
}
