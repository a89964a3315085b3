//! Every item that `gemfall-core` 0.1.1 added.

use crate::is;
use serde::Deserialize;
use serde::Serialize;
use std::fmt::Debug;
use std::fmt::Display;
use std::hash::Hash;
use std::ops::Deref;
use std::panic::RefUnwindSafe;
use std::panic::UnwindSafe;
use std::str::FromStr;
use gemfall_core::*;

fn blast_variants(value: Blast) {
    match value {
        Blast::Line => {}
        Blast::Cross => {}
        Blast::All => {}
        Blast::Color => {}
        Blast::Area(field0) => is::<Pattern>(field0),
        _ => {}
    }
}
fn blast_from_text(text: &str) -> Option<Blast> { Blast::from_text(text) }
fn blast_traits() where Blast: Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn blast_schema() where Blast: schemars::JsonSchema {}

fn booster_variants(value: Booster) {
    match value {
        Booster::Hit(field0) => is::<usize>(field0),
        Booster::Row(field0) => is::<usize>(field0),
        Booster::Column(field0) => is::<usize>(field0),
        Booster::Swap(field0, field1) => is::<(usize, usize)>((field0, field1)),
        Booster::Put(field0, field1) => is::<(usize, Cell)>((field0, field1)),
        Booster::Shuffle => {}
        Booster::Moves(field0) => is::<u32>(field0),
        _ => {}
    }
}
fn booster_traits() where Booster: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn catalogue_new<'a>(own: &'a [Kind]) -> Catalogue<'a> { Catalogue::new(own) }
fn catalogue_kinds<'a>(this: Catalogue<'a>) -> impl Iterator<Item = &'a Kind> + Clone { Catalogue::kinds(this) }
fn catalogue_find<'a>(this: Catalogue<'a>, name: &str) -> Option<&'a Kind> { Catalogue::find(this, name) }
fn catalogue_kind_of<'a>(this: Catalogue<'a>, cell: Cell) -> Option<&'a Kind> { Catalogue::kind_of(this, cell) }
fn catalogue_layers<'a>(this: Catalogue<'a>, cell: Cell) -> u8 { Catalogue::layers(this, cell) }
fn catalogue_traits() where Catalogue<'static>: Clone + Copy + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn cause_variants(value: Cause) {
    match value {
        Cause::Match => {}
        Cause::Becomes => {}
        Cause::Spreads => {}
        Cause::Booster => {}
        _ => {}
    }
}
const _: () = assert!(matches!([Cause::Match as usize, Cause::Becomes as usize, Cause::Spreads as usize, Cause::Booster as usize], [0, 1, 2, 3]));
fn cause_traits() where Cause: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn cause_schema() where Cause: schemars::JsonSchema {}

fn cell_variants(value: Cell) {
    match value {
        Cell::Token(field0) => is::<Token>(field0),
        _ => {}
    }
}
fn cell_from_text(text: &str) -> Option<Cell> { Cell::from_text(text) }

fn countable_variants(value: Countable) {
    match value {
        Countable::Gem(field0) => is::<Gem>(field0),
        Countable::Kind(field0) => is::<Name>(field0),
        _ => {}
    }
}
fn countable_traits() where Countable: Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn countable_schema() where Countable: schemars::JsonSchema {}

fn counts_variants(value: Counts) {
    match value {
        Counts::Layers => {}
        Counts::Pieces => {}
        _ => {}
    }
}
const _: () = assert!(matches!([Counts::Layers as usize, Counts::Pieces as usize], [0, 1]));
fn counts_traits() where Counts: Clone + Copy + Debug + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn counts_schema() where Counts: schemars::JsonSchema {}

fn deal_error_0() where RecordError: From<DealError> {}

fn description_fields(value: Description) {
    let _: &Vec<Kind> = &value.kinds;
    let _: &Vec<(Match, Name)> = &value.makes;
    let _: &Vec<Heading> = &value.gravity;
    let _: &Vec<Vec<usize>> = &value.chutes;
    let _: &Vec<(usize, usize)> = &value.portals;
    let _: &Vec<usize> = &value.entries;
    let _: &Vec<usize> = &value.exits;
    let _: &Vec<Vec<usize>> = &value.belts;
    let _: &Vec<Spawn> = &value.spawn;
    let _: &Vec<Vec<usize>> = &value.large;
}
fn description_traits() where Description: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn description_schema() where Description: schemars::JsonSchema {}

