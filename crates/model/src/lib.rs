//! A slow, obvious model of the rules.
