//! Telling a level or a kit from other files, without reading it whole.

/// A level has one of these keys, or takes it from a file that it includes.
const BOARD_KEYS: [&str; 2] = ["board", "size"];
const OTHER_KEYS: [&str; 8] = ["include", "piece", "special", "cover", "makes", "moves", "goal", "colors"];

pub(super) fn is_named_as_one(path: &str) -> bool {
    path.to_lowercase().ends_with(".toml")
}

/// Whether a text is meant as a level or a kit, however wrong. Another program's TOML is none of our business.
pub(super) fn is_ours(text: &str) -> bool {
    has_board(text) || has_key(text, &OTHER_KEYS)
}

pub(super) fn has_board(text: &str) -> bool {
    has_key(text, &BOARD_KEYS)
}

fn has_key(text: &str, keys: &[&str]) -> bool {
    text.lines().any(|line| {
        let line = line.trim_start_matches([' ', '\t', '[', '"']);
        let word = line.split(|sign: char| !sign.is_alphanumeric() && sign != '_').next().unwrap_or_default();
        keys.iter().any(|key| key.eq_ignore_ascii_case(word))
    })
}
