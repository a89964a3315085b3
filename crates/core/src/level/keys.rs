//! The keys of a level file. The reader, the writer and the JSON Schema all go by this list.

/// The tables that hold keys, and what each is for.
pub(super) const TABLES: [(&str, &str); 3] = [
    ("goal", "What wins the game: all of the parts given. With none, it cannot be won."),
    ("score", "How points are scored."),
    ("meta", "Any keys, with no effect on play. The page shows tip, author and source."),
];

/// Every setting by its path, with what it means, in the order in which a file is written.
pub(super) const SETTINGS: [(&str, &str); 30] = [
    ("format", "The version of the level format."),
    ("name", "The level's name. The default is the file's."),
    ("mode", "Whether a move swaps two neighbours or taps a group."),
    ("size", "Columns and rows, such as 8x8, of a board that is all dealt. Give this or board."),
    ("legend", "Your own one-character names for cells, such as { G = \"E\" }."),
    ("colors", "The palette: the first so many of RSETAPOD, or letters such as \"RTA\"."),
    ("specials", "Which specials matches make: a list, true for all three, or false."),
    ("moves", "The move limit."),
    ("mistakes", "The game locks at this many mistakes."),
    ("seed", "Decides the deal, the refills and the shuffles."),
    ("refill", "Where new gems come from."),
    ("refill.queue", "The gems, in the order in which they enter."),
    ("refill.repeat", "How many times over the queue is read."),
    ("stuck", "What happens with no legal move. The default is shuffle if the refill is random, else end."),
    ("slide", "Whether pieces slide under crates and chained gems."),
    ("swap_empty", "Whether a piece may be swapped into an empty cell."),
    ("collapse", "Whether empty columns close up. Only with no refill, holes, crates, chains or ice."),
    ("min_group", "In tap mode, the smallest group that clears."),
    ("board", "Rows of cells, top row first, up to 16 × 16. Give this or size."),
    ("ice", "A grid like the board's, of layers of ice from 0 to 3."),
    ("goal.clear", "Gems to clear."),
    ("goal.collect", "Gems to clear by colour, such as { R = 10 }."),
    ("goal.score", "The score to reach."),
    ("goal.remove", "Things of which none may be left."),
    ("score.gem", "Points for each gem cleared."),
    ("score.cascade", "Whether a wave's points are multiplied by its number."),
    ("score.curve", "Whether a wave of n gems counts n, or (n − 2)²."),
    ("score.win", "Points for winning."),
    ("score.move_left", "Points for each move left at a win."),
    ("score.stars", "Three rising scores, for one, two and three stars."),
];

/// The notes under `[meta]` that Gemfall shows.
#[cfg(feature = "toml")]
pub(super) const NOTES: [&str; 5] = ["tip", "author", "source", "chapter", "par"];

/// The path of every setting and table.
pub(super) fn paths() -> impl Iterator<Item = &'static str> {
    SETTINGS.iter().chain(&TABLES).map(|&(path, _)| path)
}

/// A path's table, which is empty at the top of the file, and its own name.
pub(super) fn split(path: &str) -> (&str, &str) {
    path.split_once('.').unwrap_or(("", path))
}

/// Our spelling of a key or word as someone wrote it.
pub(super) fn spelling(written: &str) -> String {
    let word = written.trim().to_ascii_lowercase().replace(['-', ' '], "_").replace("colour", "color");
    // `minGroup` has lost its joint along with its capital.
    let is_joined = |name: &&str| name.bytes().filter(|&byte| byte != b'_').eq(word.bytes());
    paths().map(|path| split(path).1).find(is_joined).map_or(word, str::to_owned)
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
