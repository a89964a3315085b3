//! Every item of `gemfall-core` 0.1.0.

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
use gemfall_core::*;

fn cell_variants(value: Cell) {
    match value {
        Cell::Hole => {}
        Cell::Empty => {}
        Cell::Gem(field0) => is::<Gem>(field0),
        Cell::Chained(field0) => is::<Gem>(field0),
        Cell::Special(field0) => is::<Special>(field0),
        Cell::Coin => {}
        Cell::Crate(field0) => is::<u8>(field0),
        Cell::Undealt => {}
        Cell::UndealtChained => {}
        _ => {}
    }
}
const fn cell_gem(this: Cell) -> Option<Gem> { Cell::gem(this) }
const fn cell_is_loose(this: Cell) -> bool { Cell::is_loose(this) }
const fn cell_is_fixed(this: Cell) -> bool { Cell::is_fixed(this) }
fn cell_from_name(name: &str) -> Option<Cell> { Cell::from_name(name) }
fn cell_traits() where Cell: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn cell_schema() where Cell: schemars::JsonSchema {}

fn curve_variants(value: Curve) {
    match value {
        Curve::Linear => {}
        Curve::Square => {}
        _ => {}
    }
}
const _: () = assert!(matches!([Curve::Linear as usize, Curve::Square as usize], [0, 1]));
fn curve_traits() where Curve: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn curve_schema() where Curve: schemars::JsonSchema {}

fn deal_error_traits() where DealError: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + std::error::Error {}
fn deal_error_0() where ReplayError: From<DealError> {}

fn event_variants(value: Event) {
    match value {
        Event::Swap { from, to, .. } => is::<(usize, usize)>((from, to)),
        Event::Tap { cell, .. } => is::<usize>(cell),
        Event::Wave { number, .. } => is::<u32>(number),
        Event::Match { gem, cells, .. } => is::<(Gem, Vec<usize>)>((gem, cells)),
        Event::Fire { cell, special, partner, targets, hits, .. } => is::<(usize, Special, Option<Partner>, Vec<usize>, Vec<usize>)>((cell, special, partner, targets, hits)),
        Event::Remove { cell, piece, .. } => is::<(usize, Cell)>((cell, piece)),
        Event::Crack { cell, layers, .. } => is::<(usize, u8)>((cell, layers)),
        Event::Unchain { cell, .. } => is::<usize>(cell),
        Event::Melt { cell, layers, .. } => is::<(usize, u8)>((cell, layers)),
        Event::Make { cell, special, .. } => is::<(usize, Special)>((cell, special)),
        Event::Score { points, total, .. } => is::<(u64, u64)>((points, total)),
        Event::Fall { from, to, .. } => is::<(usize, usize)>((from, to)),
        Event::Enter { cell, gem, .. } => is::<(usize, Gem)>((cell, gem)),
        Event::Slide { from, to, .. } => is::<(usize, usize)>((from, to)),
        Event::Collapse { from, to, .. } => is::<(usize, usize)>((from, to)),
        Event::Shuffle { cells, gems, redealt, .. } => is::<(Vec<usize>, Vec<Gem>, bool)>((cells, gems, redealt)),
        Event::End { status, .. } => is::<Status>(status),
        _ => {}
    }
}
fn event_traits() where Event: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn event_schema() where Event: schemars::JsonSchema {}

