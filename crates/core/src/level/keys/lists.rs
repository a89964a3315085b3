//! Every key of a level file, in the order in which a file is written.
//!
//! The structs are taken apart without `..`, so a field that has no key does not compile.

use super::slot::Number::{MaybeU8, MaybeU32, MaybeU64, U8, U32, U64};
use super::slot::{Key, Limits, Slot, Word, key};
use crate::{Flow, Gem, Goal, Kind, MAX_EXACT, Role, Scoring, Setup, Spawn, Token};

pub(crate) const ANY: Limits = 0..=1_000_000;
pub(crate) const POSITIVE: Limits = 1..=1_000_000;
pub(crate) const LARGE: Limits = 0..=MAX_EXACT;
pub(crate) const COUNT: Limits = 1..=Token::MAX_COUNT as u64;
pub(crate) const WEIGHT: Limits = 0..=100;
pub(crate) const MAX_EXTENT: u8 = 4;
/// What `specials` can list.
#[cfg(feature = "toml")]
pub(crate) const SPECIALS: [&str; 3] = ["rocket", "bomb", "prism"];
/// Each heading, with its word and the signs that a grid may have for it.
#[cfg(feature = "toml")]
pub(crate) const HEADINGS: [(crate::Heading, &str, &str); 4] = {
    use crate::Heading::{Down, Left, Right, Up};
    [(Down, "down", "vV↓"), (Up, "up", "^↑"), (Left, "left", "<←"), (Right, "right", ">→")]
};

