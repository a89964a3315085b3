//! The `gemfall` command.

fn main() {}