fn game_play(this: &mut Game, chosen: Move) -> Result<u32, Refusal> { Game::play(this, chosen) }
fn game_try_play(this: &mut Game, chosen: Move) -> Result<u32, Refusal> { Game::try_play(this, chosen) }
fn game_play_with_events(this: &mut Game, chosen: Move) -> Result<Vec<Event>, Refusal> { Game::play_with_events(this, chosen) }
fn game_play_random(this: &mut Game, stream: &mut Stream) -> Option<Move> { Game::play_random(this, stream) }
fn game_play_out(this: &mut Game, stream: &mut Stream, max_moves: u64) -> u64 { Game::play_out(this, stream, max_moves) }
fn game_is_legal(this: &Game, chosen: Move) -> bool { Game::is_legal(this, chosen) }
fn game_is_blocked(this: &Game) -> bool { Game::is_blocked(this) }
fn game_level(this: &Game) -> &Level { Game::level(this) }
fn game_seed(this: &Game) -> u64 { Game::seed(this) }
fn game_status(this: &Game) -> Status { Game::status(this) }
fn game_moves(this: &Game) -> u64 { Game::moves(this) }
fn game_moves_left(this: &Game) -> Option<u64> { Game::moves_left(this) }
fn game_mistakes(this: &Game) -> u64 { Game::mistakes(this) }
fn game_cleared(this: &Game) -> u64 { Game::cleared(this) }
fn game_score(this: &Game) -> u64 { Game::score(this) }
fn game_refilled(this: &Game) -> u64 { Game::refilled(this) }
fn game_shuffles(this: &Game) -> u64 { Game::shuffles(this) }
fn game_cell(this: &Game, cell: usize) -> Cell { Game::cell(this, cell) }
fn game_cells(this: &Game) -> impl ExactSizeIterator<Item = Cell> { Game::cells(this) }
fn game_ice(this: &Game, cell: usize) -> u8 { Game::ice(this, cell) }
fn game_count(this: &Game, special: Special) -> u32 { Game::count(this, special) }
fn game_goals(this: &Game) -> impl Iterator<Item = Progress> { Game::goals(this) }
fn game_upcoming(this: &Game) -> impl Iterator<Item = Gem> { Game::upcoming(this) }
fn game_group(this: &Game, cell: usize) -> Option<Group> { Game::group(this, cell) }
fn game_legal_moves(this: &Game) -> Vec<Move> { Game::legal_moves(this) }
fn game_legal_moves_into(this: &Game, moves: &mut Vec<Move>) { Game::legal_moves_into(this, moves) }
fn game_state(this: &Game) -> State { Game::state(this) }
fn game_new(level: &Level, seed: u64) -> Result<Game, DealError> { Game::new(level, seed) }
fn game_restart(this: &mut Game, seed: u64) -> Result<(), DealError> { Game::restart(this, seed) }
fn game_reseed(this: &mut Game, seed: u64) { Game::reseed(this, seed) }
fn game_set_move_limit(this: &mut Game, limit: Option<u64>) { Game::set_move_limit(this, limit) }
fn game_traits() where Game: Clone + Debug + Display + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn gem_variants(value: Gem) {
    match value {
        Gem::Ruby => {}
        Gem::Sapphire => {}
        Gem::Emerald => {}
        Gem::Topaz => {}
        Gem::Amethyst => {}
        Gem::Pearl => {}
        Gem::Onyx => {}
        Gem::Diamond => {}
        _ => {}
    }
}
const _: () = assert!(matches!([Gem::Ruby as usize, Gem::Sapphire as usize, Gem::Emerald as usize, Gem::Topaz as usize, Gem::Amethyst as usize, Gem::Pearl as usize, Gem::Onyx as usize, Gem::Diamond as usize], [0, 1, 2, 3, 4, 5, 6, 7]));
const _: [Gem; 8] = Gem::ALL;
const fn gem_index(this: Gem) -> usize { Gem::index(this) }
const fn gem_letter(this: Gem) -> char { Gem::letter(this) }
const fn gem_name(this: Gem) -> &'static str { Gem::name(this) }
fn gem_from_letter(letter: char) -> Option<Gem> { Gem::from_letter(letter) }
fn gem_traits() where Gem: Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
fn gem_0() where Palette: FromIterator<Gem> {}
#[cfg(feature = "schema")]
fn gem_schema() where Gem: schemars::JsonSchema {}

