//! The Gemfall engine for JavaScript: the Rust half of the npm package in `pkg/`.
//!
//! These bindings convert values and hold no rule. `pkg/index.js` names what is public; everything else
//! serves Gemfall's own page, through `gemfall/internal`, and may change in any release.

#![expect(unreachable_pub, reason = "`wasm_bindgen` exports only `pub` items")]

#[cfg(feature = "full")]
mod game;
mod info;
mod js;
#[cfg(feature = "full")]
mod level;
mod link;
#[cfg(feature = "schema")]
mod schema;
#[cfg(feature = "full")]
mod search;
mod session;
mod simple;
#[cfg(feature = "full")]
mod studio;

#[cfg(feature = "schema")]
pub use schema::schema;

#[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as T from "../types.js";"#;
