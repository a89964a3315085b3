//! `--show`: one game of a playtest, as moves for `gemfall replay`.

use std::path::Path;

use anyhow::{Context, Result};
use gemfall_core::{Booster, Move};
use gemfall_search::bots::BotKind;
use gemfall_search::playtest::{self, Ending, Options, Playthrough, Report};
use serde::Serialize;

use super::plan::Plan;
use super::results::Played;
use crate::output::{self, counted, safe, thousands};
use crate::source::Source;

#[derive(Serialize)]
struct Shown<'a> {
    level: &'a str,
    bot: BotKind,
    #[serde(flatten)]
    game: Playthrough,
}

/// Only the moves go to standard output, so that a script can hand them on.
pub(super) fn run(path: &Path, bot: BotKind, plan: &Plan, seed: u64, json: bool) -> Result<()> {
    plan.how.play.warn_of_unused(&[bot]);
    for (flag, value) in [("--games", plan.how.play.games), ("--seed", plan.how.play.seed)] {
        if value.is_some() {
            output::warning(format_args!(
                "--show plays the one game whose seed it is given, so {flag} does nothing"
            ));
        }
    }
    let source = Source::open(path)?;
    let written = source.level()?;
    let level = plan.what_if(written.clone());
    let mut game =
        playtest::show(&level, &plan.how.options(&level, bot), seed).context(source.label.clone())?;
    let played = game.moves.iter().filter(|played| !matches!(played, Move::Boost(_))).count();
    // A replay reads the file, and so needs the further moves as a booster.
    let more = level.setup().moves.zip(written.setup().moves).map(|(now, own)| now.saturating_sub(own));
    game.moves.splice(..0, more.filter(|&more| more > 0).map(|more| Move::Boost(Booster::Moves(more))));

    let label = path.to_string_lossy();
    if json {
        return source.print_json(&Shown { level: &label, bot, game });
    }
    let moves = game.moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    output::line(&moves)?;
    let ending = match game.ending {
        Ending::Won => "won in",
        Ending::OutOfMoves => "ran out of moves after",
        Ending::Stuck => "met a dead board after",
        Ending::Blocked => "had every move refused after",
        Ending::Exploded => "let a fuse run out after",
        _ => "was stopped after",
    };
    output::note(format_args!(
        "\n{bot} {ending} {}, with a score of {}. To see each board:\n  \
         gemfall replay {} --seed {seed} --moves \"{moves}\"",
        counted(played as u64, "move"),
        thousands(game.score),
        safe(&argument(&label)),
    ));
    Ok(())
}

/// The command that shows the game of `report` with this seed.
pub(super) fn command(played: &Played, report: &Report, seed: u64) -> String {
    let defaults = Options::default();
    let mut command = format!("gemfall playtest {} --bot {}", argument(&report.level), report.bot);
    if let Some(effort) = report.effort.filter(|&effort| effort != defaults.effort) {
        command += &format!(" --effort {effort}");
    }
    if let Some(skill) = report.skill.filter(|&skill| skill != defaults.skill) {
        command += &format!(" --skill {skill}");
    }
    if let Some(boost) = &report.boost {
        command += &format!(" --boost \"{boost}\"");
    }
    match report.move_limit {
        Some(limit) if played.has_other_limit => command += &format!(" --moves {limit}"),
        None if report.max_moves != defaults.max_moves => {
            command += &format!(" --max-moves {}", report.max_moves)
        }
        _ => {}
    }
    format!("{command} --show {seed}")
}

/// A level's path as one word of a command, which cannot be taken for a flag.
fn argument(path: &str) -> String {
    let path = if path.starts_with('-') && path != "-" { format!("./{path}") } else { path.to_owned() };
    shlex::try_quote(&path).map_or(path.clone(), String::from)
}
