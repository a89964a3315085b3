//! `include`: keys and kinds from other files.

use gemfall_core::{Level, LevelError, Specials, builtin, edit, mix};

use crate::{assert_errors, assert_problems, cell, edited, kind, level, sized};

type Files<'a> = &'a [(&'a str, &'a str)];

fn loader(files: Files) -> impl Fn(&str) -> Result<Vec<u8>, String> {
    |path| {
        let file = files.iter().find(|(name, _)| *name == path);
        file.map(|(_, text)| text.as_bytes().to_vec()).ok_or("it does not exist".to_owned())
    }
}

fn read(text: &str, files: Files) -> Result<Level, LevelError> {
    Level::from_toml_with(text, &loader(files))
}

#[track_caller]
fn assert_refused(text: &str, files: Files, pattern: &str) {
    assert_problems(text, read(text, files).unwrap_err().problems(), &[pattern]);
}

fn kinds(level: &Level) -> String {
    Vec::from_iter(level.setup().kinds.iter().map(|kind| kind.name.as_str())).join(" ")
}

#[test]
fn the_standard_kit_is_frozen() {
    let kit = edit::inspect_kit(builtin::kit("kit/standard").unwrap(), &loader(&[]));
    assert_problems("", &kit.errors, &[]);
    assert!(kit.is_kit && kit.kinds.iter().all(|kind| kind.label.is_some()));
    assert_eq!(kit.kinds.len(), 26);
    assert!(Level::builtin("kit/standard").is_none());

    // Levels that people have stored include it. A new kit takes a new name.
    let lines = builtin::kit("kit/standard").unwrap().lines().filter(|line| !line.starts_with('#'));
    assert_eq!(
        lines.flat_map(str::bytes).fold(0, |hash, byte| mix(hash, byte.into())),
        17_605_193_025_375_686_460
    );
}

