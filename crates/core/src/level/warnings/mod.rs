//! What is legal in a level, but surely unmeant.

mod goals;
mod reach;
mod supply;

use reach::Reach;
use supply::Supply;

use super::check::kinds;
use super::keys;
use super::problem::{Problem, places, quoted};
use crate::chutes::{Chutes, offset};
use crate::{Cell, Game, Gem, Level, Mode, Refill, Setup, Spawn, Special, Status};

impl Level {
    /// What is legal but surely unmeant, such as a goal colour that never appears. These have no place in a
    /// text; `edit::inspect` gives them one.
    pub fn warnings(&self) -> Vec<Problem> {
        let (setup, mut found) = (self.setup(), Vec::new());
        let Ok(chutes) = Chutes::link(setup) else { return found };
        let supply = Supply::of(setup);
        let reach = Reach::of(setup, &chutes, goals::has_blasts(&supply));
        goals::counted(setup, &supply, &mut found);
        goals::removed(setup, &supply, &reach, &mut found);
        goals::lone_gems(setup, &supply, &mut found);
        goals::keys(setup, &supply, &mut found);
        dry_cells(setup, &reach, &mut found);
        default_ends(setup, &chutes, &supply, &mut found);
        ruled_columns(setup, &mut found);
        idle_settings(setup, &mut found);
        idle_rules(setup, &mut found);
        if Game::new(self, self.seed()).is_ok_and(|game| game.status() == Status::Stuck) {
            let message = "there is no legal move at the start".to_owned();
            found.push(
                Problem::about("board", message).help("change some gems, or write `?` to have them dealt"),
            );
        }
        found
    }
}

fn dry_cells(setup: &Setup, reach: &Reach, found: &mut Vec<Problem>) {
    let dry: Vec<usize> = (0..setup.board.len()).filter(|&cell| reach.is_dry(cell)).collect();
    if setup.refill != Refill::None && !dry.is_empty() {
        let help = match setup.flow.entries {
            Some(_) => "no entry leads there; add one to `flow.entries`, open a way, or write `#`",
            None => "nothing can break what stands above; open a way, or write `#`",
        };
        let message = format!("refills can never reach {}", places(&dry, setup.width));
        found.push(Problem::about("board", message).help(help).on(dry));
    }
}

/// Chutes that a portal or a turn of gravity cuts short, so that pieces appear or leave in the open.
fn default_ends(setup: &Setup, chutes: &Chutes, supply: &Supply, found: &mut Vec<Problem>) {
    let is_cell = |cell: usize, steps: isize| {
        let (right, down) = setup.flow.gravity_at(cell).step();
        offset(setup, cell, (right * steps, down * steps)).is_some_and(|cell| setup.board[cell] != Cell::Hole)
    };
    let mut report = |key: &str, verb: &str, ends: &[usize], is_inside: &dyn Fn(usize) -> bool| {
        let cells: Vec<usize> = ends.iter().copied().filter(|&cell| is_inside(cell)).collect();
        if !cells.is_empty() {
            let message =
                format!("pieces {verb} in the middle of the board, in {}", places(&cells, setup.width));
            let help = format!("list the cells that you mean in `flow.{key}`; the default here is {ends:?}");
            found.push(Problem::about("board", message).help(help).on(cells));
        }
    };
    // An entry under a hole is how an island is fed.
    if setup.flow.entries.is_none() && setup.refill != Refill::None {
        report("entries", "appear", &chutes.entries, &|cell| is_cell(cell, -1));
    }
    if setup.flow.exits.is_none() && supply.any(&|kind| kind.exits) {
        report("exits", "leave", &chutes.exits, &|cell| {
            (1..crate::MAX_SIDE as isize).any(|steps| is_cell(cell, steps))
        });
    }
}

