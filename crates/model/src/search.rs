//! A plain breadth-first search over the model.

use std::collections::HashMap;

use crate::position::Game;

const MOST_ROUTES: u64 = (1 << 53) - 1;

/// What a finished search found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The game can be won.
    Solved {
        /// The first shortest route, in the order of the legal lists.
        route: Vec<String>,
        /// How many routes are that short.
        routes: u64,
    },
    /// No line of play wins.
    Unsolvable,
}

#[derive(Clone)]
struct Reached<'a> {
    game: Game<'a>,
    first_route: Vec<String>,
    routes: u64,
}

/// Finds the shortest routes to a win, or nothing if that takes more than `budget` waves.
///
/// Lines of play are merged only when they have the same length and agree in every detail.
pub fn search(start: &Game, mut budget: u64) -> Option<Answer> {
    let mut layer = vec![Reached { game: start.clone(), first_route: vec![], routes: 1 }];
    while !layer.is_empty() {
        let wins: Vec<&Reached> = layer.iter().filter(|reached| reached.game.status() == "won").collect();
        if let Some(first) = wins.first() {
            let routes = wins.iter().fold(0, |sum, win| (sum + win.routes).min(MOST_ROUTES));
            return Some(Answer::Solved { route: first.first_route.clone(), routes });
        }
        let mut next: Vec<Reached> = Vec::new();
        let mut places = HashMap::new();
        for parent in &layer {
            for mv in parent.game.legal() {
                let mut child = parent.clone();
                let outcome = child.game.play(&mv);
                budget = budget.checked_sub(child.game.waves.max(1).into())?;
                if outcome.is_err() {
                    continue;
                }
                child.first_route.push(mv);
                let place = *places.entry(child.game.now.clone()).or_insert(next.len());
                match next.get_mut(place) {
                    Some(earlier) => earlier.routes = (earlier.routes + child.routes).min(MOST_ROUTES),
                    None => next.push(child),
                }
            }
        }
        layer = next;
    }
    Some(Answer::Unsolvable)
}
