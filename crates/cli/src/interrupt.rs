//! Ctrl-C as a request to stop and keep what is finished.

use std::sync::atomic::{AtomicBool, Ordering};

/// What a shell reports for a program that Ctrl-C ended.
const INTERRUPTED: i32 = 130;

static PRESSED: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl-C sets the flag that is returned. A second one ends the program.
pub(crate) fn catch() -> &'static AtomicBool {
    // Where no handler can be set, Ctrl-C ends the program as it did before.
    let _ = ctrlc::set_handler(|| {
        if PRESSED.swap(true, Ordering::Relaxed) {
            std::process::exit(INTERRUPTED);
        }
    });
    &PRESSED
}
