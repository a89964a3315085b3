//! Any bytes as a level file: errors point into the text, and a level survives writing and editing.

#![no_main]

use std::sync::LazyLock;

use gemfall_core::{Level, Problem, builtin, edit};

/// What a file is edited to say.
static OTHERS: LazyLock<Vec<Level>> = LazyLock::new(|| builtin::names().filter_map(Level::builtin).collect());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = edit::decode(bytes) else { return };
    let found = edit::inspect(&text);
    assert_eq!(found.level.is_some(), found.errors.is_empty());
    found.errors.iter().chain(&found.warnings).for_each(|problem| check_problem(problem, &text));
    if let Err(error) = edit::paste(&text, &text) {
        error.problems().iter().for_each(|problem| check_problem(problem, &text));
    }

    let other = &OTHERS[bytes.len() % OTHERS.len()];
    let edited = edit::rewrite(&text, other.setup());
    let Some(level) = found.level else { return };
    assert_eq!(Level::from_toml(&level.to_toml()).as_ref(), Ok(&level));
    assert_eq!(edit::rewrite(&text, level.setup()), text);
    assert_says(&edited, other);
    assert_says(&edit::rewrite(&other.to_toml(), level.setup()), &level);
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
