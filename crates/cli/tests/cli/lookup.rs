//! How every command finds its levels, and warns of them.

use serde_json::{Value, json};

use crate::{Folder, Outcome};

const GOOD: &str = "size = '8x8'";
/// The move limit is only a note.
const MISPLACED: &str = "size = '6x6'\ngoal.clear = 3\n[meta]\nmoves = 15";

fn checked(folder: &Folder, arguments: &str) -> Vec<String> {
    let report = folder.run(&format!("check {arguments} --json")).json();
    let levels = report["levels"].as_array().unwrap().iter();
    levels.map(|level| level["level"].as_str().unwrap().replace('\\', "/")).collect()
}

#[test]
fn every_command_that_reads_a_level_gives_its_warnings() {
    let folder = Folder::new();
    let shown = folder.write("a.toml", MISPLACED).run("check a.toml").err;
    let listed = folder.run("check a.toml --json").json()["levels"][0]["warnings"].take();
    assert!(shown.contains("a.toml:4:1"), "{shown}");
    for command in ["replay", "solve", "tune --win-rate 1 --games 2"] {
        assert!(folder.run(&format!("{command} a.toml")).err.starts_with(&shown), "{command}");
        assert_eq!(folder.run(&format!("{command} a.toml --json")).json()["warnings"], listed, "{command}");
    }
    assert!(folder.run("playtest a.toml --games 2").err.starts_with(&shown));
    assert_eq!(folder.run("replay classic --json").json()["warnings"], Value::Null);
}

#[test]
fn a_strict_check_fails_on_any_warning() {
    let folder = Folder::new();
    folder.write("a.toml", MISPLACED).write("pack/a.toml", GOOD).write("pack/b.toml.txt", GOOD);
    for (level, status) in [("a.toml", 1), ("pack", 1), ("pack/a.toml", 0)] {
        let statuses = ["", "--strict"].map(|flag| folder.run(&format!("check {level} {flag}")).status);
        assert_eq!(statuses, [0, status], "{level}");
    }
    assert_eq!(folder.run("check pack").out, "1 level: 1 warning\n");
}

#[cfg(unix)]
#[test]
fn a_linked_folder_is_read_once_and_a_pipe_is_left_out() {
    let folder = Folder::new();
    folder.write("pack/own/a.toml", GOOD).write("elsewhere/b.toml", GOOD);
    let inside = |name| folder.0.path().join("pack").join(name);
    for (link, to) in [("far", "../elsewhere"), ("again", "own"), ("own/ring", ".."), ("lost", "../gone")] {
        std::os::unix::fs::symlink(to, inside(link)).unwrap();
    }
    assert!(std::process::Command::new("mkfifo").arg(inside("pipe.toml")).status().unwrap().success());
    assert_eq!(checked(&folder, "pack"), ["pack/far/b.toml", "pack/own/a.toml"]);
    let left_out = folder.run("check pack --json").json()["left_out"].take();
    assert_eq!(json!([left_out[0]["file"], left_out[1]["file"]]), json!(["pack/lost", "pack/pipe.toml"]));
}

#[test]
fn moves_come_from_a_file_or_standard_input() {
    let folder = Folder::new();
    let (replay, moves) = ("replay jewel-match --json", "\u{feff}10-11\r\n11-15, 5-6\r\n");
    let wanted = folder.run(&format!("{replay} --moves '10-11 11-15 5-6'")).out;
    let utf16: Vec<u8> = moves.encode_utf16().flat_map(u16::to_le_bytes).collect();
    folder.write("a.txt", moves).write("b.txt", utf16).write("wrong.txt", "10-11 win");
    for file in ["a.txt", "b.txt", "-"] {
        assert_eq!(Outcome::of(folder.command(&format!("{replay} --moves-from {file}")), moves).out, wanted);
    }
    folder
        .run(&format!("{replay} --moves-from wrong.txt"))
        .assert_fails(1, "wrong.txt: \"win\" is not a move");
    folder.run(&format!("{replay} --moves-from none.txt")).assert_fails(1, "cannot read none.txt");
    folder.run("replay - --moves-from -").assert_fails(2, "cannot both come from standard input");
}

