//! Input on a level's own pieces, and boosters.

use gemfall_controller::{Direction, Outcome, Session};
use gemfall_core::{Move, Refusal, Status};

const LEVEL: &str = r#"
moves = 1
mistakes = 5
refill = { queue = "TA", repeat = 50 }
board = """
R   S  R          tnt
egg R  striped-:E stone
S   .  E          S
"""
covers = ". . . .\n. . . .\n. honey . honey"
piece.egg = { loose = true }
piece.stone = { hit_by = [] }
cover.honey = {}
special.tnt = { blast = "3x3" }
special.striped = { colored = true, blast = "line" }
"#;

fn start() -> Session {
    Session::new(LEVEL, None).unwrap()
}

fn play(session: &mut Session, text: &str) -> Outcome {
    session.play(text.parse().unwrap())
}

#[test]
fn traits_decide_what_can_be_chosen() {
    assert_eq!(start().choose(4), Outcome::Selected { cell: 4 });
    for cell in [7, 9, 11] {
        assert_eq!(start().choose(cell), Outcome::Fixed { cell });
        assert_eq!(start().drag(cell, Direction::Up), Outcome::Fixed { cell });
    }
}

#[test]
fn only_a_special_with_no_colour_fires_when_chosen_twice() {
    let twice = |cell| {
        let mut session = start();
        session.choose(cell);
        session.choose(cell)
    };
    assert!(matches!(twice(3), Outcome::Played { r#move: Move::Tap(3), .. }));
    assert_eq!(twice(6), Outcome::Released);
}

#[test]
fn a_refused_booster_says_why_and_leaves_no_trace() {
    let mut session = start();
    let outcome = play(&mut session, "hit:7");
    assert!(
        matches!(outcome, Outcome::Refused { refusal: Refusal::NoTarget, ref cells, .. } if cells == &[7])
    );
    assert_eq!((session.snapshot().mistakes, session.save().attempts.as_str()), (0, ""));
}

#[test]
fn extra_moves_carry_a_lost_game_on_and_into_its_save() {
    let mut session = start();
    play(&mut session, "1-5");
    assert_eq!(session.snapshot().status, Status::OutOfMoves);
    assert!(matches!(play(&mut session, "+2"), Outcome::Played { .. }));
    let resumed = Session::resume(&session.save()).unwrap().snapshot();
    assert_eq!((resumed.status, resumed.moves_left, resumed.boosters), (Status::Playing, Some(2), 1));
    assert!(!resumed.can_undo);
}

#[test]
fn there_is_no_undo_where_a_choice_would_show_the_future() {
    for (traits, can_undo) in [("blast = \"3x3\"", true), ("seeks = 1", false)] {
        let mut session = Session::new(&LEVEL.replace("blast = \"3x3\"", traits), None).unwrap();
        play(&mut session, "1-5");
        assert_eq!(session.can_undo(), can_undo);
    }
}
