//! Every item that `gemfall-search` 0.1.1 added.

use crate::is;
use serde::Deserialize;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;
use std::ops::Range;
use std::panic::RefUnwindSafe;
use std::panic::UnwindSafe;
use std::str::FromStr;
use gemfall_search::*;

fn bots_bot_kind_variants(value: bots::BotKind) {
    match value {
        bots::BotKind::Casual => {}
        _ => {}
    }
}
const _: () = assert!(matches!([bots::BotKind::Casual as usize], [3]));
fn bots_bot_kind_bot_with_skill(this: bots::BotKind, effort: u32, skill: bots::Skill) -> Box<dyn bots::Bot + Send> { bots::BotKind::bot_with_skill(this, effort, skill) }

fn bots_skill_traits() where bots::Skill: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = bots::WrongSkill> + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + TryFrom<f64, Error = bots::WrongSkill> + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
fn bots_skill_0() where f64: From<bots::Skill> {}
#[cfg(feature = "schema")]
fn bots_skill_schema() where bots::Skill: schemars::JsonSchema {}

fn bots_wrong_skill_traits() where bots::WrongSkill: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + std::error::Error {}

fn playtest_boost_is_empty(this: &playtest::Boost) -> bool { playtest::Boost::is_empty(this) }
fn playtest_boost_traits() where playtest::Boost: Clone + Debug + Default + Display + Eq + FromStr<Err = playtest::WrongBoost> + PartialEq + RefUnwindSafe + Send + Serialize + Sync + TryFrom<String, Error = playtest::WrongBoost> + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
fn playtest_boost_0() where String: From<playtest::Boost> {}
#[cfg(feature = "schema")]
fn playtest_boost_schema() where playtest::Boost: schemars::JsonSchema {}

fn playtest_change_variants(value: playtest::Change) {
    match value {
        playtest::Change::Harder => {}
        playtest::Change::Easier => {}
        playtest::Change::Unclear => {}
        _ => {}
    }
}
const _: () = assert!(matches!([playtest::Change::Harder as usize, playtest::Change::Easier as usize, playtest::Change::Unclear as usize], [0, 1, 2]));
fn playtest_change_traits() where playtest::Change: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn playtest_change_schema() where playtest::Change: schemars::JsonSchema {}

fn playtest_comparison_fields(value: playtest::Comparison) {
    let _: &String = &value.level;
    let _: &String = &value.bot;
    let _: &u64 = &value.games;
    let _: &Option<f64> = &value.old_win_rate;
    let _: &Option<f64> = &value.new_win_rate;
    let _: &f64 = &value.difference;
    let _: &[f64; 2] = &value.interval;
    let _: &playtest::Change = &value.verdict;
    let _: &Vec<gemfall_core::Problem> = &value.warnings;
}
fn playtest_comparison_new(label: &str, options: &playtest::Options, pairs: &playtest::Pairs, among: u64) -> playtest::Comparison { playtest::Comparison::new(label, options, pairs, among) }
fn playtest_comparison_traits() where playtest::Comparison: Clone + Debug + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn playtest_comparison_schema() where playtest::Comparison: schemars::JsonSchema {}

fn playtest_ending_variants(value: playtest::Ending) {
    match value {
        playtest::Ending::Exploded => {}
        _ => {}
    }
}
const _: () = assert!(matches!([playtest::Ending::Exploded as usize], [5]));

fn playtest_losses_fields(value: playtest::Losses) {
    let _: &u64 = &value.exploded;
}

fn playtest_options_fields(value: playtest::Options) {
    let _: &bots::Skill = &value.skill;
    let _: &playtest::Boost = &value.boost;
}

fn playtest_pairs_merge(this: &mut playtest::Pairs, other: &playtest::Pairs) { playtest::Pairs::merge(this, other) }
fn playtest_pairs_traits() where playtest::Pairs: Clone + Copy + Debug + Default + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}

fn playtest_playtest_error_variants(value: playtest::PlaytestError) {
    match value {
        playtest::PlaytestError::Boost(field0) => is::<gemfall_core::Cell>(field0),
        _ => {}
    }
}

fn playtest_precision_most_games(this: playtest::Precision) -> u64 { playtest::Precision::most_games(this) }
fn playtest_precision_play(this: playtest::Precision, level: &gemfall_core::Level, options: &playtest::Options, most: u64, keep_going: impl FnMut(u64) -> bool) -> Result<playtest::Tally, playtest::PlaytestError> { playtest::Precision::play(this, level, options, most, keep_going) }
fn playtest_precision_traits() where playtest::Precision: Clone + Copy + Debug + FromStr<Err = playtest::WrongPrecision> + PartialEq + RefUnwindSafe + Send + Serialize + Sync + TryFrom<f64, Error = playtest::WrongPrecision> + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
fn playtest_precision_0() where f64: From<playtest::Precision> {}
#[cfg(feature = "schema")]
fn playtest_precision_schema() where playtest::Precision: schemars::JsonSchema {}

fn playtest_prediction_fields(value: playtest::Prediction) {
    let _: &f64 = &value.win_rate;
    let _: &[f64; 2] = &value.interval;
    let _: &bool = &value.extrapolated;
}
fn playtest_prediction_traits() where playtest::Prediction: Clone + Copy + Debug + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn playtest_prediction_schema() where playtest::Prediction: schemars::JsonSchema {}