fn studio() -> Folder {
    let folder = Folder::new();
    let level = "include = '../kits/eggs.toml'\nmoves = 30\ngoal.remove = ['egg']\n\
                 board = ['? ? ? ? ?', '? ? ? ? ?', '? ? egg ? ?', '? ? ? ? ?']\n";
    folder.write("game/world/1.toml", level).write("game/kits/eggs.toml", "include = 'base.json'");
    folder.write("game/kits/base.json", r#"{"piece": {"egg": {"loose": true}}}"#);
    folder.write("game/world/2.json", r#"{"size": "6x6"}"#);
    folder
}

#[test]
fn a_folder_yields_neither_included_files_nor_unasked_for_json() {
    let folder = studio();
    assert_eq!(checked(&folder, "game"), ["game/world/1.toml"]);
    assert_eq!(checked(&folder, "game --json-levels"), ["game/world/1.toml", "game/world/2.json"]);
    assert_eq!(folder.run("check game --json-levels --strict").out, "2 levels: ok\n");
    assert_eq!(
        folder.run("check game/kits/base.json").out,
        "game/kits/base.json (a kit, with no board): ok\n"
    );
    let said = folder.write("game/spare.toml", "piece.moss = {}").run("check game").err;
    assert!(said.contains("spare.toml is left out; it has no board"), "{said}");
}

#[test]
fn a_file_of_settings_is_a_kit_unless_it_looks_like_a_level() {
    let folder = Folder::new();
    folder.write("game/1.toml", GOOD).write("game/shared.toml", "# For any board\ncolors = 4\nscore.gem = 5");
    let outcome = folder.run("check game");
    assert!(outcome.status == 0 && outcome.err.contains("shared.toml is left out"), "{outcome:?}");
    assert_eq!(folder.run("check game/shared.toml").out, "game/shared.toml (a kit, with no board): ok\n");
    for unfinished in ["moves = 20", "goal.clear = 9", "name = 'Two'", "colors = 99"] {
        let outcome = folder.write("game/2.toml", unfinished).run("check game");
        assert!(outcome.status == 1 && outcome.err.contains("needs `board` or `size`"), "{outcome:?}");
    }
}

#[test]
fn a_folder_of_json_levels_is_told_the_flag() {
    let folder = Folder::new();
    folder
        .write("game/1.json", r#"{"size": "6x6"}"#)
        .run("playtest game")
        .assert_fails(1, "add --json-levels");
}

#[test]
fn an_error_in_an_included_file_is_shown_in_that_file() {
    let folder = studio();
    folder.write("game/kits/eggs.toml", "# Eggs\npiece.egg = { lose = true }");
    let said = folder.run("replay game/world/1.toml").err;
    assert!(said.contains("eggs.toml:2:15") && said.contains("piece.egg = { lose"), "{said}");
    let error = folder.run("check game --json").json()["levels"][0]["errors"][0].take();
    assert_eq!(json!([error["file"], error["line"]]), json!(["../kits/eggs.toml", 2]));
}

#[test]
fn an_include_that_cannot_be_read_says_why() {
    let folder = Folder::new();
    let including = |name: &str| format!("include = '{name}'\n{GOOD}");
    folder.write("a.toml", including("none.toml")).run("replay a.toml").assert_fails(1, "it does not exist");
    folder.write("d.toml/x", "").write("a.toml", including("d.toml"));
    folder.run("replay a.toml").assert_fails(1, "it is not a regular file");
    Outcome::of(folder.command("replay -"), &including("a.toml")).assert_fails(1, "only a level in a file");
    assert_eq!(Outcome::of(folder.command("replay -"), &including("kit/standard")).status, 0);

    folder.write("ring/a.toml", including("b.toml")).write("ring/b.toml", including("a.toml"));
    assert_eq!(checked(&folder, "ring"), ["ring/a.toml", "ring/b.toml"]);
}

#[test]
fn tuning_a_level_leaves_its_includes_as_they_are() {
    let folder = studio();
    assert_eq!(folder.run("tune game/world/1.toml --win-rate 0.5 --games 20 --write").status, 0);
    let text = std::fs::read_to_string(folder.0.path().join("game/world/1.toml")).unwrap();
    assert!(
        text.starts_with("include = ") && !text.contains("moves = 30") && !text.contains("piece"),
        "{text}"
    );
}
