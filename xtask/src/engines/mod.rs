//! The C library, and the packages for game engines that stand on it.

pub(crate) mod c;
pub(crate) mod csharp;
pub(crate) mod godot;
pub(crate) mod platform;
mod vectors;
