//! `gemfall tune`

use super::COLLECT;
use crate::Folder;

const COMMENTED: &str = "\
# Meant to be won half the time.
size   = '7x7'
moves  = 30   # a guess

[goal]  # two colours
collect = { R = 20, S = 20 }
";

#[test]
fn a_tuned_level_is_nearest_its_rate_on_fresh_seeds_and_keeps_its_comments() {
    let folder = Folder::holding(&[("a.toml", COMMENTED)]);
    let tuned = folder.answer("tune a.toml --win-rate 0.5 --write")["moves"].as_u64().unwrap();
    let with_limit = |moves: u64| COMMENTED.replace("= 30", &format!("= {moves}"));
    assert_ne!(tuned, 30);
    assert_eq!(folder.text_of("a.toml"), with_limit(tuned));

    let fresh = |moves| {
        let folder = Folder::holding(&[("a.toml", &with_limit(moves))]);
        folder.answer("playtest a.toml --seed 2024 --games 2000")["levels"][0].take()
    };
    let miss = |moves| (fresh(moves)["win_rate"].as_f64().unwrap() - 0.5).abs();
    let [low, high]: [f64; 2] = serde_json::from_value(fresh(tuned)["win_rate_interval"].take()).unwrap();
    let (own, reach) = (miss(tuned), (high - low) / 2.0);
    for neighbour in [tuned - 1, tuned + 1] {
        assert!(own < miss(neighbour) + reach, "{neighbour} moves are nearer than {tuned}");
    }
}

#[test]
fn the_answer_is_the_rate_that_a_playtest_gives_at_that_limit() {
    let folder = Folder::holding(&[("a.toml", COLLECT)]);
    let tuning = folder.answer("tune a.toml --win-rate 30% --games 300");
    assert_eq!(folder.text_of("a.toml"), COLLECT);
    assert_eq!(folder.answer("tune a.toml --win-rate 0.3 --games 300 --write --stars --threads 7"), tuning);

    let report = &folder.answer("playtest a.toml --games 300")["levels"][0];
    assert_eq!([&report["move_limit"], &report["win_rate"]], [&tuning["moves"], &tuning["win_rate"]]);
    let stars = format!("stars = {}", tuning["stars"].to_string().replace(',', ", "));
    assert!(folder.text_of("a.toml").contains(&stars), "{}", folder.text_of("a.toml"));
}

#[test]
fn a_file_keeps_its_encoding_and_gets_a_limit_if_it_had_none() {
    let text = "\u{feff}# Café\r\nsize = '6x6'\r\n\r\n[goal]\r\nclear = 40\r\n";
    let folder = Folder::holding(&[("a.toml", text)]);
    let moves = folder.answer("tune a.toml --win-rate 0.5 --games 100 --write")["moves"].take();
    let (written, line) = (folder.text_of("a.toml"), format!("moves = {moves}\r\n"));
    assert!(written.contains(&line), "{written:?}");
    assert_eq!(written.replace(&line, ""), text);
}

#[test]
fn what_cannot_be_tuned_is_refused_and_left_as_it_is() {
    let hopeless = "size = '5x5'\nmoves = 5\ngoal.collect = { D = 1 }";
    let folder =
        Folder::holding(&[("a.toml", COLLECT), ("free.toml", "size = '6x6'"), ("hopeless.toml", hopeless)]);
    for (arguments, status, says) in [
        ("a.toml --win-rate 40", 2, "such as 40%"),
        ("a.toml --win-rate 0", 2, "above 0"),
        ("a.toml --win-rate nan", 2, "above 0"),
        ("free.toml --win-rate 0.5", 1, "free.toml: the level has no goal"),
        ("hopeless.toml --win-rate 0.5 --games 5", 1, "greedy won no game"),
        ("jewel-match --win-rate 0.5", 1, "jewel-match is not a file"),
    ] {
        folder.run(&format!("tune {arguments} --write")).assert_fails(status, says);
    }
    assert_eq!(folder.text_of("hopeless.toml"), hopeless);
}

#[test]
fn a_read_only_file_is_left_as_it_is_and_the_answer_is_still_given() {
    let folder = Folder::holding(&[("a.toml", COMMENTED)]);
    let path = folder.0.path().join("a.toml");
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(path, permissions).unwrap();
    let outcome = folder.run("tune a.toml --win-rate 0.5 --games 20 --write");
    let said = "warning: cannot write a.toml: it is read-only\nerror: cannot write a.toml: it is read-only\n";
    assert_eq!((outcome.status, outcome.err.as_str()), (1, said));
    assert!(outcome.out.starts_with("moves = "), "{}", outcome.out);
    assert_eq!(folder.text_of("a.toml"), COMMENTED);
}

#[test]
fn a_rate_out_of_reach_gets_the_nearest_limit_and_a_warning() {
    let folder = Folder::holding(&[("a.toml", "size = '6x6'\ngoal.clear = 3")]);
    let outcome = folder.run("tune a.toml --win-rate 0.5 --games 20");
    assert!(outcome.out.starts_with("moves = 1 "), "{}", outcome.out);
    assert!(outcome.err.contains("no move limit gets greedy down to 50"), "{}", outcome.err);
}
