//! Colours, and other people's text on a terminal.

use crate::{Folder, Outcome};

/// What a terminal would be sent.
fn shown(folder: &Folder, arguments: &str, variables: &[(&str, &str)]) -> String {
    let mut command = folder.command(arguments);
    command.env("CLICOLOR_FORCE", "1").envs(variables.iter().copied());
    let Outcome { out, err, .. } = Outcome::of(command, "");
    err + &out
}

#[test]
fn colours_go_only_to_a_terminal_that_wants_them() {
    let folder = Folder::new();
    folder.write("wrong.toml", "size = 8");
    for arguments in ["replay jewel-match", "check wrong.toml", "levels", "replay none", "--help"] {
        let piped = folder.run(arguments);
        assert!(shown(&folder, arguments, &[]).contains("\x1b["), "{arguments}");
        assert_eq!(shown(&folder, arguments, &[("NO_COLOR", "1")]), piped.err.clone() + &piped.out);
        assert!(!piped.out.contains('\x1b') && !piped.err.contains('\x1b'), "{arguments}");
    }
    assert!(!shown(&folder, "replay jewel-match --json", &[]).contains('\x1b'));
}

#[test]
fn control_characters_stay_text() {
    let (raw, escaped) = ("\x1b[2J\x07\u{9b}\u{202e}", "\\u001b[2J\\u0007\\u009b\\u202e");
    let folder = Folder::new();
    folder.write("name.toml", format!("name = \"{escaped}\"\nsize = '5x5'\nmoves = 2\ngoal.clear = 3"));
    folder.write("key.toml", format!("size = '8x8'\n\"{escaped}\" = 1"));
    folder.write("line.toml", format!("size = '8x8' # {raw}"));
    let mut commands = ["replay", "playtest --games 2"].map(|verb| format!("{verb} name.toml")).to_vec();
    commands.extend(["check key.toml", "check line.toml"].map(str::to_owned));
    commands.extend(
        ["check", "levels", "replay classic", "replay classic --moves"].map(|verb| format!("{verb} '{raw}'")),
    );
    if cfg!(unix) {
        folder.write(&format!("good/{raw}.toml"), "size = '8x8'").write(&format!("bad/{raw}.toml"), "");
        commands.extend([
            "check good".to_owned(),
            "check bad".to_owned(),
            format!("replay 'good/{raw}.toml'"),
        ]);
    }
    for arguments in commands {
        let text = shown(&folder, &arguments, &[]);
        assert!(text.contains("[2J"), "{arguments:?}: {text:?}");
        assert!(!text.contains("\x1b[2J") && !text.contains(['\x07', '\u{9b}', '\u{202e}']), "{text:?}");
    }
}

#[test]
fn a_snippet_marks_the_place_whatever_ends_the_lines() {
    let folder = Folder::new();
    for line_end in ["\n", "\r\n", "\r"] {
        folder.write("a.toml", ["name = 'Café'", "board = '''", "R S", "S G", "'''"].join(line_end));
        let said = folder.run("check a.toml").err;
        assert!(said.contains(" --> a.toml:4:3\n  |\n4 | S G\n  |   ^\n"), "{said}");
    }
}

#[test]
fn a_very_long_line_is_named_but_not_shown() {
    let folder = Folder::new();
    folder.write("a.toml", format!("size = '8x8'\nspecials = [{}]", "'宝', ".repeat(1000)));
    folder.write("b.toml", format!("size = '{}'", "8".repeat(9000)));
    let outcome = folder.run("check a.toml b.toml");
    assert_eq!(outcome.out, "2 levels: 102 errors\n");
    assert!(outcome.err.contains("a.toml:2:18") && outcome.err.contains("b.toml:1:8"));
    assert!(outcome.err.lines().all(|line| line.chars().count() < 200));
}

#[test]
fn a_board_shows_its_tokens_covers_and_walls_in_columns() {
    let level = "board = ['R S R', 'vase R E']\ncovers = ['. . .', '. . honey2']\nflow.walls = ['2-5:2']\n\
                 piece.vase = { layers = 2 }\ncover.honey = {}\ngoal.remove = ['vase']";
    let printed = Folder::new().write("a.toml", level).run("replay a.toml --moves hit:3").out;
    let board = "      0     1  2    covers\n   0  R     S  R    .  .  .\n   3  vase2 R  E    .  .  honey2\nwalls 2-5:2\n";
    assert!(printed.contains(board) && printed.contains("1 booster\ngoal: vase 1/2"), "{printed}");
}
