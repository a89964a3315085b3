//! The `gemfall` command.

mod args;
mod budget;
mod commands;
mod failure;
mod files;
mod interrupt;
mod output;
mod server;
mod source;
mod usage;
mod workshop;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use clap::Parser;
use clap::error::{ContextKind, ContextValue};
use gemfall_core::{Move, builtin};

const AFTER_HELP: &str = "\
With no command, gemfall opens the game in your browser.

A LEVEL is a file, - for standard input, or a built-in level such as jewel-match or classic.

Exit status: 0 if the command gave its answer, 1 if a file is wrong or the request cannot be met, \
2 if the arguments are wrong.";

/// Play, solve, playtest and generate match-3 levels
#[derive(Parser)]
#[command(version, max_term_width = 110, after_help = AFTER_HELP, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<commands::Command>,
    #[command(flatten)]
    server: server::Options,
}

fn main() -> ExitCode {
    let Cli { command, server } = Cli::try_parse().unwrap_or_else(|error| explained(error).exit());
    failure::exit_status(match command {
        Some(command) => command.run(),
        None => server::run(&server, None),
    })
}

/// The parser's error, safe to show, and with a tip for a level in place of the command, or unquoted moves.
fn explained(error: clap::Error) -> clap::Error {
    // The parser quotes an argument as it is, and a shell's `*` can make any file's name one.
    let arguments: Vec<String> = env::args_os().map(|word| output::safe(&word.to_string_lossy())).collect();
    let mut error = Cli::try_parse_from(&arguments).err().unwrap_or(error);
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidSubcommand)
        && (Path::new(word).is_file() || builtin::text(word).is_some())
    {
        let tip = format!("to play this level, run 'gemfall play {word}'");
        error.remove(ContextKind::SuggestedSubcommand);
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidArg)
        && word.parse::<Move>().is_ok()
        && arguments.get(1).is_some_and(|command| command == "replay")
    {
        let tip = "give all the moves in quotes, as in --moves \"10-11 11-15\"";
        error.insert(ContextKind::Suggested, ContextValue::StyledStrs(vec![tip.into()]));
    }
    error
}
