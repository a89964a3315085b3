//! Each error has its line and column, its cause and what to do.

use gemfall_core::{Cell, Level, Setup, edit};

use crate::{assert_errors, assert_problems, assert_settings, board, sized};

#[test]
fn an_unknown_key_is_told_what_was_meant() {
    assert_settings(&[
        ("max_moves = 3", "2:1: `max_moves` is unknown; did you mean `moves`?"),
        ("title = 'A'", "2:1: `title` is unknown; did you mean `name`?"),
        ("claer = 3", "2:1: `claer` is unknown; did you mean `clear`, under `[goal]`?"),
        ("zebra = 3", "2:1: `zebra` is unknown; notes of your own go under `[meta]`; ~`moves`~"),
        ("[goals]\nclear = 3", "2:2: `goals` is unknown; did you mean `goal`?"),
        ("[goal]\nruby = 3", "3:1: `ruby` is unknown; to collect them, write `collect = { R = 10 }`"),
        ("[goal]\ncoins = 3", "3:1: `coins` is unknown; ~`remove = [\"coins\"]`"),
        ("[goal]\nice = true", "3:1: `ice` is unknown; ~`remove = [\"ice\"]`"),
        ("[goal]\ngems = 30", "3:1: `gems` is unknown; did you mean `clear`?"),
        ("moves = 3\nMoves = 4", "3:1: `moves` and `Moves` are the same key; keep one"),
    ]);
    assert_errors("width = 8", &["1:1: `width` is unknown; did you mean `size`, as in `size = \"8x8\"`?"]);
}

#[test]
fn a_misplaced_key_is_told_where_it_belongs() {
    assert_settings(&[
        ("clear = 3", "2:1: `clear` stands outside any table; move it under `[goal]`"),
        ("[goal]\nice = '1'", "3:1: `ice` stands under `[goal]`; move it above the first table"),
        ("author = 'A'", "2:1: `author` stands outside any table; move it under `[meta]`"),
        ("queue = 'RS'", "2:1: `queue` stands outside any table; move it into `refill = { … }`"),
        ("score = 100", "2:9: `score` cannot be 100; ~a score to reach goes under `[goal]`"),
        (
            "[legend]\nG = 'E'\nmoves = 3",
            "4:1: `moves` stands under `[legend]`; move it above the first table",
        ),
    ]);
    assert_errors(
        "[meta]\nsize = '8x8'",
        &["2:1: `size` stands under `[meta]`; move it above the first table"],
    );
}

#[test]
fn a_wrong_value_is_told_the_right_ones() {
    assert_settings(&[
        ("mode = 'swpa'", "2:8: `mode` cannot be 'swpa'; did you mean `swap`?"),
        ("stuck = 1", "2:9: `stuck` cannot be 1; write `shuffle` or `end`"),
        ("slide = 'maybe'", "2:9: `slide` cannot be 'maybe'; write `true` or `false`"),
        ("moves = '1,000'", "2:9: `moves` cannot be '1,000'; write it in digits alone, such as 1000"),
        ("moves = 1.000", "2:9: `moves` cannot be 1.000; write it in digits alone, such as 1000"),
        ("colors = 'RRS'", "2:10: ~it has ruby twice~"),
        ("colors = 'red'", "2:10: ~one colour or three gems~"),
        ("colors = 'RGB'", "2:12: `G` is no gem; ~`legend`~"),
        ("colors = 'ruby green'", "2:16: `green` is no gem; did you mean `emerald`?"),
        ("refill = 'SRTE'", "2:10: `refill` cannot be 'SRTE'; ~`{ queue = \"SRTE\" }`"),
        ("refill.repeat = 2", "2:1: `refill` has no `queue`; ~"),
        ("specials = ['rockets']", "2:13: ~did you mean `rocket`?"),
        ("legend.G = 'green'", "2:12: ~did you mean `emerald`?"),
        ("legend.ruby = 'R'", "2:8: `ruby` cannot name a cell; ~"),
        ("goal.collect.red = 3", "2:14: `red` is no gem or kind; did you mean `ruby`?"),
        ("goal.collect.coin = 3", "2:14: `coin` is no gem or kind; did you mean `coins`?"),
        ("goal.collect = { R = 3, ruby = 4 }", "2:6: `goal.collect` names `ruby` twice; keep one"),
        ("score.stars = [1, 2]", "2:15: ~write three rising scores~"),
        ("score.stars = [1, 2, 2]", "2:7: the stars' scores 1, 2 and 2 do not rise; ~"),
    ]);
}

