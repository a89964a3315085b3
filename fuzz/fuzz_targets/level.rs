//! Any bytes as a level file and its kit: errors point into the text, and a level survives writing and editing.

#![no_main]

use std::sync::LazyLock;

use gemfall_core::{Level, Problem, builtin, edit};

/// What a file is edited to say.
static OTHERS: LazyLock<Vec<Level>> = LazyLock::new(|| builtin::names().filter_map(Level::builtin).collect());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // What follows a form feed is every file that the level includes.
    let (bytes, kit) = bytes.split_at(bytes.iter().position(|&byte| byte == 0x0C).unwrap_or(bytes.len()));
    let kit = kit.get(1..);
    let load = |_: &str| kit.map(Vec::from).ok_or_else(|| "it does not exist".to_owned());
    let Ok(text) = edit::decode(bytes) else { return };

    let found = edit::inspect_with(&text, &load);
    assert_eq!(found.level.is_some(), found.errors.is_empty());
    let pasted = edit::paste(&text, &text, &load).err();
    let as_kit = edit::inspect_kit(&text, &load).errors;
    let problems = [&found.errors, &found.warnings, &as_kit[..]].into_iter().flatten();
    for problem in problems.chain(pasted.iter().flat_map(|error| error.problems())) {
        match &problem.file {
            None => check_problem(problem, &text),
            Some(file) => match builtin::kit(file) {
                Some(kit) => check_problem(problem, kit),
                None => check_problem(problem, &edit::decode(kit.unwrap_or_default()).unwrap_or_default()),
            },
        }
    }

    let other = &OTHERS[bytes.len() % OTHERS.len()];
    let edited = edit::rewrite_with(&text, other.setup(), &load);
    let Some(level) = found.level else { return };
    assert_eq!(Level::from_toml(&level.to_toml()).as_ref(), Ok(&level));
    assert_eq!(edit::rewrite_with(&text, level.setup(), &load), text);
    assert_says(&edit::rewrite(&other.to_toml(), level.setup()), &level);
    // An edit cannot take away what is included.
    if found.included.is_empty() && edit::includes(&text, &load).is_empty() {
        assert_says(&edited, other);
    }
});

fn check_problem(problem: &Problem, text: &str) {
    assert!(!problem.to_string().contains(char::is_control), "{problem:?}");
    assert!(problem.span.clone().is_none_or(|span| text.get(span).is_some()), "{problem:?}");
}

/// An edit keeps notes where they stand, so their order does not count.
fn assert_says(text: &str, level: &Level) {
    let read = Level::from_toml(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    let [read, wanted] = [&read, level].map(|level| {
        let mut setup = level.setup().clone();
        setup.meta.sort();
        setup
    });
    assert_eq!(read, wanted, "{text}");
}
