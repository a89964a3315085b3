//! Levels.

use std::ffi::{c_char, c_void};

use gemfall_core::Level;
use gemfall_embed::{LevelInfo, Piece};

use crate::boundary::{Result, call, given, items, text};
use crate::data::{GemfallData, data, store};

/// A level that has passed every check. It never changes.
pub struct GemfallLevel(pub(crate) Level);

/// A file that a level may include. It will never gain a field.
#[repr(C)]
pub struct GemfallFile {
    /// Its path from the level's folder, with `/`, such as "pieces.toml" or "../kits/art.json".
    pub path: *const c_char,
    /// Its contents.
    pub bytes: *const c_void,
    /// Their length.
    pub length: usize,
}

/// Reads a level file, TOML or JSON, in UTF-8, UTF-16 or Windows-1252. The library opens no file itself, so
/// `files` has those that the level includes; a built-in kit needs none.
///
/// Unless `problems` is null, it receives new data to free: the list of a wrong level's errors, or of a sound
/// one's warnings. Each has a `message`, and where they apply `help`, `line`, `column`, `file` and `cells`.
/// After any other failure it receives null.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gemfall_level_read(
    bytes: *const c_void,
    length: usize,
    files: *const GemfallFile,
    file_count: usize,
    problems: *mut *mut GemfallData,
) -> Option<Box<GemfallLevel>> {
    let mut found = None;
    let level = call(|| {
        // SAFETY: the header asks for so many bytes, and so many files.
        let (bytes, files) = unsafe { (items(bytes.cast(), length, "bytes")?, contents(files, file_count)?) };
        let load = |wanted: &str| match files.iter().find(|(path, _)| *path == wanted) {
            Some((_, bytes)) => Ok(bytes[..bytes.len().min(Level::MAX_BYTES + 1)].to_vec()),
            None => Err("it is not among the files given".to_owned()),
        };
        let outcome = gemfall_embed::read(bytes, &load);
        found = data(outcome.as_ref().map_or_else(|error| error.problems(), |(_, warnings)| warnings))?;
        Ok(Some(Box::new(GemfallLevel(outcome?.0))))
    });
    // SAFETY: the header asks for a place, or null.
    unsafe { store(problems, found) };
    level
}

/// # Safety
///
/// `files` is null or starts so many, and each is as [`GemfallFile`] says.
unsafe fn contents<'a>(files: *const GemfallFile, count: usize) -> Result<Vec<(&'a str, &'a [u8])>> {
    // SAFETY: the caller's promise.
    unsafe {
        let read = |file: &GemfallFile| {
            Ok((text(file.path, "path")?, items(file.bytes.cast(), file.length, "bytes")?))
        };
        items(files, count, "files")?.iter().map(read).collect()
    }
}

/// A level that ships with Gemfall, such as "jewel-match" or "classic".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gemfall_level_builtin(name: *const c_char) -> Option<Box<GemfallLevel>> {
    call(|| {
        // SAFETY: the header asks for a text.
        let name = unsafe { text(name, "name") }?;
        let level = Level::builtin(name).ok_or_else(|| format!("no built-in level is called {name:?}"))?;
        Ok(Some(Box::new(GemfallLevel(level))))
    })
}

/// What the level says: its `name`, `width`, `height`, `mode`, `colors`, `seed`, `move_limit`, `stars` and
/// `meta`; its `kinds` and what `makes` them; and its flow: `gravity`, `chutes`, `portals`, `entries`, `exits`,
/// `belts`, `spawn` and `large` pieces.
#[unsafe(no_mangle)]
pub extern "C" fn gemfall_level_describe(level: Option<&GemfallLevel>) -> Option<Box<GemfallData>> {
    call(|| data(LevelInfo::of(&given(level, "level")?.0)))
}

/// What the token of a piece or a cover stands for: its `kind`, `color`, `count` and `direction`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn gemfall_level_piece(
    level: Option<&GemfallLevel>,
    token: *const c_char,
) -> Option<Box<GemfallData>> {
    call(|| {
        // SAFETY: the header asks for a text.
        let token = unsafe { text(token, "token") }?;
        let piece = Piece::of(&given(level, "level")?.0, token);
        data(piece.ok_or_else(|| format!("{token:?} is no piece or cover of this level"))?)
    })
}

/// Frees a level. Its games stay whole.
#[unsafe(no_mangle)]
pub extern "C" fn gemfall_level_free(level: Option<Box<GemfallLevel>>) {
    drop(level);
}
