//! `--show`: one game of a playtest, as moves for `gemfall replay`.

use std::borrow::Cow;
use std::path::Path;

use anyhow::{Context, Result};
use gemfall_search::bots::BotKind;
use gemfall_search::playtest::{self, Ending, Options, Playthrough, Report};
use serde::Serialize;

use super::options::PlayArgs;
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
pub(super) fn run(path: &Path, bot: BotKind, args: &PlayArgs, seed: u64, json: bool) -> Result<()> {
    let source = Source::open(path)?;
    let level = source.level()?;
    let game = playtest::show(&level, &args.options(&level, bot), seed).context(source.label)?;
    let label = path.to_string_lossy();
    if json {
        return output::json(&Shown { level: &label, bot, game });
    }
    let moves = game.moves.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ");
    output::line(&moves)?;
    let ending = match game.ending {
        Ending::Won => "won in",
        Ending::OutOfMoves => "ran out of moves after",
        Ending::Stuck => "met a dead board after",
        Ending::Blocked => "had every move refused after",
        _ => "was stopped after",
    };
    output::note(format_args!(
        "\n{bot} {ending} {}, with a score of {}. To see each board:\n  \
         gemfall replay {} --seed {seed} --moves \"{moves}\"",
        counted(game.moves.len() as u64, "move"),
        thousands(game.score),
        safe(&quoted(&label)),
    ));
    Ok(())
}

/// The command that shows the game of `report` with this seed.
pub(super) fn command(report: &Report, seed: u64) -> String {
    let defaults = Options::default();
    let mut command = format!("gemfall playtest {} --bot {}", quoted(&report.level), report.bot);
    if let Some(effort) = report.effort.filter(|&effort| effort != defaults.effort) {
        command += &format!(" --effort {effort}");
    }
    if let Some(skill) = report.skill.filter(|&skill| skill != defaults.skill) {
        command += &format!(" --skill {skill}");
    }
    if report.move_limit.is_none() && report.max_moves != defaults.max_moves {
        command += &format!(" --max-moves {}", report.max_moves);
    }
    format!("{command} --show {seed}")
}

fn quoted(word: &str) -> Cow<'_, str> {
    shlex::try_quote(word).unwrap_or(word.into())
}
