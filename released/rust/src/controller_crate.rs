//! Every item of `gemfall-controller` 0.1.0.

use crate::is;
use serde::Deserialize;
use serde::Serialize;
use std::fmt::Debug;
use std::fmt::Display;
use std::panic::RefUnwindSafe;
use std::panic::UnwindSafe;
use gemfall_controller::*;

fn direction_variants(value: Direction) {
    match value {
        Direction::Up => {}
        Direction::Down => {}
        Direction::Left => {}
        Direction::Right => {}
    }
}
const _: () = assert!(matches!([Direction::Up as usize, Direction::Down as usize, Direction::Left as usize, Direction::Right as usize], [0, 1, 2, 3]));
fn direction_traits() where Direction: Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn direction_schema() where Direction: schemars::JsonSchema {}

fn outcome_variants(value: Outcome) {
    match value {
        Outcome::Ignored => {}
        Outcome::Cursor { cell } => is::<usize>(cell),
        Outcome::Fixed { cell } => is::<usize>(cell),
        Outcome::Selected { cell } => is::<usize>(cell),
        Outcome::Released => {}
        Outcome::Played { r#move, events, .. } => is::<(gemfall_core::Move, Vec<gemfall_core::Event>)>((r#move, events)),
        Outcome::Refused { r#move, cells, refusal, .. } => is::<(gemfall_core::Move, Vec<usize>, gemfall_core::Refusal)>((r#move, cells, refusal)),
        Outcome::Undone => {}
        Outcome::Restarted => {}
        _ => {}
    }
}
fn outcome_traits() where Outcome: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn outcome_schema() where Outcome: schemars::JsonSchema {}

fn saved_game_fields(value: SavedGame) {
    let _: &u32 = &value.version;
    let _: &String = &value.level;
    let _: &u64 = &value.seed;
    let _: &String = &value.attempts;
}
fn saved_game_traits() where SavedGame: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe + for<'de> Deserialize<'de> {}
#[cfg(feature = "schema")]
fn saved_game_schema() where SavedGame: schemars::JsonSchema {}

fn session_save(this: &Session) -> SavedGame { Session::save(this) }
fn session_resume(saved: &SavedGame) -> Result<Session, SessionError> { Session::resume(saved) }
fn session_new(text: &str, seed: Option<u64>) -> Result<Session, SessionError> { Session::new(text, seed) }
fn session_game(this: &Session) -> &gemfall_core::Game { Session::game(this) }
fn session_route(this: &Session) -> &[gemfall_core::Move] { Session::route(this) }
fn session_choose(this: &mut Session, cell: usize) -> Outcome { Session::choose(this, cell) }
fn session_drag(this: &mut Session, cell: usize, direction: Direction) -> Outcome { Session::drag(this, cell, direction) }
fn session_move_cursor(this: &mut Session, direction: Direction) -> Outcome { Session::move_cursor(this, direction) }
fn session_place_cursor(this: &mut Session, cell: usize) -> Outcome { Session::place_cursor(this, cell) }
fn session_release(this: &mut Session) -> Outcome { Session::release(this) }
fn session_play(this: &mut Session, attempt: gemfall_core::Move) -> Outcome { Session::play(this, attempt) }
fn session_can_undo(this: &Session) -> bool { Session::can_undo(this) }
fn session_undo(this: &mut Session) -> Outcome { Session::undo(this) }
fn session_restart(this: &mut Session, seed: Option<u64>) -> Result<Outcome, gemfall_core::DealError> { Session::restart(this, seed) }
fn session_snapshot(this: &Session) -> Snapshot { Session::snapshot(this) }
fn session_traits() where Session: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}

fn session_error_variants(value: SessionError) {
    match value {
        SessionError::Level(field0) => is::<gemfall_core::LevelError>(field0),
        SessionError::Deal(field0) => is::<gemfall_core::DealError>(field0),
        SessionError::Move(field0) => is::<gemfall_core::ParseMoveError>(field0),
        SessionError::Attempt(field0) => is::<usize>(field0),
        SessionError::Version(field0) => is::<u32>(field0),
        _ => {}
    }
}
fn session_error_traits() where SessionError: Debug + Display + From<gemfall_core::DealError> + From<gemfall_core::LevelError> + From<gemfall_core::ParseMoveError> + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + std::error::Error {}

fn snapshot_fields(value: Snapshot) {
    let _: &Vec<gemfall_core::Cell> = &value.cells;
    let _: &Vec<u8> = &value.ice;
    let _: &gemfall_core::Status = &value.status;
    let _: &u64 = &value.moves;
    let _: &Option<u64> = &value.moves_left;
    let _: &u64 = &value.mistakes;
    let _: &u64 = &value.cleared;
    let _: &u64 = &value.score;
    let _: &u8 = &value.stars;
    let _: &Vec<gemfall_core::Progress> = &value.goals;
    let _: &Vec<gemfall_core::Move> = &value.legal;
    let _: &Vec<gemfall_core::Gem> = &value.upcoming;
    let _: &Option<u64> = &value.queue_left;
    let _: &usize = &value.cursor;
    let _: &Option<usize> = &value.selected;
    let _: &Option<gemfall_core::Refusal> = &value.refusal;
    let _: &bool = &value.blocked;
    let _: &bool = &value.can_undo;
}
fn snapshot_traits() where Snapshot: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn snapshot_schema() where Snapshot: schemars::JsonSchema {}

fn link_link_variants(value: link::Link) {
    match value {
        link::Link::Play { level, seed } => is::<(String, Option<u64>)>((level, seed)),
        link::Link::Studio { level } => is::<String>(level),
        link::Link::Replay { level, seed, moves } => is::<(String, u64, Vec<gemfall_core::Move>)>((level, seed, moves)),
        _ => {}
    }
}
fn link_link_to_fragment(this: &link::Link) -> Result<String, link::LinkError> { link::Link::to_fragment(this) }
fn link_link_from_fragment(fragment: &str) -> Result<link::Link, link::LinkError> { link::Link::from_fragment(fragment) }
fn link_link_traits() where link::Link: Clone + Debug + Eq + PartialEq + RefUnwindSafe + Send + Serialize + Sync + Unpin + UnwindSafe {}
#[cfg(feature = "schema")]
fn link_link_schema() where link::Link: schemars::JsonSchema {}

fn link_link_error_variants(value: link::LinkError) {
    match value {
        link::LinkError::Damaged(field0) => is::<&'static str>(field0),
        link::LinkError::TooLarge => {}
        link::LinkError::Newer(field0) => is::<u32>(field0),
        _ => {}
    }
}
fn link_link_error_traits() where link::LinkError: Clone + Copy + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe + std::error::Error {}
