//! `gemfall generate`

use std::fs;

use serde_json::json;

use crate::{Folder, Outcome};

const SMALL: &str = "generate --size 5x5 --colors 4 --moves 3";

#[test]
fn a_puzzle_has_its_route_and_names_the_command_that_makes_it() {
    let folder = Folder::new();
    for kind in ["", "--goal empty", "--mode tap", "--mode Tap --goal EMPTY"] {
        let arguments = format!("generate --size '5 × 4' --colours 3 --moves 3 --seed 9 {kind}");
        let (text, puzzle) = (folder.run(&arguments).out, folder.run(&format!("{arguments} --json")).json());
        assert_eq!(puzzle["text"], text);
        let solved = Outcome::of(folder.command("solve - --json"), &text).json();
        assert_eq!(
            json!([solved["moves"], solved["routes"], solved["route"]]),
            json!([3, 1, puzzle["route"]])
        );
        let command = text.lines().find_map(|line| line.strip_prefix("command = \"gemfall ")).unwrap();
        assert_eq!(folder.run(&format!("{} --threads 7", command.trim_end_matches('"'))).out, text);
    }
}

#[test]
fn a_pack_holds_the_puzzles_of_its_seeds() {
    let folder = Folder::new();
    let pack = folder.run(&format!("{SMALL} --seed 8 --count 3 --out new/pack --json")).json();
    for (seed, written) in (8..11).zip(pack["puzzles"].as_array().unwrap()) {
        let file = written["file"].as_str().unwrap();
        assert!(file.ends_with(&format!("puzzle-{seed:02}.toml")), "{file}");
        let text = fs::read_to_string(folder.0.path().join(file)).unwrap();
        assert_eq!(text, folder.run(&format!("{SMALL} --seed {seed}")).out);
    }
    assert_eq!(folder.run("check new").out, "3 levels: ok\n");
    assert_eq!(fs::read_dir(folder.0.path().join("new/pack")).unwrap().count(), 3);
}

#[test]
fn a_pack_replaces_other_work_only_when_forced() {
    let folder = Folder::new();
    let (arguments, mine) =
        (format!("{SMALL} --count 3 --out pack"), folder.0.path().join("pack/puzzle-1.toml"));
    let outcome = folder.write("pack/puzzle-1.toml", "mine").run(&arguments);
    assert!(outcome.status == 1 && outcome.err.contains("--force") && outcome.out.contains("puzzle-0.toml"));
    assert_eq!(fs::read_to_string(&mine).unwrap(), "mine");
    assert_eq!(folder.run(&format!("{arguments} --force")).status, 0);
    assert!(fs::read_to_string(&mine).unwrap().contains("Puzzle 1"));
    assert_eq!(folder.run(&arguments).status, 0);
}

#[test]
fn wrong_and_impossible_requests_say_what_to_change() {
    let folder = Folder::new();
    folder.write("file", "");
    for (arguments, status, words) in [
        ("--size 5 --colors 4 --moves 3", 2, "such as 6x6"),
        ("--size 17x5 --colors 4 --moves 3", 2, "each side is 1 to 16"),
        ("--size 5x5 --colors 9 --moves 3 --out pack", 2, "2 to 8 colours"),
        ("--size 5x5 --colors 4 --moves 3 --count 2", 2, "--out"),
        ("--size 5x5 --colors 4 --moves 3 --goal win", 2, "clear, empty"),
        ("--size 5x5 --colors 4 --moves 3 --generator 99", 2, "no generator version 99"),
        ("--size 5x5 --colors 4 --moves 3 --out file", 1, "cannot make the folder file"),
        ("--size 4x4 --colors 4 --moves 9 --goal empty", 1, "a larger board or fewer moves"),
    ] {
        folder.run(&format!("generate {arguments}")).assert_fails(status, words);
    }
    assert!(!folder.0.path().join("pack").exists());
}

#[test]
fn a_pack_never_repeats_a_puzzle() {
    let outcome =
        Folder::new().run("generate --size 2x1 --colors 2 --moves 1 --mode tap --count 50 --out pack");
    assert!(outcome.status == 1 && outcome.err.contains("found only 4 different puzzles"), "{outcome:?}");
}

#[test]
fn a_pack_passes_over_twins() {
    let folder = Folder::new();
    let pack =
        folder.run("generate --size 4x4 --colors 4 --moves 4 --goal empty --count 8 --out p --json").json();
    let seeds: Vec<_> = pack["puzzles"].as_array().unwrap().iter().map(|puzzle| &puzzle["seed"]).collect();
    // Seed 6 gives the board of seed 2 in other colours.
    assert!(seeds.len() == 8 && seeds.contains(&&json!(2)) && !seeds.contains(&&json!(6)), "{seeds:?}");
}

#[test]
fn a_pack_of_another_size_keeps_the_files_of_the_first() {
    for counts in [[5, 12], [12, 5]] {
        let folder = Folder::new();
        assert_eq!(
            counts.map(|count| folder.run(&format!("{SMALL} --count {count} --out p")).status),
            [0; 2]
        );
        assert_eq!(folder.run("check p").out, "12 levels: ok\n");
    }
}
