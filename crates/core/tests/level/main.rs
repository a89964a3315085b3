//! Level files: reading them as people write them, saying what is wrong, and writing them back.

mod edits;
mod errors;
mod flow;
mod formats;
mod kinds;
mod kits;
mod limits;
mod random_edits;
mod round_trip;
mod samples;
mod spellings;
mod warnings;

use gemfall_core::{Cell, Kind, Level, Name, Problem, Setup, builtin, edit};

#[track_caller]
fn level(text: &str) -> Level {
    Level::from_toml(text).unwrap_or_else(|error| panic!("{error}\nin\n{text}"))
}

/// A level's text with these rows, which are separated by `/` and start on line 2.
fn board(rows: &str) -> String {
    format!("board = \"\"\"\n{}\n\"\"\"\n", rows.replace('/', "\n"))
}

/// A level's text with these lines, which start on line 2.
fn sized(lines: &str) -> String {
    format!("size = \"8x8\"\n{lines}\n")
}

fn builtin_texts() -> impl Iterator<Item = &'static str> {
    builtin::names().map(|name| builtin::text(name).unwrap())
}

/// There are as many problems as patterns, and each is as its pattern says. A `~` stands for any text.
#[track_caller]
fn assert_problems(text: &str, problems: &[Problem], patterns: &[&str]) {
    let said: Vec<String> = problems.iter().map(Problem::to_string).collect();
    let fits = |(said, pattern): (&String, &&str)| {
        let mut parts = pattern.split('~');
        let rest = said.strip_prefix(parts.next().unwrap());
        let rest = parts.fold(rest, |rest, part| Some(rest?.split_once(part)?.1));
        rest.is_some_and(|rest| rest.is_empty() || pattern.ends_with('~'))
    };
    let all_fit = said.len() == patterns.len() && said.iter().zip(patterns).all(fits);
    assert!(all_fit, "wanted {patterns:#?}\nbut got {said:#?}\nfor\n{text:.400}");
}

#[track_caller]
fn assert_errors(text: &str, patterns: &[&str]) {
    let error = Level::from_toml(text).err();
    assert_problems(text, error.as_ref().map_or(&[], |error| error.problems()), patterns);
}

/// Each of the cases is a level of 8 × 8 with these lines, and has one error.
#[track_caller]
fn assert_settings(cases: &[(&str, &str)]) {
    for (lines, pattern) in cases {
        assert_errors(&sized(lines), &[pattern]);
    }
}

/// `text` after an edit, which must make it say the changed setup.
#[track_caller]
fn edited(text: &str, change: impl FnOnce(&mut Setup)) -> String {
    let mut setup = level(text).setup().clone();
    change(&mut setup);
    let new = edit::rewrite(text, &setup);
    assert_eq!(level(&new), Level::new(setup).unwrap(), "{new}");
    new
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn cell(text: &str) -> Cell {
    Cell::from_text(text).unwrap()
}

fn kind<'a>(setup: &'a mut Setup, name: &str) -> &'a mut Kind {
    setup.kinds.iter_mut().find(|kind| kind.name.as_str() == name).unwrap()
}
