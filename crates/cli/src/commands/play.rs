//! `gemfall play`

use std::path::PathBuf;

use anyhow::{Context, Result};
use gemfall_controller::link::Link;
use gemfall_core::Game;

use crate::source::Source;
use crate::{args, server};

/// Play in your browser
#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(help = args::LEVEL)]
    level: Option<PathBuf>,
    /// The seed, in place of the level's own
    #[arg(long, value_name = "N", value_parser = args::seed, requires = "level")]
    seed: Option<u64>,
    #[command(flatten)]
    server: server::Options,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let Some(argument) = &args.level else { return server::run(&args.server, None) };
    let source = Source::open(argument)?;
    let level = source.level()?;
    Game::new(&level, args.seed.unwrap_or(level.seed())).context(source.label.clone())?;
    let link = Link::Play { level: source.standalone(&level), seed: args.seed };
    server::run(&args.server, Some(&link.to_fragment().context(source.label)?))
}
