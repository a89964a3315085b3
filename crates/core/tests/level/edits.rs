//! An edit changes what it must, and leaves the rest of the file as its writer had it.

use gemfall_core::{Cell, Gem, Setup, edit};

use crate::{builtin_texts, level};

#[track_caller]
fn edited(text: &str, change: impl FnOnce(&mut Setup)) -> String {
    let mut setup = level(text).setup().clone();
    change(&mut setup);
    let new = edit::rewrite(text, &setup);
    assert_eq!(level(&new).setup(), &setup, "{new}");
    new
}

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
