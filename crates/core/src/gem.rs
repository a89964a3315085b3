//! Gem colours and sets of them.

use std::fmt;

/// A gem's colour. The order is that of the letters `RSETAPOD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Gem {
    /// `R`
    Ruby,
    /// `S`
    Sapphire,
    /// `E`
    Emerald,
    /// `T`
    Topaz,
    /// `A`
    Amethyst,
    /// `P`
    Pearl,
    /// `O`
    Onyx,
    /// `D`
    Diamond,
}

impl Gem {
    /// Every gem, in order.
    pub const ALL: [Gem; 8] = [
        Gem::Ruby,
        Gem::Sapphire,
        Gem::Emerald,
        Gem::Topaz,
        Gem::Amethyst,
        Gem::Pearl,
        Gem::Onyx,
        Gem::Diamond,
    ];

    /// The gem's place in [`Gem::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The letter that stands for the gem on a board.
    pub const fn letter(self) -> char {
        b"RSETAPOD"[self.index()] as char
    }

    /// The gem's name in lower case, such as `"ruby"`.
    pub const fn name(self) -> &'static str {
        ["ruby", "sapphire", "emerald", "topaz", "amethyst", "pearl", "onyx", "diamond"][self.index()]
    }

    /// The gem with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Gem> {
        Gem::ALL.into_iter().find(|gem| gem.letter().eq_ignore_ascii_case(&letter))
    }
}

impl fmt::Display for Gem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// The colours that a level deals and refills with. It iterates in the order of [`Gem::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Palette(u8);

impl Palette {
    pub(crate) const NONE: Palette = Palette(0);
    pub(crate) const ALL: Palette = Palette(u8::MAX);

    /// The first `count` gems, or all eight if `count` is larger.
    pub fn first(count: usize) -> Palette {
        Gem::ALL.into_iter().take(count).collect()
    }

    /// Whether `gem` is one of the colours.
    pub const fn contains(self, gem: Gem) -> bool {
        self.0 >> gem.index() & 1 == 1
    }

    /// The number of colours.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there is no colour.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The colours, in order.
    pub fn iter(self) -> impl Iterator<Item = Gem> {
        Gem::ALL.into_iter().filter(move |&gem| self.contains(gem))
    }

    pub(crate) const fn bits(self) -> u8 {
        self.0
    }
}

impl FromIterator<Gem> for Palette {
    fn from_iter<I: IntoIterator<Item = Gem>>(gems: I) -> Self {
        Palette(gems.into_iter().fold(0, |bits, gem| bits | 1 << gem.index()))
    }
}

impl fmt::Display for Palette {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|gem| gem.fmt(f))
    }
}
