//! A level file as text: its encodings and its two syntaxes, with nothing of what the values mean.

mod document;
pub(super) mod encoding;
mod guess;
pub(super) mod json;
pub(super) mod quote;
pub(super) mod report;
pub(super) mod slips;
pub(super) mod splice;
pub(super) mod toml;
pub(super) mod tree;
