//! Pictures of a board. A cell is ten units square.

use gemfall_core::{Cell, Game, Gem, Level, Special};
use maud::{Markup, PreEscaped, html};

/// The pieces, drawn once for all the boards of the page.
pub(super) fn symbols() -> Markup {
    PreEscaped(include_str!("pieces.svg").to_owned())
}

/// The board of a game, with its ice.
pub(super) fn start(game: &Game) -> Markup {
    grid(game.level(), "The board at the start", |index| {
        let cell = game.cell(index);
        html! {
            @match game.ice(index) {
                0 => (piece("tile")),
                layers => (piece(&format!("ice{layers}"))),
            }
            @if let Some(gem) = cell.gem() { (piece(Gem::name(gem))) }
            @match cell {
                Cell::Chained(_) => (piece("chain")),
                Cell::Coin => (piece("coin")),
                Cell::Crate(layers) => (piece(&format!("crate{layers}"))),
                Cell::Special(Special::RowRocket) => (piece("row-rocket")),
                Cell::Special(Special::ColumnRocket) => (piece("column-rocket")),
                Cell::Special(Special::Bomb) => (piece("bomb")),
                Cell::Special(_) => (piece("prism")),
                _ => {}
            }
        }
    })
}

/// For each cell, the share of the lost games that left `thing` there.
pub(super) fn heat(level: &Level, shares: &[f64], thing: &str) -> Markup {
    // Colours span what occurs, so that the worst cells stand out; the numbers give the scale.
    let hottest = shares.iter().copied().fold(0.25, f64::max);
    grid(level, &format!("Where lost games left {thing}"), |index| {
        let (share, warmth) = (shares[index], shares[index] / hottest);
        html! {
            @if share > 0.0 {
                @let step = (warmth * 6.0).ceil();
                g class={ "warm" (step) } {
                    (patch(None))
                    text x="5" y="5" { @if share < 0.005 { "<1" } @else { ((share * 100.0).round()) } }
                }
            } @else {
                (patch(Some("cold")))
            }
        }
    })
}

fn grid(level: &Level, description: &str, draw: impl Fn(usize) -> Markup) -> Markup {
    let (width, height) = (level.width(), level.height());
    let cells = level.setup().board.iter().enumerate().filter(|&(_, &cell)| cell != Cell::Hole);
    html! {
        svg.board role="img" aria-label=(description) style={ "--columns:" (width) ";--rows:" (height) }
            viewBox={ "-2 -2 " (width * 10 + 4) " " (height * 10 + 4) } {
            @for (index, _) in cells {
                g transform={ "translate(" (index % width * 10) " " (index / width * 10) ")" } { (draw(index)) }
            }
        }
    }
}

fn piece(name: &str) -> Markup {
    html! { use href={ "#" (name) } {} }
}

fn patch(class: Option<&str>) -> Markup {
    html! { rect class=[class] x=".35" y=".35" width="9.3" height="9.3" rx="1.5" {} }
}