fn playtest_report_fields(value: playtest::Report) {
    let _: &Option<bots::Skill> = &value.skill;
    let _: &Option<playtest::Boost> = &value.boost;
    let _: &Option<playtest::Precision> = &value.precision;
    let _: &Option<playtest::TargetReport> = &value.target;
    let _: &Option<playtest::Prediction> = &value.players;
    let _: &BTreeMap<String, String> = &value.meta;
    let _: &Vec<gemfall_core::Problem> = &value.warnings;
}
fn playtest_report_with_precision(this: playtest::Report, precision: playtest::Precision) -> playtest::Report { playtest::Report::with_precision(this, precision) }
fn playtest_report_with_target(this: playtest::Report, target: &playtest::Target, among: u64) -> playtest::Report { playtest::Report::with_target(this, target, among) }

fn playtest_standing_variants(value: playtest::Standing) {
    match value {
        playtest::Standing::Inside => {}
        playtest::Standing::Unclear => {}
        playtest::Standing::TooHard => {}
        playtest::Standing::TooEasy => {}
        _ => {}
    }
}
const _: () = assert!(matches!([playtest::Standing::Inside as usize, playtest::Standing::Unclear as usize, playtest::Standing::TooHard as usize, playtest::Standing::TooEasy as usize], [0, 1, 2, 3]));
const fn playtest_standing_name(this: playtest::Standing) -> &'static str { playtest::Standing::name(this) }
fn playtest_standing_is_miss(this: playtest::Standing) -> bool { playtest::Standing::is_miss(this) }
fn playtest_standing_traits() where playtest::Standing: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn playtest_standing_schema() where playtest::Standing: schemars::JsonSchema {}

fn playtest_target_fields(value: playtest::Target) {
    let _: &Option<bots::BotKind> = &value.bot;
    let _: &[f64; 2] = &value.band;
    let _: &f64 = &value.aim;
}
fn playtest_target_of(level: &gemfall_core::Level) -> Option<playtest::Target> { playtest::Target::of(level) }
fn playtest_target_around(rate: f64) -> playtest::Target { playtest::Target::around(rate) }
fn playtest_target_traits() where playtest::Target: Clone + Copy + Debug + FromStr<Err = playtest::WrongTarget> + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn playtest_target_schema() where playtest::Target: schemars::JsonSchema {}

fn playtest_target_report_fields(value: playtest::TargetReport) {
    let _: &[f64; 2] = &value.band;
    let _: &playtest::Standing = &value.verdict;
}
fn playtest_target_report_traits() where playtest::TargetReport: Clone + Copy + Debug + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn playtest_target_report_schema() where playtest::TargetReport: schemars::JsonSchema {}

fn playtest_tuning_fields(value: playtest::Tuning) {
    let _: &[f64; 2] = &value.band;
    let _: &bool = &value.reached;
}

fn playtest_wrong_boost_traits() where playtest::WrongBoost: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + std::error::Error {}

fn playtest_wrong_precision_traits() where playtest::WrongPrecision: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + std::error::Error {}

fn playtest_wrong_target_traits() where playtest::WrongTarget: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + std::error::Error {}

fn playtest_play_pairs(old: &gemfall_core::Level, new: &gemfall_core::Level, options: &playtest::Options, games: Range<u64>, keep_going: impl FnMut(u64) -> bool) -> Result<playtest::Pairs, playtest::PlaytestError> { playtest::play_pairs(old, new, options, games, keep_going) }

fn playtest_tune_to(level: &gemfall_core::Level, options: &playtest::Options, wanted: &playtest::Target, games: u64, keep_going: impl FnMut(u64) -> bool) -> Result<playtest::Tuning, playtest::PlaytestError> { playtest::tune_to(level, options, wanted, games, keep_going) }

fn playtest_with_moves(level: &gemfall_core::Level, moves: u32) -> gemfall_core::Level { playtest::with_moves(level, moves) }

fn solver_best_fields(value: solver::Best) {
    let _: &u64 = &value.score;
    let _: &bool = &value.proved;
    let _: &u64 = &value.moves;
    let _: &Vec<gemfall_core::Move> = &value.route;
    let _: &gemfall_core::Status = &value.status;
    let _: &Option<solver::Limit> = &value.stopped_by;
    let _: &u64 = &value.states;
}
fn solver_best_traits() where solver::Best: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn solver_best_schema() where solver::Best: schemars::JsonSchema {}

fn solver_best_progress_fields(value: solver::BestProgress) {
    let _: &u64 = &value.states;
    let _: &u64 = &value.score;
}
fn solver_best_progress_traits() where solver::BestProgress: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn solver_progress_fields(value: solver::Progress) {
    let _: &Option<u64> = &value.found;
}

fn solver_solve_error_variants(value: solver::SolveError) {
    match value {
        solver::SolveError::Endless => {}
        _ => {}
    }
}
const _: () = assert!(matches!([solver::SolveError::Endless as usize], [1]));

fn solver_verdict_variants(value: solver::Verdict) {
    match value {
        solver::Verdict::Found => {}
        _ => {}
    }
}
const _: () = assert!(matches!([solver::Verdict::Found as usize], [3]));

fn solver_best(game: &gemfall_core::Game, options: &solver::Options, keep_going: impl FnMut(&solver::BestProgress) -> bool) -> Result<solver::Best, solver::SolveError> { solver::best(game, options, keep_going) }

fn solver_solve_any(game: &gemfall_core::Game, options: &solver::Options, keep_going: impl FnMut(&solver::Progress) -> bool) -> Result<solver::Solution, solver::SolveError> { solver::solve_any(game, options, keep_going) }
