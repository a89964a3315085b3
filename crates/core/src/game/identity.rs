//! When two games of one level are the same.

use super::Game;
use super::packer::planes;
use crate::catalogue::Parts;
use crate::engine::goal::counted;
use crate::engine::own::{Ledger, Spot};
use crate::engine::walls::Walls;

/// All that a player could know of a game and that can affect its outcome, for a table of positions.
///
/// It leaves out the seed and how much of its chance has been used, so reseeded copies share a key. Unlike a
/// [`Packer`](super::Packer)'s, it compares any two games of a level, and cannot be turned back into one.
pub fn position_key(game: &Game) -> Vec<u8> {
    let (rules, position) = (game.level.rules(), &game.run.position);
    let (board, own) = (&position.board, position.own());
    let words = rules.layout.area().div_ceil(64);
    let mut numbers = vec![game.status() as u64, game.moves_left().unwrap_or(u64::MAX)];
    numbers.extend(game.upcoming().next().map(|_| position.refilled));
    numbers
        .extend(rules.goal.parts.iter().map(|part| counted(part.aim, &position.tally, own).min(part.needs)));
    // With no `..`, a new entry of the ledger does not compile until it has been given its place in the key.
    // The first two are chance, and `collected` is among the goal's parts.
    let Ledger { choices: _, draws: _, collected: _, walls, calm, damaged, given, last_gift } = &own.ledger;
    let walls = (0..Walls::PLANES).filter(|_| walls.standing.any()).map(|plane| walls.plane(plane));
    numbers.extend(planes(board).into_iter().chain(walls).flat_map(|plane| &plane.0[..words]));
    for spreader in &rules.spreaders {
        numbers.push(u64::from(calm[usize::from(spreader.row)]) << 1 | damaged >> spreader.row & 1);
    }
    for (index, rule) in rules.spawners.iter().enumerate() {
        numbers.extend(rule.total.map(|_| u64::from(given[index])));
        numbers.push(position.moves.wrapping_sub(last_gift[index]).min(rule.every));
    }

    let mut key: Vec<u8> = numbers.into_iter().flat_map(u64::to_le_bytes).collect();
    board.own.for_each(|bit| {
        let Spot { piece, cover } = own.at(bit);
        key.extend([piece, cover].into_iter().flat_map(bytes));
    });
    key
}

fn bytes(parts: Option<Parts>) -> [u8; 3] {
    parts.map_or([u8::MAX; 3], |Parts { row, count, color, direction }| {
        [row, count, color.map_or(0, |gem| gem as u8) << 1 | direction.map_or(0, |way| way as u8)]
    })
}

/// Games are equal if they show the same counts, and the same moves would play out the same way in both.
impl PartialEq for Game {
    fn eq(&self, other: &Game) -> bool {
        let counts = |game: &Game| {
            let draws = game.run.position.own().ledger.draws;
            let chance = [game.seed(), game.refilled(), game.shuffles(), draws];
            (chance, [game.moves(), game.mistakes(), game.boosters(), game.cleared(), game.score()])
        };
        counts(self) == counts(other)
            && self.level == other.level
            && position_key(self) == position_key(other)
    }
}

impl Eq for Game {}
