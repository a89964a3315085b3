//! Makes the wasm module that the page starts with a smaller download. What it does stays the same.

pub(crate) mod order;
pub(crate) mod panics;
