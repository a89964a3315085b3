//! What the studio needs of the engine.
