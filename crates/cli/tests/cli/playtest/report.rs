//! The report on many levels.

use super::EVEN;
use crate::Folder;

#[test]
fn a_long_report_puts_what_stands_out_first_and_draws_only_that() {
    let folder = Folder::new();
    for number in 1..=400 {
        // All are won nearly always, but for one. Two have the same rules.
        let (moves, points) = (if number == 250 { 4 } else { 14 }, if number == 399 { 7 } else { number });
        let level = EVEN.replace("= 8", &format!("= {moves}"));
        folder.write(
            &format!("set/{number}.toml"),
            format!("name = 'Lake {number}'\n{level}score.gem = {points}"),
        );
    }
    let page = |more: &str| {
        folder
            .printed(&format!("playtest set --bot random --games 30 --target 80-100% --html r.html {more}"));
        folder.text_of("r.html")
    };
    let cards = |page: &str| page.matches("class=\"card level\"").count();
    let report = page("");
    let attention = report.split_once("id=\"attention\"").unwrap().1.split_once("id=\"levels\"").unwrap().0;
    let findings: Vec<&str> = attention.split("<h3>").skip(1).collect();
    for (finding, says) in findings.iter().zip(["250. Lake 250", "250. Lake 250", "399. Lake 399"]) {
        assert!(finding.starts_with("<b>1</b>") && finding.contains(says), "{finding}");
    }
    assert!(report.contains("class=\"card level\" id=\"level-250\""));
    assert!((1..=400).all(|number| report.matches(&format!("id=\"level-{number}\"")).count() == 1));
    assert_eq!(cards(&report), 30);

    let bare = page("--cards 0");
    assert!(cards(&bare) == 0 && bare.len() < 400 * 450, "{} bytes", bare.len());
}

#[test]
fn the_highlights_are_of_the_bot_that_the_targets_mean() {
    let folder = Folder::new();
    folder.write("set/1.toml", EVEN).write("set/2.toml", EVEN);
    for (target, bot) in [("", "greedy"), ("--target 'random 50%'", "random")] {
        folder.printed(&format!("playtest set --bot random,greedy --games 5 --html r.html {target}"));
        assert!(folder.text_of("r.html").contains(&format!("For <span class=\"bot {bot}\">")), "{bot}");
    }
}
