//! The `gemfall` command.

mod args;
mod commands;
mod failure;
mod files;
mod interrupt;
mod output;
mod server;
mod source;

use std::process::ExitCode;

use clap::Parser;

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
    let Cli { command, server } = Cli::parse();
    failure::exit_status(match command {
        Some(command) => command.run(),
        None => server::run(&server, None),
    })
}
