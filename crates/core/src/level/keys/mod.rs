//! The keys of a level file, each declared once. Reading, checking, writing, editing and the JSON Schema all
//! go by these lists.

mod lists;
mod slot;

use std::sync::LazyLock;

pub(super) use lists::*;
pub(super) use slot::*;

use crate::{Role, Setup};

/// The newest `format` that this release reads.
#[cfg(feature = "toml")]
pub(super) const FORMAT: u64 = 1;

/// The notes under `[meta]` that Gemfall shows.
#[cfg(feature = "toml")]
pub(super) const NOTES: [&str; 5] = ["tip", "author", "source", "chapter", "par"];

/// The path of every setting and table.
pub(super) fn paths() -> impl Iterator<Item = &'static str> {
    static PATHS: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let (mut setup, mut queue) = (Setup::new(1, 1), (Vec::new(), 1, false));
        let mut keys = of_level(&mut setup);
        keys.append(&mut of_queue(&mut queue.0, &mut queue.1, &mut queue.2));
        keys.iter().map(|key| key.path).collect()
    });
    PATHS.iter().copied()
}

/// The table that defines kinds of this role.
pub(super) fn table_of(role: Role) -> &'static str {
    match role {
        Role::Special => "special",
        Role::Cover => "cover",
        Role::Piece | Role::Ground | Role::Edge => "piece",
    }
}

/// A path's table, which is empty at the top of the file, and its own name.
pub(super) fn split(path: &str) -> (&str, &str) {
    path.split_once('.').unwrap_or(("", path))
}

/// Our spelling of a key or word as someone wrote it.
pub(super) fn spelling(written: &str) -> String {
    let word = written.trim().to_ascii_lowercase().replace(['-', ' '], "_").replace("colour", "color");
    paths().map(|path| split(path).1).find(|name| is_spelt(name, &word)).map_or(word, str::to_owned)
}

/// Whether `word` is the key `name`. `minGroup` has lost its joint along with its capital.
pub(super) fn is_spelt(name: &str, word: &str) -> bool {
    name == word || name.bytes().filter(|&byte| byte != b'_').eq(word.bytes())
}

/// The path of the key written as `name` in `table`.
pub(super) fn find(table: &str, name: &str) -> Option<&'static str> {
    let name = spelling(name);
    paths().find(|path| split(path) == (table, &name))
}

/// The path of the key that we spell `name`, in whichever table it belongs.
pub(super) fn named(name: &str) -> Option<&'static str> {
    paths().find(|path| split(path).1 == name)
}

/// Where the key `path` belongs, in words.
pub(super) fn home(path: &str) -> String {
    match split(path).0 {
        "" => "above the first table".to_owned(),
        "refill" => "into `refill = { … }`".to_owned(),
        table => format!("under `[{table}]`"),
    }
}

/// A note's key. The ones that Gemfall shows may be written in any letter case.
#[cfg(feature = "toml")]
pub(super) fn note(written: &str) -> &str {
    NOTES.into_iter().find(|key| key.eq_ignore_ascii_case(written)).unwrap_or(written)
}
