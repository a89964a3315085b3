//! `--moves`, `--no-overtime`, `--precision` and `--show`.

use super::{COLLECT, EVEN, each};
use crate::Folder;

#[test]
fn moves_plays_the_level_as_if_it_had_that_limit_and_its_games_replay() {
    let folder = Folder::holding(&[("a.toml", EVEN), ("b/a.toml", &EVEN.replace("= 8", "= 10"))]);
    let [mut asked, mut written] = ["a.toml --moves 10", "b/a.toml"].map(|level| {
        folder.answer(&format!("playtest {level} --bot random --games 200"))["levels"][0].take()
    });
    assert_ne!(asked["level"].take(), written["level"].take());
    assert_eq!(asked, written);

    let printed = folder.printed("playtest a.toml --moves 10 --bot random --games 200");
    let show = printed.lines().last().unwrap().split_once("gemfall ").unwrap().1;
    assert_eq!(
        folder.printed(show).split_whitespace().map(|word| word == "+2").collect::<Vec<_>>()[..2],
        [true, false]
    );
}

#[test]
fn without_overtime_only_the_curve_past_the_limit_is_missing() {
    let folder = Folder::holding(&[("a.toml", EVEN)]);
    let [mut short, mut long] = ["--no-overtime", ""].map(|flag| {
        folder.answer(&format!("playtest a.toml --bot random --games 200 {flag}"))["levels"][0].take()
    });
    let curves = [&mut short, &mut long].map(|report| report["win_rate_by_limit"].take());
    let [short_curve, long_curve] = curves.each_ref().map(|curve| curve.as_array().unwrap());
    assert_eq!(short, long);
    assert!(long_curve.len() > 8);
    assert_eq!(short_curve[..], long_curve[..8]);
}

#[test]
fn precision_plays_each_level_only_as_long_as_it_needs() {
    let folder = Folder::holding(&[("even.toml", EVEN), ("sure.toml", &EVEN.replace("= 8", "= 30"))]);
    let line = "playtest even.toml sure.toml --bot random --precision 2%";
    let answer = folder.answer(line);
    for interval in each(&answer["levels"], "win_rate_interval") {
        assert!(interval[1].as_f64().unwrap() - interval[0].as_f64().unwrap() <= 0.04);
    }
    let games = each(&answer["levels"], "games");
    assert!(games[0].as_u64() > Some(2400) && games[1].as_u64() < Some(200), "{games:?}");
    assert_eq!(folder.answer(&format!("{line} --threads 7")), answer);
    assert_eq!(folder.answer(&format!("{line} --games 500"))["levels"][0]["games"], 500);
    folder.run("playtest even.toml --precision 1").assert_fails(2, "written as 1% or 0.01");
}

#[test]
fn the_commands_that_are_printed_work_for_a_name_like_a_flag() {
    let folder = Folder::holding(&[("-dash.toml", COLLECT)]);
    let printed = folder.printed("playtest --games 20 -- -dash.toml");
    let shown = folder.run(printed.lines().last().unwrap().split_once("gemfall ").unwrap().1);
    assert_eq!(shown.status, 0, "{shown:?}");
    let shown = folder.run("playtest --show 1 -- -dash.toml");
    folder.printed(shown.err.split_once("gemfall ").unwrap().1.trim());
}

#[test]
fn show_says_that_it_has_no_use_for_games_and_seed() {
    let outcome =
        Folder::holding(&[("a.toml", COLLECT)]).run("playtest a.toml --show 1 --games 1000 --seed 3");
    assert!(outcome.status == 0 && outcome.err.contains("--games does nothing"), "{outcome:?}");
    assert!(outcome.err.contains("--seed does nothing"));
}
