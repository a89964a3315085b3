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
    Folder::new().write("pack/notes.txt", "").run("check pack").assert_fails(1, "pack holds no .toml file");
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
