//! `gemfall verify`

use gemfall_core::{Level, RecordedGame};
use serde_json::{Value, json};

use crate::{Folder, Outcome};

fn record(level: &str, seed: u64, moves: &str) -> String {
    let mut game = RecordedGame::new(&Level::builtin(level).unwrap(), seed).unwrap();
    moves.split_whitespace().for_each(|text| _ = game.play(text.parse().unwrap()));
    game.record().unwrap().to_string()
}

fn reasons(outcome: &Outcome) -> Value {
    outcome.json()["records"].as_array().unwrap().iter().map(|verdict| verdict["reason"].clone()).collect()
}

#[test]
fn each_record_has_its_result_or_why_it_is_false() {
    let won = record("jewel-match", 0, "0-1 10-11 11-15 5-6");
    let lines = [&won, "", &won.replace("11-15,", ""), &record("classic", 0, ""), &won[..20], "hello"];
    let folder = Folder::new();
    let outcome = folder.write("a.txt", lines.join("\r\n")).run("verify jewel-match a.txt none.txt --json");
    let wanted = json!([null, "impossible", "other_level", "unreadable", "unreadable", "unreadable"]);
    assert_eq!((outcome.status, reasons(&outcome)), (1, wanted));
    let wanted = json!({
        "record": "a.txt:1", "valid": true, "status": "won", "score": 1000, "moves": 3, "mistakes": 1, "seed": 0,
        "boosters": []
    });
    assert_eq!(outcome.json()["records"][0], wanted);
    assert!(
        folder.run("verify jewel-match a.txt").out.contains("a.txt:3: false: entry 3 of the record, 5-6")
    );
}

#[test]
fn records_come_as_arguments_in_any_usual_file_or_piped() {
    let (folder, won) = (Folder::new(), record("jewel-match", 0, "10-11 11-15 5-6"));
    let marked = format!("\u{feff}{won}\r\n");
    folder.write("a", &marked).write("b", Vec::from_iter(marked.encode_utf16().flat_map(u16::to_le_bytes)));
    let outcome = Outcome::of(folder.command(&format!("verify jewel-match {won} a b - --json")), &won);
    assert_eq!((outcome.status, reasons(&outcome)), (0, json!([null, null, null, null])));
    // Nothing to verify must not pass for a true record.
    assert_eq!(folder.run("verify jewel-match -").status, 1);
}

#[test]
fn a_server_sets_the_seed_and_the_length() {
    let (folder, won) = (Folder::new(), record("jewel-match", 7, "10-11 11-15 5-6"));
    for (flags, reason) in [
        ("--seed 7 --max-moves 3", Value::Null),
        ("--seed 8", json!("other_seed")),
        ("--max-moves 2", json!("too_long")),
    ] {
        assert_eq!(
            reasons(&folder.run(&format!("verify jewel-match {won} {flags} --json"))),
            json!([reason])
        );
    }
    folder.write("long", "1".repeat(5_000_000));
    assert_eq!(reasons(&folder.run("verify jewel-match long --json"))[0], "too_long");
}

#[test]
fn boosters_need_an_allowance() {
    let (folder, helped) = (Folder::new(), record("blast", 0, "hit:0 hit:1 +5 +3"));
    for (allowance, holds) in [
        ("", false),
        ("--boosters 3", false),
        ("--boosters 4", true),
        ("--boosters hit=2", false),
        ("--boosters hit=2,moves=7", false),
        ("--boosters 'Hit=2, moves=8'", true),
        ("--boosters 4,moves=7", false),
        ("--boosters 4,moves=8", true),
    ] {
        let outcome = folder.run(&format!("verify blast {helped} {allowance} --json"));
        let verdict = &outcome.json()["records"][0];
        let wanted = if holds {
            json!([0, null, ["hit:0", "hit:1", "+5", "+3"]])
        } else {
            json!([1, "boosters", null])
        };
        assert_eq!(json!([outcome.status, verdict["reason"], verdict["boosters"]]), wanted, "{allowance}");
    }
    folder
        .run(&format!("verify blast {helped} --boosters hammer=1"))
        .assert_fails(2, "the kinds are hit, row");
}

#[test]
fn a_stored_record_of_a_level_with_every_kind_of_rule_keeps_holding() {
    let stored = "gemfall1/5/1-2,21-22,6-7,hit:24,row:12,+5,shuffle,3-9/d83e0dfac99f5eb4";
    let folder = Folder::new();
    folder.write("a.toml", include_str!("recorded.toml"));
    let verdict =
        folder.run(&format!("verify a.toml {stored} --boosters 4 --json")).json()["records"][0].take();
    assert_eq!(json!([verdict["valid"], verdict["moves"], verdict["score"]]), json!([true, 4, 380]));
}
