//! How much of the rules a copy of the cascade is compiled for.

use crate::{Cell, Flow, Goal, Mode, Refill, Setup, Specials};

/// What the compiler may assume of a level. Every tier plays the games of those below it, only more slowly.
pub(crate) trait Tier: Copy + std::fmt::Debug + Eq {
    /// Swap mode, every cell holds a loose gem, and matches make nothing.
    const PLAIN: bool = false;
    /// A level's own kinds, its flow, the keys that go with them, boosters and events.
    const FULL: bool = false;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plain;

/// The base pieces, falling straight down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Base;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Full;

impl Tier for Plain {
    const PLAIN: bool = true;
}

impl Tier for Base {}

impl Tier for Full {
    const FULL: bool = true;
}

/// The lowest tier that can play a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Needs {
    Plain,
    Base,
    Full,
}

impl Needs {
    pub(crate) fn of(setup: &Setup) -> Needs {
        // With no `..`, a new setting does not compile until it has been given a tier here.
        let Setup {
            name: _,
            width: _,
            height: _,
            colors: _,
            stuck: _,
            moves: _,
            mistakes: _,
            seed: _,
            slide: _,
            swap_empty: _,
            collapse: _,
            score: _,
            meta: _,
            note_forms: _,
            mode,
            board,
            ice,
            specials,
            refill,
            min_group,
            goal: Goal { clear: _, collect: _, score: _, remove: _, collect_kinds, remove_kinds },
            kinds,
            covers: _,
            makes,
            weights,
            then_random,
            settle,
            swap_any,
            swap_upright,
            flow,
            spawn,
        } = setup;
        let is_base = kinds.is_empty()
            && makes.is_empty()
            && spawn.is_empty()
            && collect_kinds.is_empty()
            && remove_kinds.is_empty()
            && *flow == Flow::default()
            && *weights == [1; 8]
            && *min_group > 1
            && *swap_upright
            && !(*then_random || *settle || *swap_any);
        let is_plain = *mode == Mode::Swap
            && *specials == Specials::NONE
            && *refill != Refill::None
            && board.iter().all(|cell| matches!(cell, Cell::Gem(_) | Cell::Undealt))
            && ice.iter().all(|&layers| layers == 0);
        match (is_base, is_plain) {
            (false, _) => Needs::Full,
            (true, false) => Needs::Base,
            (true, true) => Needs::Plain,
        }
    }
}
