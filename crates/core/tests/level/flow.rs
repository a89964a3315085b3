//! Gravity, portals, entries, exits, walls, belts and spawn rules.

use gemfall_core::Heading;

use crate::{assert_errors, assert_settings, board, level, sized};

/// A level whose cell 4 is a hole, and whose cells 7 and 8 hold a large piece. The lines start on line 6.
fn holed(lines: &str) -> String {
    board("? ? ?/? # ?/? log log") + lines + "\npiece.log = { size = '2x1' }"
}

#[test]
fn the_flow_must_fit_the_board() {
    for (line, pattern) in [
        ("flow.exits = [6, 9]", "6:18: `flow.exits` names cell 9, which is off the board; ~from 0 to 8~"),
        ("flow.entries = [0, 4]", "6:20: `flow.entries` names cell 4 (row 2, column 2), which is a hole; ~"),
        ("flow.entries = [[0, 1]]", "6:17: ~a cell is one number~"),
        ("flow.portals = [6, 2]", "6:16: ~write pairs of cells~"),
        ("flow.portals = [[6, 2, 1]]", "6:17: ~write pairs of cells~"),
        ("flow.portals = [[6, 2], [6, 1]]", "6:25: two portals start at cell 6 (row 3, column 1); ~"),
        ("flow.portals = [[6, 2], [7, 2]]", "6:25: two portals end at cell 2 ~"),
        ("flow.portals = [[6, 2], [8, 0]]", "6:17: pieces would fall for ever, in a ring ~"),
        ("flow.portals = [[3, 3]]", "6:17: ~in a ring ~"),
        ("flow.gravity = ['> < v', 'v # v', 'v v v']", "6:18: ~in a ring ~"),
        (
            "flow.gravity = ['v v v', 'v # v', 'v x v']",
            "6:38: `x` in row 3, column 2 of `gravity` is no arrow; ~",
        ),
        ("flow.gravity = 'v v'", "6:16: `flow.gravity` is 2 × 1, the board 3 × 3; ~"),
        ("flow.gravity = 'dwon'", "6:16: ~did you mean `down`?"),
        ("flow.walls = ['2-3']", "6:15: the wall `2-3` is not between neighbours; ~"),
        ("flow.walls = ['1-4']", "6:15: ~which is a hole; ~"),
        ("flow.walls = ['0-1:10']", "6:15: ~give it 1 to 9~"),
        ("flow.walls = ['0-1:0']", "6:15: ~give it 1 to 9~"),
        ("flow.walls = ['0-1', '1-0:2']", "6:22: the wall `0-1:2` is the second on its edge; ~"),
        ("flow.walls = [[0, 1]]", "6:15: ~\"10-11\"~"),
        ("flow.belts = [[0]]", "6:15: this belt is too short; ~"),
        ("flow.belts = [[0, 1], [2, 1]]", "6:23: cell 1 (row 1, column 2) is on a belt twice; ~"),
        ("flow.belts = [[6, 7]]", "6:15: a belt cannot carry the large piece in cell 7 ~"),
        ("portals = [[6, 2]]", "6:1: `portals` stands outside any table; move it under `[flow]`"),
    ] {
        assert_errors(&holed(line), &[pattern]);
    }
}

#[test]
fn what_the_rules_do_not_forbid_is_valid() {
    let flow = "flow = { entries = [3, 6], exits = [3], portals = [[5, 3]], walls = ['1-0', '7-8:9'], belts = [[0, 6, 2]] }";
    level(&holed(&format!(
        "{flow}\ncovers = ['net . .', '. # .', '. net9 .']\ncover.net = {{ opened_by = 'D' }}"
    )));
}

#[test]
fn gravity_is_kept_in_one_form() {
    let gravity =
        |value: &str| level(&holed(&format!("flow.gravity = {value}"))).setup().flow.gravity.clone();
    assert_eq!(gravity("'Left'"), [Heading::Left]);
    assert_eq!(gravity("['<<<', '<v<', '←←←']"), [Heading::Left]);
    assert_eq!(gravity("['vvv', 'V^v', '>>>']"), gravity("['v v v', 'v # v', '> > >']"));
}

#[test]
fn a_spawn_rule_gives_a_loose_piece_at_an_entry() {
    assert_settings(&[
        ("spawn = [{ max = 2 }]", "2:10: `spawn` has no `piece`; ~"),
        ("spawn = [{ piece = 'C', limit = 2 }]", "2:25: `limit` is no key of `spawn`; ~"),
        ("spawn = [{ piece = '?' }]", "2:12: `spawn` cannot give `?`~"),
        ("spawn = [{ piece = 'X' }]", "2:12: `spawn` cannot give `X`: it is fixed; ~"),
        ("spawn = [{ piece = 'C', chance = 0 }]", "2:34: `spawn.chance` cannot be 0; ~from 1 to 100"),
        (
            "[[spawn]]\npiece = 'C'\n[[spawn]]\npiece = 'R'\nat = [1, 9]",
            "6:10: `at` names cell 9 (row 2, column 2), which is no entry; ~[0, 1, 2, ~",
        ),
    ]);
    let rules = |count| sized(&"[[spawn]]\npiece = 'rocket'\n".repeat(count));
    assert_eq!(level(&rules(16)).setup().spawn.len(), 16);
    assert_errors(&rules(17), &["34:1: `spawn` has more than 16 rules; ~"]);
}

#[test]
fn nothing_starts_on_an_exit_unless_it_is_covered_or_settles() {
    let text = board("? bird/? ?") + "piece.bird = { loose = true, exits = true }\nflow.gravity = 'up'\n";
    assert_errors(&text, &["2:3: the bird in row 1, column 2 is already on an exit; ~"]);
    assert_errors(&format!("{text}settle = true"), &[]);
    assert_errors(&format!("{text}covers = ['. net', '. .']\ncover.net = {{}}"), &[]);
}

#[test]
fn collapse_allows_nothing_fixed() {
    for (line, pattern) in [
        ("flow.gravity = 'up'", "3:1: `collapse` cannot go with `flow`; ~"),
        ("cover.net = {}", "4:7: `collapse` cannot go with `net`, which is a cover; ~"),
        ("piece.box = {}", "4:7: ~`box`, which is fixed; ~"),
        ("piece.egg = { loose = true, becomes = 'X' }", "4:7: ~`egg`, which brings a crate or a chain; ~"),
    ] {
        assert_errors(&sized(&format!("refill = 'none'\ncollapse = true\n{line}")), &[pattern]);
    }
}
