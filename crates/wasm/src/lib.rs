//! The Gemfall engine for JavaScript.
