//! Every item of `gemfall-search` 0.1.0.

use crate::is;
use serde::Deserialize;
use serde::Serialize;
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;
use std::ops::Range;
use std::panic::RefUnwindSafe;
use std::panic::UnwindSafe;
use std::str::FromStr;
use gemfall_search::*;

struct OwnBot;
impl bots::Bot for OwnBot {
    fn start(self: &mut Self) { unimplemented!() }
    fn choose(self: &mut Self, _: &bots::View<'_>, _: &mut gemfall_core::Stream) -> Option<gemfall_core::Move> { unimplemented!() }
}
fn bots_bot(value: &OwnBot) -> &dyn bots::Bot { value }

fn bots_bot_kind_variants(value: bots::BotKind) {
    match value {
        bots::BotKind::Random => {}
        bots::BotKind::Greedy => {}
        bots::BotKind::Expert => {}
        _ => {}
    }
}
const _: () = assert!(matches!([bots::BotKind::Random as usize, bots::BotKind::Greedy as usize, bots::BotKind::Expert as usize], [0, 1, 2]));
const _: &[bots::BotKind] = bots::BotKind::ALL;
const fn bots_bot_kind_name(this: bots::BotKind) -> &'static str { bots::BotKind::name(this) }
fn bots_bot_kind_bot(this: bots::BotKind, effort: u32) -> Box<dyn bots::Bot + Send> { bots::BotKind::bot(this, effort) }
fn bots_bot_kind_traits() where bots::BotKind: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = bots::UnknownBot> + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn bots_bot_kind_schema() where bots::BotKind: schemars::JsonSchema {}

const _: u32 = bots::DEFAULT_EFFORT;
const _: u32 = bots::MAX_EFFORT;

fn bots_unknown_bot_traits() where bots::UnknownBot: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + std::error::Error {}

fn bots_view_new<'a>(game: &'a gemfall_core::Game, legal: &'a [gemfall_core::Move]) -> bots::View<'a> { bots::View::new(game, legal) }
fn bots_view_legal_moves<'a>(this: &bots::View<'a>) -> &'a [gemfall_core::Move] { bots::View::legal_moves(this) }
fn bots_view_imagine<'a>(this: &bots::View<'a>, seed: u64) -> gemfall_core::Game { bots::View::imagine(this, seed) }
fn bots_view_imagine_into<'a>(this: &bots::View<'a>, seed: u64, copy: &mut gemfall_core::Game) { bots::View::imagine_into(this, seed, copy) }
fn bots_view_level<'a>(this: &bots::View<'a>) -> &'a gemfall_core::Level { bots::View::level(this) }
fn bots_view_cell<'a>(this: &bots::View<'a>, cell: usize) -> gemfall_core::Cell { bots::View::cell(this, cell) }
fn bots_view_ice<'a>(this: &bots::View<'a>, cell: usize) -> u8 { bots::View::ice(this, cell) }
fn bots_view_goals<'a>(this: &bots::View<'a>) -> impl Iterator<Item = gemfall_core::Progress> { bots::View::goals(this) }
fn bots_view_upcoming<'a>(this: &bots::View<'a>) -> impl Iterator<Item = gemfall_core::Gem> { bots::View::upcoming(this) }
fn bots_view_moves<'a>(this: &bots::View<'a>) -> u64 { bots::View::moves(this) }
fn bots_view_moves_left<'a>(this: &bots::View<'a>) -> Option<u64> { bots::View::moves_left(this) }
fn bots_view_score<'a>(this: &bots::View<'a>) -> u64 { bots::View::score(this) }
fn bots_view_traits() where bots::View<'static>: RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn bots_hint(game: &gemfall_core::Game) -> Option<gemfall_core::Move> { bots::hint(game) }

fn generator_aim_variants(value: generator::Aim) {
    match value {
        generator::Aim::Clear => {}
        generator::Aim::Empty => {}
        _ => {}
    }
}
const _: () = assert!(matches!([generator::Aim::Clear as usize, generator::Aim::Empty as usize], [0, 1]));
fn generator_aim_traits() where generator::Aim: Clone + Copy + Debug + Default + Display + Eq + FromStr<Err = generator::GenerateError> + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn generator_aim_schema() where generator::Aim: schemars::JsonSchema {}

fn generator_difficulty_fields(value: generator::Difficulty) {
    let _: &Vec<u64> = &value.choices;
    let _: &u64 = &value.lines;
    let _: &f64 = &value.fail_share;
    let _: &u64 = &value.traps;
    let _: &f64 = &value.rating;
}
fn generator_difficulty_traits() where generator::Difficulty: Clone + Debug + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn generator_difficulty_schema() where generator::Difficulty: schemars::JsonSchema {}

