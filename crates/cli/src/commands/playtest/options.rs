//! The arguments that say how bots play, which the commands that playtest share.

use gemfall_core::Level;
use gemfall_search::bots::{BotKind, MAX_EFFORT, Skill};
use gemfall_search::playtest::{Boost, MAX_MOVES, Options};

use crate::{args, output};

const DEFAULT_GAMES: u64 = 1000;
const MAX_GAMES: u64 = 1_000_000_000_000;

#[derive(clap::Args)]
pub(crate) struct PlayArgs {
    /// Games to play [default: 1000]
    #[arg(long, value_name = "N", value_parser = args::whole(1..=MAX_GAMES))]
    pub(crate) games: Option<u64>,
    /// The seed from which each game's own is made, in place of the level's
    #[arg(long, value_name = "N", value_parser = args::seed)]
    pub(super) seed: Option<u64>,
    /// How hard the expert searches: each unit is about 50 imagined moves for each move played
    #[arg(long, value_name = "N", default_value_t = Options::default().effort)]
    #[arg(value_parser = args::whole(1..=MAX_EFFORT))]
    effort: u32,
    /// How well the casual bot plays, from 0 (near random) to 1 (near greedy)
    #[arg(long, value_name = "0..1", default_value_t = Skill::default())]
    skill: Skill,
    /// Where to stop a game of a level with no move limit
    #[arg(long, value_name = "N", default_value_t = Options::default().max_moves)]
    #[arg(value_parser = args::whole(1..=MAX_MOVES))]
    max_moves: u32,
    #[command(flatten)]
    threads: args::Threads,
    #[arg(long, hide = true, default_value = "best")]
    cpu: CpuPath,
}

/// [`PlayArgs`], for a command whose games may start with specials.
#[derive(clap::Args)]
pub(crate) struct BoostedArgs {
    #[command(flatten)]
    pub(crate) play: PlayArgs,
    /// Start each game with these specials on plain gems, such as "*,@" for a bomb and a prism
    #[arg(long, value_name = "SPECIALS", allow_hyphen_values = true)]
    boost: Option<Boost>,
}

/// Lets tests and benchmarks compare the engine's paths.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum CpuPath {
    Best,
    Portable,
}

impl PlayArgs {
    pub(crate) fn games(&self) -> u64 {
        self.games.unwrap_or(DEFAULT_GAMES)
    }

    pub(crate) fn options(&self, level: &Level, bot: BotKind) -> Options {
        let mut options = Options::default();
        options.bot = bot;
        options.effort = self.effort;
        options.skill = self.skill;
        options.seed = self.seed.unwrap_or(level.seed());
        options.max_moves = self.max_moves;
        options.threads = self.threads.count();
        options.portable_cpu = self.cpu == CpuPath::Portable;
        options
    }

    pub(crate) fn warn_of_unused(&self, bots: &[BotKind]) {
        if self.effort != Options::default().effort && !bots.contains(&BotKind::Expert) {
            output::warning("only the expert uses --effort; add --bot expert");
        }
        if self.skill != Skill::default() && !bots.contains(&BotKind::Casual) {
            output::warning("only the casual bot uses --skill; add --bot casual");
        }
    }
}

impl BoostedArgs {
    pub(crate) fn options(&self, level: &Level, bot: BotKind) -> Options {
        let mut options = self.play.options(level, bot);
        options.boost = self.boost.clone().unwrap_or_default();
        options
    }
}

/// The bots in order, each once.
pub(crate) fn distinct(bots: impl IntoIterator<Item = BotKind>) -> Vec<BotKind> {
    let mut firsts = Vec::new();
    for bot in bots {
        if !firsts.contains(&bot) {
            firsts.push(bot);
        }
    }
    firsts
}
