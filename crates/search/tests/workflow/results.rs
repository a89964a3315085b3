use gemfall_search::players::Results;

use crate::{EVEN, level};

fn results() -> Results {
    let levels = [("game/a/007.toml", "Café"), ("game/a/12-lake.toml", ""), ("game/b/12-lake.toml", "")];
    Results::new(&levels.map(|(path, name)| (path.to_owned(), level(&format!("name = '{name}'\n{EVEN}")))))
}

fn counts(results: &Results) -> Vec<(&str, u64, u64)> {
    results.played().map(|(counts, _)| (counts.level.as_str(), counts.attempts, counts.wins)).collect()
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    let utf_16 =
        "\u{feff}level\tattempts\twins\r\nCafé\t1200\t300\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    let sheets: &[&[u8]] = &[
        b"level,attempts,wins\ngame/a/007.toml,1200,300",
        b"\xef\xbb\xbfLevel,Attempts,Wins\r\n7,\"1,200\",300\r\n,,\r\nTotal,1200,300\r\n",
        b"sep=;\nMay's results;;\n\nWins (%);Wins;Level name;Attempts\n25,0;300,00;Caf\xe9;1.200\n",
        b"level, attempts, wins\r Level 7 , 1 200 , 300.0\r",
        b"day,level,tries,won\n1,a\\007,700,100\nday,level,tries,won\n2,=\"007\",5E+02,200\n3,7,,\n",
        "level,attempts,wins\nCafe\u{301},1200,300".as_bytes(),
        &utf_16.collect::<Vec<u8>>(),
    ];
    for sheet in sheets {
        let mut results = results();
        results.add(sheet).unwrap();
        assert_eq!(counts(&results), [("game/a/007.toml", 1200, 300)], "{}", sheet.escape_ascii());
        assert_eq!(results.left_out().notes(), [""; 0]);
    }
}

#[test]
fn what_is_wrong_in_a_sheet_is_named_with_its_line() {
    for (rows, says) in [
        ("7,10,11", "line 2: there are more wins (11) than attempts (10)"),
        ("\n\n7,10,0.5", "line 4: the wins must be a whole number"),
        ("7,1000,0.500", "the wins must be a whole number"),
        ("7,10,50%", "not \"50%\""),
        ("7,10,", "the wins must be"),
        ("7,-10,1", "the attempts must be"),
        ("7,1,200,300", "more cells than the heading"),
        (",10,1", "no level"),
        ("12-lake,10,1", "could be game/a/12-lake.toml or game/b/12-lake.toml"),
    ] {
        let error = results().add(format!("level,attempts,wins\n{rows}").as_bytes()).unwrap_err().to_string();
        assert!(error.contains(says), "{error}");
    }
    for (file, says) in
        [("", "it is empty"), ("level,rate\n7,0.5", "level, attempts and wins"), ("PK\0", "as CSV")]
    {
        assert!(results().add(file.as_bytes()).unwrap_err().to_string().contains(says), "{says}");
    }
}

#[test]
fn a_name_that_fits_no_level_is_left_out_and_told() {
    let mut results = results();
    results.add(b"level,attempts,wins\nb/12-lake,9,3\n8,5,5").unwrap();
    assert_eq!(counts(&results), [("game/b/12-lake.toml", 9, 3)]);
    assert!(results.left_out().notes()[0].contains("\"8\""));
}

#[test]
fn a_stored_testers_file_is_replayed_and_only_fair_first_games_count() {
    const STORED: &str = include_str!("results-1.json");
    let level = level("moves = 1\nrefill = 'none'\ngoal.collect.R = 3\nboard = '''\nR R S R\nS S E S'''");
    let mut results = Results::new(&[("game/a/1.toml".to_owned(), level)]);
    results.add(STORED.as_bytes()).unwrap();
    let left_out = |results: &Results| {
        let left_out = results.left_out();
        [left_out.repeated, left_out.boosted, left_out.not_replayed]
    };
    assert_eq!((counts(&results), left_out(&results)), (vec![("game/a/1.toml", 3, 1)], [1, 3, 2]));

    // The same file again adds nothing, and another tester's adds as much again.
    results.add(STORED.as_bytes()).unwrap();
    assert_eq!(counts(&results), [("game/a/1.toml", 3, 1)]);
    results.add(STORED.replace("5f3a", "77c1").as_bytes()).unwrap();
    assert_eq!(counts(&results), [("game/a/1.toml", 6, 2)]);

    let newer = results.add(STORED.replace("\"version\": 1", "\"version\": 2").as_bytes());
    assert!(newer.unwrap_err().to_string().contains("newer Gemfall"));
    assert!(results.add(&STORED.as_bytes()[..200]).unwrap_err().to_string().contains("damaged"));
}
