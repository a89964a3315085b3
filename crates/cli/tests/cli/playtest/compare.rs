//! `gemfall compare`

use serde_json::json;

use super::{COLLECT, each};
use crate::Folder;

#[test]
fn a_level_against_itself_is_unclear_and_three_moves_fewer_is_harder() {
    let folder = Folder::holding(&[("a.toml", COLLECT), ("b.toml", &COLLECT.replace("= 7", "= 4"))]);
    let same = &folder.answer("compare a.toml a.toml")["levels"][0];
    assert_eq!(
        [&same["verdict"], &same["difference"], &same["interval"]],
        [&json!("unclear"), &json!(0.0), &json!([0.0, 0.0])]
    );
    let fewer = &folder.answer("compare a.toml b.toml --games 200")["levels"][0];
    assert_eq!([&fewer["level"], &fewer["verdict"]], ["b.toml", "harder"]);
    assert_eq!(fewer["old_win_rate"], folder.answer("playtest a.toml --games 200")["levels"][0]["win_rate"]);
    assert!(folder.printed("compare b.toml a.toml --games 200").contains("1 easier"));
}

#[test]
fn folders_are_matched_by_name_and_a_wrong_level_stops_no_other() {
    let renamed = format!("name = 'New'\n{COLLECT}");
    let folder = Folder::holding(&[
        ("old/gone.toml", COLLECT),
        ("old/same.toml", COLLECT),
        ("old/w/1.toml", COLLECT),
        ("old/wrong.toml", COLLECT),
        ("new/fresh.toml", COLLECT),
        ("new/same.toml", &renamed),
        ("new/w/1.toml", &COLLECT.replace("= 7", "= 11")),
        ("new/wrong.toml", "movs = 1"),
    ]);
    let outcome = folder.run("compare old new --games 100 --json");
    assert!(
        outcome.status == 1 && outcome.err.contains("1 of 3 levels could not be compared"),
        "{outcome:?}"
    );
    let answer = outcome.json();
    assert_eq!(each(&answer["levels"], "verdict"), ["unclear", "easier"]);
    assert_eq!(each(&answer["levels"], "games"), [0, 100]);
    assert_eq!(
        [&answer["added"], &answer["removed"]],
        [&json!(["new/fresh.toml"]), &json!(["old/gone.toml"])]
    );
    assert_eq!(folder.run("compare old new --games 100 --json --threads 5").json(), answer);

    folder.run("compare old new/same.toml").assert_fails(2, "two levels or two folders");
    folder.run("compare olde new").assert_fails(1, "olde: no such file");
}
