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
        ("[meta]\ncover = 'a.png'\npiece.egg = {}", "4:1: `piece` stands under `[meta]`~"),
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

#[test]
fn a_colour_too_scarce_to_be_cleared() {
    let text = board("R S R D/S R S R") + "refill = 'none'\ngoal.remove = ['gems']\n";
    assert_warnings(
        &text,
        &[
            "2:7: the diamond in row 1, column 4 can never be cleared: a match takes 3, and the level has at most 1; ~",
        ],
    );
    assert_warnings(&format!("{text}specials = true"), &[]);
    assert_warnings(&format!("{text}mode = 'tap'\nmin_group = 1"), &[]);
    assert_warnings(&text.replace("'none'", "{ queue = 'DD' }"), &[]);
}

/// A level with the standard kit and a bottom row of these cells, on line 5.
fn with_kit(row: &str, lines: &str) -> String {
    board(&format!("? ? ? ?/? ? ? ?/? ? ? ?/{row}")) + lines + "\ninclude = 'kit/standard'"
}

#[test]
fn a_chest_with_too_few_keys() {
    let covers = "covers = ['....', '....', '....', '. chest2 chest .']\n";
    let chests = "7:38: the `chest` in row 4, column 2 and 1 more cell takes 2 of `key` to open, but";
    assert_warnings(&with_kit("? ? ? ?", covers), &[&format!("{chests} none ever appears; ~")]);
    assert_warnings(&with_kit("key ? ? ?", covers), &[&format!("{chests} the level has at most 1; ~")]);
    assert_warnings(
        &with_kit("key ? ? ?", &format!("{covers}spawn = [{{ piece = 'key', total = 1 }}]")),
        &[],
    );
}

#[test]
fn a_goal_that_nothing_can_supply() {
    for (row, lines, pattern) in [
        (
            "? ? ? ?",
            "goal.collect = { R = 1, egg = 5 }",
            "7:25: the goal wants 5 of `egg`, but none ever appears; ~",
        ),
        ("? ? ? ?", "goal.collect.rocket = 1", "7:14: ~none ever appears; ~"),
        ("? ? ? ?", "goal.collect.walls = 3\nflow.walls = ['0-1:2']", "7:14: ~at most 2; ~"),
        ("? ? ? ?", "goal.collect.R = 99\nweights.R = 0", "7:6: ~at most 16; ~"),
        (
            "icing3 vase ? ?",
            "goal.collect = { icing = 3, vase = 2 }",
            "7:29: the goal wants 2 of `vase`, but the level has at most 1; ~",
        ),
        ("stone ? ? ?", "goal.collect.stone = 1", "7:14: ~only a blast hits it, and nothing blasts; ~"),
        (
            "spring ? ? ?",
            "goal.remove = ['spring']",
            "7:16: the goal is to remove the `spring`, but nothing hits it; ~",
        ),
        ("bird ? ? ?", "goal.collect.bird = 1\nflow.exits = []", "7:14: ~there is no exit; ~"),
    ] {
        assert_warnings(&with_kit(row, lines), &[pattern]);
    }
    for (row, goal) in
        [("spring ? ? ?", "moss = 50"), ("mailbox ? ? ?", "mailbox = 50"), ("shell * ? ?", "prism = 1")]
    {
        assert_warnings(&with_kit(row, &format!("goal.collect.{goal}")), &[]);
    }
}

#[test]
fn removing_what_only_comes_later() {
    let lines = "goal.remove = ['egg']\nspawn = [{ piece = 'egg', max = 2 }]";
    assert_warnings(
        &with_kit("? ? ? ?", lines),
        &["7:16: the goal is to remove the `egg`, but there is none until some come later~`collect`"],
    );
    assert_warnings(&with_kit("egg ? ? ?", lines), &[]);
}

#[test]
fn a_default_entry_or_exit_in_the_middle_of_the_board() {
    let text = board("? C ? ?/? ? ? ?/? ? ? ?/? ? ? ?") + "flow.portals = [[4, 9]]\n";
    let exit = "3:3: pieces leave in the middle of the board, in row 2, column 2; ~`flow.exits`~";
    assert_warnings(&text, &[exit, "4:1: pieces appear in the middle of the board, in row 3, column 1; ~"]);
    assert_warnings(&format!("{text}flow.entries = [0, 1, 2, 3, 8]\nflow.exits = [5]"), &[]);
}

#[test]
fn cells_that_the_flow_cuts_off() {
    let dry = "1:1: refills can never reach row 1, column 8 and 7 more cells; no entry leads there~";
    assert_warnings(&sized("flow.entries = [0, 1, 2, 3, 4, 5, 6]\nslide = false"), &[dry]);
    let walled = sized("flow.walls = ['48-56']\nslide = false");
    assert_warnings(&walled, &["1:1: refills can never reach row 8, column 1; ~"]);
    assert_warnings(&walled.replace("56", "56:1"), &[]);
    assert_warnings(&format!("{walled}flow.belts = [[56, 57]]"), &[]);
}

#[test]
fn a_rule_or_a_trait_that_does_nothing() {
    for (lines, pattern) in [
        ("spawn = [{ piece = '*' }, { piece = '@' }]", "2:27: this rule never applies~"),
        ("spawn = [{ piece = '*' }]\nrefill = 'none'", "2:1: `spawn` does nothing without a refill; ~"),
        ("weights.D = 3", "2:1: a weight does nothing for a gem outside the palette; ~"),
        ("piece.box = { count = 3 }", "2:15: `count` does nothing, since `box` does not spread; ~`layers`"),
    ] {
        assert_warnings(&sized(lines), &[pattern]);
    }
}
