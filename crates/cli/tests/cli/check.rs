//! `gemfall check`

use serde_json::{Value, json};

use crate::Folder;

const GOOD: &str = "size = '8x8'";

#[test]
fn a_folder_is_checked_in_natural_order_and_past_errors() {
    let folder = Folder::new();
    folder
        .write("pack/10.toml", GOOD)
        .write("pack/2.TOML", "size = 1\nmvoes = 1")
        .write("pack/b/1.toml", GOOD);
    folder.write("pack/notes.txt", "").write("pack/._2.toml", "").write("pack/.git/a.toml", "");
    let outcome = folder.run("check pack none.toml classic --json");
    let report = outcome.json();
    let counts = report["levels"].as_array().unwrap().iter().map(|level| {
        json!([
            level["level"].as_str().unwrap().replace('\\', "/"),
            level["errors"].as_array().unwrap().len()
        ])
    });
    let wanted = json!([
        ["pack/2.TOML", 2],
        ["pack/10.toml", 0],
        ["pack/b/1.toml", 0],
        ["none.toml", 1],
        ["classic", 0]
    ]);
    assert_eq!(Value::from_iter(counts), wanted);
    assert_eq!((outcome.status, outcome.err.as_str()), (1, ""));

    let outcome = folder.run("check pack none.toml classic");
    assert_eq!((outcome.status, outcome.out.as_str()), (1, "5 levels: 3 errors\n"));
    assert!(
        ["2.TOML:1:8", "2.TOML:2:1", "none.toml: no such"].iter().all(|words| outcome.err.contains(words))
    );
}

#[test]
fn a_folder_without_levels_is_an_error() {
    // Even one that has a built-in folder's name.
    for name in ["pack", "puzzles"] {
        let outcome = Folder::new().write(&format!("{name}/notes.txt"), "").run(&format!("check {name}"));
        assert_eq!((outcome.status, outcome.out), (1, format!("{name}: 1 error\n")));
        assert!(outcome.err.contains(&format!("{name} holds no .toml file")), "{}", outcome.err);
    }
}

#[test]
fn a_folder_without_levels_stops_no_other_level() {
    let folder = Folder::new();
    folder.write("pack/notes.txt", "");
    let checked = folder.run("check pack classic --json").json();
    assert_eq!(checked["levels"][0]["errors"][0]["message"], "pack holds no .toml file");
    assert_eq!(checked["levels"][1]["errors"], json!([]));

    let played = folder.run("playtest pack jewel-match --games 2 --json");
    assert_eq!((played.status, &played.json()["errors"][0]["level"]), (1, &json!("pack")));
    assert_eq!(played.json()["levels"][0]["level"], "jewel-match");
}

#[test]
fn a_level_that_an_editor_saved_as_txt_is_pointed_out() {
    let folder = Folder::new();
    let outcome = folder.write("pack/a.toml", GOOD).write("pack/b.toml.txt", GOOD).run("check pack");
    assert!(outcome.status == 0 && outcome.err.contains("b.toml.txt is left out"), "{outcome:?}");
    folder.run("replay pack/b.toml").assert_fails(1, "did you mean pack/b.toml.txt?");
}

#[test]
fn a_warning_has_a_place_and_is_no_failure() {
    let folder = Folder::new();
    let outcome = folder.write("a.toml", format!("{GOOD}\n[goal]\nremove = ['ice']")).run("check a.toml");
    assert_eq!((outcome.status, outcome.out.as_str()), (0, "a.toml: 1 warning\n"));
    assert!(
        outcome.err.starts_with("warning: the goal is to remove the ice")
            && outcome.err.contains("a.toml:3:1")
    );
    let warning = &folder.run("check a.toml --json").json()["levels"][0]["warnings"][0];
    assert_eq!(json!([warning["line"], warning["key"]]), json!([3, "goal.remove"]));
}

#[test]
fn a_file_is_read_in_its_own_encoding() {
    let folder = Folder::new();
    let utf16 = "\u{feff}name = 'Café'\r\nsize = '8×8'".encode_utf16().flat_map(u16::to_le_bytes);
    folder.write("a.toml", Vec::from_iter(utf16)).write("b.toml", b"PK\x03\x04\0\0");
    assert!(folder.run("replay a.toml").out.starts_with("Café, seed 0\n"));
    let said = folder.run("check b.toml").err;
    assert!(said.contains("the file is not text") && said.contains("b.toml"), "{said}");
}
