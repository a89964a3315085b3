//! From a path or a built-in name to a level, with the files that it includes. The command line and the
//! Python package both find levels here, and share the hidden items, which may change in any release.
//!
//! ```
//! use gemfall_lookup::Source;
//!
//! let level = Source::open("jewel-match".as_ref())?.level()?;
//! assert_eq!(level.width(), 4);
//! # Ok::<(), gemfall_lookup::Error>(())
//! ```

mod error;
mod folder;
mod names;
mod source;
mod versions;
mod walk;

pub use error::Error;
#[doc(hidden)]
pub use folder::{Found, LeftOut, find};
#[doc(hidden)]
pub use names::{built_in, nearest_built_in};
pub use source::Source;
#[doc(hidden)]
pub use versions::Versions;
#[doc(hidden)]
pub use walk::{Formats, natural_order};
