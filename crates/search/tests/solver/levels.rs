//! Small random levels. Most are bare enough for the bounds to apply, but for a rule or two that could break them.

use gemfall_core::{Game, Level, Stream};

/// A rule's lines, and the tokens that it puts on the board.
const TWISTS: &[(&str, &[&str])] = &[
    ("", &["D"]),
    ("", &["-", "*", "@"]),
    ("", &["X", "R!", "S!", "#", "."]),
    ("specials = true", &[]),
    ("stuck = 'shuffle'", &[]),
    ("swap_empty = true", &["."]),
    ("swap_any = true", &[]),
    ("weights = { R = 0 }", &[]),
    ("piece.egg = { loose = true, becomes = ['D', '?'] }", &["egg"]),
    ("piece.shell = { loose = true, becomes = '@' }", &["shell"]),
    ("piece.key = { loose = true, colored = true, layers = 2 }", &["key:R", "key:D"]),
    ("piece.jam = { loose = true, colored = true, hit_by = ['match'] }", &["jam:D", "jam:S"]),
    ("piece.timer = { loose = true, colored = true, fuse = 3 }", &["timer:R", "timer:S"]),
    ("piece.barrel = { loose = true, blast = '3x3' }", &["barrel"]),
    ("piece.hive = { loose = true, seeks = 1 }", &["hive"]),
    ("piece.bird = { loose = true, exits = true }", &["bird"]),
    ("piece.moss = { spreads = true }", &["moss", "D"]),
    (
        "piece.spring = { hit_by = [], spreads = 'dud', every = 2 }\nspecial.dud = { colored = true }",
        &["spring"],
    ),
    ("special.striped = { colored = true, blast = 'line' }", &["striped-:R", "striped|:D"]),
    ("special.wrapped = { colored = true, again = true }\nmakes = { MATCH = 'wrapped' }", &[]),
    ("spawn = [{ piece = 'D', every = 2 }]", &[]),
    ("spawn = [{ piece = '*', total = 1 }, { piece = 'S', chance = 50 }]", &[]),
    ("flow.belts = [[0, 1, 2, 5]]", &[]),
    ("flow.gravity = 'left'", &[]),
    ("cover.honey = {}\ncovers = '''\nCOVERS'''", &[]),
    ("cover.lock = { matches = true }\ncovers = '''\nCOVERS'''", &[]),
];
const REFILLS: &[&str] = &[
    "'none'",
    "'none'",
    "'none'",
    "'none'",
    "'random'",
    "{ queue = 'RSSRD', repeat = 2 }",
    "{ queue = 'DD', then = 'random' }",
];
const GOALS: &[&str] = &[
    "remove = ['gems']",
    "remove = ['gems']",
    "remove = ['gems']",
    "clear = 9",
    "clear = 13",
    "collect = { R = 4, S = 4 }",
    "collect = { R = 7 }",
    "collect = { D = 2 }",
    "score = 60",
];

pub(crate) struct Case {
    pub(crate) text: String,
    pub(crate) game: Game,
}

fn one_of<T: Copy>(stream: &mut Stream, items: &[T]) -> T {
    items[stream.pick(items.len())]
}

fn grid(cells: &[&str], width: usize) -> String {
    cells.chunks(width).map(|row| row.join(" ") + "\n").collect()
}

fn write(stream: &mut Stream, twists: &[(&str, &[&str])]) -> String {
    let (width, height, is_tap) = (3 + stream.pick(2), 2 + stream.pick(3), stream.pick(4) > 0);
    let (mut board, mut covers) = (vec!["?"; width * height], vec!["."; width * height]);
    let mut text = String::new();
    for (lines, tokens) in twists {
        for _ in 0..tokens.len().min(1 + stream.pick(2)) {
            board[stream.pick(width * height)] = one_of(stream, tokens);
        }
        covers[stream.pick(width * height)] = if lines.contains("honey") { "honey" } else { "lock" };
        let made_by = if is_tap { "3" } else { "square" };
        text += &(lines.replace("COVERS", &grid(&covers, width)).replace("MATCH", made_by) + "\n");
    }
    let refill = one_of(stream, REFILLS);
    if is_tap {
        text += &format!("mode = 'tap'\nmin_group = {}\n", one_of(stream, &[1, 2, 2, 2, 2, 3]));
    }
    if refill != "'none'" || text.contains("swap_any") || stream.pick(2) == 0 {
        text += &format!("moves = {}\n", 2 + stream.pick(3));
    }
    let collapse = refill == "'none'" && stream.pick(3) == 0;
    let (colors, curve) = (2 + stream.pick(2), one_of(stream, &["linear", "square"]));
    let (win, move_left) = (one_of(stream, &[0, 30]), one_of(stream, &[0, 7]));
    format!(
        "{text}refill = {refill}\ncollapse = {collapse}\ncolors = {colors}\nboard = '''\n{}'''\ngoal.{}\n\
         score = {{ curve = '{curve}', cascade = true, win = {win}, move_left = {move_left} }}\n",
        grid(&board, width),
        one_of(stream, GOALS),
    )
}

/// So many valid levels for each twist, some with a second one, each at its start or a move in.
pub(crate) fn cases(seed: u64, each: usize) -> impl Iterator<Item = Case> {
    let mut stream = Stream::new(seed, 0);
    (0..TWISTS.len() * each).map(move |number| {
        let twist = TWISTS[number % TWISTS.len()];
        let attempt = |_| {
            let twists = [twist, one_of(&mut stream, TWISTS)];
            let count = one_of(&mut stream, &[1, 1, 2]);
            let text = write(&mut stream, &twists[..count]);
            let seed = stream.draw() >> 40;
            let mut game = Game::new(&text.parse::<Level>().ok()?, seed).ok()?;
            let opening = if stream.pick(3) == 0 { game.play_random(&mut stream) } else { None };
            Some(Case { text: format!("seed = {seed} # after {opening:?}\n{text}"), game })
        };
        (0..200).find_map(attempt).unwrap_or_else(|| panic!("no valid level has {twist:?}"))
    })
}
