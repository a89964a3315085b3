//! What a playtest is asked to play, and playing it.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, Result};
use gemfall_core::Level;
use gemfall_search::bots::BotKind;
use gemfall_search::players::Model;
use gemfall_search::playtest::{MAX_MOVES, PlaytestError, Precision, Report, Target, play, with_moves};

use super::batch::{Batch, KeepGoing, Opened};
use super::options::{BoostedArgs, distinct};
use super::results::{Played, Results};
use crate::{args, output};

#[derive(clap::Args)]
pub(super) struct Plan {
    /// Who plays: random, casual, greedy or expert, or several of them separated by commas
    #[arg(long, value_name = "NAME", value_delimiter = ',', default_value = "greedy")]
    bot: Vec<BotKind>,
    #[command(flatten)]
    pub(super) how: BoostedArgs,
    /// Play with this move limit, in place of each level's own
    #[arg(long, value_name = "N", value_parser = args::whole(1..=MAX_MOVES))]
    moves: Option<u32>,
    /// Play each level only until its win rate is known to within this much either way, such as 1%;
    /// --games is then the most to play
    #[arg(long, value_name = "PERCENT")]
    precision: Option<Precision>,
    /// Do not play lost games on past the move limit: quicker, but gives no win rates for higher limits
    #[arg(long, conflicts_with = "html")]
    no_overtime: bool,
    /// The win rates wanted of levels that state no meta.target, such as 40-60%
    #[arg(long, value_name = "BAND")]
    target: Option<Target>,
    /// End with status 1 if a level is clearly outside its target
    #[arg(long)]
    pub(super) strict: bool,
    /// Also predict people's win rates, with a model from `gemfall calibrate`
    #[arg(long, value_name = "MODEL")]
    players: Option<PathBuf>,
}

impl Plan {
    pub(super) fn bots(&self) -> Vec<BotKind> {
        distinct(self.bot.iter().copied())
    }

    /// The level as it is to be played.
    pub(super) fn what_if(&self, level: Level) -> Level {
        self.moves.map(|moves| with_moves(&level, moves)).unwrap_or(level)
    }

    pub(super) fn model(&self) -> Result<Option<Model>> {
        let Some(path) = &self.players else { return Ok(None) };
        let read = || -> Result<Model> {
            let mut bytes = Vec::new();
            File::open(path)?.take(Level::MAX_BYTES as u64).read_to_end(&mut bytes)?;
            Ok(Model::from_json(&bytes)?)
        };
        let model = read().with_context(|| format!("cannot read {}", path.display()))?;
        model.warning().into_iter().for_each(output::warning);
        Ok(Some(model))
    }

    /// Plays every level with every bot.
    pub(super) fn play(&self, paths: &[PathBuf], model: Option<&Model>) -> Results {
        let mut batch = Batch::default();
        let with_target = |(opened, _): (Opened, _)| {
            let default = self.target.filter(|_| opened.level.has_goal());
            let target = Target::of(&opened.level).or(default);
            (opened, target)
        };
        let levels: Vec<_> = paths.iter().filter_map(|path| batch.open(path)).map(with_target).collect();

        let targets = || levels.iter().filter_map(|(_, target)| *target);
        let all_bots =
            distinct(self.bots().into_iter().chain(targets().flat_map(|one| self.bots_for(Some(one)))));
        self.how.play.warn_of_unused(&all_bots);
        let is_judged = |&target: &Target| self.bots_for(Some(target)).contains(&target.judge(&self.bot));
        let judged = targets().filter(is_judged).count() as u64;

        let probed =
            model.map_or(0, |model| model.probe().games.saturating_mul(model.probe().bots.len() as u64));
        let games = self.most_games().saturating_mul(self.bots().len() as u64).saturating_add(probed);
        let played = batch.each(levels, games, |opened, target, keep_going| {
            self.play_level(opened, target, judged, model, keep_going)
        });
        Results { played, batch }
    }

    /// A gate must not pass a level only because the bot that its target names did not play.
    fn bots_for(&self, target: Option<Target>) -> Vec<BotKind> {
        let judge = target.filter(|_| self.strict).map(|target| target.judge(&self.bot));
        distinct(self.bot.iter().copied().chain(judge))
    }

    fn most_games(&self) -> u64 {
        let asked = self.how.play.games.unwrap_or(u64::MAX);
        self.precision.map_or(self.how.play.games(), |precision| precision.most_games().min(asked))
    }

    fn play_level(
        &self,
        Opened { label, level, warnings }: Opened,
        target: Option<Target>,
        judged: u64,
        model: Option<&Model>,
        keep_going: KeepGoing,
    ) -> Result<Played, PlaytestError> {
        let (level, most) = (self.what_if(level), self.most_games());
        let (mut reports, mut before) = (Vec::new(), 0u64);
        for bot in self.bots_for(target) {
            let mut options = self.how.options(&level, bot);
            options.overtime = !self.no_overtime;
            let keep_going = |finished| keep_going(before.saturating_add(finished));
            let mut report = match self.precision {
                Some(precision) => {
                    let tally = precision.play(&level, &options, most, keep_going)?;
                    Report::new(&label, &level, &options, &tally).with_precision(precision)
                }
                None => Report::new(&label, &level, &options, &play(&level, &options, 0..most, keep_going)?),
            };
            if let Some(target) = target.filter(|target| target.judge(&self.bot) == bot) {
                report = report.with_target(&target, judged);
            }
            report.warnings.clone_from(&warnings);
            reports.push(report);
            before = before.saturating_add(most);
        }
        if let Some(model) = model.filter(|_| level.has_goal()) {
            let options = self.how.options(&level, BotKind::default());
            let figures =
                model.probe().measure(&level, &options, |done| keep_going(before.saturating_add(done)))?;
            reports.iter_mut().for_each(|report| report.players = Some(model.predict(&figures)));
        }
        Ok(Played { level, reports, has_other_limit: self.moves.is_some() })
    }
}
