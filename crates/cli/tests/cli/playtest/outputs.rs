//! What a playtest prints and writes.

use std::collections::HashMap;

use serde_json::{Value, json};

use super::{COLLECT, each};
use crate::{Folder, Outcome, project};

const ALL_BOTS: &str = "--bot random,greedy,expert --effort 2";

fn csv_rows(text: &str) -> Vec<HashMap<String, String>> {
    csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect()
}

#[test]
fn equal_arguments_give_equal_bytes_on_any_threads_and_cpu_path() {
    // Boards of 64, 128 and 256 bits, plain and not, in both modes.
    let folder = Folder::holding(&[
        ("levels/collect.toml", COLLECT),
        ("levels/plain.toml", "size = '8x8'\ncolors = 6\nmoves = 8"),
        ("levels/specials.toml", "size = '9x9'\nspecials = true\nmoves = 4\ngoal.score = 700"),
        ("levels/tap.toml", "size = '12x12'\nmode = 'tap'\nspecials = true\nmoves = 4\ngoal.clear = 40"),
    ]);
    for format in ["--json", "--csv", "--details", ""] {
        let bytes = |how: &str| {
            let line = format!("playtest levels {ALL_BOTS} --games 15 --seed 5 --html r.html {format} {how}");
            (folder.printed(&line), folder.text_of("r.html"))
        };
        let first = bytes("--threads 1");
        for how in ["--threads 2", "--threads 7", "--threads 1 --cpu portable", "--threads 7 --cpu portable"]
        {
            assert!(bytes(how) == first, "{format} differs with {how}");
        }
    }
}

#[test]
fn the_defaults_are_a_thousand_games_by_greedy_from_the_levels_seed() {
    let folder = Folder::holding(&[("a.toml", &format!("seed = 8\n{COLLECT}"))]);
    let answer = folder.answer("playtest ./a.toml");
    let report = &answer["levels"][0];
    assert_eq!(
        [&report["level"], &report["bot"], &report["games"]],
        [&json!("./a.toml"), &json!("greedy"), &json!(1000)]
    );
    assert_eq!(report["win_rate"], report["wins"].as_f64().unwrap() / 1000.0);
    assert_eq!(answer, folder.answer("playtest ./a.toml --seed 8"));
    assert_ne!(report["score"], folder.answer("playtest ./a.toml --seed 9")["levels"][0]["score"]);
}

#[test]
fn the_csv_has_the_figures_of_the_json() {
    let folder = Folder::holding(&[("a.toml", COLLECT)]);
    let line = "playtest a.toml --bot random,greedy --games 200";
    let (rows, answer) = (csv_rows(&folder.printed(&format!("{line} --csv"))), folder.answer(line));
    assert_eq!(rows.len(), 2);
    for (row, report) in rows.iter().zip(answer["levels"].as_array().unwrap()) {
        for (column, field) in [
            ("wins", "/wins"),
            ("win_rate_high", "/win_rate_interval/1"),
            ("out_of_moves", "/losses/out_of_moves"),
            ("loss_progress_p50", "/loss_progress/p50"),
            ("score_p90", "/scores/p90"),
        ] {
            assert_eq!(row[column].parse().ok(), report.pointer(field).unwrap().as_f64(), "{column}");
        }
    }
}

#[test]
fn a_levels_name_stays_text() {
    let names = [
        ("<script>", "<script>"),
        ("=1+1", "'=1+1"),
        (" @SUM(A1)", "' @SUM(A1)"),
        ("a;-1+1", "a;'-1+1"),
        ("one, \"two\"", "one, \"two\""),
        ("\u{1b}[2J", "\\u{1b}[2J"),
    ];
    for (name, in_csv) in names {
        let folder = Folder::holding(&[("=a.toml", &format!("name = {}\n{COLLECT}", json!(name)))]);
        let rows = csv_rows(&folder.printed("playtest =a.toml --games 5 --csv --html r.html"));
        assert_eq!([&rows[0]["name"], &rows[0]["level"]], [in_csv, "'=a.toml"]);
        assert!(!folder.text_of("r.html").contains("<script"));
        assert_eq!(folder.answer("playtest =a.toml --games 5")["levels"][0]["name"], name);

        let mut in_colour = folder.command("playtest =a.toml --games 5");
        let table = in_colour.env("CLICOLOR_FORCE", "1").output().unwrap().stdout;
        let table = String::from_utf8(table).unwrap();
        assert!(table.contains("\u{1b}[1m") && !table.contains("\u{1b}[2J"), "{table}");
    }
}

