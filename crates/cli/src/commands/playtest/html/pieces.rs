//! Pictures of pieces. A level's own kinds are drawn from their traits, each in a hue of its own.

use gemfall_core::{Blast, Cell, Direction, Kind, Level, Role, Special, Token};
use maud::{Markup, html};

/// One of the drawings in `pieces.svg`.
pub(super) fn symbol(name: &str) -> Markup {
    html! { use href={ "#" (name) } {} }
}

/// A piece or a cover, with its top left corner at the origin.
pub(super) fn piece(level: &Level, cell: Cell) -> Markup {
    let gem = html! { @if let Some(gem) = cell.gem() { (symbol(gem.name())) } };
    match cell {
        Cell::Token(token) => own(level, token, gem),
        Cell::Chained(_) => html! { (gem) (symbol("chain")) },
        Cell::Coin => symbol("coin"),
        Cell::Crate(layers) => symbol(&format!("crate{layers}")),
        Cell::Special(Special::RowRocket) => symbol("row-rocket"),
        Cell::Special(Special::ColumnRocket) => symbol("column-rocket"),
        Cell::Special(Special::Bomb) => symbol("bomb"),
        Cell::Special(Special::Prism) => symbol("prism"),
        _ => gem,
    }
}

/// Each of the level's own kinds beside its name and what it does.
pub(super) fn key(level: &Level) -> Markup {
    html! {
        @if !level.setup().kinds.is_empty() {
            ul.kinds {
                @for kind in &level.setup().kinds {
                    li {
                        svg aria-hidden="true" viewBox={ "0 0 " (10 * kind.size.0) " " (10 * kind.size.1) } {
                            (own(level, Token::new(kind.name), html! {}))
                        }
                        span { (kind.label.as_deref().unwrap_or(kind.name.as_str())) " " small { (traits(kind)) } }
                    }
                }
            }
        }
    }
}

/// Steps of the golden angle keep any number of hues apart.
pub(super) fn hue(number: usize) -> String {
    format!("--hue:{}", (28 + number * 137) % 360)
}

fn own(level: &Level, token: Token, gem: Markup) -> Markup {
    let mut kinds = level.setup().kinds.iter().enumerate();
    let Some((number, kind)) = kinds.find(|(_, kind)| kind.name == token.name) else { return gem };
    let (width, height) = (10.0 * f64::from(kind.size.0), 10.0 * f64::from(kind.size.1));
    let count = token.count.filter(|&count| count > 1 || kind.fuse.is_some()).map(|count| count.to_string());
    let mark = count.or_else(|| kind.endless.then(|| "∞".to_owned()));
    let is_see_through = kind.colored || kind.matches;
    html! {
        g.own.clear[is_see_through] style=(hue(number)) {
            (gem)
            @match kind.role {
                Role::Cover => rect.cover x=".6" y=".6" width="8.8" height="8.8" rx="1.2" {},
                _ if kind.loose => circle cx="5" cy="5" r=(if is_see_through { "4.3" } else { "3.8" }) {},
                _ => rect x=".9" y=".9" width=(width - 1.8) height=(height - 1.8) rx=".8" {},
            }
            // What it does shows in its middle, or in a corner if its count stands there.
            @let (scale, x, y) = match mark {
                Some(_) => (0.42, width - 4.6, 0.4),
                None => (0.7, width / 2.0 - 3.5, height / 2.0 - 3.5),
            };
            @if let Some(sign) = sign(kind, token.direction) {
                use href={ "#" (sign) } transform=(format!("translate({x:.1} {y:.1})scale({scale})")) {}
            }
            @if let Some(mark) = mark { text x=(width / 2.0) y=(height / 2.0) { (mark) } }
        }
    }
}

/// The drawing for a kind's most telling trait.
fn sign(kind: &Kind, direction: Option<Direction>) -> Option<&'static str> {
    Some(match &kind.blast {
        _ if kind.seeks > 0 => "seeker",
        Some(Blast::Line) if direction == Some(Direction::Column) => "column-rocket",
        Some(Blast::Line) => "row-rocket",
        Some(_) => "bomb",
        None if !kind.spreads.is_empty() => "spreader",
        None if kind.exits => "leaver",
        None if kind.opened_by.is_some() => "keyhole",
        None => return None,
    })
}

fn traits(kind: &Kind) -> String {
    let opened_by = kind.opened_by.map(|by| format!("opened by {by}")).unwrap_or_default();
    let traits = [
        (kind.role == Role::Cover, "cover"),
        (kind.role == Role::Special, "special"),
        (kind.role == Role::Piece, if kind.loose { "falls" } else { "fixed" }),
        (kind.colored || kind.matches, "matches"),
        (kind.fuse.is_some(), "fuse"),
        (kind.endless, "endless"),
        (kind.role == Role::Piece && kind.blast.is_some(), "blasts"),
        (kind.seeks > 0, "seeks"),
        (!kind.spreads.is_empty(), "spreads"),
        (kind.exits, "leaves at an exit"),
        (kind.stops, "stops rockets"),
        (kind.opened_by.is_some(), &opened_by),
    ];
    traits.iter().filter(|(has, _)| *has).map(|&(_, words)| words).collect::<Vec<_>>().join(", ")
}
