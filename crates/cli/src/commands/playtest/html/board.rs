//! Pictures of a board. A cell is ten units square.

use gemfall_core::{Cell, Description, Game, Heading, Level};
use maud::{Markup, PreEscaped, html};

use super::pieces::{self, symbol};

/// The pieces, drawn once for all the boards of the page.
pub(super) fn symbols() -> Markup {
    PreEscaped(include_str!("pieces.svg").to_owned())
}

/// The board of a game, with all its layers and its flow, and a key to the level's own kinds.
pub(super) fn start(game: &Game) -> Markup {
    let (level, description) = (game.level(), game.level().describe());
    let is_second_cell = |cell| description.large.iter().any(|cells| cells[1..].contains(&cell));
    let picture = html! {
        (each_cell(level, |cell| match game.ice(cell) {
            0 => symbol("tile"),
            layers => symbol(&format!("ice{layers}")),
        }))
        (belts(level, &description))
        (each_cell(level, |cell| html! { @if !is_second_cell(cell) { (pieces::piece(level, game.cell(cell))) } }))
        (each_cell(level, |cell| html! {
            @if let Some(cover) = game.cover(cell) { (pieces::piece(level, Cell::Token(cover))) }
            (flow(level, &description, cell))
        }))
        @for wall in game.walls() {
            @let ((x, y), is_upright) = (corner(level, wall.cells.1), wall.cells.1 - wall.cells.0 < level.width());
            path.wall.breaks[wall.layers.is_some()] d={ "M" (x) " " (y) (if is_upright { "v10" } else { "h10" }) } {}
        }
    };
    html! { (frame(level, "The board at the start", picture)) (pieces::key(level)) }
}

/// Marks where pieces go, wherever that is not simply down.
fn flow(level: &Level, description: &Description, cell: usize) -> Markup {
    let turn = |heading| match heading {
        Heading::Down => "rotate(0 5 5)",
        Heading::Left => "rotate(90 5 5)",
        Heading::Up => "rotate(180 5 5)",
        Heading::Right => "rotate(270 5 5)",
    };
    let heading = description.gravity[cell];
    let is_plain = description.gravity.iter().all(|&heading| heading == Heading::Down);
    let is_exit = level.setup().flow.exits.is_some() && description.exits.contains(&cell);
    html! {
        @if !is_plain { use href="#heading" transform=(turn(heading)) {} }
        @if is_exit { use href="#exit" transform=(turn(heading)) {} }
        @for (number, &(from, to)) in description.portals.iter().enumerate() {
            @for (_, edge) in [(from, 9.6), (to, 0.4)].into_iter().filter(|&(end, _)| end == cell) {
                ellipse.portal cx="5" cy=(edge) rx="3.8" ry=".8" transform=(turn(heading)) style=(pieces::hue(number)) {}
            }
        }
    }
}

/// A band through each belt's cells, broken where it jumps.
fn belts(level: &Level, description: &Description) -> Markup {
    let links = description.belts.iter().flat_map(|belt| belt.iter().zip(belt.iter().cycle().skip(1)));
    html! {
        @for (&from, &to) in links {
            @let ((x, y), (next_x, next_y)) = (corner(level, from), corner(level, to));
            @let (next_x, next_y) = if x.abs_diff(next_x) + y.abs_diff(next_y) == 10 { (next_x, next_y) } else { (x, y) };
            path.belt d={ "M" (x + 5) " " (y + 5) "L" (next_x + 5) " " (next_y + 5) } {}
        }
    }
}

/// For each cell, the share of the lost games that left `thing` there.
pub(super) fn heat(level: &Level, shares: &[f64], thing: &str) -> Markup {
    // Colours span what occurs, so that the worst cells stand out; the numbers give the scale.
    let hottest = shares.iter().copied().fold(0.25, f64::max);
    let cells = each_cell(level, |index| {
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
    });
    frame(level, &format!("Where lost games left {thing}"), cells)
}

fn frame(level: &Level, description: &str, picture: Markup) -> Markup {
    let (width, height) = (level.width(), level.height());
    html! {
        svg.board role="img" aria-label=(description) style={ "--columns:" (width) ";--rows:" (height) }
            viewBox={ "-2 -2 " (width * 10 + 4) " " (height * 10 + 4) } { (picture) }
    }
}

fn each_cell(level: &Level, draw: impl Fn(usize) -> Markup) -> Markup {
    let cells = level.setup().board.iter().enumerate().filter(|&(_, &cell)| cell != Cell::Hole);
    let drawn =
        cells.map(|(cell, _)| (corner(level, cell), draw(cell))).filter(|(_, shapes)| !shapes.0.is_empty());
    html! { @for ((x, y), shapes) in drawn { g transform={ "translate(" (x) " " (y) ")" } { (shapes) } } }
}

fn corner(level: &Level, cell: usize) -> (usize, usize) {
    (cell % level.width() * 10, cell / level.width() * 10)
}

fn patch(class: Option<&str>) -> Markup {
    html! { rect class=[class] x=".35" y=".35" width="9.3" height="9.3" rx="1.5" {} }
}
