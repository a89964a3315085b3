//! Gemfall as a C library. It converts values and holds no rule.
//!
//! `include/gemfall.h` is generated from these functions and their comments. They are released for good: one
//! may be added, and none may change.

#![expect(unsafe_code, reason = "a C interface takes raw pointers")]
#![expect(unreachable_pub, reason = "cbindgen declares only `pub` items")]

mod boundary;
mod data;
mod game;
mod level;
