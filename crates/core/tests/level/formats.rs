//! Levels in JSON, grids as lists, and files that are something else.

use gemfall_core::{Cell, Spawn};

use crate::{assert_errors, board, cell, edited, kind, level};

const JSON: &str = r#"{
  "$schema": "./level.schema.json",
  "name": "Caf\u00e9 \ud83d\udc8e \/",
  "moves": 20.0,
  "seed": null,
  "board": [
    "? egg ?",
    "? ? #"
  ],
  "ice": [[0, 1, 0], [2, 0, 0]],
  "piece": { "egg": { "loose": true, "fuse": null } },
  "spawn": [{ "piece": "egg", "at": [0] }]
}
"#;

#[test]
fn json_has_the_same_keys() {
    let toml = "name = 'Café 💎 /'\nmoves = 20\nice = '''\n010\n200'''\npiece.egg.loose = true\nspawn = [{ piece = 'egg', at = [0] }]";
    let clean = level(&(board("? egg ?/? ? #") + toml));
    assert_eq!(level(JSON), clean);
    assert_eq!(level(&format!("\u{feff}\r\n{}", JSON.replace('\n', "\r\n"))), clean);
    assert_eq!(level(&JSON.replace('\n', "").replace("}]", "},],")), clean);
}

#[test]
fn a_grid_may_be_a_list_of_rows() {
    let clean = level(&(board("R S/X2 #") + "ice = '''\n1 0\n0 0'''"));
    assert_eq!(level("board = ['R S', 'X2 #']\nice = ['1 0', '0 0']"), clean);
    assert_eq!(level("board = [['R', 'S'], ['X2', '#']]\nice = [[1, 0], [0, 0]]"), clean);
    assert_errors("board = [\n  'R S',\n  'S G',\n]", &["3:6: `G` in row 2, column 2 is no cell; ~"]);
    assert_errors("board = [['R', 'S'], ['', 'R']]", &["1:24: row 2, column 1 is blank; ~"]);
    assert_errors("board = ['R S', 7]", &["1:17: `board` cannot be 7; ~"]);
    assert_errors("board = []", &["1:9: `board` has no rows; ~"]);
    assert_errors("board = [[]]", &["1:9: `board` has no rows; ~"]);
}

#[test]
fn an_error_in_json_has_its_place() {
    assert_errors(&JSON.replace("? ? #", "? G #"), &["8:8: `G` in row 2, column 2 is no cell; ~"]);
    assert_errors(&JSON.replace("moves", "mvoes"), &["4:3: `mvoes` is unknown; did you mean `moves`?"]);
    assert_errors(r#"{"legend": {"💎": "R"}, "board": "\ud83d\udc8e G"}"#, &["1:47: `G` ~"]);
    assert_errors("{}", &["1:1: a level needs `board` or `size`; start with { \"size\": \"8x8\" }"]);
}

#[test]
fn wrong_json_is_called_so() {
    for (text, place, what) in [
        (r#"{"size": "8x8" "moves": 3}"#, 16, "a comma or `}` is missing here"),
        (r#"{"size": "8x8""#, 15, "it ends too soon"),
        (r#"{size: "8x8"}"#, 2, "a key in double quotes is missing here"),
        (r#"{"size" = "8x8"}"#, 9, "a colon is missing here"),
        (r#"{"slide": True}"#, 11, "a value is missing here"),
        ("{'size': '8x8'}", 2, "these are not its quotes"),
        ("{ // easy\n}", 3, "it has a comment"),
        ("{\"board\": \"R S\nS R\"}", 11, "these quotes are never closed"),
        (r#"{"name": "C:\levels"}"#, 13, "this `\\` starts no escape"),
        (r#"{"moves": 1, "moves": 2}"#, 14, "`moves` is given twice"),
        ("{} {}", 4, "it goes on past its end"),
        (&format!("{{\"meta\":{}", "[".repeat(100_000)), 72, "it is nested too deep"),
    ] {
        assert_errors(text, &[&format!("1:{place}: this looks like JSON, but {what}; ~")]);
    }
}

#[test]
fn an_edit_of_json_stays_json() {
    let new = edited(JSON, |setup| {
        (setup.moves, setup.seed, setup.goal.clear) = (None, 3, Some(9));
        setup.board[0] = cell("egg2");
        kind(setup, "egg").becomes = vec![Cell::Coin];
        setup.spawn.push(Spawn::new(Cell::Coin));
    });
    let wanted = JSON
        .replace("  \"moves\": 20.0,\n", "")
        .replace("\"seed\": null", "\"seed\": 3")
        .replace("? egg ?", "egg2 egg ?")
        .replace("? ? #", "?    ?   #")
        .replace("\"fuse\": null", "\"fuse\": null, \"becomes\": \"C\"")
        .replace("[0] }]", "[0] }, { \"piece\": \"C\" }],\n  \"goal\": { \"clear\": 9 }");
    assert_eq!(new, wanted);
}

#[test]
fn a_file_is_called_what_it_seems_to_be() {
    for (text, pattern) in [
        (
            "# Easy\n---\nsize: 8x8\ngoal:\n  clear: 50\n",
            "2:1: this looks like YAML, but a level is TOML or JSON; ~",
        ),
        (
            "```json\n{\"size\": \"8x8\"}\n```",
            "1:1: this looks like JSON, but something stands above its `{`; ~",
        ),
        ("// Easy\n{\n  \"size\": \"8x8\"\n}", "1:1: this looks like JSON, but something stands above~"),
        ("size: 8x8", "1:1: this looks like YAML~"),
        ("[{\"size\": \"8x8\"}]", "1:1: this is a JSON list, but a level is one object; ~"),
        ("[[\"R\", \"S\"], [\"S\", \"R\"]]", "1:1: this is a JSON list~\"board\"~"),
        ("<!doctype html>\n<a href=\"x\">", "1:1: this looks like HTML or XML~"),
        ("R,S,E\r\nS,E,R\r\n", "1:1: this looks like rows of cells, with no level round them; ~"),
        ("My level\nRSE\nSER\nERS", "1:1: this looks like rows of cells~"),
        (
            "Level 3: The cellar\n\nsize = '8x8'",
            "1:1: this line looks like a title; ~`name = \"Level 3: The cellar\"`",
        ),
        ("Cellar\nsize = '8x8'", "1:1: this line looks like a title; ~"),
    ] {
        assert_errors(text, &[pattern]);
    }
    assert_errors("The cellar\nsize = '8x8'\nmoves = 0", &["1:1: ~title~", "3:9: ~"]);
    assert_errors("size = '8x8'\nmode: tap", &["2:1: `mode` has no `=`; write `mode = \"tap\"`"]);
}