#[rustfmt::skip]
pub(crate) fn of_level(setup: &mut Setup) -> Vec<Key<'_>> {
    let Setup {
        name, mode, width, height, board, ice, colors, specials, refill, stuck, moves, mistakes, seed, slide,
        swap_empty, collapse, min_group, goal, score, covers, makes, weights, then_random, settle, swap_any,
        swap_upright, flow, spawn, kinds: _, meta: _, note_forms: _,
    } = setup;
    let Flow { gravity, through_holes, portals, entries, exits, walls, belts } = flow;
    let Goal { clear, collect, score: goal_score, remove, collect_kinds, remove_kinds } = goal;
    let Scoring { gem, cascade, curve, win, move_left, stars } = score;
    vec![
        key("format", Slot::Format, "The version of the level format."),
        key("include", Slot::Include, "Files whose keys and kinds the level takes, or kit/standard. The level's own win."),
        key("name", Slot::Name(name), "The level's name. The default is the file's."),
        key("mode", Slot::Word(Word::Mode(mode)), "Whether a move swaps two neighbours or taps a group."),
        key("size", Slot::Size(*width, *height), "Columns and rows, such as 8x8, of a board that is all dealt. Give this or board."),
        key("legend", Slot::Legend, "Your own one-character names for cells, such as { G = \"E\" }."),
        key("colors", Slot::Colors(colors), "The palette: the first so many of RSETAPOD, or letters such as \"RTA\"."),
        key("weights", Slot::Weights(weights), "How often a random refill gives each gem, such as { R = 3 }. The others have 1."),
        key("specials", Slot::Specials(specials), "Which specials matches make: a list, true for all three, or false."),
        key("makes", Slot::Makes(makes), "In place of specials: what five, cross, four and square make, or in tap mode each size of group."),
        key("moves", Slot::Number(MaybeU32(moves), POSITIVE), "The move limit."),
        key("mistakes", Slot::Number(MaybeU32(mistakes), POSITIVE), "The game locks at this many mistakes."),
        key("seed", Slot::Number(U64(seed), LARGE), "Decides the deal, the refills and the shuffles."),
        key("refill", Slot::Refill(refill, then_random), "Where new gems come from."),
        key("stuck", Slot::Word(Word::Stuck(stuck)), "What happens with no legal move. The default is shuffle if the refill is random, else end."),
        key("slide", Slot::Flag(slide), "Whether pieces slide under fixed ones."),
        key("settle", Slot::Flag(settle), "Whether the board settles, and its matches clear, before the first move."),
        key("swap_empty", Slot::Flag(swap_empty), "Whether a piece may be swapped into an empty cell."),
        key("swap_any", Slot::Flag(swap_any), "Whether a swap needs no match."),
        key("swap_upright", Slot::Flag(swap_upright), "Whether two cells of one column may be swapped."),
        key("collapse", Slot::Flag(collapse), "Whether empty columns close up. Only with no refill, flow, holes, ice, covers or fixed pieces."),
        key("min_group", Slot::Number(U32(min_group), POSITIVE), "In tap mode, the smallest group that clears."),
        key("board", Slot::Board(*width, board), "Rows of cells, top row first, up to 16 × 16. Give this or size."),
        key("ice", Slot::Ice(ice), "A grid like the board's, of layers of ice from 0 to 3."),
        key("covers", Slot::Covers(covers), "A grid like the board's, of covers, with . for none."),
        key("spawn", Slot::Spawn(spawn), "Rules that give a piece in place of a new gem. The first that applies wins."),

        key("piece", Slot::Kinds(Role::Piece), "The level's own pieces, by name."),
        key("special", Slot::Kinds(Role::Special), "The level's own specials, by name."),
        key("cover", Slot::Kinds(Role::Cover), "The level's own covers, by name."),

        key("flow", Slot::Table, "Where pieces come from and where they go. Cells are numbered from 0, row by row."),
        key("flow.gravity", Slot::Gravity(gravity), "Which way pieces fall: down, up, left, right, or a grid of v ^ < >."),
        key("flow.through_holes", Slot::Flag(through_holes), "Whether pieces fall through holes."),
        key("flow.portals", Slot::Portals(portals), "Pairs of cells: a piece falls from the first to the second."),
        key("flow.entries", Slot::Cells(entries), "The cells where new pieces come in. The default is the first of each chute."),
        key("flow.exits", Slot::Cells(exits), "The cells where coins leave. The default is the last of each chute."),
        key("flow.walls", Slot::Walls(walls), "Walls between neighbours: 10-11 for good, or 10-11:2 with 1 to 9 layers."),
        key("flow.belts", Slot::Belts(belts), "Rings of cells that pass their pieces on after each move."),

        key("goal", Slot::Table, "What wins the game: all of the parts given. With none, it cannot be won."),
        key("goal.clear", Slot::Number(MaybeU32(clear), ANY), "Gems to clear."),
        key("goal.collect", Slot::Collect(collect, collect_kinds), "Gems to clear by colour, and layers to take by kind, such as { R = 10, egg = 5 }."),
        key("goal.score", Slot::Number(MaybeU64(goal_score), LARGE), "The score to reach."),
        key("goal.remove", Slot::Remove(remove, remove_kinds), "Things of which none may be left."),

        key("score", Slot::Table, "How points are scored."),
        key("score.gem", Slot::Number(U32(gem), ANY), "Points for each gem cleared."),
        key("score.cascade", Slot::Flag(cascade), "Whether a wave's points are multiplied by its number."),
        key("score.curve", Slot::Word(Word::Curve(curve)), "Whether a wave of n gems counts n, or (n − 2)²."),
        key("score.win", Slot::Number(U32(win), ANY), "Points for winning."),
        key("score.move_left", Slot::Number(U32(move_left), ANY), "Points for each move left at a win."),
        key("score.stars", Slot::Stars(stars), "Three rising scores, for one, two and three stars."),

        key("meta", Slot::Notes, "Any keys, with no effect on play. The page shows tip, author and source."),
    ]
}

/// The keys of a `refill` that is a table. The first must be given.
#[rustfmt::skip]
pub(crate) fn of_queue<'a>(gems: &'a mut Vec<Gem>, repeat: &'a mut u32, then_random: &'a mut bool) -> Vec<Key<'a>> {
    vec![
        key("refill.queue", Slot::Gems(gems), "The gems, in the order in which they enter."),
        key("refill.repeat", Slot::Number(U32(repeat), ANY), "How many times over the queue is read."),
        key("refill.then", Slot::Word(Word::Then(then_random)), "Whether random gems follow the end of the queue."),
    ]
}