fn goal_fields(value: Goal) {
    let _: &Option<u32> = &value.clear;
    let _: &Vec<(Gem, u32)> = &value.collect;
    let _: &Option<u64> = &value.score;
    let _: &Vec<Removal> = &value.remove;
}
fn goal_traits() where Goal: Clone + Debug + Default + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn goal_part_variants(value: GoalPart) {
    match value {
        GoalPart::Clear => {}
        GoalPart::Collect(field0) => is::<Gem>(field0),
        GoalPart::Score => {}
        GoalPart::Remove(field0) => is::<Removal>(field0),
        _ => {}
    }
}
fn goal_part_traits() where GoalPart: Clone + Copy + Debug + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn goal_part_schema() where GoalPart: schemars::JsonSchema {}

fn grid_new<T: Copy + PartialEq>(rows: impl IntoIterator<Item = impl AsRef<[T]>>, empty: T) -> Result<Grid<T>, GridError> { Grid::new(rows, empty) }
fn grid_to_rows<T: Copy + PartialEq>(this: &Grid<T>) -> Vec<Vec<T>> { Grid::to_rows(this) }
fn grid_lines<T: Copy + PartialEq>(this: &Grid<T>) -> Vec<Vec<Place>> { Grid::lines(this) }
fn grid_group<T: Copy + PartialEq>(this: &Grid<T>, place: Place) -> Vec<Place> { Grid::group(this, place) }
fn grid_legal_swaps<T: Copy + PartialEq>(this: &Grid<T>) -> Vec<(Place, Place)> { Grid::legal_swaps(this) }
fn grid_clear<T: Copy + PartialEq>(this: &mut Grid<T>, places: impl IntoIterator<Item = Place>) { Grid::clear(this, places) }
fn grid_fall<T: Copy + PartialEq>(this: &mut Grid<T>) -> Vec<(Place, Place)> { Grid::fall(this) }
fn grid_traits() where Grid<u8>: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn grid_error_variants(value: GridError) {
    match value {
        GridError::Size => {}
        GridError::Ragged { row, cells, width, .. } => is::<(usize, usize, usize)>((row, cells, width)),
        GridError::TooManyColors(field0) => is::<Place>(field0),
        _ => {}
    }
}
fn grid_error_traits() where GridError: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + std::error::Error {}

fn group_fields(value: Group) {
    let _: &Vec<usize> = &value.cells;
    let _: &Option<Special> = &value.makes;
}
fn group_traits() where Group: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn group_schema() where Group: schemars::JsonSchema {}

fn level_builtin(name: &str) -> Option<Level> { Level::builtin(name) }
#[cfg(feature = "schema")]
fn level_schema() -> schemars::Schema { Level::schema() }
const _: usize = Level::MAX_BYTES;
fn level_from_toml(text: &str) -> Result<Level, LevelError> { Level::from_toml(text) }
fn level_from_bytes(bytes: &[u8]) -> Result<Level, LevelError> { Level::from_bytes(bytes) }
fn level_to_toml(this: &Level) -> String { Level::to_toml(this) }
fn level_warnings(this: &Level) -> Vec<Problem> { Level::warnings(this) }
fn level_new(setup: Setup) -> Result<Level, LevelError> { Level::new(setup) }
fn level_setup(this: &Level) -> &Setup { Level::setup(this) }
fn level_name(this: &Level) -> &str { Level::name(this) }
fn level_width(this: &Level) -> usize { Level::width(this) }
fn level_height(this: &Level) -> usize { Level::height(this) }
fn level_seed(this: &Level) -> u64 { Level::seed(this) }
fn level_mode(this: &Level) -> Mode { Level::mode(this) }
fn level_has_goal(this: &Level) -> bool { Level::has_goal(this) }
fn level_meta<'s>(this: &'s Level, key: &str) -> Option<&'s str> { Level::meta(this, key) }
fn level_traits() where Level: Clone + Debug + Eq + FromStr<Err = LevelError> + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn level_error_problems(this: &LevelError) -> &[Problem] { LevelError::problems(this) }
fn level_error_in_file(this: &LevelError, file: &str) -> String { LevelError::in_file(this, file) }
fn level_error_traits() where LevelError: Clone + Debug + Display + Eq + From<Problem> + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + std::error::Error {}

