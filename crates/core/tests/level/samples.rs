//! The files under `tests/reading`, byte for byte as editors saved them.

use std::fs;
use std::path::{Path, PathBuf};

use gemfall_core::{Level, edit};

use crate::assert_problems;

fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/reading").join(name)
}

fn files(folder: &str) -> Vec<PathBuf> {
    fs::read_dir(path(folder)).unwrap().map(|entry| entry.unwrap().path()).collect()
}

#[test]
fn each_file_in_same_is_the_clean_level() {
    let clean = Level::from_bytes(&fs::read(path("clean.toml")).unwrap()).unwrap();
    assert_eq!((clean.name(), clean.width(), clean.height()), ("Café", 5, 4));
    assert_eq!(files("same").len(), 14);
    for file in files("same") {
        assert_eq!(Level::from_bytes(&fs::read(&file).unwrap()).as_ref(), Ok(&clean), "{file:?}");
    }
}

#[test]
fn an_edit_of_each_file_in_same_changes_only_that_value() {
    for file in files("same") {
        let bytes = fs::read(&file).unwrap();
        let text = edit::decode(&bytes).unwrap();
        assert_eq!(edit::encode_like(&text, &bytes), bytes, "{file:?}");
        let mut setup = Level::from_toml(&text).unwrap().setup().clone();
        setup.moves = Some(23);
        assert_eq!(edit::rewrite(&text, &setup), text.replace("\"10\"", "10").replace("= 10", "= 23"));
    }
}

#[test]
fn each_file_in_wrong_is_told_the_place_and_the_cause() {
    let messages = [
        ("curly-quotes", "2:8: these are curly quotes; type straight ones: \""),
        ("empty-field", "7:5: row 2, column 3 is blank; write `.` for an empty cell or `#` for a hole"),
        ("empty", "1:1: a level needs `board` or `size`; ~"),
        ("ice-of-another-shape", "4:7: `ice` is 3 × 1, the board 5 × 4; ~"),
        ("key-under-goal", "14:1: `specials` stands under `[goal]`; move it above the first table"),
        ("line-at-start", "9:1: row 4, columns 1 to 3 are already a line; ~"),
        ("misspelt-key", "4:1: `mvoes` is unknown; did you mean `moves`?"),
        ("newer-format", "1:10: format 2 needs a newer gemfall; ~"),
        ("ragged-row", "8:1: row 3 has 4 cells, the others 5; ~"),
        ("too-large", "1:8: ~the largest board is 16 × 16"),
        ("unknown-cell", "9:5: `G` in row 4, column 3 is no cell; ~R S E T A P O D~`legend` can add one~"),
    ];
    assert_eq!(files("wrong").len(), messages.len());
    for (name, message) in messages {
        let error = Level::from_bytes(&fs::read(path(&format!("wrong/{name}.toml"))).unwrap()).unwrap_err();
        assert_problems(name, error.problems(), &[message]);
    }
}
