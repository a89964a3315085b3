//! Games.

use std::ffi::c_char;

use gemfall_core::{MAX_EXACT, RecordedGame};
use gemfall_embed::{Position, Step};

use crate::boundary::{call, given, text};
use crate::data::{GemfallData, data};
use crate::level::GemfallLevel;

/// One game of a level. The level, the seed and the moves decide it exactly.
pub struct GemfallGame(RecordedGame);

fn handle(game: RecordedGame) -> Option<Box<GemfallGame>> {
    Some(Box::new(GemfallGame(game)))
}

/// Deals a level with a seed from 0 to 2^53 - 1.
#[unsafe(no_mangle)]
pub extern "C" fn gemfall_game_new(level: Option<&GemfallLevel>, seed: u64) -> Option<Box<GemfallGame>> {
    call(|| match seed {
        0..=MAX_EXACT => Ok(handle(RecordedGame::new(&given(level, "level")?.0, seed)?)),
        _ => Err("a seed is from 0 to 2^53 - 1".into()),
    })
}

/// The game that gave this record. It fails if the record is false, or of another level.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gemfall_game_restore(
    level: Option<&GemfallLevel>,
    record: *const c_char,
) -> Option<Box<GemfallGame>> {
    call(|| {
        // SAFETY: the header asks for a text.
        let record = unsafe { text(record, "record") }?.parse()?;
        Ok(handle(RecordedGame::restore(&given(level, "level")?.0, &record)?))
    })
}

/// An independent game in the same position, for undo or for search.
#[unsafe(no_mangle)]
pub extern "C" fn gemfall_game_copy(game: Option<&GemfallGame>) -> Option<Box<GemfallGame>> {
    call(|| Ok(handle(given(game, "game")?.0.clone())))
}

/// Plays a swap such as "10-11", a tap such as "10", or a booster such as "hit:10" or "+5". Cells are numbered
/// from 0, row by row from the top left.
///
/// The answer has the `move`, its `waves` and its `events`, which gemfall_events.h reads. A move that the rules
/// refuse is no failure: its answer has `refused`, such as "no_match", and only the count of mistakes changes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gemfall_game_play(
    game: Option<&mut GemfallGame>,
    move_text: *const c_char,
) -> Option<Box<GemfallData>> {
    call(|| {
        // SAFETY: the header asks for a text.
        let chosen = unsafe { text(move_text, "move_text") }?;
        data(Step::play(&mut given(game, "game")?.0, chosen)?)
    })
}

/// Where the game stands: its `cells`, each with a `piece`, a `cover` and `ice`, and all that a state has in
/// `gemfall replay --json`, such as `status`, `score`, `moves_left`, `goals` and `walls`.
#[unsafe(no_mangle)]
pub extern "C" fn gemfall_game_state(game: Option<&GemfallGame>) -> Option<Box<GemfallData>> {
    call(|| data(Position::of(&given(game, "game")?.0)))
}

/// The list of legal moves, as texts. It is empty once the game is over.
#[unsafe(no_mangle)]
pub extern "C" fn gemfall_game_legal_moves(game: Option<&GemfallGame>) -> Option<Box<GemfallData>> {
    call(|| data(given(game, "game")?.0.legal_moves()))
}

/// A good move, as a text, chosen without seeing future refills. It holds nothing if no move can be played.
/// A later release may choose a better one.
#[unsafe(no_mangle)]
pub extern "C" fn gemfall_game_hint(game: Option<&GemfallGame>) -> Option<Box<GemfallData>> {
    call(|| data(gemfall_search::bots::hint(&given(game, "game")?.0)))
}

/// The game so far as one line of text, for `gemfall_game_restore` and `gemfall verify`.
#[unsafe(no_mangle)]
pub extern "C" fn gemfall_game_record(game: Option<&GemfallGame>) -> Option<Box<GemfallData>> {
    call(|| data(given(game, "game")?.0.record()?.to_string()))
}

/// Frees a game. The data that it gave stays whole.
#[unsafe(no_mangle)]
pub extern "C" fn gemfall_game_free(game: Option<Box<GemfallGame>>) {
    drop(game);
}
