//! The commands, one to a file.

mod play;
mod replay;
mod studio;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Play(play::Args),
    Studio(studio::Args),
    Replay(replay::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self {
            Command::Play(args) => play::run(args),
            Command::Studio(args) => studio::run(args),
            Command::Replay(args) => replay::run(args),
        }
    }
}
