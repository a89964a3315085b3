//! Saves and links. The examples of version 1 are frozen: players hold ones like them.

use gemfall_controller::link::{Link, LinkError};
use gemfall_controller::{Direction, SavedGame, Session, SessionError};
use gemfall_core::{Move, Status, builtin};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

const LEVEL: &str = "size = \"5x5\"\ncolors = 4\n";
const PACKED: &str = "eNorzqxKVbBVUDKtMFXiSs7PyS8qBnJNuABaHga2";
const PACKED_MOVES: &str = "eNozNNA1NFQwBwAFLQFI";
const SAVE: &str = include_str!("save-1.json");

fn resume_with(field: &str, value: Value) -> Result<Session, SessionError> {
    let mut save: Value = serde_json::from_str(SAVE).unwrap();
    save[field] = value;
    Session::resume(&serde_json::from_value(save).unwrap())
}

#[test]
fn a_save_of_version_1_resumes_and_is_written_the_same() {
    let saved: SavedGame = serde_json::from_str(SAVE).unwrap();
    let session = Session::resume(&saved).unwrap();
    let state = session.game().state();
    assert_eq!(state.board, ["R E S R", "E S T S", "E T R T", "T T E E"]);
    assert_eq!((state.moves, state.mistakes, state.cleared), (2, 1, 6));
    assert_eq!(serde_json::to_value(session.save()).unwrap(), serde_json::from_str::<Value>(SAVE).unwrap());
}

#[test]
fn resuming_does_not_thaw_a_locked_game() {
    assert_eq!(resume_with("attempts", json!("10-11 0-5 0-5")).unwrap().snapshot().status, Status::Locked);
}

#[test]
fn a_damaged_or_newer_save_says_so() {
    let cases = [
        ("version", json!(2), "the saved game has version 2, and needs a newer Gemfall"),
        ("attempts", json!("undo"), "the saved game is damaged: attempt 1 could not have been made"),
        ("attempts", json!("0-5 0-5 10-11"), "the saved game is damaged: attempt 3 could not have been made"),
        ("attempts", json!("10-11 99"), "the saved game is damaged: attempt 2 could not have been made"),
        ("attempts", json!("10-"), "the saved game is damaged: "),
    ];
    for (field, value, start) in cases {
        let message = resume_with(field, value).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
    assert!(matches!(resume_with("level", json!("size = ")), Err(SessionError::Level(_))));
}

#[test]
fn links_of_version_1_open() {
    let level = || LEVEL.to_owned();
    let moves = vec![Move::Swap(10, 11), Move::Tap(7)];
    let cases = [
        (format!("#/play?v=1&level={PACKED}"), Link::Play { level: level(), seed: None }),
        (format!("/play?v=1&seed=7&later=x&level={PACKED}"), Link::Play { level: level(), seed: Some(7) }),
        (format!("/studio?v=1&level={PACKED}"), Link::Studio { level: level() }),
        (
            format!("/replay?v=1&seed=9007199254740991&moves={PACKED_MOVES}&level={PACKED}"),
            Link::Replay { level: level(), seed: (1 << 53) - 1, moves },
        ),
    ];
    for (fragment, link) in cases {
        assert_eq!(Link::from_fragment(&fragment).as_ref(), Ok(&link));
        assert_eq!(Link::from_fragment(&link.to_fragment().unwrap()), Ok(link));
    }
}

#[test]
fn a_link_cut_short_anywhere_is_noticed() {
    let fragment = format!("/replay?v=1&seed=7&moves={PACKED_MOVES}&level={PACKED}");
    for length in 0..fragment.len() {
        assert!(matches!(Link::from_fragment(&fragment[..length]), Err(LinkError::Damaged(_))), "{length}");
    }
}

#[test]
fn a_wrong_link_names_its_fault() {
    let read = |start: &str| Link::from_fragment(&format!("{start}&level={PACKED}")).unwrap_err();
    assert_eq!(read("/play?v=2"), LinkError::Newer(2));
    assert_eq!(read("/play?v=1&seed=9007199254740992"), LinkError::Damaged("seed"));
    assert_eq!(read("/dance?v=1"), LinkError::Damaged("kind"));
    assert_eq!(read(&format!("/replay?v=1&seed=1&moves={PACKED}")), LinkError::Damaged("moves"));
    assert_eq!(read(&format!("/play?v=1&pad={}", "x".repeat(256 * 1024))), LinkError::TooLarge);
    assert_eq!(Link::Studio { level: " ".repeat((1 << 20) + 1) }.to_fragment(), Err(LinkError::TooLarge));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn any_input_leaves_a_game_that_its_save_and_its_route_give_again(
        name in prop::sample::select(builtin::names().collect::<Vec<_>>()),
        seed in 0..1000u64,
        inputs in prop::collection::vec((0..8, 0..90usize), 0..60),
    ) {
        let text = builtin::text(name).unwrap();
        let mut session = Session::new(text, Some(seed)).unwrap();
        for (kind, number) in inputs {
            let way = [Direction::Up, Direction::Down, Direction::Left, Direction::Right][number % 4];
            let legal = session.game().legal_moves();
            match kind {
                0 | 1 => session.choose(number),
                2 => session.drag(number, way),
                3 => session.move_cursor(way),
                4 => session.undo(),
                _ if legal.is_empty() => session.release(),
                _ => session.play(legal[number % legal.len()]),
            };
        }
        let resumed = Session::resume(&session.save()).unwrap();
        prop_assert_eq!(resumed.game().state(), session.game().state());
        prop_assert_eq!(resumed.snapshot().can_undo, session.snapshot().can_undo);

        let mut replayed = Session::new(text, Some(seed)).unwrap();
        for &step in session.route() {
            replayed.play(step);
        }
        prop_assert_eq!(replayed.snapshot().cells, session.snapshot().cells);
        prop_assert_eq!(replayed.snapshot().score, session.snapshot().score);
    }
}

#[test]
fn a_record_replays_the_mistakes_even_of_moves_taken_back() {
    let text = gemfall_core::builtin::text("jewel-match").unwrap();
    let mut session = Session::new(text, None).unwrap();
    for attempt in ["10-11", "10-11"] {
        session.play(attempt.parse().unwrap());
    }
    session.undo();
    for attempt in ["10-11", "0-5"] {
        session.play(attempt.parse().unwrap());
    }
    let mut replay = Session::new(text, None).unwrap();
    for attempt in session.record() {
        replay.play(attempt);
    }
    assert_eq!(session.game().mistakes(), 2);
    assert_eq!(replay.game().state(), session.game().state());
}

#[test]
fn a_save_with_a_levels_own_pieces_and_boosters_resumes() {
    let text = include_str!("save-1-boosters.json");
    let session = Session::resume(&serde_json::from_str(text).unwrap()).unwrap();
    let state = session.game().state();
    assert_eq!(state.board, ["R S E", "S * R", "E R vase1"]);
    assert_eq!(state.covers.unwrap(), [". . .", ". . .", "honey1 . ."]);
    assert_eq!((state.moves, state.moves_left, state.boosters), (0, Some(8), 4));
    assert_eq!(serde_json::to_value(session.save()).unwrap(), serde_json::from_str::<Value>(text).unwrap());
}
