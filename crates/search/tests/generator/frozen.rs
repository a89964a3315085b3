//! What version 1 of the generator makes, for good. If this fails, undo the change or make it a new version.

use gemfall_core::Mode::{Swap, Tap};
use gemfall_search::generator::Aim::{Clear, Empty};
use gemfall_search::generator::daily;

use crate::{essence, make, request};

fn assert_recorded(made: impl Iterator<Item = String>, recorded: &str) {
    assert_eq!(made.collect::<Vec<_>>(), recorded.lines().collect::<Vec<_>>());
}

#[test]
fn version_1_keeps_its_puzzles() {
    let requests = [
        (Swap, Clear, (5, 5), 5, 3, 0),
        (Swap, Clear, (6, 6), 5, 7, 1),
        (Swap, Clear, (8, 8), 6, 4, (1 << 53) - 1),
        (Swap, Clear, (16, 16), 8, 2, 1 << 32),
        (Swap, Empty, (6, 6), 4, 3, 0),
        (Swap, Empty, (6, 6), 4, 6, 1),
        (Swap, Empty, (12, 9), 6, 4, 2),
        (Tap, Clear, (5, 5), 5, 3, 0),
        (Tap, Clear, (7, 4), 4, 6, 1),
        (Tap, Empty, (5, 5), 3, 5, 0),
        (Tap, Empty, (6, 6), 4, 6, 1),
    ];
    let made = requests.into_iter().map(|(mode, goal, size, colors, moves, seed)| {
        let mut request = request(mode, goal, size, colors, moves);
        request.version = 1;
        essence(&make(&request, seed).level)
    });
    assert_recorded(made, include_str!("version-1.txt"));
}

#[test]
fn dates_keep_their_puzzles() {
    let dates =
        (21..=27).map(|day| format!("2026-12-{day}")).chain(["2028-02-29", "2100-03-01"].map(Into::into));
    let made = dates.map(|date| format!("{date} {}", essence(&daily(&date).unwrap().level)));
    assert_recorded(made, include_str!("daily.txt"));
}