fn generator_generate_error_variants(value: generator::GenerateError) {
    match value {
        generator::GenerateError::Invalid(field0) => is::<String>(field0),
        generator::GenerateError::Impossible(field0) => is::<String>(field0),
        generator::GenerateError::OutOfBudget { attempts, advice, .. } => is::<(u64, &'static str)>((attempts, advice)),
        generator::GenerateError::Stopped => {}
        generator::GenerateError::Unproved => {}
        _ => {}
    }
}
fn generator_generate_error_traits() where generator::GenerateError: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + std::error::Error {}

fn generator_progress_fields(value: generator::Progress) {
    let _: &u64 = &value.attempts;
    let _: &u64 = &value.work;
    let _: &u64 = &value.budget;
}
fn generator_progress_traits() where generator::Progress: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn generator_progress_schema() where generator::Progress: schemars::JsonSchema {}

fn generator_puzzle_fields(value: generator::Puzzle) {
    let _: &gemfall_core::Level = &value.level;
    let _: &String = &value.text;
    let _: &Vec<gemfall_core::Move> = &value.route;
    let _: &generator::Difficulty = &value.difficulty;
    let _: &u32 = &value.version;
}
fn generator_puzzle_traits() where generator::Puzzle: Clone + Debug + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn generator_puzzle_schema() where generator::Puzzle: schemars::JsonSchema {}

fn generator_request_fields(value: generator::Request) {
    let _: &usize = &value.width;
    let _: &usize = &value.height;
    let _: &usize = &value.colors;
    let _: &usize = &value.moves;
    let _: &gemfall_core::Mode = &value.mode;
    let _: &generator::Aim = &value.goal;
    let _: &u64 = &value.seed;
    let _: &u32 = &value.version;
    let _: &Option<String> = &value.name;
    let _: &usize = &value.threads;
}
fn generator_request_new(width: usize, height: usize, colors: usize, moves: usize) -> generator::Request { generator::Request::new(width, height, colors, moves) }
fn generator_request_traits() where generator::Request: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

const _: u32 = generator::VERSION;
fn generator_daily(date: &str) -> Result<generator::Puzzle, generator::GenerateError> { generator::daily(date) }
fn generator_generate(request: &generator::Request, keep_going: impl FnMut(&generator::Progress) -> bool) -> Result<generator::Puzzle, generator::GenerateError> { generator::generate(request, keep_going) }

fn playtest_ending_variants(value: playtest::Ending) {
    match value {
        playtest::Ending::Won => {}
        playtest::Ending::OutOfMoves => {}
        playtest::Ending::Stuck => {}
        playtest::Ending::Blocked => {}
        playtest::Ending::Stopped => {}
        _ => {}
    }
}
const _: () = assert!(matches!([playtest::Ending::Won as usize, playtest::Ending::OutOfMoves as usize, playtest::Ending::Stuck as usize, playtest::Ending::Blocked as usize, playtest::Ending::Stopped as usize], [0, 1, 2, 3, 4]));
fn playtest_ending_traits() where playtest::Ending: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn playtest_ending_schema() where playtest::Ending: schemars::JsonSchema {}

fn playtest_goal_report_fields(value: playtest::GoalReport) {
    let _: &gemfall_core::GoalPart = &value.part;
    let _: &u64 = &value.needs;
    let _: &u64 = &value.unfinished;
    let _: &f64 = &value.mean_left;
}
fn playtest_goal_report_traits() where playtest::GoalReport: Clone + Debug + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn playtest_goal_report_schema() where playtest::GoalReport: schemars::JsonSchema {}

fn playtest_losses_fields(value: playtest::Losses) {
    let _: &u64 = &value.out_of_moves;
    let _: &u64 = &value.stuck;
    let _: &u64 = &value.blocked;
    let _: &u64 = &value.stopped;
}
fn playtest_losses_traits() where playtest::Losses: Clone + Copy + Debug + Default + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn playtest_losses_schema() where playtest::Losses: schemars::JsonSchema {}

const _: u32 = playtest::MAX_MOVES;

fn playtest_options_fields(value: playtest::Options) {
    let _: &bots::BotKind = &value.bot;
    let _: &u32 = &value.effort;
    let _: &u64 = &value.seed;
    let _: &u32 = &value.max_moves;
    let _: &usize = &value.threads;
}
fn playtest_options_traits() where playtest::Options: Clone + Debug + Default + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn playtest_options_schema() where playtest::Options: schemars::JsonSchema {}

fn playtest_percentiles_fields(value: playtest::Percentiles) {
    let _: &u64 = &value.min;
    let _: &u64 = &value.p10;
    let _: &u64 = &value.p25;
    let _: &u64 = &value.p50;
    let _: &u64 = &value.p75;
    let _: &u64 = &value.p90;
    let _: &u64 = &value.max;
}
fn playtest_percentiles_traits() where playtest::Percentiles: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn playtest_percentiles_schema() where playtest::Percentiles: schemars::JsonSchema {}

fn playtest_playtest_error_variants(value: playtest::PlaytestError) {
    match value {
        playtest::PlaytestError::Deal(field0) => is::<gemfall_core::DealError>(field0),
        playtest::PlaytestError::IllegalMove { seed, chosen, refusal, .. } => is::<(u64, gemfall_core::Move, gemfall_core::Refusal)>((seed, chosen, refusal)),
        playtest::PlaytestError::Stopped => {}
        playtest::PlaytestError::NoGoal => {}
        playtest::PlaytestError::WinRate(field0) => is::<f64>(field0),
        playtest::PlaytestError::NeverWon { bot, moves, .. } => is::<(bots::BotKind, u32)>((bot, moves)),
        _ => {}
    }
}
fn playtest_playtest_error_traits() where playtest::PlaytestError: Clone + Debug + Display + From<gemfall_core::DealError> + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + std::error::Error {}

fn playtest_playthrough_fields(value: playtest::Playthrough) {
    let _: &u64 = &value.seed;
    let _: &Vec<gemfall_core::Move> = &value.moves;
    let _: &playtest::Ending = &value.ending;
    let _: &u64 = &value.score;
}
fn playtest_playthrough_traits() where playtest::Playthrough: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn playtest_playthrough_schema() where playtest::Playthrough: schemars::JsonSchema {}

fn playtest_report_fields(value: playtest::Report) {
    let _: &String = &value.level;
    let _: &String = &value.name;
    let _: &String = &value.bot;
    let _: &Option<u32> = &value.effort;
    let _: &u64 = &value.seed;
    let _: &bool = &value.has_goal;
    let _: &Option<u32> = &value.move_limit;
    let _: &u32 = &value.max_moves;
    let _: &u64 = &value.games;
    let _: &u64 = &value.wins;
    let _: &f64 = &value.win_rate;
    let _: &[f64; 2] = &value.win_rate_interval;
    let _: &Option<f64> = &value.expected_attempts;
    let _: &u64 = &value.moves;
    let _: &u64 = &value.cleared;
    let _: &u64 = &value.score;
    let _: &u64 = &value.shuffles;
    let _: &u64 = &value.shuffled_games;
    let _: &playtest::Losses = &value.losses;
    let _: &Option<playtest::Percentiles> = &value.moves_to_win;
    let _: &Option<playtest::Percentiles> = &value.moves_left;
    let _: &Option<playtest::Percentiles> = &value.loss_progress;
    let _: &u64 = &value.near_misses;
    let _: &Vec<playtest::GoalReport> = &value.goals;
    let _: &Option<playtest::Percentiles> = &value.scores;
    let _: &Option<[u64; 3]> = &value.stars;
    let _: &Option<u64> = &value.typical_win;
    let _: &Option<u64> = &value.typical_loss;
    let _: &Vec<f64> = &value.win_rate_by_limit;
    let _: &Option<String> = &value.heat_of;
    let _: &Vec<f64> = &value.heat;
}
fn playtest_report_new(label: &str, level: &gemfall_core::Level, options: &playtest::Options, tally: &playtest::Tally) -> playtest::Report { playtest::Report::new(label, level, options, tally) }
fn playtest_report_with_bot(this: playtest::Report, name: &str) -> playtest::Report { playtest::Report::with_bot(this, name) }
fn playtest_report_traits() where playtest::Report: Clone + Debug + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn playtest_report_schema() where playtest::Report: schemars::JsonSchema {}

fn playtest_tally_games(this: &playtest::Tally) -> u64 { playtest::Tally::games(this) }
fn playtest_tally_wins(this: &playtest::Tally) -> u64 { playtest::Tally::wins(this) }
fn playtest_tally_merge(this: &mut playtest::Tally, other: &playtest::Tally) { playtest::Tally::merge(this, other) }
fn playtest_tally_traits() where playtest::Tally: Clone + Debug + Default + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}

