//! Every limit takes its last value and refuses the next, and no large file hangs or overflows the stack.

use gemfall_core::{Level, MAX_EXACT, edit};

use crate::{assert_errors, board, level, sized};

#[test]
fn numbers_stop_at_their_limits() {
    const MILLION: i64 = 1_000_000;
    for (line, least, most) in [
        ("colors = N", 2, 8),
        ("moves = N", 1, MILLION),
        ("mistakes = N", 1, MILLION),
        ("min_group = N", 1, MILLION),
        ("seed = N", 0, MAX_EXACT as i64),
        ("refill = { queue = 'R', repeat = N }", 0, MILLION),
        ("goal.clear = N", 0, MILLION),
        ("goal.collect.R = N", 0, MILLION),
        ("goal.score = N", 0, MAX_EXACT as i64),
        ("score.gem = N", 0, MILLION),
        ("score.win = N", 0, MILLION),
        ("score.move_left = N", 0, MILLION),
        ("score.stars = [0, 1, N]", 2, MAX_EXACT as i64),
    ] {
        let with = |number: i64| sized(&line.replace('N', &number.to_string()));
        assert_ne!(level(&with(least)), level(&with(most)));
        for number in [least - 1, most + 1, i64::MIN, i64::MAX] {
            assert_errors(&with(number), &["2:~"]);
        }
    }
}

#[test]
fn a_board_is_1_by_1_to_16_by_16() {
    let rows = |width, height| board(&vec!["? ".repeat(width); height].join("/"));
    assert_eq!(level(&rows(16, 16)), level("size = '16x16'"));
    assert_eq!(level(&rows(1, 1)), level("size = '1x1'"));
    for text in [rows(17, 1), rows(1, 17), rows(500, 500), "size = '1x4294967295'".to_owned()] {
        assert_errors(&text, &["1:~the largest board is 16 × 16"]);
    }
    assert_errors("size = '0x8'", &["1:8: ~the smallest board is 1 × 1"]);
}

#[test]
fn a_list_has_at_most_256_items() {
    for (line, item) in [
        ("piece.egg = { becomes = [N] }", "'R',"),
        ("piece.egg = { spreads = [N] }", "'egg',"),
        ("flow.exits = [N]", "1,"),
        ("spawn = [{ piece = 'C', at = [N] }]", "1,"),
    ] {
        let with = |length| sized(&line.replace('N', &item.repeat(length)));
        assert_eq!(level(&level(&with(256)).to_toml()), level(&with(256)));
        assert_errors(&with(257), &["2:~has 257 items; a list holds at most 256"]);
    }
}

#[test]
fn a_file_is_at_most_1_mb() {
    let mut text = sized("");
    text += &"#".repeat(Level::MAX_BYTES - text.len());
    assert!(Level::from_bytes(text.as_bytes()).is_ok());
    text.push('#');
    assert_errors(&text, &["the file is over 1 MB; ~"]);
    assert!(edit::decode(text.as_bytes()).is_err());
}

#[test]
fn a_file_that_is_no_text_is_called_so() {
    let files: [&[u8]; 4] =
        [b"PK\x03\x04\x14\0\0\0", b"\xff\xfes\0i", b"\xff\xfe\0\xd8", b"\xef\xbb\xbf\xe9"];
    for bytes in files {
        assert!(Level::from_bytes(bytes).unwrap_err().to_string().starts_with("the file is not text"));
    }
}

#[test]
fn a_flood_of_errors_is_cut_short() {
    let keys: String = (0..5000).map(|number| format!("key{number} = 1\n")).collect();
    let error = Level::from_toml(&sized(&keys)).unwrap_err();
    assert_eq!(error.problems().len(), 101);
    assert_eq!(error.problems()[100].message, "and 4900 more problems");
    assert!(Level::from_toml(&sized(&keys.replace('1', "one"))).unwrap_err().problems().len() <= 101);
}

#[test]
fn deep_nesting_is_an_error() {
    for value in ["[".repeat(100_000), "{ a = ".repeat(100_000)] {
        assert_errors(&sized(&format!("meta.a = {value}")), &["2:~"]);
    }
    assert_errors(&sized(&format!("meta{} = 1", ".a".repeat(100_000))), &["~"]);
}

#[test]
fn a_level_with_a_great_many_notes_and_signs_can_be_edited() {
    let notes: String = (0..40_000).map(|number| format!("n{number} = 1\n")).collect();
    let signs: String = ('\u{4e00}'..'\u{9000}').map(|sign| format!("'{sign}' = 'X'\n")).collect();
    let text = format!("{}[legend]\n{signs}[meta]\n{notes}", board(&["????????????????"; 16].join("/")));
    assert!(edit::rewrite(&text, level(&text).setup()) == text);
}
