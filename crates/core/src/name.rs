//! The name of a kind.

use std::fmt;

/// The name of a kind: 2 to 24 lower-case letters or `_`. It is held in place, so cells and moves are `Copy`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name([u8; Name::MAX_LEN]);

impl Name {
    /// The most letters that a name may have.
    pub const MAX_LEN: usize = 24;

    /// The name with this spelling, if it is one.
    pub const fn new(text: &str) -> Option<Name> {
        let (letters, mut name) = (text.as_bytes(), [0; Name::MAX_LEN]);
        if letters.len() < 2 || letters.len() > Name::MAX_LEN {
            return None;
        }
        let mut place = 0;
        while place < letters.len() {
            if !matches!(letters[place], b'a'..=b'z' | b'_') {
                return None;
            }
            name[place] = letters[place];
            place += 1;
        }
        Some(Name(name))
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        let len = self.0.iter().position(|&letter| letter == 0).unwrap_or(Name::MAX_LEN);
        str::from_utf8(&self.0[..len]).unwrap_or_default()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
