//! A program that uses every public item of release 0.1.0: each signature, field, variant, cast and trait.
//!
//! It was made from that release's rustdoc, and is never edited. If it stops compiling, so do users' programs.

#![allow(dead_code, deprecated, clippy::all, reason = "it is frozen, and only compiled")]

#[rustfmt::skip]
mod controller_crate;
#[rustfmt::skip]
mod core_crate;
#[rustfmt::skip]
mod search_crate;

fn is<T>(_: T) {}
