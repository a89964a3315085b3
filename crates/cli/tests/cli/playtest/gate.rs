//! Targets, `--strict`, and tuning folders to their targets.

use serde_json::json;

use super::{EVEN, each};
use crate::Folder;

fn aimed_at(target: &str) -> String {
    format!("{EVEN}meta.target = '{target}'\n")
}

#[test]
fn strict_fails_only_on_a_level_clearly_outside_its_band() {
    let folder = Folder::holding(&[
        ("set/1.toml", &aimed_at("random 40-60%")),
        ("set/2.toml", &aimed_at("random 90%")),
        ("set/3.toml", &aimed_at("a breather")),
        ("set/4.toml", "size = '6x6'\nmoves = 2"),
    ]);
    let verdicts = |more: &str| {
        let answer = folder.run(&format!("playtest set --games 300 --json {more}")).json();
        each(&answer["levels"], "target").iter().map(|target| target["verdict"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(json!(verdicts("--bot random")), json!(["inside", "too_hard", null, null]));
    assert_eq!(json!(verdicts("--bot random --target 5%")), json!(["inside", "too_hard", "too_easy", null]));
    assert!(folder.printed("playtest set --games 300 --bot random").contains("85–95% too hard"));

    // The gate has the targets' bot play, though only greedy was asked for.
    let outcome = folder.run("playtest set --games 300 --strict --html r.html");
    assert_eq!(outcome.status, 1);
    for part in ["2.toml is too hard: random wins", "3.toml has no target", "1 of 4 levels"] {
        assert!(outcome.err.contains(part), "{part} is not in {}", outcome.err);
    }
    assert!(folder.text_of("r.html").contains("1 on it, 1 too hard"));
    folder.printed("playtest set/1.toml --games 300 --strict");
    folder.run("playtest set --target hard").assert_fails(2, "such as 40-60%");
}

#[test]
fn a_folder_is_tuned_to_each_levels_target_and_no_miss_is_written() {
    let (narrow, untargeted) = (aimed_at("random 30.1-30.2%"), EVEN);
    let folder = Folder::holding(&[
        ("set/1.toml", &aimed_at("random 85-95%")),
        ("set/2.toml", &narrow),
        ("set/3.toml", untargeted),
    ]);
    let answer = folder.answer("tune set --games 300 --write");
    assert_eq!(each(&answer["levels"], "reached"), [true, false]);
    assert_eq!(each(&answer["levels"], "bot"), ["random"; 2]);
    assert_eq!([&answer["written"], &answer["skipped"]], [&json!(["set/1.toml"]), &json!(["set/3.toml"])]);
    assert_eq!([folder.text_of("set/2.toml"), folder.text_of("set/3.toml")], [&*narrow, untargeted]);
    folder.printed("playtest set/1.toml --games 300 --strict");
    assert_eq!(folder.answer("tune set --games 50 --target 50%")["levels"][2]["target"], 0.5);

    let strict = folder.run("tune set/2.toml --games 300 --write --strict");
    assert!(strict.status == 1 && strict.err.contains("left as it is"), "{strict:?}");
    assert_eq!(folder.text_of("set/2.toml"), narrow);
    // Alone and not strict, the nearest limit is written, as it is for --win-rate.
    folder.printed("tune set/2.toml --games 300 --write");
    assert_ne!(folder.text_of("set/2.toml"), narrow);
    folder.run("tune set/3.toml").assert_fails(2, "give --win-rate");
}
