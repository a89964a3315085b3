//! How a command fails: its message and its exit status.

use std::io;
use std::process::ExitCode;

use crate::output;
use crate::source::WrongLevel;
pub(crate) use crate::usage::Usage;

/// The command has said what is wrong, and has only to end with status 1.
#[derive(Debug, thiserror::Error)]
#[error("the errors have been reported")]
pub(crate) struct Reported;

/// Prints an error on standard error. A wrong level is shown with its lines.
pub(crate) fn report(error: &anyhow::Error) {
    match error.downcast_ref::<WrongLevel>() {
        Some(wrong) => wrong.report(),
        None => output::error(format_args!("{error:#}")),
    }
}

/// Whether a reader such as `head` has all that it wants.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

pub(crate) fn exit_status(outcome: anyhow::Result<()>) -> ExitCode {
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    if is_closed_pipe(&error) {
        return ExitCode::SUCCESS;
    }
    if !error.is::<Reported>() {
        report(&error);
    }
    ExitCode::from(if error.is::<Usage>() { 2 } else { 1 })
}