fn playtest_trial_fields(value: playtest::Trial) {
    let _: &u32 = &value.moves;
    let _: &f64 = &value.win_rate;
}
fn playtest_trial_traits() where playtest::Trial: Clone + Copy + Debug + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn playtest_trial_schema() where playtest::Trial: schemars::JsonSchema {}

fn playtest_tuning_fields(value: playtest::Tuning) {
    let _: &u32 = &value.moves;
    let _: &f64 = &value.win_rate;
    let _: &[f64; 2] = &value.win_rate_interval;
    let _: &f64 = &value.target;
    let _: &String = &value.bot;
    let _: &u64 = &value.games;
    let _: &Option<[u64; 3]> = &value.stars;
    let _: &Vec<playtest::Trial> = &value.tried;
}
fn playtest_tuning_traits() where playtest::Tuning: Clone + Debug + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn playtest_tuning_schema() where playtest::Tuning: schemars::JsonSchema {}

const fn playtest_game_seed(seed: u64, number: u64) -> u64 { playtest::game_seed(seed, number) }
fn playtest_play(level: &gemfall_core::Level, options: &playtest::Options, games: Range<u64>, keep_going: impl FnMut(u64) -> bool) -> Result<playtest::Tally, playtest::PlaytestError> { playtest::play(level, options, games, keep_going) }
fn playtest_play_with(level: &gemfall_core::Level, bot: &mut dyn bots::Bot, options: &playtest::Options, games: Range<u64>, keep_going: impl FnMut(u64) -> bool) -> Result<playtest::Tally, playtest::PlaytestError> { playtest::play_with(level, bot, options, games, keep_going) }
fn playtest_show(level: &gemfall_core::Level, options: &playtest::Options, seed: u64) -> Result<playtest::Playthrough, playtest::PlaytestError> { playtest::show(level, options, seed) }
fn playtest_tune(level: &gemfall_core::Level, options: &playtest::Options, target: f64, games: u64, keep_going: impl FnMut(u64) -> bool) -> Result<playtest::Tuning, playtest::PlaytestError> { playtest::tune(level, options, target, games, keep_going) }

