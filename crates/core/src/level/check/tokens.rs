//! Which tokens and names may stand where.

use crate::catalogue::{GEMS, ROCKET, WALLS};
use crate::level::keys;
use crate::{Catalogue, Cell, Kind, Name, Role, Token};

/// The most layers of ice on a cell, or of a crate.
pub(crate) const MAX_LAYERS: u8 = 3;

/// Why something cannot stand where it does, and what to do.
pub(super) type Objection = (&'static str, &'static str);

const UNDEFINED: Objection = ("the level has no such kind", "define it under `piece`, `special` or `cover`");

/// Where a token stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Board,
    Covers,
    Becomes,
    Spreads,
    Spawn,
}

fn base() -> Catalogue<'static> {
    Catalogue::new(&[])
}

/// The level's own kind of this name. A kit may have a great many, so they must be in order.
fn own(kinds: &[Kind], name: Name) -> Option<&Kind> {
    kinds.binary_search_by_key(&name, |kind| kind.name).ok().map(|index| &kinds[index])
}

pub(super) fn objection(kinds: &[Kind], cell: Cell, place: Place) -> Option<Objection> {
    let is_written = matches!(place, Place::Board | Place::Covers);
    let kind = match cell {
        Cell::Token(token) => {
            let rocket = Some(base().kind(ROCKET)).filter(|rocket| rocket.name == token.name && !is_written);
            let Some(kind) = own(kinds, token.name).or(rocket) else { return Some(UNDEFINED) };
            if let Some(objection) = wrong_part(kind, token, place) {
                return Some(objection);
            }
            kind
        }
        Cell::Crate(layers) if !(1..=MAX_LAYERS).contains(&layers) => {
            return Some(("a crate has 1 to 3 layers", "write X, X2 or X3"));
        }
        Cell::Hole if place == Place::Board => return None,
        Cell::Empty if matches!(place, Place::Board | Place::Becomes) => return None,
        _ => match base().kind_of(cell) {
            Some(kind) => kind,
            None => return Some(("it is no piece", "name a gem, a special or a piece")),
        },
    };
    let (is_cover, is_large) = (kind.role == Role::Cover, kind.size != (1, 1));
    Some(match place {
        Place::Covers if !is_cover => ("it is no cover", "move it to `board`, or define it under `cover`"),
        Place::Board if is_cover => ("it is a cover", "move it to the grid `covers`"),
        Place::Becomes | Place::Spawn if is_cover => ("it is a cover", "name a gem, a special or a piece"),
        _ if is_large && !is_written => ("it is a large piece", "name one that takes one cell"),
        Place::Spreads if cell.gem().is_some() => ("it has a colour", "leave that out: it takes the gem's"),
        Place::Spreads if kind.exits => ("it leaves at exits", "have `spawn` give it"),
        Place::Spawn if !kind.loose => ("it is fixed", "name a piece that is `loose`"),
        Place::Spawn if cell == Cell::Undealt => {
            ("that is what the refill gives", "name a gem, such as \"R\"")
        }
        _ => return None,
    })
}

/// What is wrong with a token's direction, count or colour.
fn wrong_part(kind: &Kind, token: Token, place: Place) -> Option<Objection> {
    Some(match (token.direction, token.count, token.color) {
        (Some(_), ..) if !kind.is_directed() => {
            ("only a \"line\" special has a direction", "remove the `-` or `|`")
        }
        (None, ..) if kind.is_directed() && place == Place::Board => {
            ("it has no direction", "write `-` or `|` after its name")
        }
        (_, Some(_), _) if !kind.is_counted() => {
            ("a special or an endless piece has no count", "remove the number")
        }
        (_, Some(count), _) if !keys::COUNT.contains(&count.into()) => {
            ("a count is 1 to 99", "change the number")
        }
        (.., Some(_)) if !kind.colored => {
            ("its kind has no colour", "remove the colour, or make the kind `colored`")
        }
        _ => return None,
    })
}

/// Why `collect` cannot name this.
pub(super) fn uncountable(kinds: &[Kind], name: Name) -> Option<Objection> {
    match base().row(name) {
        Some(GEMS) => {
            Some(("gems are counted by colour", "name one, such as `R`; `goal.clear` counts them all"))
        }
        Some(_) => None,
        None => own(kinds, name).is_none().then_some(UNDEFINED),
    }
}

/// Why `remove` cannot name this, beside the base removals.
pub(super) fn irremovable(kinds: &[Kind], name: Name) -> Option<Objection> {
    match (base().row(name), own(kinds, name)) {
        (Some(WALLS), _) => None,
        (Some(_), _) => {
            Some(("it is no kind of the level's own", "ask for a number of them under `collect`"))
        }
        (_, Some(kind)) => {
            kind.endless.then_some(("it is endless", "ask for a number of its layers under `collect`"))
        }
        (_, None) => Some(UNDEFINED),
    }
}

/// Why a cover cannot be `opened_by` this.
pub(super) fn no_key(kinds: &[Kind], name: Name) -> Option<Objection> {
    let is_cover = own(kinds, name).is_some_and(|kind| kind.role == Role::Cover);
    is_cover.then_some(("it is a cover", "name a gem, a special or a piece")).or(uncountable(kinds, name))
}
