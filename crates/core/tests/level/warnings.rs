//! What is legal but surely unmeant.

use gemfall_core::edit;

use crate::{assert_problems, board, builtin_texts, sized};

#[track_caller]
fn assert_warnings(text: &str, patterns: &[&str]) {
    let found = edit::inspect(text);
    assert_problems(text, &found.errors, &[]);
    assert_problems(text, &found.warnings, patterns);
}

#[test]
fn the_built_in_levels_have_none() {
    builtin_texts().for_each(|text| assert_warnings(text, &[]));
}

#[test]
fn a_goal_that_cannot_be_met_or_is_met_at_once() {
    for (lines, pattern) in [
        ("[goal]\ncollect = { D = 5 }", "3:1: the goal wants 5 diamond gems, but none ever appears; ~"),
        (
            "refill = 'none'\n[goal]\nclear = 65",
            "4:1: the goal wants 65 gems, but the level has at most 64; ~",
        ),
        ("[goal]\nclear = 0", "3:1: the goal wants 0 gems; ~"),
        ("[goal]\nremove = ['ice']", "3:1: the goal is to remove the ice, but the board has none; ~"),
        ("[goal]\nremove = ['gems']", "3:1: ~new ones keep coming; ~"),
        ("score.gem = 0\n[goal]\nscore = 9", "4:1: ~gems give no points; ~"),
    ] {
        assert_warnings(&sized(lines), &[pattern]);
    }
    assert_warnings(&sized("refill = { queue = 'D', repeat = 5 }\ngoal.collect.D = 5"), &[]);
}

#[test]
fn a_setting_that_does_nothing() {
    for (lines, pattern) in [
        ("min_group = 3", "2:1: `min_group` does nothing in swap mode; ~"),
        ("swap_empty = true\nmode = 'tap'", "2:1: `swap_empty` does nothing in tap mode; ~"),
        ("[score]\nmove_left = 5", "3:1: `move_left` does nothing without a move limit; ~"),
        ("[meta]\ntip = ''\nmoves = 5", "4:1: `moves` stands under `[meta]`~above the first table"),
        ("[meta]\nclear = 5", "3:1: `clear` stands under `[meta]`~move it under `[goal]`"),
    ] {
        assert_warnings(&sized(lines), &[pattern]);
    }
}

#[test]
fn two_colours_in_swap_mode() {
    assert_warnings("size = '4x4'\ncolors = 2", &["2:1: with two colours in swap mode~"]);
    assert_warnings("size = '4x4'\ncolors = 2\nmode = 'tap'", &[]);
}

#[test]
fn a_cell_out_of_reach() {
    let walled = board("? ? ? # X/? ? ? # ./? ? ? # #");
    assert_warnings(&walled, &["3:9: refills can never reach row 2, column 5; ~"]);
    assert_warnings(&format!("{walled}specials = true"), &[]);
    let lone = board("? ? ? # X/? ? ? # #/? ? ? # #") + "goal.remove = ['crates']";
    assert_warnings(&lone, &["2:9: nothing can ever hit the crates in row 1, column 5; ~"]);
}

#[test]
fn a_board_that_is_stuck_from_the_start() {
    assert_warnings(&board("R S/E T"), &["1:1: there is no legal move at the start; ~"]);
}

#[test]
fn the_rules_of_a_table_read_as_rockets() {
    assert_warnings(&board("R|S|E/S|E|R"), &["2:2: every other column is all `|`, which is a rocket; ~"]);
    assert_warnings(&board("| R | S |/| S | R |"), &["2:1: every other column~"]);
}