fn direction_variants(value: Direction) {
    match value {
        Direction::Row => {}
        Direction::Column => {}
    }
}
const _: () = assert!(matches!([Direction::Row as usize, Direction::Column as usize], [0, 1]));
fn direction_traits() where Direction: Clone + Copy + Debug + Eq + Hash + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn event_variants(value: Event) {
    match value {
        Event::Boost { booster, hits, .. } => is::<(Move, Vec<usize>)>((booster, hits)),
        Event::Blast { cell, piece, partner, targets, hits, .. } => is::<(usize, Cell, Option<Joined>, Vec<usize>, Vec<usize>)>((cell, piece, partner, targets, hits)),
        Event::Seek { from, to, piece, carries, hits, .. } => is::<(usize, usize, Cell, Option<Cell>, Vec<usize>)>((from, to, piece, carries, hits)),
        Event::Chip { cell, piece, taken, .. } => is::<(usize, Cell, u8)>((cell, piece, taken)),
        Event::Light { cell, piece, .. } => is::<(usize, Cell)>((cell, piece)),
        Event::Peel { cell, cover, left, .. } => is::<(usize, Token, Option<Token>)>((cell, cover, left)),
        Event::Breach { cell, other, layers, .. } => is::<(usize, usize, u8)>((cell, other, layers)),
        Event::Leave { cell, piece, .. } => is::<(usize, Cell)>((cell, piece)),
        Event::Place { cell, piece, cause, from, .. } => is::<(usize, Cell, Cause, Option<usize>)>((cell, piece, cause, from)),
        Event::Cover { cell, cover, from, .. } => is::<(usize, Token, usize)>((cell, cover, from)),
        Event::Travel { path, portals, .. } => is::<(Vec<usize>, Vec<usize>)>((path, portals)),
        Event::Spawn { piece, path, portals, .. } => is::<(Cell, Vec<usize>, Vec<usize>)>((piece, path, portals)),
        Event::Convey { cells, .. } => is::<Vec<usize>>(cells),
        Event::Tick { cell, piece, .. } => is::<(usize, Cell)>((cell, piece)),
        _ => {}
    }
}

fn flow_fields(value: Flow) {
    let _: &Vec<Heading> = &value.gravity;
    let _: &bool = &value.through_holes;
    let _: &Vec<(usize, usize)> = &value.portals;
    let _: &Option<Vec<usize>> = &value.entries;
    let _: &Option<Vec<usize>> = &value.exits;
    let _: &Vec<Wall> = &value.walls;
    let _: &Vec<Vec<usize>> = &value.belts;
}
fn flow_gravity_at(this: &Flow, cell: usize) -> Heading { Flow::gravity_at(this, cell) }
fn flow_traits() where Flow: Clone + Debug + Default + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn flow_schema() where Flow: schemars::JsonSchema {}

fn game_boosters(this: &Game) -> u64 { Game::boosters(this) }
fn game_cover(this: &Game, cell: usize) -> Option<Token> { Game::cover(this, cell) }
fn game_walls(this: &Game) -> Vec<Wall> { Game::walls(this) }
fn game_is_loose(this: &Game, cell: usize) -> bool { Game::is_loose(this, cell) }
fn game_fires(this: &Game, cell: usize) -> bool { Game::fires(this, cell) }
fn game_traits() where Game: Eq + PartialEq {}

fn goal_fields(value: Goal) {
    let _: &Vec<(Name, u32)> = &value.collect_kinds;
    let _: &Vec<Name> = &value.remove_kinds;
}

fn goal_part_variants(value: GoalPart) {
    match value {
        GoalPart::CollectKind(field0) => is::<Name>(field0),
        GoalPart::RemoveKind(field0) => is::<Name>(field0),
        _ => {}
    }
}

fn group_fields(value: Group) {
    let _: &Option<Cell> = &value.piece;
}

fn heading_variants(value: Heading) {
    match value {
        Heading::Down => {}
        Heading::Up => {}
        Heading::Left => {}
        Heading::Right => {}
    }
}
const _: () = assert!(matches!([Heading::Down as usize, Heading::Up as usize, Heading::Left as usize, Heading::Right as usize], [0, 1, 2, 3]));
const fn heading_step(this: Heading) -> (isize, isize) { Heading::step(this) }
fn heading_traits() where Heading: Clone + Copy + Debug + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn heading_schema() where Heading: schemars::JsonSchema {}

fn hit_by_fields(value: HitBy) {
    let _: &Palette = &value.beside;
    let _: &bool = &value.blast;
}
const _: HitBy = HitBy::NOTHING;
const _: HitBy = HitBy::BLAST;
const _: HitBy = HitBy::ANYTHING;
fn hit_by_traits() where HitBy: Clone + Copy + Debug + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn hit_by_schema() where HitBy: schemars::JsonSchema {}

fn joined_fields(value: Joined) {
    let _: &usize = &value.cell;
    let _: &Cell = &value.piece;
}
fn joined_traits() where Joined: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn joined_schema() where Joined: schemars::JsonSchema {}

