//! What clicks, swipes and keys do.

use gemfall_controller::{Direction, Outcome, Session};
use gemfall_core::{Move, Refusal, Status, builtin};

fn jewel_match() -> Session {
    Session::new(builtin::text("jewel-match").unwrap(), None).unwrap()
}

fn on_board(keys: &str, board: &str) -> Session {
    Session::new(&format!("{keys}\nboard = '''\n{board}'''"), None).unwrap()
}

/// Chooses the cells in turn, and gives the last outcome.
fn choose(session: &mut Session, cells: &[usize]) -> Outcome {
    cells.iter().map(|&cell| session.choose(cell)).fold(Outcome::Ignored, |_, last| last)
}

fn refusal(outcome: Outcome) -> Option<Refusal> {
    if let Outcome::Refused { refusal, .. } = outcome { Some(refusal) } else { None }
}

fn played(outcome: Outcome) -> Option<Move> {
    if let Outcome::Played { r#move, .. } = outcome { Some(r#move) } else { None }
}

const WIN: [usize; 6] = [10, 11, 11, 15, 5, 6];
/// A legal swap at 2-6, a bomb at 8, a crate at 11 and a chained gem at 12.
const MIXED: &str = "R R S T\nE T R A\n* S E X\nA! T S E";

#[test]
fn choosing_a_gem_again_lets_go_at_no_cost() {
    let mut session = jewel_match();
    assert_eq!(session.choose(5), Outcome::Selected { cell: 5 });
    assert_eq!((session.snapshot().selected, session.snapshot().cursor), (Some(5), 5));
    assert_eq!(session.choose(5), Outcome::Released);
    assert_eq!((session.snapshot().selected, session.snapshot().mistakes), (None, 0));
    assert_eq!(session.release(), Outcome::Ignored);
}

#[test]
fn a_mistake_says_which_it_was_and_changes_only_the_count() {
    let cases = [([0, 5], Refusal::NotAdjacent), ([3, 4], Refusal::NotAdjacent), ([0, 1], Refusal::NoMatch)];
    for (cells, why) in cases {
        let mut session = jewel_match();
        let mut expected = session.snapshot();
        assert_eq!(refusal(choose(&mut session, &cells)), Some(why));
        (expected.mistakes, expected.refusal, expected.cursor) = (1, Some(why), cells[1]);
        assert_eq!(session.snapshot(), expected);
    }
}

#[test]
fn the_level_can_be_won_after_one_mistake() {
    let mut session = jewel_match();
    choose(&mut session, &[0, 1]);
    choose(&mut session, &WIN);
    let end = session.snapshot();
    assert_eq!((end.status, end.score, end.moves, end.stars), (Status::Won, 1000, 3, 3));
}

#[test]
fn a_won_or_locked_game_is_frozen_until_restart() {
    for (cells, status) in [(&WIN[..], Status::Won), (&[10, 11, 0, 5, 0, 5], Status::Locked)] {
        let mut session = jewel_match();
        choose(&mut session, cells);
        let frozen = session.snapshot();
        assert_eq!(frozen.status, status);
        let outcomes = [
            session.choose(2),
            session.drag(2, Direction::Down),
            session.move_cursor(Direction::Left),
            session.place_cursor(9),
            session.release(),
            session.play(Move::Swap(2, 6)),
            session.undo(),
        ];
        assert!(outcomes.iter().all(|outcome| *outcome == Outcome::Ignored), "{outcomes:?}");
        assert_eq!(session.snapshot(), frozen);

        assert_eq!(session.restart(None).unwrap(), Outcome::Restarted);
        assert_eq!(session.snapshot(), jewel_match().snapshot());
        assert_eq!(session.save(), jewel_match().save());
    }
}

#[test]
fn an_empty_queue_refuses_the_move_and_blocks_the_game() {
    let text = builtin::text("jewel-match").unwrap().replace("SRTE", "");
    let mut session = Session::new(&text, None).unwrap();
    assert!(session.snapshot().blocked);
    assert_eq!(refusal(choose(&mut session, &[10, 11])), Some(Refusal::RefillExhausted));
    assert_eq!((session.snapshot().mistakes, session.snapshot().queue_left), (1, Some(0)));
}

#[test]
fn the_queue_shows_what_comes_next() {
    let mut session = jewel_match();
    choose(&mut session, &[10, 11]);
    let snapshot = session.snapshot();
    let next: String = snapshot.upcoming.iter().take(5).map(ToString::to_string).collect();
    assert_eq!((next.as_str(), snapshot.queue_left), ("ESRTE", Some(61)));
}

#[test]
fn without_a_limit_on_mistakes_a_far_gem_takes_the_selection() {
    let mut session = on_board("", MIXED);
    assert_eq!(choose(&mut session, &[0, 6]), Outcome::Selected { cell: 6 });
    assert_eq!(session.snapshot().mistakes, 0);
    assert_eq!(played(session.choose(2)), Some(Move::Swap(6, 2)));
}

#[test]
fn choosing_a_selected_special_fires_it_unless_it_was_let_go() {
    let mut session = on_board("", MIXED);
    session.choose(8);
    assert_eq!(session.release(), Outcome::Released);
    assert_eq!(session.choose(8), Outcome::Selected { cell: 8 });
    assert_eq!(played(session.choose(8)), Some(Move::Tap(8)));
}

#[test]
fn a_fixed_piece_is_a_mistake_only_as_the_second_cell() {
    let mut session = on_board("", MIXED);
    assert_eq!(session.choose(11), Outcome::Fixed { cell: 11 });
    assert_eq!(session.drag(12, Direction::Right), Outcome::Fixed { cell: 12 });
    assert_eq!(session.snapshot().mistakes, 0);
    assert_eq!(refusal(choose(&mut session, &[10, 11])), Some(Refusal::NotMovable));
}

#[test]
fn a_swipe_swaps_but_never_over_an_edge() {
    let mut session = jewel_match();
    for (cell, way) in
        [(0, Direction::Up), (4, Direction::Left), (3, Direction::Right), (15, Direction::Down)]
    {
        assert_eq!(session.drag(cell, way), Outcome::Ignored);
    }
    assert_eq!(played(session.drag(10, Direction::Right)), Some(Move::Swap(10, 11)));
    assert_eq!(session.snapshot().cursor, 11);
}

#[test]
fn in_tap_mode_one_choice_is_a_move() {
    let mut session = on_board("mode = 'tap'\nrefill = 'none'", ". R S\nT R S");
    assert_eq!(session.choose(0), Outcome::Cursor { cell: 0 });
    assert_eq!(session.drag(1, Direction::Down), Outcome::Ignored);
    assert_eq!(refusal(session.choose(3)), Some(Refusal::NoMatch));
    assert_eq!(played(session.choose(4)), Some(Move::Tap(4)));
}

#[test]
fn the_cursor_wraps_at_every_edge() {
    let mut session = jewel_match();
    for (way, cell) in
        [(Direction::Left, 3), (Direction::Up, 15), (Direction::Right, 12), (Direction::Down, 0)]
    {
        assert_eq!(session.move_cursor(way), Outcome::Cursor { cell });
    }
}

#[test]
fn the_cursor_reaches_every_cell_and_no_hole() {
    let mut session = on_board("mode = 'tap'", "# R # R\n# S # S");
    assert_eq!(session.snapshot().cursor, 1);
    assert_eq!(session.move_cursor(Direction::Right), Outcome::Cursor { cell: 3 });
    assert_eq!([session.choose(0), session.place_cursor(8)], [Outcome::Ignored, Outcome::Ignored]);

    let mut islands = on_board("mode = 'tap'", "R R #\n# # S");
    let steps = [Direction::Right; 3].map(|way| islands.move_cursor(way));
    assert_eq!(steps, [1, 5, 0].map(|cell| Outcome::Cursor { cell }));
}

#[test]
fn undo_takes_back_the_move_and_keeps_the_mistake() {
    let mut session = jewel_match();
    let start = session.snapshot();
    assert_eq!(session.undo(), Outcome::Ignored);
    choose(&mut session, &[10, 11, 0, 5]);
    assert_eq!(session.undo(), Outcome::Undone);
    let back = session.snapshot();
    assert_eq!((back.cells, back.upcoming), (start.cells, start.upcoming));
    assert_eq!((back.moves, back.cleared, back.mistakes, back.can_undo), (0, 0, 1, false));
    assert_eq!(session.route(), []);
}

#[test]
fn undo_reopens_a_lost_puzzle() {
    let mut session = on_board("mode = 'tap'\nrefill = 'none'", "R R S");
    session.choose(0);
    assert_eq!(session.snapshot().status, Status::Stuck);
    assert_eq!(session.undo(), Outcome::Undone);
    assert_eq!(session.snapshot().status, Status::Playing);
}

#[test]
fn there_is_no_undo_where_it_would_show_random_refills() {
    let mut session = on_board("", MIXED);
    assert!(played(session.play(Move::Swap(2, 6))).is_some());
    assert_eq!(session.undo(), Outcome::Ignored);
}

#[test]
fn a_puzzle_earns_its_stars_by_par() {
    for (pairs, stars) in [(1, 3), (2, 2), (3, 2), (4, 1)] {
        let keys = "mode = 'tap'\nrefill = 'none'\ngoal.remove = ['gems']\nmeta.par = 1";
        let mut session = on_board(keys, &"RRSSEETT"[..2 * pairs]);
        assert_eq!(session.snapshot().stars, 0);
        choose(&mut session, &[0, 2, 4, 6][..pairs]);
        assert_eq!(session.snapshot().stars, stars, "won in {pairs}");
    }
}

#[test]
fn a_win_below_the_first_star_score_still_earns_one() {
    for (scores, stars) in [("[100, 200, 300]", 1), ("[10, 20, 300]", 2)] {
        let mut session = on_board(&format!("mode = 'tap'\ngoal.clear = 2\nscore.stars = {scores}"), "R R S");
        session.choose(0);
        assert_eq!(session.snapshot().stars, stars);
    }
}
