//! What is legal in a level, but surely unmeant.

use super::keys;
use super::problem::{Problem, count, place, quoted};
use super::reach::Reach;
use crate::{Cell, Game, Gem, Level, Mode, Refill, Removal, Setup, Special, Status};

impl Level {
    /// What is legal but surely unmeant, such as a goal colour that never appears. These have no place in a
    /// text; `edit::inspect` gives them one.
    pub fn warnings(&self) -> Vec<Problem> {
        let mut found = Vec::new();
        gem_goals(self.setup(), &mut found);
        other_goals(self.setup(), &mut found);
        dead_cells(self.setup(), &mut found);
        ruled_columns(self.setup(), &mut found);
        idle_settings(self.setup(), &mut found);
        if Game::new(self, self.seed()).is_ok_and(|game| game.status() == Status::Stuck) {
            let message = "there is no legal move at the start".to_owned();
            found.push(
                Problem::about("board", message).help("change some gems, or write `?` to have them dealt"),
            );
        }
        found
    }
}

fn is_dealt(cell: &Cell) -> bool {
    matches!(cell, Cell::Undealt | Cell::UndealtChained)
}

/// The most gems that a game can ever hold of the colours that `wanted` takes, unless there is no limit.
fn supply(setup: &Setup, wanted: &dyn Fn(Gem) -> bool) -> Option<u64> {
    let is_in_palette = setup.colors.iter().any(wanted);
    let written =
        setup.board.iter().filter(|cell| cell.gem().is_some_and(wanted) || is_dealt(cell) && is_in_palette);
    let coming = match &setup.refill {
        Refill::Random if is_in_palette => return None,
        Refill::Queue { gems, repeat } => {
            gems.iter().filter(|&&gem| wanted(gem)).count() as u64 * u64::from(*repeat)
        }
        _ => 0,
    };
    Some(written.count() as u64 + coming)
}

fn gem_goals(setup: &Setup, found: &mut Vec<Problem>) {
    let clear = setup.goal.clear.map(|needs| ("goal.clear", None, needs));
    let collect = setup.goal.collect.iter().map(|&(gem, needs)| ("goal.collect", Some(gem), needs));
    for (key, gem, needs) in clear.into_iter().chain(collect) {
        let noun = gem.map_or("gem".to_owned(), |gem| format!("{} gem", gem.name()));
        let wants = format!("the goal wants {}", count(needs as usize, &noun));
        let (message, help) = match supply(setup, &|other| gem.is_none_or(|gem| gem == other)) {
            _ if needs == 0 => (wants, "ask for 1 or more, or leave it out"),
            Some(0) => (format!("{wants}, but none ever appears"), "ask for another, or add it to the level"),
            Some(most) if most < needs.into() => {
                (format!("{wants}, but the level has at most {most}"), "ask for fewer, or add to the refill")
            }
            _ => continue,
        };
        found.push(Problem::about(key, message).help(help));
    }
}

/// The cells that hold what `removal` wants gone.
fn holders(setup: &Setup, removal: Removal) -> Vec<usize> {
    let holds = |&index: &usize| match (removal, setup.board[index]) {
        (Removal::Ice, _) => setup.ice[index] > 0,
        (Removal::Crates, cell) => matches!(cell, Cell::Crate(_)),
        (Removal::Chains, cell) => matches!(cell, Cell::Chained(_) | Cell::UndealtChained),
        (Removal::Coins, cell) => cell == Cell::Coin,
        (Removal::Gems, cell) => cell.gem().is_some() || is_dealt(&cell),
    };
    (0..setup.board.len()).filter(holds).collect()
}

fn other_goals(setup: &Setup, found: &mut Vec<Problem>) {
    for &removal in &setup.goal.remove {
        let name = removal.name();
        if holders(setup, removal).is_empty() {
            let message = format!("the goal is to remove the {name}, but the board has none");
            found.push(Problem::about("goal.remove", message).help("add some, or take it out of the goal"));
        } else if removal == Removal::Gems && setup.refill == Refill::Random {
            let message = "the goal is to remove the gems, but new ones keep coming".to_owned();
            found.push(Problem::about("goal.remove", message).help("set `refill = \"none\"`"));
        }
    }
    let message = match setup.goal.score {
        Some(0) => "the goal wants a score of 0",
        Some(_) if setup.score.gem == 0 => "the goal wants a score, but gems give no points",
        _ => return,
    };
    found.push(
        Problem::about("goal.score", message.to_owned()).help("make both it and `score.gem` 1 or more"),
    );
}

fn dead_cells(setup: &Setup, found: &mut Vec<Problem>) {
    let reach = Reach::of(setup);
    let mut report = |key, cells: Vec<usize>, say: &dyn Fn(String) -> String, help: &str| {
        let Some(&first) = cells.first() else { return };
        let more = if cells.len() > 1 {
            format!(" and {}", count(cells.len() - 1, "more cell"))
        } else {
            String::new()
        };
        found.push(Problem::about(key, say(place(first, setup.width) + &more)).help(help).on(cells));
    };
    if setup.refill != Refill::None {
        let is_open = |&cell: &usize| setup.board[cell] != Cell::Hole && !setup.board[cell].is_fixed();
        let dry = (0..setup.board.len()).filter(is_open).filter(|&cell| !reach.is_refilled(cell)).collect();
        let help = "nothing can break what stands above; open a way, or write `#`";
        report("board", dry, &|cells| format!("refills can never reach {cells}"), help);
    }
    for (removal, key) in [(Removal::Ice, "ice"), (Removal::Crates, "board"), (Removal::Chains, "board")] {
        if setup.goal.remove.contains(&removal) {
            let safe = holders(setup, removal).into_iter().filter(|&cell| !reach.can_be_hit(cell)).collect();
            let say = |cells| format!("nothing can ever hit the {} in {cells}", removal.name());
            report(key, safe, &say, "make room for a match there, or allow specials");
        }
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
    let uses_palette = setup.refill == Refill::Random || setup.board.iter().any(is_dealt);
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
    warn(
        setup.moves.is_none() && setup.score.move_left > 0,
        "score.move_left",
        "`move_left` does nothing without a move limit",
        "set `moves`",
    );
    // A line added at the end of a file lands under `[meta]`, which takes any key.
    for (key, _) in &setup.meta {
        let path = keys::find("", key).or(keys::named(&keys::spelling(key)));
        if let Some(path) = path.filter(|&path| path != "format") {
            let message = format!("{} stands under `[meta]`, where it has no effect", quoted(key));
            warn(true, "meta", &message, &format!("move it {}", keys::home(path)));
        }
    }
}