#[test]
fn one_wrong_level_among_many_is_reported_and_the_rest_are_played() {
    let folder = Folder::holding(&[
        ("set/2.toml", COLLECT),
        ("set/3.toml", "size = '6x6'\nmovs = 3"),
        ("set/10.toml", COLLECT),
    ]);
    let outcome = folder.run("playtest set missing.toml --games 10 --json --html r.html");
    assert_eq!(outcome.status, 1);
    for part in ["3.toml:2:1", "moves", "missing.toml: no such file", "2 of 4 levels"] {
        assert!(outcome.err.contains(part), "{part} is not in {}", outcome.err);
    }
    let answer = outcome.json();
    assert_eq!(each(&answer["levels"], "name"), ["2", "10"]);
    assert_eq!(answer["errors"][1]["level"], "missing.toml");
    assert!(folder.text_of("r.html").contains("2 levels could not be played"));
}

#[test]
fn the_typical_games_replay_to_a_win_and_a_loss() {
    let folder = Folder::holding(&[("my level.toml", COLLECT)]);
    let rows = csv_rows(&folder.printed(&format!("playtest 'my level.toml' {ALL_BOTS} --games 150 --csv")));
    assert_eq!(rows.len(), 3);
    for row in rows {
        for (column, status) in [("show_typical_win", "won"), ("show_typical_loss", "out_of_moves")] {
            let show = row[column].strip_prefix("gemfall ").unwrap();
            let Outcome { out: moves, err: advice, .. } = folder.run(show);
            let replay = folder.answer(advice.split_once("gemfall ").unwrap().1.trim());
            let steps = &replay["steps"];
            assert_eq!(each(steps, "move"), moves.split_whitespace().collect::<Vec<_>>());
            assert!(each(steps, "refused").into_iter().all(Value::is_null));
            let end = *each(steps, "state").last().unwrap();
            assert_eq!(
                (&end["status"], &end["score"]),
                (&json!(status), &folder.answer(show)["score"]),
                "{show}"
            );
        }
    }
}

#[test]
fn a_level_with_no_limit_is_stopped_and_the_report_says_so() {
    let folder = Folder::holding(&[("a.toml", "size = '6x6'")]);
    let printed = folder.printed("playtest a.toml --bot random --games 3 --html r.html");
    assert!(printed.contains("3 games by random stopped after 1,000 moves"), "{printed}");
    assert!(folder.text_of("r.html").contains("Stopped at 1,000 moves"));
    assert_eq!(folder.answer("playtest a.toml --games 3 --max-moves 7")["levels"][0]["moves"], 21);
}

#[test]
fn wrong_arguments_are_refused_before_anything_is_played_or_written() {
    let folder = Folder::holding(&[("a.toml", COLLECT), ("b.toml", COLLECT)]);
    for (arguments, status, says) in [
        ("--bot clever", 2, "random, casual, greedy and expert"),
        ("--games 0", 2, "--games"),
        ("--threads 0", 2, "--threads"),
        ("--json --csv", 2, "cannot be used with"),
        ("b.toml --show 1", 2, "one level and one bot"),
        ("--html b.toml", 2, "not the level b.toml"),
        ("--html new/", 1, "it is a folder"),
        ("--html nowhere/r.html", 1, "there is no folder nowhere"),
    ] {
        folder.run(&format!("playtest a.toml {arguments}")).assert_fails(status, says);
    }
    assert_eq!(folder.text_of("b.toml"), COLLECT);
}

#[test]
fn no_report_replaces_a_level_whatever_its_name() {
    let folder = Folder::holding(&[("l1.txt", COLLECT), ("l2.txt", COLLECT)]);
    folder.run("playtest l1.txt --html l1.txt").assert_fails(2, "not the level l1.txt");
    folder.run("playtest --html l1.txt l2.txt").assert_fails(2, "not the level l1.txt");
    assert_eq!(folder.text_of("l1.txt"), COLLECT);
}