const _: u64 = MAX_EXACT;
const _: usize = MAX_SIDE;

fn mode_variants(value: Mode) {
    match value {
        Mode::Swap => {}
        Mode::Tap => {}
        _ => {}
    }
}
const _: () = assert!(matches!([Mode::Swap as usize, Mode::Tap as usize], [0, 1]));
const fn mode_name(this: Mode) -> &'static str { Mode::name(this) }
fn mode_traits() where Mode: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn mode_schema() where Mode: schemars::JsonSchema {}

fn move_variants(value: Move) {
    match value {
        Move::Swap(field0, field1) => is::<(usize, usize)>((field0, field1)),
        Move::Tap(field0) => is::<usize>(field0),
        _ => {}
    }
}
fn move_traits() where Move: Clone + Copy + Debug + Display + Eq + FromStr<Err = ParseMoveError> + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn move_schema() where Move: schemars::JsonSchema {}

fn palette_first(count: usize) -> Palette { Palette::first(count) }
const fn palette_contains(this: Palette, gem: Gem) -> bool { Palette::contains(this, gem) }
const fn palette_len(this: Palette) -> usize { Palette::len(this) }
const fn palette_is_empty(this: Palette) -> bool { Palette::is_empty(this) }
fn palette_iter(this: Palette) -> impl Iterator<Item = Gem> { Palette::iter(this) }
fn palette_traits() where Palette: Clone + Copy + Debug + Default + Display + Eq + FromIterator<Gem> + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn parse_move_error_traits() where ParseMoveError: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + std::error::Error {}
fn parse_move_error_0() where ReplayError: From<ParseMoveError> {}

fn partner_fields(value: Partner) {
    let _: &usize = &value.cell;
    let _: &Special = &value.special;
}
fn partner_traits() where Partner: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn partner_schema() where Partner: schemars::JsonSchema {}

fn place(value: Place) -> (usize, usize) { value }

fn problem_fields(value: Problem) {
    let _: &String = &value.message;
    let _: &Option<String> = &value.help;
    let _: &Option<&'static str> = &value.key;
    let _: &Vec<usize> = &value.cells;
    let _: &Option<Range<usize>> = &value.span;
    let _: &Option<usize> = &value.line;
    let _: &Option<usize> = &value.column;
}
fn problem_in_file(this: &Problem, file: &str) -> String { Problem::in_file(this, file) }
fn problem_traits() where Problem: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn problem_schema() where Problem: schemars::JsonSchema {}
fn problem_1() where LevelError: From<Problem> {}

fn progress_fields(value: Progress) {
    let _: &GoalPart = &value.part;
    let _: &u64 = &value.has;
    let _: &u64 = &value.needs;
}
const fn progress_left(this: &Progress) -> u64 { Progress::left(this) }
fn progress_traits() where Progress: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn progress_schema() where Progress: schemars::JsonSchema {}

