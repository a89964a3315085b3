//! Every level can be won: `wins.txt` has a line for each, with its name, a seed and the moves.

use gemfall_core::{Game, Level, Status};
use gemfall_search::playtest::{Options, show};

use crate::journey;

const WINS: &str = include_str!("wins.txt");

fn replays_to_a_win(level: &Level, record: &str) -> bool {
    let (seed, moves) = record.split_once(' ').expect("a seed, then moves");
    let mut game = Game::new(level, seed.parse().unwrap()).unwrap();
    moves.split(' ').all(|text| game.play(text.parse().unwrap()).is_ok()) && game.status() == Status::Won
}

/// A win by `greedy`, to offer in place of a record that a change to the level has broken.
fn fresh_record(level: &Level) -> String {
    let games = (0..1000).map(|seed| show(level, &Options::default(), seed).unwrap());
    let mut records = games.map(|game| {
        let moves: Vec<_> = game.moves.iter().map(ToString::to_string).collect();
        format!("{} {}", game.seed, moves.join(" "))
    });
    records.find(|record| replays_to_a_win(level, record)).unwrap_or_else(|| "(no win found)".to_owned())
}

#[test]
fn every_level_has_a_recorded_win() {
    let mut fresh = Vec::new();
    for (name, level) in journey() {
        let record = WINS.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
        if !record.is_some_and(|record| replays_to_a_win(&level, record)) {
            fresh.push(format!("{name} {}", fresh_record(&level)));
        }
    }
    assert!(fresh.is_empty(), "these levels need a new line in wins.txt:\n{}\n", fresh.join("\n"));
    assert_eq!(WINS.lines().count(), journey().len(), "wins.txt has a line too many");
}
