//! Why a file is not read or written.

use std::io;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Refusal {
    #[error("{0}")]
    Forbidden(&'static str),
    #[error("it does not exist")]
    Missing,
    #[error("it was changed by something else")]
    Changed,
    #[error("{0}")]
    Unfit(String),
    #[error("{0}")]
    Failed(io::Error),
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Refusal {
        if error.kind() == io::ErrorKind::NotFound { Refusal::Missing } else { Refusal::Failed(error) }
    }
}
