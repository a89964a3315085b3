//! Why a name gives no level.

use std::io;

use gemfall_core::LevelError;

/// Why a name gives no level. `given` is the name as the user wrote it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages show what each field is")]
pub enum Error {
    /// Nothing has that name.
    #[error("{given}: no such file or built-in level{}", did_you_mean(nearest))]
    Missing { given: String, nearest: Option<String> },
    /// One level was wanted.
    #[error("{given} is a folder; name one level file")]
    Folder { given: String },
    /// One level was wanted.
    #[error("{given} is a folder of built-in levels; name one, such as {first}")]
    BuiltInFolder { given: String, first: &'static str },
    /// A folder has no level in or below it.
    #[error("{given} holds no .toml file")]
    EmptyFolder { given: String },
    /// The system refused.
    #[error("cannot read {given}: {cause}")]
    Unreadable { given: String, cause: io::Error },
    /// The text is no level.
    #[error("{}", error.in_file(given))]
    Wrong { given: String, error: LevelError },
}

fn did_you_mean(nearest: &Option<String>) -> String {
    nearest.as_ref().map(|name| format!("; did you mean {name}?")).unwrap_or_default()
}
