//! Kinds whose names or traits cannot be.

use super::numbers;
use super::tokens::{self, Place};
use crate::level::keys;
use crate::level::problem::{Problem, ProblemKind};
use crate::{Blast, Catalogue, Countable, Counts, Gem, Kind, Role, Setup};

/// The gem called `name`, in the singular or the plural.
pub(crate) fn gem_by_name(name: &str) -> Option<Gem> {
    let plurals = ["rubies", "sapphires", "emeralds", "topazes", "amethysts", "pearls", "onyxes", "diamonds"];
    let is_it =
        |gem: &Gem| [gem.name(), plurals[gem.index()]].iter().any(|ours| ours.eq_ignore_ascii_case(name));
    Gem::ALL.into_iter().find(is_it)
}

/// A problem with the definition of `kind`.
pub(crate) fn about(kind: &Kind, message: String) -> Problem {
    Problem::about(keys::table_of(kind.role), message).within(&kind.name)
}

pub(super) fn too_many(setup: &Setup) -> Option<Problem> {
    let problem = about(setup.kinds.get(Kind::MAX_PER_LEVEL)?, "the level has more than 32 kinds".to_owned());
    Some(
        problem.help("move pieces and covers into a file for `include`: those count only when they are used"),
    )
}

/// The kinds must be in the order of their names.
pub(crate) fn check(kinds: &[Kind], found: &mut Vec<Problem>) {
    for (index, kind) in kinds.iter().enumerate() {
        let name = kind.name;
        let wrong = if gem_by_name(name.as_str()).is_some() || Catalogue::new(&[]).row(name).is_some() {
            Some(("is the name of a gem or a base piece", "choose another name"))
        } else if index > 0 && kinds[index - 1].name == name {
            Some(("is defined twice", "keep one"))
        } else if !matches!(kind.role, Role::Piece | Role::Special | Role::Cover) {
            Some(("is no piece, special or cover", "give it one of these roles"))
        } else {
            None
        };
        found.extend(wrong.map(|(fault, help)| about(kind, format!("`{name}` {fault}")).help(help)));
        own_keys(kind, found);
        traits(kind, found);
        names(kinds, kind, found);
    }
}

/// Numbers past their limits, and keys of another role.
fn own_keys(kind: &Kind, found: &mut Vec<Problem>) {
    let table = keys::table_of(kind.role);
    let (mut copy, mut plain) = (kind.clone(), Kind::new(kind.role, kind.name));
    for ((has, key), (_, default)) in keys::of_any_kind(&mut copy).iter().zip(&keys::of_any_kind(&mut plain))
    {
        if *has {
            found.extend(numbers::of_slot(table, &format!("{table}.{}.{}", kind.name, key.path), &key.slot));
        } else if key.slot != default.slot {
            found.push(
                about(kind, format!("`{}` is a {table}, which has no `{}`", kind.name, key.path))
                    .help("leave it out"),
            );
        }
    }
}

/// Traits that cannot go together.
fn traits(kind: &Kind, found: &mut Vec<Problem>) {
    let (is_large, has_fuse) = (kind.size != (1, 1), kind.fuse.is_some());
    let (endless, fuse) = ("endless layers", "a `fuse`");
    let is_too_large = [kind.size.0, kind.size.1].iter().any(|side| !(1..=keys::MAX_EXTENT).contains(side));
    let (large, exits) = (
        "a large piece is fixed and colourless, with no fuse",
        "a piece that exits is loose and colourless, with no fuse, and not endless",
    );
    let clashes = [
        (
            kind.endless && kind.role == Role::Cover,
            "layers",
            "cannot have endless layers",
            "",
            "only a piece can",
        ),
        (
            kind.endless && kind.colored,
            "colored",
            "cannot be `colored` and have ",
            endless,
            "remove one of them",
        ),
        (
            kind.endless && kind.counts == Counts::Pieces,
            "counts",
            "cannot count pieces and have ",
            endless,
            "it has no last layer; remove `counts`",
        ),
        (
            has_fuse && (kind.endless || kind.layers != 1),
            "fuse",
            "cannot have `layers` and ",
            fuse,
            "a piece with a fuse has one layer",
        ),
        (kind.exits && !kind.loose, "exits", "cannot exit, as it is fixed", "", "add `loose = true`"),
        (kind.exits && kind.colored, "exits", "cannot exit and be `colored`", "", exits),
        (kind.exits && has_fuse, "exits", "cannot exit and have ", fuse, exits),
        (kind.exits && kind.endless, "exits", "cannot exit and have ", endless, exits),
        (is_too_large, "size", "cannot have this size", "", "write from \"1x1\" to \"4x4\""),
        (is_large && kind.loose, "size", "cannot be large and `loose`", "", large),
        (is_large && kind.colored, "size", "cannot be large and `colored`", "", large),
        (is_large && has_fuse, "size", "cannot be large and have ", fuse, large),
        (
            kind.is_directed() && kind.role != Role::Special,
            "blast",
            "cannot blast a \"line\", as only a special has a direction",
            "",
            "write \"cross\", or a size such as \"15x1\"",
        ),
        (kind.blast == Some(Blast::Color), "blast", "cannot blast a colour", "", "only the prism does"),
        (
            kind.matches && kind.opened_by.is_some(),
            "opened_by",
            "cannot have both `matches` and `opened_by`",
            "",
            "remove one of them",
        ),
    ];
    for (_, key, fault, other, help) in clashes.into_iter().filter(|clash| clash.0) {
        let problem = about(kind, format!("`{}` {fault}{other}", kind.name));
        found.push(problem.help(help).within(&key).of_kind(ProblemKind::Kinds));
    }
}

/// What the kind says of others.
fn names(kinds: &[Kind], kind: &Kind, found: &mut Vec<Problem>) {
    let mut report = |key: &str, verb: &str, what: &dyn std::fmt::Display, (why, help): tokens::Objection| {
        let problem = about(kind, format!("`{}` cannot {verb} `{what}`: {why}", kind.name));
        found.push(problem.help(help).within(&key).within(what).of_kind(ProblemKind::Kinds));
    };
    for (key, verb, cells, place) in [
        ("becomes", "become", &kind.becomes, Place::Becomes),
        ("spreads", "spread", &kind.spreads, Place::Spreads),
    ] {
        for cell in cells {
            tokens::objection(kinds, *cell, place).into_iter().for_each(|why| report(key, verb, cell, why));
        }
    }
    if let Some(Countable::Kind(name)) = kind.opened_by
        && let Some(why) = tokens::no_key(kinds, name)
    {
        report("opened_by", "be opened by", &name, why);
    }
}
