//! The games behind the environments: one for `LevelEnv`, many for `LevelVectorEnv`.

mod arguments;
mod arrays;
mod encoder;
mod episode;
mod episodes;
mod layout;
mod policy;
mod teacher;
mod v0;
mod workers;

pub(crate) use arguments::spread_seed;
pub(crate) use encoder::PyEncoder;
pub(crate) use episodes::Episodes;
pub(crate) use policy::play_policy;
pub(crate) use teacher::{record_game, teacher_move, teacher_values};
pub(crate) use v0::{GOALS, PLANES};