fn kind_fields(value: Kind) {
    let _: &Name = &value.name;
    let _: &Role = &value.role;
    let _: &Option<String> = &value.label;
    let _: &Option<String> = &value.look;
    let _: &u8 = &value.layers;
    let _: &bool = &value.endless;
    let _: &Option<u8> = &value.fuse;
    let _: &Counts = &value.counts;
    let _: &bool = &value.loose;
    let _: &bool = &value.colored;
    let _: &Option<HitBy> = &value.hit_by;
    let _: &bool = &value.exits;
    let _: &bool = &value.stops;
    let _: &(u8, u8) = &value.size;
    let _: &Option<Blast> = &value.blast;
    let _: &u8 = &value.seeks;
    let _: &bool = &value.again;
    let _: &Vec<Cell> = &value.becomes;
    let _: &Vec<Cell> = &value.spreads;
    let _: &u32 = &value.every;
    let _: &u32 = &value.count;
    let _: &bool = &value.matches;
    let _: &Option<Countable> = &value.opened_by;
}
const _: usize = Kind::MAX_PER_LEVEL;
const fn kind_new(role: Role, name: Name) -> Kind { Kind::new(role, name) }
fn kind_hits(this: &Kind) -> HitBy { Kind::hits(this) }
fn kind_default_count(this: &Kind) -> u8 { Kind::default_count(this) }
fn kind_is_counted(this: &Kind) -> bool { Kind::is_counted(this) }
fn kind_is_directed(this: &Kind) -> bool { Kind::is_directed(this) }
fn kind_traits() where Kind: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn kind_schema() where Kind: schemars::JsonSchema {}

fn level_describe(this: &Level) -> Description { Level::describe(this) }
fn level_from_toml_with(text: &str, load: Load<'_>) -> Result<Level, LevelError> { Level::from_toml_with(text, load) }
fn level_has_chance(this: &Level) -> bool { Level::has_chance(this) }

fn load_alias<'a>(load: &'a dyn Fn(&str) -> Result<Vec<u8>, String>) -> Load<'a> { load }

fn match_variants(value: Match) {
    match value {
        Match::Five => {}
        Match::Cross => {}
        Match::Four => {}
        Match::Square => {}
        Match::Group(field0) => is::<u32>(field0),
        _ => {}
    }
}
fn match_from_text(text: &str) -> Option<Match> { Match::from_text(text) }
fn match_traits() where Match: Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn match_schema() where Match: schemars::JsonSchema {}

fn move_variants(value: Move) {
    match value {
        Move::Boost(field0) => is::<Booster>(field0),
        _ => {}
    }
}

const _: usize = Name::MAX_LEN;
const fn name_new(text: &str) -> Option<Name> { Name::new(text) }
fn name_as_str(this: &Name) -> &str { Name::as_str(this) }
fn name_traits() where Name: Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn name_schema() where Name: schemars::JsonSchema {}

fn palette_traits() where Palette: Serialize + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn palette_schema() where Palette: schemars::JsonSchema {}

fn parse_move_error_0() where RecordError: From<ParseMoveError> {}

const _: usize = Pattern::MAX_SIDE;
fn pattern_new(width: usize, height: usize, is_hit: impl Fn(usize, usize) -> bool) -> Option<Pattern> { Pattern::new(width, height, is_hit) }
fn pattern_size(this: &Pattern) -> (usize, usize) { Pattern::size(this) }
fn pattern_offsets(this: &Pattern) -> impl Iterator<Item = (isize, isize)> { Pattern::offsets(this) }
fn pattern_traits() where Pattern: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn problem_fields(value: Problem) {
    let _: &Option<String> = &value.file;
}

const _: usize = Record::MAX_MOVES;
const _: usize = Record::MAX_BYTES;
fn record_seed(this: &Record) -> u64 { Record::seed(this) }
fn record_moves(this: &Record) -> impl ExactSizeIterator<Item = Move> { Record::moves(this) }
fn record_boosters(this: &Record) -> impl Iterator<Item = Booster> { Record::boosters(this) }
fn record_traits() where Record: Clone + Debug + Display + Eq + FromStr<Err = RecordError> + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn record_error_variants(value: RecordError) {
    match value {
        RecordError::NoRecord => {}
        RecordError::Newer(field0) => is::<u32>(field0),
        RecordError::Damaged(field0) => is::<&'static str>(field0),
        RecordError::Move(field0) => is::<ParseMoveError>(field0),
        RecordError::TooLong => {}
        RecordError::OtherLevel => {}
        RecordError::Deal(field0) => is::<DealError>(field0),
        RecordError::Refused { number, tried, refusal, .. } => is::<(usize, Move, Refusal)>((number, tried, refusal)),
        RecordError::NoMistake { number, tried, .. } => is::<(usize, Move)>((number, tried)),
        _ => {}
    }
}
fn record_error_traits() where RecordError: Clone + Debug + Display + Eq + From<DealError> + From<ParseMoveError> + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + std::error::Error {}