#[test]
fn the_levels_own_keys_win_and_then_the_later_files() {
    let files = [
        (
            "a.toml",
            "size = '9x9'\nmoves = 1\ncolors = 3\nseed = 1\nspecials = true\nscore = { gem = 1, win = 1 }\n\
            meta = { tip = 'a', author = 'a' }\npiece.egg = { loose = true, layers = 2 }",
        ),
        ("b.json", r#"{ "moves": 2, "colors": 4 }"#),
    ];
    let own =
        "moves = 3\nboard = '? egg'\nmakes.four = 'bomb'\nscore.win = 3\nmeta.tip = 'own'\npiece.egg = {}\n";
    let all = level(&format!("{own}colors = 4\nseed = 1\nscore.gem = 1\nmeta.author = 'a'"));
    assert_eq!(read(&format!("{own}include = ['a.toml', 'b.json']"), &files), Ok(all));
    assert_eq!(read("include = 'a.toml'", &files).unwrap().setup().specials, Specials::ALL);
}

#[test]
fn a_kit_that_two_files_share_loses_to_both() {
    let files = [
        ("pieces.toml", "include = 'kit/standard'\npiece.egg = { loose = true, layers = 3 }"),
        ("world.toml", "include = 'kit/standard'\nmoves = 9"),
    ];
    for list in
        ["'pieces.toml', 'world.toml'", "'world.toml', 'pieces.toml'", "'pieces.toml', 'kit/standard'"]
    {
        let level = read(&format!("include = [{list}]\nboard = '? egg'"), &files).unwrap();
        assert_eq!(level.setup().catalogue().find("egg").unwrap().layers, 3, "{list}");
    }
}

#[test]
fn a_level_whose_board_is_misplaced_is_no_kit() {
    assert!(edit::inspect("piece.egg = {}").is_kit);
    for text in ["piece.egg = {}\nbaord = '? egg'", "[piece.egg]\nboard = '? egg'"] {
        assert!(!edit::inspect(text).is_kit, "{text}");
    }
}

#[test]
fn a_kits_seeker_brings_chance_only_if_it_can_appear() {
    let has_chance =
        |more: &str| level(&format!("include = 'kit/standard'\nrefill = 'none'\n{more}")).has_chance();
    assert!(!has_chance("board = 'R egg tnt'"));
    assert!(has_chance("board = 'R egg propeller'"));
    assert!(has_chance("board = 'R egg'\nmakes.square = 'propeller'"));
    assert!(has_chance(
        "board = 'R nest'\npiece.nest = { becomes = 'pod' }\npiece.pod = { becomes = 'propeller' }"
    ));
}

#[test]
fn a_path_starts_at_the_file_that_holds_it() {
    let files = [
        ("../kits/a.toml", "include = ['./b.toml', '..\\c.toml']"),
        ("../kits/b.toml", "include = '../c.toml'"),
        ("../c.toml", "moves = 7"),
    ];
    let text = sized("include = '../kits/a.toml'");
    assert_eq!(read(&text, &files).unwrap().setup().moves, Some(7));
    assert_eq!(edit::includes(&text, &loader(&files)), ["../c.toml", "../kits/a.toml", "../kits/b.toml"]);
}

#[test]
fn a_legend_holds_only_in_its_own_file() {
    let files = [("kit.toml", "legend = { R = 'S', G = 'E' }\npiece.egg = { becomes = 'R' }")];
    let read = read("include = 'kit.toml'\nlegend.R = 'T'\nboard = 'R egg'", &files).unwrap();
    assert_eq!((read.setup().board[0], read.setup().kinds[0].becomes[0]), (cell("T"), cell("S")));
    assert_refused("include = 'kit.toml'\nboard = 'G'", &files, "2:10: `G` ~is no cell~");
}

#[test]
fn only_what_is_in_use_is_kept_and_every_special() {
    let kept = |lines: &str| kinds(&level(&format!("include = 'kit/standard'\n{lines}")));
    assert_eq!(kept("size = '3x3'\nlegend.e = 'egg'"), "propeller striped tnt wrapped");
    assert_eq!(kept("board = 'mixer'"), "icing lock mixer propeller striped tnt wrapped");
    assert_eq!(kept("board = '?'\ncovers = 'chest'"), "chest key propeller striped tnt wrapped");
    let named = "size = '3x3'\nspawn = [{ piece = 'egg' }]\ngoal = { collect.bird = 1, remove = ['vase'] }\npiece.box.becomes = 'moss'";
    assert_eq!(kept(named), "bird box egg moss propeller striped tnt vase wrapped");

    let names =
        Vec::from_iter(('a'..='z').flat_map(|one| ('a'..='z').map(move |other| format!("k{one}{other}"))));
    let kit = String::from_iter(
        names.windows(2).map(|pair| format!("piece.{}.becomes = '{}'\n", pair[1], pair[0])),
    );
    let files = [("kit.toml", &*format!("{kit}piece.kaa = {{}}"))];
    let using = |index: usize| format!("include = 'kit.toml'\nboard = '{}'", names[index]);
    assert_eq!(read(&using(31), &files).unwrap().setup().kinds.len(), 32);
    assert_refused(&using(32), &files, "in kit.toml:~more than 32 kinds~");
}

#[test]
fn a_file_that_cannot_be_included_is_the_only_error() {
    let files =
        [("a.toml", "include = 'b.toml'"), ("b.toml", "\ninclude = 'a.toml'"), ("zip.toml", "PK\0\0")];
    for (name, pattern) in [
        ("'no.toml'", "1:11: `no.toml` cannot be included: it does not exist; ~"),
        ("'a.toml'", "in b.toml:2:11: ~a.toml includes b.toml includes a.toml, which is a ring; ~"),
        ("'kit/basic'", "1:11: ~no built-in kit, nor a .toml or .json file; ~kit/standard~"),
        ("'notes.txt'", "1:11: ~nor a .toml or .json file; ~"),
        ("'/kits/a.toml'", "1:11: ~no relative path; ~"),
        ("'C:\\kits\\a.toml'", "1:11: ~no relative path; ~"),
        ("'zip.toml'", "1:11: ~is not text~"),
        ("3", "1:11: `include` takes the names of files; ~"),
    ] {
        assert_refused(&format!("include = {name}\nboard = 'egg'"), &files, pattern);
    }
    assert_errors(&sized("include = 'a.toml'"), &["2:11: ~can include only built-in kits; ~"]);
}

#[test]
fn includes_are_at_most_8_deep_and_1_mb_in_all() {
    let text = sized("include = '1.toml'");
    let chain = |depth: u32| {
        Level::from_toml_with(&text, &|path| {
            let number: u32 = path.trim_end_matches(".toml").parse().unwrap();
            Ok(if number < depth {
                format!("include = '{}.toml'", number + 1).into_bytes()
            } else {
                Vec::new()
            })
        })
    };
    assert!(chain(8).is_ok());
    assert_problems("", chain(9).unwrap_err().problems(), &["in 8.toml:1:11: ~at most 8 deep; ~"]);

    let filler = "#".repeat(Level::MAX_BYTES - text.len());
    assert!(read(&text, &[("1.toml", &filler)]).is_ok());
    assert_refused(&text, &[("1.toml", &(filler + "#"))], "2:11: ~over 1 MB; ~");
}

#[test]
fn a_problem_in_an_included_file_names_that_file() {
    let text = sized("include = 'kits/a.toml'");
    for (kit, pattern) in [
        ("\npiece.egg = { lose = true }", "in kits/a.toml:2:15: `lose` is no key~"),
        ("\n\nmode = tap", "in kits/a.toml:3:8: `tap` needs quotes; ~"),
        ("flow.exits = [64]", "in kits/a.toml:1:15: ~off the board; ~"),
        ("{ \"moves\": ", "in kits/a.toml:1:12: ~ends too soon; ~"),
        ("format = 2", "in kits/a.toml:1:10: format 2 needs a newer gemfall; ~"),
    ] {
        assert_refused(&text, &[("kits/a.toml", kit)], pattern);
    }
    let error = read(&text, &[("kits/a.toml", "moves = 0")]).unwrap_err();
    assert_eq!(
        (error.problems()[0].file.as_deref(), error.problems()[0].span.clone()),
        (Some("kits/a.toml"), Some(8..9))
    );
    assert!(error.in_file("one.toml").starts_with("one.toml: in kits/a.toml:1:9: "));
}

#[test]
fn a_written_level_needs_no_other_file() {
    let read =
        read("include = ['kit/standard', 'a.toml']\nboard = 'egg ?'", &[("a.toml", "moves = 4")]).unwrap();
    assert!(!read.to_toml().contains("include"));
    assert_eq!(level(&read.to_toml()), read);
}

#[test]
fn an_edit_never_flattens() {
    let text = "include = 'kit/standard'\nboard = 'egg ? ?'\n";
    let found = edit::inspect(text);
    assert_eq!((found.kinds.len(), found.included.len()), (26, 26));
    let key = found.kinds.iter().find(|kind| kind.name.as_str() == "key").unwrap();
    let painted = edited(text, |setup| {
        setup.kinds.push(key.clone());
        setup.board[1] = cell("key");
    });
    assert_eq!(painted, "include = 'kit/standard'\nboard = \"\"\"\negg key ?\n\"\"\"\n");
    let changed = edited(text, |setup| kind(setup, "egg").layers = 2);
    assert_eq!(changed, format!("{text}\n[piece]\negg = {{ label = \"Egg\", layers = 2, loose = true }}\n"));
}

#[test]
fn an_edit_overrides_an_included_key_even_with_its_default() {
    let (text, files) =
        (sized("include = 'a.toml'"), [("a.toml", "slide = false\nmoves = 5\ngoal.remove = ['gems']")]);
    let mut setup = read(&text, &files).unwrap().setup().clone();
    (setup.slide, setup.goal.remove) = (true, Vec::new());
    let new = edit::rewrite_with(&text, &setup, &loader(&files));
    assert_eq!(new, format!("{text}slide = true\n\n[goal]\nremove = []\n"));
    assert_eq!(edit::rewrite(&text, &setup), text);
}

#[test]
fn a_kit_can_be_checked_and_edited_alone() {
    let (text, load) = ("# Ours\npiece.egg = { loose = true } # soft\n", loader(&[]));
    assert!(edit::inspect(text).is_kit && !edit::inspect("").is_kit && !edit::inspect("board = 1").is_kit);
    let mut setup = edit::inspect_kit(text, &load).setup.unwrap();
    kind(&mut setup, "egg").size = (2, 2);
    let new = edit::rewrite_with(text, &setup, &load);
    assert_eq!(new, text.replace("true", "true, size = \"2x2\""));
    assert_problems(
        &new,
        &edit::inspect_kit(&new, &load).errors,
        &["2:29: `egg` cannot be large and `loose`; ~"],
    );
}
