//! `gemfall studio`

use std::path::PathBuf;

use anyhow::{Context, Result};
use gemfall_controller::link::Link;

use crate::source::Source;
use crate::{args, server};

/// Draw, play and measure a level in your browser
#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(help = args::LEVEL)]
    level: Option<PathBuf>,
    #[command(flatten)]
    server: server::Options,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let Some(argument) = &args.level else { return server::run(&args.server, Some("/studio")) };
    // A level with errors opens too: the studio is the place to mend it.
    let source = Source::open(argument)?;
    let fragment = Link::Studio { level: source.text }.to_fragment().context(source.label)?;
    server::run(&args.server, Some(&fragment))
}
