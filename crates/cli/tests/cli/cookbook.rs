//! Mechanics work from their level files alone: those of the cookbook, and of the benchmark's levels.

use std::fs;

use gemfall_core::{Game, Level, Status, builtin, edit, mix};

use crate::project;

/// The page's examples in one syntax.
fn examples(page: &str, syntax: &str) -> Vec<String> {
    let page = fs::read_to_string(project(&format!("docs/{page}.md"))).unwrap();
    page.split("```").filter_map(|block| Some(block.strip_prefix(syntax)?.to_owned())).collect()
}

fn is_won_at_random(level: &Level, seed: u64) -> bool {
    let mut game = Game::new(level, seed).unwrap();
    for turn in 0..300 {
        let legal = game.legal_moves();
        if legal.is_empty() {
            break;
        }
        game.play(legal[mix(seed, turn) as usize % legal.len()]).unwrap();
    }
    game.status() == Status::Won
}

/// Each example's goal needs its mechanic, so a win shows that it works.
#[test]
fn every_example_has_no_warning_and_can_be_won() {
    let examples = [examples("cookbook", "toml\n"), examples("levels", "json\n")].concat();
    assert!(examples.len() > 10);
    for text in examples {
        let found = edit::inspect(&text);
        assert_eq!([found.errors, found.warnings].concat(), [], "{text}");
        let level = found.level.unwrap();
        assert_eq!(Game::new(&level, 0).unwrap().status(), Status::Playing, "{text}");
        assert!((0..200).any(|seed| is_won_at_random(&level, seed)), "{text}");
    }
}

#[test]
fn a_geode_falls_cracks_only_to_topaz_and_leaves_a_bomb() {
    let text = examples("cookbook", "toml\n").into_iter().find(|text| text.starts_with("# geode")).unwrap();
    let mut game = Game::new(&text.parse().unwrap(), 0).unwrap();
    for (chosen, floor) in [("14-15", "geode2 A T A"), ("10-11", "geode1 A T A"), ("10-14", "* A S A")] {
        game.play(chosen.parse().unwrap()).unwrap();
        assert_eq!(game.state().board[3], floor, "after {chosen}");
    }
    assert_eq!(game.status(), Status::Won);
}

#[test]
fn the_page_lists_the_standard_kit() {
    let page = fs::read_to_string(project("docs/cookbook.md")).unwrap();
    let listed = page.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next());
    let kinds = edit::inspect(builtin::kit("kit/standard").unwrap()).kinds;
    assert_eq!(Vec::from_iter(listed), Vec::from_iter(kinds.iter().map(|kind| kind.name.as_str())));
}

#[test]
fn the_rich_levels_have_no_warning() {
    let files = Vec::from_iter(
        fs::read_dir(project("bench/levels/rich")).unwrap().map(|entry| entry.unwrap().path()),
    );
    assert!(!files.is_empty());
    for file in files {
        let found = edit::inspect(&fs::read_to_string(&file).unwrap());
        assert_eq!([found.errors, found.warnings].concat(), [], "{file:?}");
    }
}
