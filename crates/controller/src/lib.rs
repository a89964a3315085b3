//! What a player's input means in a Gemfall game.

pub mod link;
