//! Exit statuses, and which stream says what.

use std::io;

use serde_json::json;

use crate::{Folder, Outcome};

#[test]
fn a_refused_move_is_an_answer() {
    let outcome =
        Folder::new().run("replay jewel-match --moves ' 99999999999999999999999,0-5, 10-11 ' --json");
    let steps = &outcome.json()["steps"];
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    assert_eq!(
        json!([0, 1, 2].map(|step| &steps[step]["refused"])),
        json!(["off_board", "not_adjacent", null])
    );
}

#[test]
fn wrong_arguments_end_with_2() {
    let folder = Folder::new();
    for (arguments, words) in [
        ("chek", "'check'"),
        ("classic", "run 'gemfall play classic'"),
        ("check", "<LEVEL>"),
        ("replay classic --jsno", "'--json'"),
        ("replay classic --seed 9007199254740992", "from 0 to 9007199254740991"),
        ("replay classic --seed=-1", "from 0 to 9007199254740991"),
        ("replay classic --moves 0-1 1-2", "give all the moves in quotes"),
        ("solve classic --max-states 1,000", "in digits alone"),
        ("playtest classic --games 0", "from 1 to 1000000000000"),
        ("playtest jewel-match --html -", "--html needs a file's name"),
        ("generate --size 5x5 --colors 5 --moves 2 --out -", "--out needs a folder's name"),
        ("play --no-open --port 65536", "--port"),
    ] {
        folder.run(arguments).assert_fails(2, words);
    }
    for text in ["a1", "1-", "-1", "1-2-3", "+", "1–2", "1.5", "٣"] {
        let outcome = folder.run(&format!("replay classic --moves '0-1 {text}'"));
        outcome.assert_fails(2, &format!("\"{text}\" is not a move; write a swap as 10-11"));
    }
}

#[test]
fn a_missing_or_wrong_level_ends_with_1() {
    let folder = Folder::new();
    folder.write("wrong.toml", "size = '8x8'\nmvoes = 1").write("tiny.toml", "size = '2x2'");
    folder.write("large.toml", " ".repeat(1_000_001)).write("pack/a.toml", "size = '8x8'");
    for (level, words) in [
        ("none.toml", "none.toml: no such file or built-in level"),
        ("clasic", "did you mean classic?"),
        ("wrong", "did you mean wrong.toml?"),
        ("wrong.toml", "wrong.toml:2:1"),
        ("tiny.toml", "tiny.toml: the level cannot be dealt with seed 0"),
        ("large.toml", "over 1 MB"),
        ("pack", "pack is a folder"),
        ("journey", "journey is a folder of built-in levels; name one, such as journey/01-"),
        ("classic.toml", "did you mean classic?"),
    ] {
        for command in ["replay --json", "play --port 0 --no-open"] {
            folder.run(&format!("{command} {level}")).assert_fails(1, words);
        }
    }
    Outcome::of(folder.command("replay -"), "size = 8").assert_fails(1, "<stdin>:1:8");
}

#[test]
fn a_file_wins_over_a_built_in_level_and_a_flag_over_the_seed() {
    let folder = Folder::new();
    let start = |arguments: &str| folder.run(&format!("replay {arguments} --json")).json()["start"].take();
    let [first, seventh] = ["classic", "classic --seed 7"].map(start);
    assert_ne!(first, seventh);
    folder.write("classic", "size = '8x8'\ncolors = 6\nseed = 7");
    assert_eq!([start("classic --seed 0"), start("classic")], [first, seventh]);
}

#[test]
fn a_closed_pipe_changes_no_status() {
    let folder = Folder::new();
    folder.write("wrong.toml", "").write("pack/puzzle-1.toml", "taken");
    for (arguments, status) in [
        ("--help", 0),
        ("levels", 0),
        ("levels classic", 0),
        ("schema", 0),
        ("replay classic", 0),
        ("replay classic --json", 0),
        ("solve jewel-match", 0),
        ("playtest jewel-match --games 2 --csv", 0),
        ("check classic", 0),
        ("check wrong.toml", 1),
        ("replay wrong.toml", 1),
        ("playtest jewel-match wrong.toml --games 2", 1),
        ("generate --size 5x5 --colors 5 --moves 2 --count 2 --out pack", 1),
        ("replay", 2),
    ] {
        let (reader, pipe) = io::pipe().unwrap();
        drop(reader);
        let ended =
            folder.command(arguments).stdout(pipe.try_clone().unwrap()).stderr(pipe).status().unwrap();
        assert_eq!(ended.code(), Some(status), "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let folder = Folder::new();
    let output = folder.command("replay classic --json").stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"error: cannot write the output"));
}
