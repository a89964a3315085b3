//! A program that uses every public item of each release: signatures, fields, variants, casts and traits.
//!
//! The modules here are release 0.1.0, and a folder is what a later one added. Each was made from its release's
//! rustdoc, and is never edited. If one stops compiling, so do users' programs.

#![allow(dead_code, deprecated, clippy::all, reason = "it is frozen, and only compiled")]

mod added_in_0_1_1;
#[rustfmt::skip]
mod controller_crate;
#[rustfmt::skip]
mod core_crate;
#[rustfmt::skip]
mod search_crate;

fn is<T>(_: T) {}
