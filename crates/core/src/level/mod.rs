//! A checked level, and everything between it and its file.

mod check;
#[cfg(feature = "toml")]
mod file;
mod keys;
mod problem;
mod tidy;
mod warnings;

use std::fmt;
use std::sync::{Arc, OnceLock};

#[cfg(feature = "builtin")]
pub use file::builtin;
#[cfg(feature = "toml")]
pub use file::{Load, edit};
pub use problem::{LevelError, Problem};

use crate::engine::Rules;
use crate::engine::kernel::Kernel;
use crate::engine::tier::Needs;
use crate::{Goal, Mode, Setup};

/// A level that has passed every check. It is cheap to clone and to share between threads.
///
/// ```
/// use gemfall_core::{Level, Setup};
///
/// let mut setup = Setup::new(8, 8);
/// setup.moves = Some(20);
/// setup.goal.clear = Some(100);
/// assert!(Level::new(setup)?.has_goal());
/// # Ok::<(), gemfall_core::LevelError>(())
/// ```
#[derive(Clone)]
pub struct Level(Arc<Shared>);

struct Shared {
    setup: Setup,
    rules: OnceLock<Rules>,
}

impl Level {
    /// Checks `setup`. The error lists all that is wrong with it.
    ///
    /// What can be said in several ways is kept in one: kinds in the order of their names, no `covers` if no
    /// cell has one, and one heading of gravity if all cells share it.
    pub fn new(mut setup: Setup) -> Result<Level, LevelError> {
        tidy::tidy(&mut setup);
        let problems = check::problems(&mut setup);
        if problems.is_empty() { Ok(Level::checked(setup)) } else { Err(LevelError::new(problems)) }
    }

    fn checked(setup: Setup) -> Level {
        Level(Arc::new(Shared { setup, rules: OnceLock::new() }))
    }

    /// Everything that the level says. Clone and change it to make another level.
    pub fn setup(&self) -> &Setup {
        &self.0.setup
    }

    /// The level's name, which may be empty.
    pub fn name(&self) -> &str {
        &self.setup().name
    }

    /// The same level, called `name` if it has no name of its own.
    #[must_use]
    #[doc(hidden)]
    pub fn or_named(self, name: &str) -> Level {
        if self.name().is_empty() {
            Level::checked(Setup { name: name.to_owned(), ..self.setup().clone() })
        } else {
            self
        }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.setup().width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.setup().height
    }

    /// The seed to use when no other is given.
    pub fn seed(&self) -> u64 {
        self.setup().seed
    }

    /// Whether moves are swaps or taps.
    pub fn mode(&self) -> Mode {
        self.setup().mode
    }

    /// Whether the level has a goal. Without one it cannot be won.
    pub fn has_goal(&self) -> bool {
        self.setup().goal != Goal::default()
    }

    /// The note under `[meta]` with this key, such as `"tip"`.
    pub fn meta(&self, key: &str) -> Option<&str> {
        self.setup().meta.iter().find(|(name, _)| name == key).map(|(_, text)| text.as_str())
    }

    /// Whether the seed decides what a move does: by a random refill, or by a choice such as a seeker's
    /// target. The deal and a shuffle come between moves, and do not count.
    pub fn has_chance(&self) -> bool {
        let rules = self.rules();
        rules.source.is_random() || rules.has_choices(&rules.written)
    }

    /// Whether the level has no kinds or flow of its own, and none of the keys that go with them. Its moves
    /// then give only the base pieces' events.
    #[doc(hidden)]
    pub fn has_base_rules_only(&self) -> bool {
        Needs::of(self.setup()) != Needs::Full
    }

    /// The kernel that plays boosters and logs events, ready for this level.
    #[cold]
    pub(crate) fn fullest_kernel(&self) -> &'static Kernel {
        let rules = self.rules();
        rules.course.link(self.setup(), &rules.layout);
        Kernel::FULLEST
    }

    #[inline]
    pub(crate) fn rules(&self) -> &Rules {
        self.0.rules.get_or_init(|| Rules::new(&self.0.setup))
    }

    pub(crate) fn is_same(&self, other: &Level) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl PartialEq for Level {
    fn eq(&self, other: &Level) -> bool {
        self.is_same(other) || self.setup() == other.setup()
    }
}

impl Eq for Level {}

impl fmt::Debug for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Level").field(self.setup()).finish()
    }
}
