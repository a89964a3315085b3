//! What release 0.1.1 added.

#[rustfmt::skip]
mod controller_crate;
#[rustfmt::skip]
mod core_crate;
#[rustfmt::skip]
mod lookup_crate;
#[rustfmt::skip]
mod search_crate;