/// The keys of a rule in `spawn`. The first must be given.
#[rustfmt::skip]
pub(crate) fn of_spawn(rule: &mut Spawn) -> Vec<Key<'_>> {
    let Spawn { piece, at, total, max, every, chance } = rule;
    vec![
        key("piece", Slot::Token(piece), "The loose piece that the rule gives."),
        key("at", Slot::Cells(at), "The entries at which it applies. The default is all."),
        key("total", Slot::Number(MaybeU32(total), ANY), "The most that it gives in a game."),
        key("max", Slot::Number(MaybeU32(max), ANY), "It gives none while the board holds this many of the kind."),
        key("every", Slot::Number(MaybeU32(every), ANY), "The fewest moves from one gift to the next."),
        key("chance", Slot::Number(MaybeU32(chance), 1..=100), "How often it applies, in percent."),
    ]
}

/// Every key that a kind can have, and whether this kind's role has it.
#[rustfmt::skip]
pub(crate) fn of_any_kind(kind: &mut Kind) -> Vec<(bool, Key<'_>)> {
    let Kind {
        name, role, label, look, layers, endless, fuse, counts, loose, colored, hit_by, exits, stops, size, blast,
        seeks, again, becomes, spreads, every, count, matches, opened_by,
    } = kind;
    let (piece, special, cover) = (*role == Role::Piece, *role == Role::Special, *role == Role::Cover);
    let layers = if cover { Slot::Number(U8(layers), COUNT) } else { Slot::Layers(layers, endless) };
    vec![
        (true, key("label", Slot::Text(label), "What to call it on screen.")),
        (true, key("look", Slot::Text(look), "The picture to draw it with.")),
        (!special, key("layers", layers, "The hits that it takes.")),
        (piece, key("fuse", Slot::Number(MaybeU8(fuse), COUNT), "In place of layers: the moves that there are to remove it.")),
        (piece, key("counts", Slot::Word(Word::Counts(counts)), "Whether collect counts each layer taken, or only the last.")),
        (piece, key("loose", Slot::Flag(loose), "Whether it falls and can be swapped.")),
        (!cover, key("colored", Slot::Flag(colored), "Whether it has a colour, and matches as a gem of that colour.")),
        (cover, key("matches", Slot::Flag(matches), "Whether the colour under it shows, and so can be matched.")),
        (cover, key("opened_by", Slot::OpenedBy(opened_by), "What takes a layer from it, each time that one is collected.")),
        (!special, key("hit_by", Slot::HitBy(hit_by), "What takes a layer: match (one beside it), a gem's letter (a match of that colour beside it), blast.")),
        (piece, key("exits", Slot::Flag(exits), "Whether it leaves when it rests on an exit.")),
        (piece, key("stops", Slot::Flag(stops), "Whether it stops rockets.")),
        (piece, key("size", Slot::Extent(size), "Its columns and rows, up to 4x4.")),
        (!cover, key("blast", Slot::Blast(blast), "What it hits when it fires: line (only a special), cross, all, a size such as 3x3, or rows of x and . split by /.")),
        (!cover, key("seeks", Slot::Number(U8(seeks), 0..=16), "The seekers that it launches when it fires.")),
        (special, key("again", Slot::Flag(again), "Whether it fires once more in the next wave.")),
        (piece, key("becomes", Slot::Tokens(becomes, None), "What takes its place when a hit takes its last layer, or a list to choose from.")),
        (!special, key("spreads", Slot::Tokens(spreads, Some(*name)), "What it lays on the gems beside it: true for itself, a token, or a list to choose from.")),
        (!special, key("every", Slot::Number(U32(every), POSITIVE), "It spreads after this many moves in which it lost no layer.")),
        (!special, key("count", Slot::Number(U32(count), POSITIVE), "The gems that it spreads to at once.")),
    ]
}

/// The keys that a kind of this role has.
#[cfg(feature = "toml")]
pub(crate) fn of_kind(kind: &mut Kind) -> Vec<Key<'_>> {
    of_any_kind(kind).into_iter().filter(|(has, _)| *has).map(|(_, key)| key).collect()
}

/// What `remove` can list, beside the level's own kinds.
#[cfg(feature = "toml")]
pub(crate) fn removable() -> Vec<&'static str> {
    crate::Removal::ALL.iter().map(|removal| removal.name()).chain(["walls"]).collect()
}
