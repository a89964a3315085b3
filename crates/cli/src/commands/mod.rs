//! The commands, one to a file.

mod best;
mod calibrate;
mod check;
mod compare;
mod export;
mod generate;
mod levels;
mod play;
mod playtest;
mod replay;
mod schema;
mod solve;
mod studio;
mod tune;
mod verify;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Play(play::Args),
    Studio(studio::Args),
    Export(export::Args),
    Levels(levels::Args),
    Check(check::Args),
    Schema(schema::Args),
    Replay(replay::Args),
    Verify(verify::Args),
    Solve(solve::Args),
    Best(best::Args),
    Generate(generate::Args),
    Playtest(playtest::Args),
    Tune(tune::Args),
    Compare(compare::Args),
    Calibrate(calibrate::Args),
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        match self {
            Command::Play(args) => play::run(args),
            Command::Studio(args) => studio::run(args),
            Command::Export(args) => export::run(args),
            Command::Levels(args) => levels::run(args),
            Command::Check(args) => check::run(args),
            Command::Schema(args) => schema::run(args),
            Command::Replay(args) => replay::run(args),
            Command::Verify(args) => verify::run(args),
            Command::Solve(args) => solve::run(args),
            Command::Best(args) => best::run(args),
            Command::Generate(args) => generate::run(args),
            Command::Playtest(args) => playtest::run(args),
            Command::Tune(args) => tune::run(args),
            Command::Compare(args) => compare::run(args),
            Command::Calibrate(args) => calibrate::run(args),
        }
    }
}