#[test]
fn a_line_that_is_not_toml_is_told_what_to_write() {
    assert_settings(&[
        ("mode = tap # fun", "2:8: `tap` needs quotes; write `mode = \"tap\"`"),
        ("mode: 'tap'", "2:1: `mode` has no `=`; write `mode = 'tap'`"),
        ("moves 20", "2:1: `moves` has no `=`; write `moves = 20`"),
        ("moves = 020", "2:9: ~remove the zero at its start"),
        ("moves =", "2:8: `moves` has no value; ~"),
        ("moves = 20;", "2:11: a line does not end with `;`; remove it"),
        ("moves = 1,000", "2:9: `1,000` cannot be read as a number; write it in digits alone~"),
        ("seed = 99999999999999999999", "2:8: ~it is far too large"),
        ("specials = yes", "2:12: `yes` is no value; write `specials = true`"),
        ("specials = [rocket]", "2:13: this is not TOML~a list is written~"),
        ("min group = 3", "2:1: `min group` has a space in it; write `min_group`"),
        ("size = '9x9'", "2:1: `size` is given twice; keep one"),
        ("// easy", "2:1: `//` starts no comment; start it with `#`"),
        ("moves = 3 // easy", "2:11: `//` starts no comment; start it with `#`"),
        ("name = \"Open", "2:8: these quotes are never closed; ~"),
        ("name = \"Open”", "2:13: these are curly quotes; ~"),
        ("name = \"C:\\levels\"", "2:11: in quotes, `\\` starts an escape; ~"),
        ("```", "2:1: this line is Markdown, not part of a level; remove it"),
        ("moves = 3\u{200b}", "2:10: this is the invisible character \\u{200b}; delete it"),
        ("[goal", "2:6: this is not TOML~a table starts with~"),
    ]);
}

#[test]
fn quotes_round_rows_are_blamed_where_they_open() {
    let never_closed = "1:9: these quotes are never closed; write \"\"\" below the last row";
    assert_errors("board = \"\"\"\nR S\nS R\n", &[never_closed]);
    assert_errors("board = \"\"\"\nR S\nice = \"\"\"\n1 1\n\"\"\"\n", &[never_closed]);
    assert_errors(
        "board = \"\nR S\nS R\n\"\n",
        &["1:9: one quote cannot hold several lines; ~three quotes~"],
    );
    assert_errors("board = “““\nR S\n”””", &["1:9: these are curly quotes; ~"]);
    assert_errors("moves = 3\nR S\nS R\n", &["2:3: this is not TOML~`board = \"\"\"`~"]);
}

#[test]
fn a_wrong_board_is_pointed_at_the_cell() {
    for (rows, pattern) in [
        (
            "R B/B R",
            "2:3: `B` in row 1, column 2 is no cell (the same goes for 1 more cell); ~{ B = \"E\" }`",
        ),
        ("R X4/S R", "2:3: `X4` in row 1, column 2 is no cell; a crate is X, X2 or X3"),
        ("R C!/S R", "2:3: ~only a gem can be chained, as in `R!`"),
        ("R –/S R", "2:3: ~in place of `-`~"),
        (
            "R S E/RS E/S E R",
            "3:1: row 2 has 2 cells, the others 3; separate all the cells of a row, or none",
        ),
        ("R S E/S E R # easy/R S E", "3:1: row 2 has 5 cells~`#` is a hole; move the comment above them"),
        ("R,S,/S,R,/R,S", "4:1: row 3 has 2 cells~end all rows alike"),
        ("R\tS\tE/\tE\tR", "3:1: row 2, column 1 is blank; ~"),
        ("R\tS\tE/S\tE\t", "3:5: row 2, column 3 is blank; ~"),
        ("R,S/,/S,R", "3:1: row 2, column 1 is blank~"),
        ("S R!/E R/S R", "2:3: column 2, rows 1 to 3 are already a line; ~"),
        ("R C/S #", "2:3: the coin in row 1, column 2 is already on the floor; ~"),
        ("", "1:9: `board` has no rows; ~"),
    ] {
        assert_errors(&board(rows), &[pattern]);
    }
}