fn recorded_game_new(level: &Level, seed: u64) -> Result<RecordedGame, DealError> { RecordedGame::new(level, seed) }
fn recorded_game_restore(level: &Level, record: &Record) -> Result<RecordedGame, RecordError> { RecordedGame::restore(level, record) }
fn recorded_game_play(this: &mut RecordedGame, chosen: Move) -> Result<u32, Refusal> { RecordedGame::play(this, chosen) }
fn recorded_game_play_with_events(this: &mut RecordedGame, chosen: Move) -> Result<Vec<Event>, Refusal> { RecordedGame::play_with_events(this, chosen) }
fn recorded_game_record(this: &RecordedGame) -> Result<Record, RecordError> { RecordedGame::record(this) }
fn recorded_game_traits() where RecordedGame: Clone + Debug + Deref<Target = Game> + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn refusal_variants(value: Refusal) {
    match value {
        Refusal::NoTarget => {}
        _ => {}
    }
}
const _: () = assert!(matches!([Refusal::NoTarget as usize], [7]));

fn role_variants(value: Role) {
    match value {
        Role::Piece => {}
        Role::Special => {}
        Role::Cover => {}
        Role::Ground => {}
        Role::Edge => {}
        _ => {}
    }
}
const _: () = assert!(matches!([Role::Piece as usize, Role::Special as usize, Role::Cover as usize, Role::Ground as usize, Role::Edge as usize], [0, 1, 2, 3, 4]));
fn role_traits() where Role: Clone + Copy + Debug + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn role_schema() where Role: schemars::JsonSchema {}

fn setup_fields(value: Setup) {
    let _: &Vec<Kind> = &value.kinds;
    let _: &Vec<Option<Token>> = &value.covers;
    let _: &Vec<(Match, Name)> = &value.makes;
    let _: &[u8; 8] = &value.weights;
    let _: &bool = &value.then_random;
    let _: &bool = &value.settle;
    let _: &bool = &value.swap_any;
    let _: &bool = &value.swap_upright;
    let _: &Flow = &value.flow;
    let _: &Vec<Spawn> = &value.spawn;
}
fn setup_catalogue(this: &Setup) -> Catalogue<'_> { Setup::catalogue(this) }
fn setup_cover(this: &Setup, cell: usize) -> Option<Token> { Setup::cover(this, cell) }

fn spawn_fields(value: Spawn) {
    let _: &Cell = &value.piece;
    let _: &Option<Vec<usize>> = &value.at;
    let _: &Option<u32> = &value.total;
    let _: &Option<u32> = &value.max;
    let _: &Option<u32> = &value.every;
    let _: &Option<u32> = &value.chance;
}
const _: usize = Spawn::MAX_PER_LEVEL;
const fn spawn_new(piece: Cell) -> Spawn { Spawn::new(piece) }
fn spawn_traits() where Spawn: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn spawn_schema() where Spawn: schemars::JsonSchema {}

fn state_fields(value: State) {
    let _: &Option<Vec<String>> = &value.covers;
    let _: &Option<Vec<Wall>> = &value.walls;
    let _: &u64 = &value.boosters;
}

fn status_variants(value: Status) {
    match value {
        Status::Exploded => {}
        _ => {}
    }
}
const _: () = assert!(matches!([Status::Exploded as usize], [5]));

fn token_fields(value: Token) {
    let _: &Name = &value.name;
    let _: &Option<Direction> = &value.direction;
    let _: &Option<u8> = &value.count;
    let _: &Option<Gem> = &value.color;
}
const _: u8 = Token::MAX_COUNT;
const fn token_new(name: Name) -> Token { Token::new(name) }
fn token_from_text(text: &str) -> Option<Token> { Token::from_text(text) }
fn token_traits() where Token: Clone + Copy + Debug + Display + Eq + Hash + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn token_schema() where Token: schemars::JsonSchema {}

fn wall_fields(value: Wall) {
    let _: &(usize, usize) = &value.cells;
    let _: &Option<u8> = &value.layers;
}
fn wall_new(one: usize, other: usize, layers: Option<u8>) -> Wall { Wall::new(one, other, layers) }
fn wall_from_text(text: &str) -> Option<Wall> { Wall::from_text(text) }
fn wall_traits() where Wall: Clone + Copy + Debug + Display + Eq + Hash + Ord + PartialEq + PartialOrd + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn wall_schema() where Wall: schemars::JsonSchema {}

fn builtin_kit(name: &str) -> Option<&'static str> { builtin::kit(name) }

fn edit_inspect_with(text: &str, load: Load<'_>) -> edit::Inspection { edit::inspect_with(text, load) }

fn edit_rewrite_with(text: &str, setup: &Setup, load: Load<'_>) -> String { edit::rewrite_with(text, setup, load) }