/// A table copied with its rules, as in `R | S | E`, is a board with a rocket in every other column.
fn ruled_columns(setup: &Setup, found: &mut Vec<Problem>) {
    let is_rocket = |cell: usize| setup.board[cell] == Cell::Special(Special::ColumnRocket);
    let cells = || 0..setup.board.len();
    let is_ruled = |parity| cells().all(|cell| cell % setup.width % 2 != parity || is_rocket(cell));
    if setup.width >= 4 && setup.height >= 2 && (is_ruled(0) || is_ruled(1)) {
        let problem = Problem::about("board", "every other column is all `|`, which is a rocket".to_owned());
        let rockets = cells().filter(|&cell| is_rocket(cell)).collect();
        found.push(problem.help("separate cells with spaces, commas or tabs").on(rockets));
    }
}

fn idle_settings(setup: &Setup, found: &mut Vec<Problem>) {
    let is_swap = setup.mode == Mode::Swap;
    let is_dealt = |cell: &Cell| matches!(cell, Cell::Undealt | Cell::UndealtChained);
    let uses_palette = setup.refills_at_random() || setup.board.iter().any(is_dealt);
    let mut warn = |is_so: bool, key, message: &str, help: &str| {
        if is_so {
            found.push(Problem::about(key, message.to_owned()).help(help));
        }
    };
    warn(
        is_swap && uses_palette && setup.colors.len() == 2,
        "colors",
        "with two colours in swap mode, deals often fail and cascades hardly end",
        "use three or more",
    );
    warn(
        is_swap && setup.min_group != 2,
        "min_group",
        "`min_group` does nothing in swap mode",
        "remove it, or set `mode = \"tap\"`",
    );
    warn(!is_swap && setup.swap_empty, "swap_empty", "`swap_empty` does nothing in tap mode", "remove it");
    warn(!is_swap && setup.swap_any, "swap_any", "`swap_any` does nothing in tap mode", "remove it");
    warn(
        !is_swap && !setup.swap_upright,
        "swap_upright",
        "`swap_upright` does nothing in tap mode",
        "remove it",
    );
    let weighted = || Gem::ALL.into_iter().filter(|gem| setup.weights[gem.index()] != 1);
    warn(
        !setup.refills_at_random() && weighted().next().is_some(),
        "weights",
        "`weights` does nothing without a random refill",
        "remove it",
    );
    warn(
        weighted().any(|gem| !setup.colors.contains(gem)),
        "weights",
        "a weight does nothing for a gem outside the palette",
        "add the gem to `colors`, or remove its weight",
    );
    warn(
        setup.refill == Refill::None && !setup.spawn.is_empty(),
        "spawn",
        "`spawn` does nothing without a refill",
        "remove `refill = \"none\"`",
    );
    warn(
        setup.moves.is_none() && setup.score.move_left > 0,
        "score.move_left",
        "`move_left` does nothing without a move limit",
        "set `moves`",
    );
    // A line added at the end of a file lands under `[meta]`, which takes any key.
    for (key, note) in &setup.meta {
        let path = keys::find("", key).or(keys::named(&keys::spelling(key)));
        // A note may well be called `cover`.
        let is_a_note = |path| {
            path == "format"
                || ["piece", "special", "cover", "flow"].contains(&path) && !note.starts_with('{')
        };
        if let Some(path) = path.filter(|&path| !is_a_note(path)) {
            let message = format!("{} stands under `[meta]`, where it has no effect", quoted(key));
            found.push(
                Problem::about("meta", message).help(format!("move it {}", keys::home(path))).within(key),
            );
        }
    }
}

fn idle_rules(setup: &Setup, found: &mut Vec<Problem>) {
    let always = setup.spawn.iter().position(|rule| *rule == Spawn::new(rule.piece));
    if let Some(index) = always.map(|always| always + 1).filter(|&next| next < setup.spawn.len()) {
        let message = "this rule never applies, since the one before it always does".to_owned();
        found.push(
            Problem::about("spawn", message).help("give that one a condition, or put it last").within(&index),
        );
    }
    for kind in
        setup.kinds.iter().filter(|kind| kind.spreads.is_empty() && (kind.every, kind.count) != (1, 1))
    {
        let key = if kind.count == 1 { "every" } else { "count" };
        let problem =
            kinds::about(kind, format!("`{key}` does nothing, since `{}` does not spread", kind.name));
        found.push(
            problem.help("set `spreads`, or remove it; the hits that it takes are its `layers`").within(&key),
        );
    }
}