fn solver_limit_variants(value: solver::Limit) {
    match value {
        solver::Limit::States => {}
        solver::Limit::Memory => {}
        solver::Limit::Caller => {}
        _ => {}
    }
}
const _: () = assert!(matches!([solver::Limit::States as usize, solver::Limit::Memory as usize, solver::Limit::Caller as usize], [0, 1, 2]));
fn solver_limit_traits() where solver::Limit: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn solver_limit_schema() where solver::Limit: schemars::JsonSchema {}

fn solver_options_fields(value: solver::Options) {
    let _: &Option<u64> = &value.max_states;
    let _: &usize = &value.max_bytes;
    let _: &usize = &value.threads;
}
fn solver_options_traits() where solver::Options: Clone + Debug + Default + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn solver_progress_fields(value: solver::Progress) {
    let _: &u64 = &value.states;
    let _: &u64 = &value.stored;
    let _: &u64 = &value.at_least;
}
fn solver_progress_traits() where solver::Progress: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn solver_progress_schema() where solver::Progress: schemars::JsonSchema {}

fn solver_solution_fields(value: solver::Solution) {
    let _: &solver::Verdict = &value.result;
    let _: &Option<u64> = &value.moves;
    let _: &Option<u64> = &value.routes;
    let _: &Option<Vec<gemfall_core::Move>> = &value.route;
    let _: &Option<u64> = &value.at_least;
    let _: &Option<solver::Limit> = &value.stopped_by;
    let _: &u64 = &value.states;
    let _: &u64 = &value.stored;
}
fn solver_solution_traits() where solver::Solution: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn solver_solution_schema() where solver::Solution: schemars::JsonSchema {}

fn solver_solve_error_variants(value: solver::SolveError) {
    match value {
        solver::SolveError::NoGoal => {}
        _ => {}
    }
}
const _: () = assert!(matches!([solver::SolveError::NoGoal as usize], [0]));
fn solver_solve_error_traits() where solver::SolveError: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + std::error::Error {}

fn solver_verdict_variants(value: solver::Verdict) {
    match value {
        solver::Verdict::Solved => {}
        solver::Verdict::Unsolvable => {}
        solver::Verdict::Unknown => {}
        _ => {}
    }
}
const _: () = assert!(matches!([solver::Verdict::Solved as usize, solver::Verdict::Unsolvable as usize, solver::Verdict::Unknown as usize], [0, 1, 2]));
fn solver_verdict_traits() where solver::Verdict: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn solver_verdict_schema() where solver::Verdict: schemars::JsonSchema {}

fn solver_solve(game: &gemfall_core::Game, options: &solver::Options, keep_going: impl FnMut(&solver::Progress) -> bool) -> Result<solver::Solution, solver::SolveError> { solver::solve(game, options, keep_going) }
