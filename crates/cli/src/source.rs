//! From a `LEVEL` argument to its text and its level.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use gemfall_core::{Level, LevelError, builtin, edit};

use crate::{files, folders, output};

const STANDARD_INPUT: &str = "-";

/// A level's text, and where it came from.
pub(crate) struct Source {
    /// What messages call it: the argument as given, or `<stdin>`.
    pub(crate) label: String,
    pub(crate) text: String,
    /// The name of a level that gives itself none.
    name: String,
    /// The file and its bytes, unless the level is built in or was piped.
    file: Option<(PathBuf, Vec<u8>)>,
}

/// A text that is no level.
#[derive(Debug, thiserror::Error)]
#[error("{}", error.in_file(label))]
pub(crate) struct WrongLevel {
    label: String,
    text: String,
    pub(crate) error: LevelError,
}

impl WrongLevel {
    pub(crate) fn report(&self) {
        output::snippet::errors(&self.label, &self.text, self.error.problems());
    }
}

impl Source {
    /// Reads a file, standard input or a built-in level. A file that exists wins.
    pub(crate) fn open(argument: &Path) -> Result<Source> {
        let given = argument.to_string_lossy().into_owned();
        if given == STANDARD_INPUT {
            let bytes = read(io::stdin()).context("cannot read standard input")?;
            let label = "<stdin>".to_owned();
            return Ok(Source { text: decode(&label, &bytes)?, label, name: String::new(), file: None });
        }
        if let Some(text) = builtin::text(&given).filter(|_| !argument.is_file()) {
            return Ok(Source { label: given.clone(), text: text.to_owned(), name: given, file: None });
        }
        ensure!(!argument.is_dir(), folders::error(argument));
        if let Some(first) = folders::built_in(argument).next().filter(|_| !argument.exists()) {
            bail!("{given} is a folder of built-in levels; name one, such as {first}");
        }
        let bytes = File::open(argument).and_then(read).map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => anyhow!("{given}: no such file or built-in level; {}", advice(&given)),
            _ => anyhow!(error).context(format!("cannot read {given}")),
        })?;
        Ok(Source {
            text: decode(&given, &bytes)?,
            label: given,
            name: argument.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            file: Some((argument.to_owned(), bytes)),
        })
    }

    /// The level, named after its file if it has no name.
    pub(crate) fn level(&self) -> Result<Level> {
        let wrong = |error| WrongLevel { label: self.label.clone(), text: self.text.clone(), error };
        Ok(Level::from_toml(&self.text).map_err(wrong)?.or_named(&self.name))
    }

    /// The file that the level is in. It is an error if there is none.
    pub(crate) fn path(&self) -> Result<&Path> {
        match &self.file {
            Some((path, _)) => Ok(path),
            None => bail!("{} is not a file, so it cannot be changed; save it as one first", self.label),
        }
    }

    /// Replaces the file's text, in the encoding that it had.
    pub(crate) fn save(&self, text: &str) -> Result<()> {
        let original = self.file.as_ref().map_or(&[][..], |(_, bytes)| bytes);
        files::write(self.path()?, edit::encode_like(text, original))
    }
}

/// Reads one byte past the limit, which is enough to refuse a file of any size.
fn read(input: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    input.take(Level::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn decode(label: &str, bytes: &[u8]) -> Result<String, WrongLevel> {
    edit::decode(bytes).map_err(|error| WrongLevel { label: label.to_owned(), text: String::new(), error })
}

fn advice(given: &str) -> String {
    let files = [".toml", ".txt", ".toml.txt"].map(|ending| format!("{given}{ending}"));
    match files.iter().find(|file| Path::new(file).is_file()) {
        Some(file) => format!("did you mean {file}?"),
        None => builtin_advice(given),
    }
}

/// What to tell someone who named no built-in level. They may have left out its folder or its number.
pub(crate) fn builtin_advice(given: &str) -> String {
    let given = given.to_lowercase().trim_end_matches(".toml").to_owned();
    let likeness = |name: &&str| {
        let is_part = given.len() >= 4 && name.contains(&given);
        (is_part, (strsim::normalized_damerau_levenshtein(name, &given) * 100.0) as u32)
    };
    match builtin::names().max_by_key(likeness).filter(|name| likeness(name) >= (false, 60)) {
        Some(name) => format!("did you mean {name}?"),
        None => "`gemfall levels` lists the built-in ones".to_owned(),
    }
}
