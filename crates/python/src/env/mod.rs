//! The games behind the environments: one for `LevelEnv`, many for `LevelVectorEnv`.

mod arguments;
mod arrays;
mod encoder;
mod episode;
mod episodes;
mod layout;
mod v0;
mod workers;

pub(crate) use arguments::spread_seed;
pub(crate) use encoder::PyEncoder;
pub(crate) use episodes::Episodes;
pub(crate) use v0::{GOALS, PLANES};