fn refill_variants(value: Refill) {
    match value {
        Refill::Random => {}
        Refill::None => {}
        Refill::Queue { gems, repeat } => is::<(Vec<Gem>, u32)>((gems, repeat)),
        _ => {}
    }
}
fn refill_traits() where Refill: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn refusal_variants(value: Refusal) {
    match value {
        Refusal::GameOver => {}
        Refusal::OffBoard => {}
        Refusal::NotMovable => {}
        Refusal::NotAdjacent => {}
        Refusal::NoMatch => {}
        Refusal::RefillExhausted => {}
        Refusal::EndlessCascade => {}
        _ => {}
    }
}
const _: () = assert!(matches!([Refusal::GameOver as usize, Refusal::OffBoard as usize, Refusal::NotMovable as usize, Refusal::NotAdjacent as usize, Refusal::NoMatch as usize, Refusal::RefillExhausted as usize, Refusal::EndlessCascade as usize], [0, 1, 2, 3, 4, 5, 6]));
const fn refusal_name(this: Refusal) -> &'static str { Refusal::name(this) }
const fn refusal_is_mistake(this: Refusal) -> bool { Refusal::is_mistake(this) }
fn refusal_traits() where Refusal: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + std::error::Error {}
#[cfg(feature = "schema")]
fn refusal_schema() where Refusal: schemars::JsonSchema {}

fn removal_variants(value: Removal) {
    match value {
        Removal::Ice => {}
        Removal::Crates => {}
        Removal::Chains => {}
        Removal::Coins => {}
        Removal::Gems => {}
        _ => {}
    }
}
const _: () = assert!(matches!([Removal::Ice as usize, Removal::Crates as usize, Removal::Chains as usize, Removal::Coins as usize, Removal::Gems as usize], [0, 1, 2, 3, 4]));
const _: &[Removal] = Removal::ALL;
const fn removal_name(this: Removal) -> &'static str { Removal::name(this) }
fn removal_traits() where Removal: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn removal_schema() where Removal: schemars::JsonSchema {}

fn replay_fields(value: Replay) {
    let _: &State = &value.start;
    let _: &Vec<Step> = &value.steps;
}
fn replay_run(level: &Level, seed: u64, moves: &str, with_events: bool) -> Result<Replay, ReplayError> { Replay::run(level, seed, moves, with_events) }
fn replay_traits() where Replay: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn replay_schema() where Replay: schemars::JsonSchema {}

fn replay_error_variants(value: ReplayError) {
    match value {
        ReplayError::Move(field0) => is::<ParseMoveError>(field0),
        ReplayError::Deal(field0) => is::<DealError>(field0),
        _ => {}
    }
}
fn replay_error_traits() where ReplayError: Clone + Debug + Display + Eq + From<DealError> + From<ParseMoveError> + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + std::error::Error {}

fn scoring_fields(value: Scoring) {
    let _: &u32 = &value.gem;
    let _: &bool = &value.cascade;
    let _: &Curve = &value.curve;
    let _: &u32 = &value.win;
    let _: &u32 = &value.move_left;
    let _: &Option<[u64; 3]> = &value.stars;
}
fn scoring_traits() where Scoring: Clone + Debug + Default + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn setup_fields(value: Setup) {
    let _: &String = &value.name;
    let _: &Mode = &value.mode;
    let _: &usize = &value.width;
    let _: &usize = &value.height;
    let _: &Vec<Cell> = &value.board;
    let _: &Vec<u8> = &value.ice;
    let _: &Palette = &value.colors;
    let _: &Specials = &value.specials;
    let _: &Refill = &value.refill;
    let _: &Option<Stuck> = &value.stuck;
    let _: &Option<u32> = &value.moves;
    let _: &Option<u32> = &value.mistakes;
    let _: &u64 = &value.seed;
    let _: &bool = &value.slide;
    let _: &bool = &value.swap_empty;
    let _: &bool = &value.collapse;
    let _: &u32 = &value.min_group;
    let _: &Goal = &value.goal;
    let _: &Scoring = &value.score;
    let _: &Vec<(String, String)> = &value.meta;
}
fn setup_new(width: usize, height: usize) -> Setup { Setup::new(width, height) }
fn setup_traits() where Setup: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn special_variants(value: Special) {
    match value {
        Special::RowRocket => {}
        Special::ColumnRocket => {}
        Special::Bomb => {}
        Special::Prism => {}
        _ => {}
    }
}
const _: () = assert!(matches!([Special::RowRocket as usize, Special::ColumnRocket as usize, Special::Bomb as usize, Special::Prism as usize], [0, 1, 2, 3]));
const _: &[Special] = Special::ALL;
const fn special_sign(this: Special) -> char { Special::sign(this) }
fn special_traits() where Special: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn special_schema() where Special: schemars::JsonSchema {}

