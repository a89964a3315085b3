//! The puzzle generator.
