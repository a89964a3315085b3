//! An edit changes what it must, and leaves the rest of the file as its writer had it.

use gemfall_core::{Cell, Gem, Heading, Kind, Role, Spawn, Token, edit};

use crate::{builtin_texts, cell, edited, kind, level, name};

#[test]
fn no_change_is_no_edit() {
    builtin_texts().for_each(|text| assert_eq!(edited(text, |_| {}), text));
}

#[test]
fn a_value_changes_in_place() {
    let text = "# Easy\r\nsize='8 x 8'\r\n  Moves   =  '30' # enough?\r\n";
    assert_eq!(edited(text, |setup| setup.moves = Some(7)), text.replace("'30'", "7"));
}

#[test]
fn a_new_key_goes_into_its_table() {
    let new = edited("size = '8x8'\n\n[goal] # win\nclear = 9\n\n[meta]\ntip = 'Go'\n", |setup| {
        (setup.moves, setup.goal.score, setup.score.win) = (Some(7), Some(8), 9);
    });
    let goal = "[goal] # win\nclear = 9\nscore = 8\n";
    assert_eq!(new, format!("size = '8x8'\nmoves = 7\n\n{goal}\n[meta]\ntip = 'Go'\n\n[score]\nwin = 9\n"));
}

#[test]
fn comments_outlive_their_values() {
    let text = "size = '8x8'\nmoves = 9 # tight\nscore.stars = [\n  1, # easy\n  2, 3]\n";
    let new = edited(text, |setup| (setup.moves, setup.score.stars) = (None, Some([4, 5, 6])));
    assert_eq!(new, "size = '8x8'\n# tight\n# easy\nscore.stars = [4, 5, 6]\n");
}

#[test]
fn a_board_keeps_its_legend_and_layout() {
    let text = "legend = { G = 'E' }\nboard = \"\"\"\n  G,r\n  S,G\n\"\"\"\n";
    assert_eq!(edited(text, |setup| setup.board[2] = Cell::Gem(Gem::Emerald)), text.replace('S', "G"));
    assert_eq!(edited(text, |setup| setup.board[1] = Cell::Crate(2)), text.replace(",r", ",X2"));
}

#[test]
fn a_cell_whose_name_the_legend_took_gets_another() {
    let new = edited("legend.R = 'S'\nboard = 'R T'\n", |setup| setup.board[1] = Cell::Gem(Gem::Ruby));
    assert_eq!(new, "legend.R = 'S'\nlegend.B = \"R\"\nboard = \"\"\"\nR B\n\"\"\"\n");
}

#[test]
fn an_encoding_that_cannot_hold_the_edit_gives_way_to_utf_8() {
    assert_eq!(edit::encode_like("é€", b"\xe9"), b"\xe9\x80");
    assert_eq!(edit::encode_like("é宝", b"\xe9"), "é宝".as_bytes());
}

#[test]
fn a_kind_changes_key_by_key_however_it_is_written() {
    for (old, new) in [
        ("piece.egg = { Layers = 2, loose = true } # c\n", "piece.egg = { Layers = 3, stops = true } # c\n"),
        (
            "piece.egg.layers = 2 # c\npiece.egg.loose = true\n",
            "piece.egg.layers = 3 # c\npiece.egg.stops = true\n",
        ),
        (
            "[piece.egg] # c\nloose = true\nlayers = 2 # d\n",
            "[piece.egg] # c\nlayers = 3 # d\nstops = true\n",
        ),
    ] {
        let text = edited(&format!("size = '3x3'\n{old}"), |setup| {
            let egg = kind(setup, "egg");
            (egg.layers, egg.loose, egg.stops) = (3, false, true);
        });
        assert_eq!(text, format!("size = '3x3'\n{new}"));
    }
}

#[test]
fn a_new_kind_goes_beside_the_others() {
    for (old, added) in [
        ("", "\n[piece]\nbox = {}\n"),
        ("piece.egg = {}\n", "piece.box = {}\n"),
        ("[piece]\negg = {}\n", "box = {}\n"),
        ("[piece.egg]\n", "\n[piece]\nbox = {}\n"),
    ] {
        let old = format!("size = '3x3'\n{old}");
        assert_eq!(edited(&old, |setup| setup.kinds.push(Kind::new(Role::Piece, name("box")))), old + added);
    }
}

#[test]
fn a_kind_takes_its_sign_with_it() {
    let new = edited("legend = { e = 'egg', G = 'E' }\nboard = 'G e'\npiece.egg = {} # soft\n", |setup| {
        setup.kinds.clear();
        setup.board[1] = Cell::Empty;
    });
    assert_eq!(new, "legend = { G = 'E' }\nboard = 'G .'\n# soft\n");
}

#[test]
fn a_spawn_rule_changes_in_place() {
    let text =
        "size = '3x3'\n[[spawn]] # coins\npiece = 'C'\nmax = 2 # few\n[[spawn]]\npiece = '*'\nchance = 5\n";
    let new = edited(text, |setup| (setup.spawn[0].max, setup.spawn[1].at) = (Some(3), Some(vec![0, 2])));
    assert_eq!(new, text.replace("max = 2", "max = 3") + "at = [0, 2]\n");
    let new = edited(text, |setup| setup.spawn = vec![Spawn::new(cell("rocket"))]);
    assert_eq!(new, "size = '3x3'\nspawn = [{ piece = \"rocket\" }]\n# coins\n# few\n");
}

#[test]
fn the_grids_follow_the_holes_of_the_board() {
    let text = "board = '? # ?'\ncovers = 'net # .'\nflow.gravity = 'v # ^'\ncover.net = {}\n";
    let new = edited(text, |setup| {
        (setup.board[1], setup.flow.gravity[1]) = (Cell::Undealt, Heading::Up);
        setup.covers[2] = Token::from_text("net2");
    });
    assert!(new.contains("\nnet . net2\n") && new.contains("\nv ^ ^\n"), "{new}");
}

#[test]
fn notes_keep_their_types() {
    let notes = "[meta]\nhard = true\nrows = [1, 2]\nid = \"12\"\npar = 4\nodds = 0.5\nsaid = \"true\"\nday = 2020-01-31\n";
    let read = level(&format!("size = '3x3'\n{notes}"));
    assert_eq!(
        ["hard", "rows", "id", "par"].map(|key| read.meta(key).unwrap()),
        ["true", "[1, 2]", "12", "4"]
    );
    assert!(read.to_toml().ends_with(notes), "{}", read.to_toml());

    let mut setup = read.setup().clone();
    setup.meta[0].1 = "very".to_owned();
    assert!(
        gemfall_core::Level::new(setup).unwrap().to_toml().ends_with(&notes.replacen("true", "\"very\"", 1))
    );

    let json =
        level(r#"{"size": "3x3", "meta": {"hard": true, "id": "12", "by": {"a": ["\/"]}, "odd": [null]}}"#);
    assert!(json.to_toml().ends_with("hard = true\nid = \"12\"\nby = { a = [\"/\"] }\nodd = \"[null]\"\n"));
}
