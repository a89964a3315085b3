//! Records: what they keep, what they refuse, and what stays frozen.

use gemfall_core::{Game, Level, Move, Record, RecordError, RecordedGame, Stream, builtin};

const JEWEL_MATCH: &str = "gemfall1/0/x0-1,10-11,11-15,5-6/1420b0bcd775d8ff";

fn level(text: &str) -> Level {
    Level::builtin(text).unwrap_or_else(|| text.parse().unwrap())
}

fn restore(text: &str) -> Result<RecordedGame, RecordError> {
    RecordedGame::restore(&level("jewel-match"), &text.parse()?)
}

fn identity(text: &str) -> String {
    let record = RecordedGame::new(&level(text), 0).unwrap().record().unwrap().to_string();
    record.rsplit('/').next().unwrap().to_owned()
}

#[test]
fn a_stored_record_keeps_opening() {
    let game = restore(JEWEL_MATCH).unwrap();
    assert_eq!((game.status().name(), game.moves(), game.mistakes()), ("won", 3, 1));
    assert_eq!(game.record().unwrap().to_string(), JEWEL_MATCH);
    assert!(restore(&format!("\u{feff} {JEWEL_MATCH}\r\n")).is_ok());
}

#[test]
fn any_game_is_restored_as_it_stood() {
    for (seed, name) in (0..).zip(builtin::names()) {
        let (level, mut chance) = (level(name), Stream::new(seed, 9));
        let (mut game, mut plain) =
            (RecordedGame::new(&level, seed).unwrap(), Game::new(&level, seed).unwrap());
        for _ in 0..12 {
            let cell = chance.pick(level.width() * level.height() + 3);
            let others =
                [format!("{cell}-{}", cell + 1), cell.to_string(), format!("hit:{cell}"), "+2".into()];
            let mut choices: Vec<Move> = others.iter().map(|text| text.parse().unwrap()).collect();
            choices.extend(game.legal_moves().iter().take(4));
            let chosen = choices[chance.pick(choices.len())];
            assert_eq!(game.play(chosen), plain.play(chosen));
        }
        let record: Record = game.record().unwrap().to_string().parse().unwrap();
        assert_eq!(RecordedGame::restore(&level, &record).unwrap().state(), plain.state(), "{name}");
    }
}

#[test]
fn a_false_record_says_why() {
    for (real, forged, words) in [
        ("x0-1", "0-1", "entry 1 of the record, 0-1, is refused: that makes no match"),
        ("10-11", "x10-11", "entry 2 of the record, 10-11, is marked as a mistake"),
        ("5-6", "5-6,5-6", "entry 5 of the record, 5-6, is refused: the game is over"),
        ("5-6", "5-6,x5-6", "entry 5 of the record, 5-6, is marked"),
        ("5-6", "five", "\"five\" is not a move"),
        ("/0/", "/9007199254740992/", "its seed cannot be read"),
        ("gemfall1", "gemfall2", "needs a newer Gemfall"),
        ("gemfall1", "level", "that is no record"),
    ] {
        let error = restore(&JEWEL_MATCH.replace(real, forged)).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
    assert!((0..JEWEL_MATCH.len()).all(|length| restore(&JEWEL_MATCH[..length]).is_err()));
    let of_another = RecordedGame::restore(&level("classic"), &JEWEL_MATCH.parse().unwrap());
    assert_eq!(of_another.unwrap_err(), RecordError::OtherLevel);
}

#[test]
fn a_record_is_bounded() {
    let with = |entries| format!("gemfall1/0/{}/{:016}", vec!["1"; entries].join(","), 0).parse::<Record>();
    assert!(with(Record::MAX_MOVES).is_ok());
    assert_eq!(with(Record::MAX_MOVES + 1), Err(RecordError::TooLong));
    assert_eq!(" ".repeat(Record::MAX_BYTES + 1).parse::<Record>(), Err(RecordError::TooLong));
}

#[test]
fn a_level_is_known_by_its_rules_alone() {
    let with = |more: &str| identity(&format!("size = '6x6'\n{more}"));
    for same in
        ["name = 'Six'", "seed = 4", "meta.tip = 'Go'", "score.stars = [1, 2, 3]", "stuck = 'shuffle'"]
    {
        assert_eq!(with(same), with(""), "{same}");
    }
    let rules =
        ["", "moves = 9", "mistakes = 9", "goal.clear = 9", "goal.score = 9", "colors = 4", "score.win = 9"];
    let identities = std::collections::HashSet::from(rules.map(with));
    assert_eq!(identities.len(), rules.len());
}
