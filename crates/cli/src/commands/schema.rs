//! `gemfall schema`

use anyhow::Result;
use gemfall_core::Level;

use crate::output;

/// Print the JSON Schema of level files, with which an editor completes and checks keys
#[derive(clap::Args)]
#[command(after_help = "Example: gemfall schema > level.schema.json\n\
                        Then start a level with the line  #:schema ./level.schema.json")]
pub(crate) struct Args;

pub(crate) fn run(_: Args) -> Result<()> {
    output::raw(serde_json::to_string_pretty(&Level::schema())? + "\n")
}