fn specials_fields(value: Specials) {
    let _: &bool = &value.rocket;
    let _: &bool = &value.bomb;
    let _: &bool = &value.prism;
}
const _: Specials = Specials::NONE;
const _: Specials = Specials::ALL;
fn specials_traits() where Specials: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn state_fields(value: State) {
    let _: &Vec<String> = &value.board;
    let _: &Vec<String> = &value.ice;
    let _: &Status = &value.status;
    let _: &u64 = &value.moves;
    let _: &Option<u64> = &value.moves_left;
    let _: &u64 = &value.mistakes;
    let _: &u64 = &value.cleared;
    let _: &u64 = &value.score;
    let _: &u64 = &value.refilled;
    let _: &u64 = &value.shuffles;
    let _: &Vec<Progress> = &value.goals;
    let _: &Vec<Move> = &value.legal;
}
fn state_traits() where State: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn state_schema() where State: schemars::JsonSchema {}

fn status_variants(value: Status) {
    match value {
        Status::Playing => {}
        Status::Won => {}
        Status::OutOfMoves => {}
        Status::Stuck => {}
        Status::Locked => {}
        _ => {}
    }
}
const _: () = assert!(matches!([Status::Playing as usize, Status::Won as usize, Status::OutOfMoves as usize, Status::Stuck as usize, Status::Locked as usize], [0, 1, 2, 3, 4]));
const fn status_name(this: Status) -> &'static str { Status::name(this) }
fn status_traits() where Status: Clone + Copy + Debug + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn status_schema() where Status: schemars::JsonSchema {}

fn step_fields(value: Step) {
    let _: &String = &value.text;
    let _: &Option<Refusal> = &value.refused;
    let _: &u32 = &value.waves;
    let _: &State = &value.state;
    let _: &Option<Vec<Event>> = &value.events;
}
fn step_traits() where Step: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn step_schema() where Step: schemars::JsonSchema {}

const fn stream_new(seed: u64, number: u64) -> Stream { Stream::new(seed, number) }
const fn stream_for_bots(seed: u64) -> Stream { Stream::for_bots(seed) }
const fn stream_draw(this: &mut Stream) -> u64 { Stream::draw(this) }
const fn stream_pick(this: &mut Stream, len: usize) -> usize { Stream::pick(this, len) }
fn stream_traits() where Stream: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn stuck_variants(value: Stuck) {
    match value {
        Stuck::Shuffle => {}
        Stuck::End => {}
        _ => {}
    }
}
const _: () = assert!(matches!([Stuck::Shuffle as usize, Stuck::End as usize], [0, 1]));
fn stuck_traits() where Stuck: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn stuck_schema() where Stuck: schemars::JsonSchema {}

fn builtin_names() -> impl Iterator<Item = &'static str> { builtin::names() }
fn builtin_text(name: &str) -> Option<&'static str> { builtin::text(name) }

fn edit_inspection_fields(value: edit::Inspection) {
    let _: &Option<Setup> = &value.setup;
    let _: &Option<Level> = &value.level;
    let _: &Vec<Problem> = &value.errors;
    let _: &Vec<Problem> = &value.warnings;
}
fn edit_inspection_traits() where edit::Inspection: Clone + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn edit_decode(bytes: &[u8]) -> Result<String, LevelError> { edit::decode(bytes) }
fn edit_inspect(text: &str) -> edit::Inspection { edit::inspect(text) }
fn edit_rewrite(text: &str, setup: &Setup) -> String { edit::rewrite(text, setup) }
const fn call_mix(start: u64, index: u64) -> u64 { gemfall_core::mix(start, index) }
