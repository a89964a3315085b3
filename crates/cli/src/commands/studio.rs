//! `gemfall studio`

use std::path::PathBuf;

use anyhow::{Context, Result};
use gemfall_controller::link::Link;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::server::{self, Desk};
use crate::source::Source;
use crate::workshop::Workshop;

/// Draw, play and measure levels in your browser
#[derive(clap::Args)]
pub(crate) struct Args {
    /// A folder of levels to edit in place; or a level file, - or a built-in level, to edit a copy of
    #[arg(value_name = "FOLDER|LEVEL")]
    level: Option<PathBuf>,
    #[command(flatten)]
    server: server::Options,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let Some(argument) = &args.level else { return server::run(&args.server, Some("/studio")) };
    if argument.is_dir() {
        return server::run_desk(&args.server, Desk::new(Workshop::open(argument)?)?);
    }
    // A level with errors opens too: the studio is the place to mend it.
    let source = Source::open(argument)?;
    let mut fragment = Link::Studio { level: source.text }.to_fragment().context(source.label)?;
    if let Some(file) = argument.file_name().filter(|&file| file != "-") {
        // Before the level, which comes last so that a link cut short is noticed.
        let file = utf8_percent_encode(&file.to_string_lossy(), NON_ALPHANUMERIC).to_string();
        fragment = fragment.replacen("&level=", &format!("&file={file}&level="), 1);
    }
    server::run(&args.server, Some(&fragment))
}
