//! Playtests of levels with their own kinds, and with boosters.

use serde_json::json;

use super::{COLLECT, each};
use crate::Folder;

/// Nothing can strike the rock, the lid or the fuse.
const HOPELESS: &str = "
moves = 9
piece.rock = { hit_by = [], label = '<Rock>' }
piece.wick = { fuse = 3, hit_by = [] }
cover.lid = { hit_by = [] }
goal = { collect = { rock = 1 }, remove = ['lid'] }
board = '''
? ? ? ? ?
? ? ? ? ?
? ? ? ? ?
? ? ? ? ?
rock ? ? ? wick'''
covers = '''
. . . . .
. . . . .
. . . . .
. . . . .
. lid . . .'''
";

#[test]
fn a_fuse_is_a_loss_of_its_own_and_the_heat_map_shows_own_kinds() {
    let folder = Folder::holding(&[("a.toml", HOPELESS)]);
    let report = &folder.answer("playtest a.toml --bot random --games 20 --html r.html")["levels"][0];
    assert_eq!([&report["losses"]["exploded"], &report["moves"]], [20, 60]);
    assert_eq!(report["heat_of"], "lid or rock");
    assert_eq!(
        report["heat"],
        json!((0..25).map(|cell| f64::from(cell == 20 || cell == 21)).collect::<Vec<_>>())
    );
    let printed = folder.printed("playtest a.toml --bot random --games 20");
    assert!(printed.contains("Fuse ran out") && printed.contains("collect 1 rock"), "{printed}");
    assert_eq!(folder.answer("playtest a.toml --show 1")["ending"], "exploded");

    let page = folder.text_of("r.html");
    assert!(page.contains("&lt;Rock&gt; <small>fixed</small>") && page.contains("fixed, fuse"));
    // On the board and in the key.
    assert_eq!(page.matches("<g class=\"own").count(), 6);
}

#[test]
fn a_boost_puts_its_specials_before_the_first_move_and_its_games_replay() {
    let folder = Folder::holding(&[("a.toml", COLLECT)]);
    let wins = |more: &str| {
        folder.answer(&format!("playtest a.toml --bot random --games 300 {more}"))["levels"][0]["wins"]
            .as_u64()
    };
    assert!(wins("--boost '*,@,-'") > wins("").map(|wins| 2 * wins));

    let printed = folder.printed("playtest a.toml --games 20 --boost '-,@'");
    let show = printed.lines().last().unwrap().split_once("gemfall ").unwrap().1;
    let shown = folder.run(show);
    let moves: Vec<&str> = shown.out.split_whitespace().collect();
    assert!(
        moves[0].starts_with("put:") && moves[0].ends_with(":-") && moves[1].ends_with(":@"),
        "{moves:?}"
    );
    let replay = folder.answer(shown.err.split_once("gemfall ").unwrap().1.trim());
    assert_eq!(each(&replay["steps"], "state").last().unwrap()["score"], folder.answer(show)["score"]);

    folder.run("playtest a.toml --boost R").assert_fails(2, "a boost is up to 16 specials");
    folder.run("playtest a.toml --boost tnt").assert_fails(1, "cannot boost with tnt");
}
