//! On CPUs other than x86-64, only the portable path exists.

use crate::Stream;

/// Has no value, so the compiler drops all code that needs one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Modern {}

impl Modern {
    pub(crate) fn detect() -> Option<Modern> {
        None
    }

    pub(crate) fn run<T>(self, _: impl FnOnce() -> T) -> T {
        match self {}
    }

    pub(crate) fn extract(self, _: u64, _: u64) -> u64 {
        match self {}
    }

    pub(crate) fn deposit(self, _: u64, _: u64) -> u64 {
        match self {}
    }

    pub(crate) fn pick_eight(self, _: &Stream, _: &[u32; 8], _: usize) -> [u64; 3] {
        match self {}
    }
}
