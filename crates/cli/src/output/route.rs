//! A route, for a person to follow.

use anyhow::Result;
use gemfall_core::{Game, Move};

use super::{BOLD, board, counted, line, thousands};

/// The moves, as `replay --moves` takes them.
pub(crate) fn list(route: &[Move]) -> String {
    route.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

/// Each move on the board that it is played on, then the board at the win.
pub(crate) fn show(mut game: Game, route: &[Move]) -> Result<()> {
    for (number, &mv) in (1..).zip(route) {
        let (verb, cells) = match mv {
            Move::Swap(from, to) => ("swap", vec![from, to]),
            Move::Tap(cell) => ("tap", vec![cell]),
            _ => ("play", Vec::new()),
        };
        let (before, cleared) = (board::draw_marked(&game.state(), &cells), game.cleared());
        let waves = game.play(mv)?;
        let cascade = if waves > 1 { format!(" in {waves} waves") } else { String::new() };
        let gems = counted(game.cleared() - cleared, "gem");
        line(format_args!("\n{BOLD}{number}. {verb} {mv}{BOLD:#} clears {gems}{cascade}\n{before}"))?;
    }
    let score = thousands(game.score());
    line(format_args!("\n{BOLD}Won{BOLD:#} with a score of {score}\n{}", board::draw(&game.state())))
}
