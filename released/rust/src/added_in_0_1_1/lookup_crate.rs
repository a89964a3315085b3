//! Every item that `gemfall-lookup` 0.1.1 added.

use crate::is;
use std::fmt::Debug;
use std::fmt::Display;
use std::panic::RefUnwindSafe;
use std::panic::UnwindSafe;
use std::path::Path;
use gemfall_lookup::*;

fn error_variants(value: Error) {
    match value {
        Error::Missing { given, nearest, .. } => is::<(String, Option<String>)>((given, nearest)),
        Error::Folder { given, .. } => is::<String>(given),
        Error::BuiltInFolder { given, first, .. } => is::<(String, &'static str)>((given, first)),
        Error::EmptyFolder { given, .. } => is::<String>(given),
        Error::Unreadable { given, cause, .. } => is::<(String, std::io::Error)>((given, cause)),
        Error::Wrong { given, error, .. } => is::<(String, gemfall_core::LevelError)>((given, error)),
        _ => {}
    }
}
fn error_traits() where Error: Debug + Display + Send + Sync + Unpin + std::error::Error {}

fn source_open(name: &Path) -> Result<Source, Error> { Source::open(name) }
fn source_level(this: &Source) -> Result<gemfall_core::Level, Error> { Source::level(this) }
fn source_traits() where Source: Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {}
