//! `gemfall calibrate`, and `playtest --players`. The results are made up from the random bot's.

use serde_json::json;

use super::{EVEN, each};
use crate::Folder;

const FAST: &str = "--bot random --games 150";

/// Twelve levels, each a move easier than the one before, and a sheet of results on the first `rows`.
fn studio(rows: usize) -> Folder {
    let folder = Folder::new();
    for number in 1..=12 {
        folder.write(&format!("levels/{number:02}.toml"), EVEN.replace("= 8", &format!("= {}", number + 2)));
    }
    let people = folder.answer("playtest levels --bot random --games 300 --seed 77");
    let wins = (1..).zip(each(&people["levels"], "wins")).take(rows);
    let sheet: String = wins.map(|(number, wins)| format!("{number};300;{wins}\r\n")).collect();
    folder.write("results.csv", format!("\u{feff}Level;Attempts;Wins\r\n{sheet}"));
    folder
}

#[test]
fn a_model_is_saved_and_adds_its_prediction_to_every_output() {
    let folder = studio(12);
    let outcome = folder.run(&format!("calibrate results.csv levels {FAST}"));
    assert!(outcome.status == 0 && outcome.out.contains("A constant guess"), "{outcome:?}");
    assert!(outcome.err.contains("12 levels are too few for more than a rough model"));
    let answer = folder.answer(&format!("calibrate results.csv levels {FAST} --threads 3"));
    assert!(answer["error"].as_f64() < answer["constant_error"].as_f64().map(|error| error / 2.0));
    assert_eq!(answer["model"], folder.text_of("players.json").parse::<serde_json::Value>().unwrap());

    folder.write("new.toml", EVEN);
    let line = "playtest new.toml --games 5 --players players.json";
    let players = &folder.answer(line)["levels"][0]["players"];
    let [low, high]: [f64; 2] = serde_json::from_value(players["interval"].clone()).unwrap();
    assert!(low < 0.49 && 0.49 < high && high - low < 0.6, "{players}");
    assert!(folder.printed(&format!("{line} --csv")).contains(&players["win_rate"].to_string()));
    assert!(folder.printed(&format!("{line} --html r.html")).contains("People are predicted to win"));
    assert!(folder.text_of("r.html").contains("People are predicted to win"));
    folder.run("playtest new.toml --players results.csv").assert_fails(1, "not a model");
}

#[test]
fn too_few_levels_give_no_model_and_no_input_is_overwritten() {
    let folder = studio(4);
    let outcome = folder.run("calibrate results.csv levels --json");
    assert!(outcome.status == 1 && outcome.err.contains("too few levels"), "{outcome:?}");
    assert_eq!(each(&outcome.json()["levels"], "attempts"), [300; 4]);
    assert!(!folder.0.path().join("players.json").exists());
    for (arguments, status, says) in [
        ("results.csv levels --out results.csv", 2, "other than a model"),
        ("results.csv levels --out levels/01.toml", 2, "not the level"),
        ("levels/01.toml results.csv", 2, "the results first"),
        ("levels results.csv", 1, "the results first"),
        ("missing.csv levels", 1, "cannot read missing.csv"),
    ] {
        folder.run(&format!("calibrate {arguments}")).assert_fails(status, says);
    }
}

#[test]
fn any_number_of_testers_files_are_read() {
    let folder = Folder::holding(&[("levels/a/1.toml", EVEN)]);
    let game = |seed: u64| {
        let shown = folder.answer(&format!("playtest levels/a/1.toml --bot random --show {seed}"));
        let moves: Vec<String> = serde_json::from_value(shown["moves"].clone()).unwrap();
        json!({"level": "a/1.toml", "seed": seed, "moves": moves.join(" "), "status": shown["ending"], "score": shown["score"]})
    };
    let games = [1, 2, 3, 2].map(game);
    for tester in ["one", "two"] {
        let file = json!({"format": "gemfall-results", "version": 1, "tester": tester, "games": games});
        folder.write(&format!("testers/{tester}.json"), file.to_string());
    }
    let wins = games[..3].iter().filter(|game| game["status"] == "won").count();
    for results in ["testers/one.json testers/two.json", "testers"] {
        let answer = folder.run(&format!("calibrate {results} levels --json")).json();
        assert_eq!(answer["levels"], json!([{"level": "levels/a/1.toml", "attempts": 6, "wins": 2 * wins}]));
        assert_eq!(answer["left_out"]["repeated"], 2);
    }
}
