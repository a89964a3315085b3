//! All three searches against playing every line.

use gemfall_core::{Game, Status};
use gemfall_search::solver::{Verdict, best, solve, solve_any};

use crate::levels::{Case, cases};
use crate::{after, budget};

const CASES_EACH: usize = 120;
/// A level with more lines than this is passed over.
const MOST_NODES: u32 = 3000;

#[derive(Default)]
struct Truth {
    nodes: u32,
    score: u64,
    /// The game's count of moves at its earliest win, and the routes to such a win.
    shortest: Option<(u64, u64)>,
}

impl Truth {
    fn of(game: &Game) -> Option<Truth> {
        let mut truth = Truth::default();
        truth.visit(game).map(|()| truth)
    }

    fn visit(&mut self, game: &Game) -> Option<()> {
        self.nodes += 1;
        if self.nodes > MOST_NODES || game.moves() > 40 {
            return None;
        }
        self.score = self.score.max(game.score());
        match (game.status(), &mut self.shortest) {
            (Status::Won, Some((moves, routes))) if *moves <= game.moves() => {
                *routes += u64::from(*moves == game.moves())
            }
            (Status::Won, shortest) => *shortest = Some((game.moves(), 1)),
            _ => {}
        }
        game.legal_moves().into_iter().try_for_each(|chosen| {
            let mut next = game.clone();
            next.try_play(chosen).map_or(Some(()), |_| self.visit(&next))
        })
    }
}

#[test]
fn every_search_agrees_with_playing_every_line() {
    let (mut judged, mut won, mut ruled_out) = (0, 0, 0);
    let options = budget(u64::MAX, 1);
    for Case { text, game } in cases(1, CASES_EACH) {
        let Some(truth) = Truth::of(&game) else { continue };
        let (moves, routes) = truth.shortest.map(|(moves, routes)| (moves - game.moves(), routes)).unzip();
        let verdict = if moves.is_some() { Verdict::Solved } else { Verdict::Unsolvable };

        let exact = solve(&game, &options, |_| true).unwrap();
        assert_eq!((exact.result, exact.moves, exact.routes), (verdict, moves, routes), "{text}");

        let any = solve_any(&game, &options, |_| true).unwrap();
        assert_eq!((any.result, any.moves), (verdict, moves), "{text}");
        assert!(any.route.is_none_or(|route| after(&game, &route).status() == Status::Won), "{text}");
        let half = budget(any.states / 2, 1);
        for cut in [solve(&game, &half, |_| true), solve_any(&game, &half, |_| true)] {
            let cut = cut.unwrap();
            assert!(moves.is_none() || cut.result != Verdict::Unsolvable && cut.at_least <= moves, "{text}");
            assert!(cut.result != Verdict::Solved || cut.moves == moves, "{text}");
        }

        let highest = best(&game, &options, |_| true).unwrap();
        assert_eq!((highest.score, highest.proved), (truth.score, true), "{text}");
        let end = after(&game, &highest.route);
        assert_eq!((end.score(), end.status()), (highest.score, highest.status), "{text}");

        judged += 1;
        won += u32::from(moves.is_some());
        ruled_out += u32::from(moves.is_none() && game.status() == Status::Playing && exact.states == 0);
    }
    assert!(
        judged > 2000 && won > judged / 8 && ruled_out > judged / 20,
        "too easy: {judged} {won} {ruled_out}"
    );
}
