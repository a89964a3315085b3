//! The error that is the arguments' fault.

/// The arguments are wrong in a way that their parser cannot see. It ends with status 2.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Usage(pub(crate) String);