#[test]
fn wrong_ice_is_pointed_at_the_cell() {
    for (ice, pattern) in [
        ("1 1 0", "2:10: row 1, column 2 is a hole, but has ice; ~"),
        ("4 0 0", "2:8: `4` in row 1, column 1 of `ice` is no number of layers; ~"),
        ("0 # #", "2:12: `#` in row 1, column 3 of `ice` is no hole on the board; ~"),
        ("0 0", "2:7: `ice` is 2 × 1, the board 3 × 1; ~"),
    ] {
        assert_errors(&format!("board = 'R # S'\nice = '{ice}'"), &[pattern]);
    }
}

#[test]
fn settings_may_not_contradict_each_other() {
    assert_errors(&sized("board = 'R'"), &["1:1: a level has `board` or `size`, not both; ~"]);
    assert_errors(&sized("collapse = true"), &["2:1: `collapse` cannot go with a refill; ~"]);
    assert_errors(
        "collapse = true\nrefill = 'none'\nboard = 'R # X'\nice = '1 0 0'",
        &["1:1: ~holes, as in row 1, column 2~", "1:1: ~crates or chains~", "1:1: ~with ice~"],
    );
}

#[test]
fn errors_come_all_at_once_and_in_order() {
    let text = format!("mode = swap\nmvoes = 1\nname = “A”\n{}[goal]\nclear = -1", board("R G/S C"));
    assert_errors(&text, &["1:8: ~", "2:1: ~", "3:8: ~", "5:3: ~", "6:3: ~", "9:9: ~"]);
}

#[test]
fn one_slip_is_one_error() {
    for slip in ["mode = tap", "mode = 'tapp'", "mdoe = 'tap'"] {
        assert_errors(&format!("{slip}\nboard = 'R R R'"), &["1:~"]);
    }
    assert_errors("size = 8x8\nice = '1'", &["1:8: `8x8` needs quotes; ~"]);
    assert_errors("legend = { G = E }\nboard = 'G'", &["1:16: ~"]);
    assert_errors(&sized("refill = none\ncollapse = true"), &["2:10: ~"]);
    assert_errors("format = 2\nportals = true\nboard = 'Q'", &["1:10: format 2 needs a newer gemfall; ~"]);
}

#[test]
fn places_count_characters_and_any_line_end() {
    for line_end in ["\n", "\r\n", "\r"] {
        let text = format!("\u{feff}legend.'é' = 'R'\n{}", board("é S/é G")).replace('\n', line_end);
        assert_errors(&text, &["4:3: `G` in row 2, column 2~"]);
    }
    assert_errors("\u{feff}size = 1", &["1:8: ~"]);
    assert_errors("board = \"R\\tS\\n\\u0053\\tG\"", &["1:24: `G` in row 2, column 2~"]);
}

#[test]
fn a_message_holds_no_control_character() {
    assert_errors(&sized("\"\\u001b[2J\" = 1"), &["2:1: `\\u{1b}[2J` is unknown; ~"]);
}

#[test]
fn an_inspection_deals_the_level() {
    let found = edit::inspect("size = '2x2'");
    assert_problems("", &found.errors, &["1:1: the level cannot be dealt with seed 0~"]);
    assert!(found.level.is_none() && found.setup.is_some());
}

#[test]
fn a_setup_is_checked_like_a_file() {
    let mut setup = Setup::new(3, 3);
    (setup.moves, setup.board[1], setup.ice[2]) = (Some(0), Cell::Crate(9), 4);
    let patterns = ["`moves` cannot be 0; ~", "the crate in row 1, column 2 has 9 layers; ~", "~4 layers~"];
    assert_problems("", Level::new(setup).unwrap_err().problems(), &patterns);
    assert!(Level::new(Setup::new(usize::MAX, usize::MAX)).is_err());
}
