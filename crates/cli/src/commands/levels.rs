//! `gemfall levels`

use std::path::Path;

use anyhow::{Result, ensure};
use gemfall_core::{Goal, Level, Mode, builtin};
use gemfall_lookup::{built_in, nearest_built_in};
use serde::Serialize;

use crate::output::{self, Table, thousands};
use crate::source::SEE_THE_LIST;

/// List the built-in levels, or print one to start your own from
#[derive(clap::Args)]
#[command(after_help = "Example: gemfall levels classic > mine.toml")]
pub(crate) struct Args {
    /// A level or kit/standard to print, or a folder to list, such as journey
    name: Option<String>,
    /// List as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listing<'a> {
    levels: Vec<Entry<'a>>,
}

#[derive(Serialize)]
struct Entry<'a> {
    level: &'a str,
    name: &'a str,
    mode: Mode,
    width: usize,
    height: usize,
    moves: Option<u32>,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let wanted = args.name.unwrap_or_default();
    if let Some(text) = builtin::text(&wanted).or(builtin::kit(&wanted)).filter(|_| !args.json) {
        return output::raw(text);
    }
    let names = built_in(Path::new(&wanted));
    let levels: Vec<(&str, Level)> = names.filter_map(|name| Some((name, Level::builtin(name)?))).collect();
    let advice =
        || nearest_built_in(&wanted).map_or(SEE_THE_LIST.to_owned(), |name| format!("did you mean {name}?"));
    ensure!(!levels.is_empty(), "{wanted}: no such built-in level; {}", advice());
    if args.json { output::json(&listing(&levels)) } else { output::line(table(&levels)) }
}

fn listing<'a>(levels: &'a [(&str, Level)]) -> Listing<'a> {
    let entries = levels.iter().map(|(name, level)| Entry {
        level: name,
        name: level.name(),
        mode: level.mode(),
        width: level.width(),
        height: level.height(),
        moves: level.setup().moves,
    });
    Listing { levels: entries.collect() }
}

fn table(levels: &[(&str, Level)]) -> Table {
    let mut table = Table::new(&["level", "mode", "size", ">moves", "goal"]);
    for (name, level) in levels {
        let size = format!("{}x{}", level.width(), level.height());
        let moves = level.setup().moves.map(|moves| thousands(moves.into())).unwrap_or_default();
        table.row([name, level.mode().name(), &size, &moves, &goal(&level.setup().goal)]);
    }
    table
}

fn goal(goal: &Goal) -> String {
    let clear = goal.clear.map(|gems| format!("clear {}", thousands(gems.into())));
    let collect =
        goal.collect.iter().map(|&(gem, gems)| format!("{} {}", gem.name(), thousands(gems.into())));
    let score = goal.score.map(|score| format!("score {}", thousands(score)));
    let remove = goal.remove.iter().map(|removal| format!("all {}", removal.name()));
    let own = goal.collect_kinds.iter().map(|(name, count)| format!("{name} {}", thousands((*count).into())));
    let remove = remove.chain(goal.remove_kinds.iter().map(|name| format!("all {name}")));
    clear.into_iter().chain(collect).chain(own).chain(score).chain(remove).collect::<Vec<_>>().join(", ")
}
