//! A level's text, and where it came from.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use gemfall_core::edit::{self, Inspection};
use gemfall_core::{Goal, Level, Problem, builtin};

use crate::error::Error;
use crate::names::{built_in, nearest};
use crate::walk::{Formats, Walk};

/// A level's text, and where it came from.
#[derive(Clone, Debug)]
pub struct Source {
    /// What messages call it.
    #[doc(hidden)]
    pub label: String,
    /// The text, which may be no level.
    #[doc(hidden)]
    pub text: String,
    /// The name of a level that gives itself none.
    name: String,
    /// The file and its bytes, unless the level is built in or was piped.
    file: Option<(PathBuf, Vec<u8>)>,
}

impl Source {
    /// Reads a file or a built-in level. A file that exists wins.
    pub fn open(name: &Path) -> Result<Source, Error> {
        let given = name.to_string_lossy().into_owned();
        if let Some(text) = builtin::text(&given).filter(|_| !name.is_file()) {
            return Ok(Source { label: given.clone(), text: text.to_owned(), name: given, file: None });
        }
        if name.is_dir() {
            return Err(folder_error(name, given));
        }
        if let Some(first) = built_in(name).next().filter(|_| !name.exists()) {
            return Err(Error::BuiltInFolder { given, first });
        }
        let bytes = File::open(name).and_then(read).map_err(|cause| match cause.kind() {
            io::ErrorKind::NotFound => Error::Missing { nearest: nearest(&given), given: given.clone() },
            _ => Error::Unreadable { given: given.clone(), cause },
        })?;
        Ok(Source {
            text: decode(&given, &bytes)?,
            label: given,
            name: name.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            file: Some((name.to_owned(), bytes)),
        })
    }

    /// Reads a level that has no path, such as standard input.
    #[doc(hidden)]
    pub fn read(label: &str, input: impl Read) -> Result<Source, Error> {
        let bytes = read(input).map_err(|cause| Error::Unreadable { given: label.to_owned(), cause })?;
        Ok(Source { text: decode(label, &bytes)?, label: label.to_owned(), name: String::new(), file: None })
    }

    /// The level, named after its file if it has no name.
    pub fn level(&self) -> Result<Level, Error> {
        let wrong = |error| Error::Wrong { given: self.label.clone(), error };
        Ok(Level::from_toml_with(&self.text, &|path| self.load(path)).map_err(wrong)?.or_named(&self.name))
    }

    /// The level and its warnings, each at its place in the text.
    #[doc(hidden)]
    pub fn level_and_warnings(&self) -> Result<(Level, Vec<Problem>), Error> {
        let found = self.inspect();
        match found.level {
            Some(level) => Ok((level.or_named(&self.name), found.warnings)),
            // One that its own seed cannot deal is a level all the same, for other seeds.
            None => self.level().map(|level| (level.clone(), level.warnings())),
        }
    }

    /// All that `gemfall check` says of the text.
    #[doc(hidden)]
    pub fn inspect(&self) -> Inspection {
        edit::inspect_with(&self.text, &|path| self.load(path))
    }

    /// Whether the text is only for levels to include: it has no board, and either defines kinds or is free of
    /// errors and of what marks a level whose board was forgotten, which is a name, a goal or a move limit.
    #[doc(hidden)]
    pub fn is_kit(&self) -> bool {
        let found = self.inspect();
        let has_only_shared_settings = || {
            let setup = edit::inspect_kit(&self.text, &|path| self.load(path)).setup;
            setup.is_some_and(|kit| kit.name.is_empty() && kit.goal == Goal::default() && kit.moves.is_none())
        };
        found.is_kit && (found.kinds.len() > found.included.len() || has_only_shared_settings())
    }

    /// Reads a file that the level includes, as a [`Load`](gemfall_core::Load) does.
    #[doc(hidden)]
    pub fn load(&self, included: &str) -> Result<Vec<u8>, String> {
        let path = self.beside(included).ok_or("only a level in a file can include other files")?;
        let read_regular = || match fs::metadata(&path)?.is_file() {
            true => read(File::open(&path)?),
            // A pipe would wait for a writer.
            false => Err(io::Error::other("it is not a regular file")),
        };
        read_regular().map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => "it does not exist".to_owned(),
            _ => error.to_string(),
        })
    }

    /// Every file that the level includes, itself or through another.
    #[doc(hidden)]
    pub fn includes(&self) -> Vec<PathBuf> {
        let included = edit::includes(&self.text, &|path| self.load(path));
        included.iter().filter_map(|path| self.beside(path)).collect()
    }

    fn beside(&self, included: &str) -> Option<PathBuf> {
        Some(self.path()?.parent()?.join(included))
    }

    /// The file that the level is in, if there is one.
    #[doc(hidden)]
    pub fn path(&self) -> Option<&Path> {
        self.file.as_ref().map(|(path, _)| path.as_path())
    }

    /// A new text for the file, in the encoding that the file has.
    #[doc(hidden)]
    pub fn encode(&self, text: &str) -> Vec<u8> {
        edit::encode_like(text, self.file.as_ref().map_or(&[][..], |(_, bytes)| bytes))
    }
}

fn folder_error(folder: &Path, given: String) -> Error {
    match fs::read_dir(folder) {
        Err(cause) => Error::Unreadable { given, cause },
        Ok(_) if Walk::of(folder, Formats::Toml).files.is_empty() => Error::EmptyFolder { given },
        Ok(_) => Error::Folder { given },
    }
}

/// Reads one byte past the limit, which is enough to refuse a file of any size.
fn read(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(Level::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn decode(given: &str, bytes: &[u8]) -> Result<String, Error> {
    edit::decode(bytes).map_err(|error| Error::Wrong { given: given.to_owned(), error })
}
