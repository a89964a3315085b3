//! The journey's levels are well made, can be won, and get harder as intended.

mod curve;
mod design;
mod wins;

use gemfall_core::{Level, builtin};

/// Each level of the journey with its built-in name, in playing order.
fn journey() -> Vec<(&'static str, Level)> {
    builtin::names().filter(|name| name.starts_with("journey/")).map(|name| (name, level(name))).collect()
}

fn level(name: &str) -> Level {
    let text = builtin::text(name).unwrap_or_else(|| panic!("there is no built-in level {name}"));
    text.parse().unwrap_or_else(|error| panic!("{name}: {error}"))
}
