//! A designer's folder. Only levels, kits and pictures inside it are read or written, and never through a link.

mod access;
mod contents;
mod level_text;
mod order;
mod picture;
mod refusal;

pub(crate) use access::{Workshop, digest};
pub(crate) use contents::LevelFile;
pub(crate) use picture::Picture;
pub(crate) use refusal::Refusal;