#[test]
fn every_output_carries_the_warnings_and_the_notes() {
    let level = "size = '6x6'\ngoal.clear = 20\n[meta]\nmoves = 15\nowner = '=Ann'";
    let folder = Folder::holding(&[("a.toml", level), ("b.toml", COLLECT)]);
    let warning = folder.answer("check a.toml")["levels"][0]["warnings"][0].take();
    let message = warning["message"].as_str().unwrap();
    for (command, place) in [
        ("playtest a.toml", "/levels/0/warnings/0"),
        ("playtest a.toml --show 1", "/warnings/0"),
        ("tune a.toml --win-rate 0.5", "/warnings/0"),
        ("compare b.toml a.toml", "/levels/0/warnings/0"),
    ] {
        let outcome = folder.run(&format!("{command} --games 20 --json"));
        let found = outcome.json().pointer(place).cloned().unwrap_or_default();
        assert_eq!([&found["message"], &found["line"]], [&warning["message"], &warning["line"]], "{command}");
        assert!(outcome.err.contains(message), "{command}");
    }
    let line = "playtest a.toml b.toml --games 5";
    assert_eq!(folder.answer(line)["levels"][0]["meta"], json!({"moves": "15", "owner": "=Ann"}));
    let csv = folder.printed(&format!("{line} --csv --html r.html"));
    let heading = csv.lines().next().unwrap();
    assert_eq!(heading.split(',').position(|column| column == "win_rate_by_limit"), Some(36));
    assert!(heading.ends_with(",warnings,meta.moves,meta.owner"), "{heading}");
    let rows = csv_rows(&csv);
    assert!(rows[0]["warnings"].contains(message) && folder.text_of("r.html").contains(message));
    assert_eq!([&rows[0]["meta.owner"], &rows[1]["meta.owner"], &rows[1]["warnings"]], ["'=Ann", "", ""]);
}

#[test]
fn the_csv_starts_with_a_byte_order_mark_only_if_asked() {
    let folder = Folder::holding(&[("a.toml", COLLECT)]);
    let [plain, marked] =
        ["", "--bom"].map(|flag| folder.printed(&format!("playtest a.toml --games 5 --csv {flag}")));
    assert!(plain.starts_with("level,") && marked == format!("\u{feff}{plain}"));
}

#[test]
fn the_manual_says_what_a_level_with_no_goal_gets() {
    let folder = Folder::holding(&[("a.toml", "size = '6x6'\nmoves = 3")]);
    let report = &folder.answer("playtest a.toml --games 5")["levels"][0];
    assert_eq!(
        [&report["has_goal"], &report["wins"], &report["win_rate"]],
        [&json!(false), &json!(0), &json!(0.0)]
    );
    assert!(manual("playtest").contains("With no goal, `wins` and `win_rate` are 0"));
}

#[test]
fn the_manual_names_every_field_of_the_json() {
    let manual = ["playtest", "targets", "players"].map(manual).concat();
    let folder = Folder::holding(&[("set/a.toml", COLLECT), ("r.csv", "level,attempts,wins\na,2,1")]);
    let answers =
        ["playtest set --target 50%", "tune set --win-rate 0.5", "compare set set", "calibrate r.csv set"]
            .map(|command| folder.run(&format!("{command} --games 20 --json")).json());
    let report = &answers[0]["levels"][0];
    let parts = ["/losses", "/scores", "/goals/0", "/target"].map(|part| report.pointer(part).unwrap());
    let entries = answers.iter().flat_map(|answer| [answer, &answer["levels"][0]]);
    for object in entries.chain(parts).chain([&answers[3]["left_out"]]) {
        for field in object.as_object().unwrap().keys() {
            assert!(manual.contains(&format!("`{field}`")), "{field} is not in the manual");
        }
    }
}

fn manual(page: &str) -> String {
    std::fs::read_to_string(project(&format!("docs/{page}.md"))).unwrap()
}
