//! What input means.
