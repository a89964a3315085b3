//! From a path or a built-in name to a level, and from a folder to its levels. The command line and the
//! Python package both find levels here.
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
pub use folder::{Found, LeftOut, find};
#[doc(hidden)]
pub use names::{built_in, nearest_built_in};
pub use source::Source;
#[doc(hidden)]
pub use versions::Versions;
pub use walk::{Formats, natural_order};
