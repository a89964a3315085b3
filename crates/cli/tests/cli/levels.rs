//! `gemfall levels` and `gemfall schema`

use std::fs;

use gemfall_core::builtin;

use crate::{Folder, project};

#[test]
fn every_built_in_level_is_listed() {
    let folder = Folder::new();
    let table = folder.run("levels").out;
    assert!(table.lines().skip(1).map(|row| row.split(' ').next().unwrap()).eq(builtin::names()));
    assert_eq!(folder.run("levels journey --json").json()["levels"].as_array().unwrap().len(), 60);
    assert_eq!(folder.run("check journey").out, "60 levels: ok\n");
}

#[test]
fn a_level_is_printed_as_its_file() {
    let file = fs::read_to_string(project("crates/core/levels/jewel-match.toml")).unwrap();
    assert_eq!(Folder::new().run("levels jewel-match").out, file);
}

#[test]
fn the_standard_kit_is_printed_as_its_file() {
    let file = fs::read_to_string(project("crates/core/kits/standard.toml")).unwrap();
    assert_eq!(Folder::new().run("levels kit/standard").out, file);
}

#[test]
fn part_of_a_name_is_told_the_whole() {
    Folder::new().run("levels Snowman").assert_fails(1, "did you mean journey/12-snowman?");
}

#[test]
fn the_committed_schema_is_fresh() {
    let committed = fs::read_to_string(project("docs/level.schema.json")).unwrap();
    assert!(Folder::new().run("schema").out == committed, "run `cargo run schema > docs/level.schema.json`");
}
