//! From a `LEVEL` argument to its level, with its errors and warnings shown.

use std::cell::OnceCell;
use std::io;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use gemfall_core::edit::{self, Inspection};
use gemfall_core::{Level, LevelError, Problem};
use gemfall_lookup::{Error, Formats};
use serde::Serialize;

use crate::{files, output};

/// What to tell someone whose name for a level is like no other.
pub(crate) const SEE_THE_LIST: &str = "`gemfall levels` lists the built-in ones";

/// A level's text, and where it came from.
pub(crate) struct Source {
    /// What messages call it: the argument as given, or `<stdin>`.
    pub(crate) label: String,
    pub(crate) text: String,
    origin: gemfall_lookup::Source,
    /// Known once the level has been read.
    warnings: OnceCell<Vec<Problem>>,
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

/// A problem in a level, or the reason why its file cannot be read, as JSON gives it.
#[derive(Clone, Default, Serialize)]
pub(crate) struct Finding {
    line: Option<usize>,
    column: Option<usize>,
    pub(crate) message: String,
    help: Option<String>,
    key: Option<&'static str>,
    cells: Vec<usize>,
    /// The included file that `line` and `column` are in.
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

impl Finding {
    pub(crate) fn without_place(message: String) -> Finding {
        Finding { message, ..Finding::default() }
    }

    pub(crate) fn list(problems: &[Problem]) -> Vec<Finding> {
        let finding = |Problem { line, column, message, help, key, cells, file, .. }| Finding {
            line,
            column,
            message,
            help,
            key,
            cells,
            file,
        };
        problems.iter().cloned().map(finding).collect()
    }
}

impl Source {
    /// Reads a file, standard input or a built-in level. A file that exists wins.
    pub(crate) fn open(argument: &Path) -> Result<Source> {
        let opened = match argument.to_str() {
            Some("-") => gemfall_lookup::Source::read("<stdin>", io::stdin()),
            _ => gemfall_lookup::Source::open(argument),
        };
        let origin = opened.map_err(|error| explained(error, ""))?;
        Ok(Source {
            label: origin.label.clone(),
            text: origin.text.clone(),
            origin,
            warnings: OnceCell::new(),
        })
    }

    /// The level, named after its file if it has no name. The first call shows its warnings.
    pub(crate) fn level(&self) -> Result<Level> {
        let (level, warnings) =
            self.origin.level_and_warnings().map_err(|error| explained(error, &self.text))?;
        self.warnings.get_or_init(|| {
            output::snippet::warnings(&self.label, &self.text, &warnings);
            warnings
        });
        Ok(level)
    }

    /// The level, with no word of its warnings.
    pub(crate) fn quiet_level(&self) -> Result<Level> {
        self.origin.level().map_err(|error| explained(error, &self.text))
    }

    /// All that is wrong with the text, or surely unmeant. Nothing is shown.
    pub(crate) fn inspect(&self) -> Inspection {
        let found = self.origin.inspect();
        match found.is_kit && self.origin.is_kit() {
            true => edit::inspect_kit(&self.text, &|path| self.load(path)),
            false => found,
        }
    }

    /// Reads a file that the level includes.
    pub(crate) fn load(&self, included: &str) -> Result<Vec<u8>, String> {
        self.origin.load(included)
    }

    /// The text of `level`, which this one gave, for a reader that has neither its file nor those it includes.
    pub(crate) fn standalone(&self, level: &Level) -> String {
        if self.origin.includes().is_empty() {
            edit::rewrite(&self.text, level.setup())
        } else {
            level.to_toml()
        }
    }

    /// The warnings that [`Source::level`] showed.
    pub(crate) fn warnings(&self) -> Vec<Finding> {
        self.warnings.get().map(|warnings| Finding::list(warnings)).unwrap_or_default()
    }

    /// The same, each with its place in the text.
    pub(crate) fn problems(&self) -> &[Problem] {
        self.warnings.get().map_or(&[], Vec::as_slice)
    }

    /// Prints an answer about this level as JSON, with the level's `warnings` if it has any.
    pub(crate) fn print_json(&self, answer: &impl Serialize) -> Result<()> {
        #[derive(Serialize)]
        struct Warned<T> {
            #[serde(flatten)]
            answer: T,
            #[serde(skip_serializing_if = "Vec::is_empty")]
            warnings: Vec<Finding>,
        }
        output::json(&Warned { answer, warnings: self.warnings() })
    }

    /// The file that the level is in. It is an error if there is none.
    pub(crate) fn path(&self) -> Result<&Path> {
        let why = || format!("{} is not a file, so it cannot be changed; save it as one first", self.label);
        self.origin.path().with_context(why)
    }

    /// Fails now if [`Source::save`] would.
    pub(crate) fn check_writable(&self) -> Result<()> {
        files::check_writable(self.path()?)
    }

    /// Replaces the file's text, in the encoding that it had.
    pub(crate) fn save(&self, text: &str) -> Result<()> {
        files::write(self.path()?, self.origin.encode(text))
    }
}

fn explained(error: Error, text: &str) -> anyhow::Error {
    match error {
        Error::Wrong { given, error } => WrongLevel { label: given, text: text.to_owned(), error }.into(),
        Error::Missing { nearest: None, .. } => anyhow!("{error}; {SEE_THE_LIST}"),
        Error::EmptyFolder { ref given } if has_json_levels(given.as_ref()) => {
            anyhow!("{error}; to take its .json files, add --json-levels")
        }
        _ => error.into(),
    }
}

fn has_json_levels(folder: &Path) -> bool {
    gemfall_lookup::find(folder, Formats::TomlAndJson).levels != [folder]
}
