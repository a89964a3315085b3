//! The three ways in which a wave hits a cell, and which tops they strike.

use super::bits::Bits;
use super::board::Board;
use super::tier::Tier;
use super::turn::Turn;
use crate::Gem;

/// What a wave hits. The ways stay apart until the damage is done, since each top answers to its own.
#[derive(Clone, Copy)]
pub(super) struct Hits<const N: usize> {
    pub(super) matched: Bits<N>,
    pub(super) blasted: Bits<N>,
    /// The gems whose neighbours are *beside* their colour: the matched ones, and a single prism's.
    pub(super) radiant: Bits<N>,
    /// The two specials of a combo, which do not fire singly.
    pub(super) combined: Bits<N>,
}

impl<const N: usize> Hits<N> {
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn new(matched: Bits<N>, blasted: Bits<N>) -> Self {
        Hits { matched, blasted, radiant: matched, combined: Bits::NONE }
    }

    /// The cells that are matched or blasted.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn direct(&self) -> Bits<N> {
        self.matched | self.blasted
    }
}

impl<const N: usize, T: Tier> Turn<'_, '_, N, T> {
    /// The level's own tops that are struck, given the cells [`beside`](Turn::beside) the radiant ones.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn struck_own(&self, hits: &Hits<N>, beside: Bits<N>) -> Bits<N> {
        let doubtful = self.board.own() & !hits.matched & (hits.blasted | beside);
        let struck = doubtful.filter(
            #[cfg_attr(not(smallest), inline(always))]
            |bit| {
                let Some(top) = self.own.at(bit).top() else { return false };
                let traits = &self.rules.table[top.row];
                traits.hit_by_blast && hits.blasted.has(bit)
                    || beside.has(bit)
                        && match traits.hit_beside {
                            0 => false,
                            u8::MAX => true,
                            colors => {
                                has_color(self.board, self.beside(Bits::single(bit)) & hits.radiant, colors)
                            }
                        }
            },
        );
        struck | self.board.own() & hits.matched
    }

    /// Those of these own cells that have no cover.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn uncovered(&self, cells: Bits<N>) -> Bits<N> {
        cells & !self.board.fixed | self.own.select(cells & self.board.fixed, |spot| spot.cover.is_none())
    }
}

/// Whether one of the cells shows one of the colours, given as bits.
#[inline(never)]
fn has_color<const N: usize, T: Tier>(board: Board<N, T>, cells: Bits<N>, colors: u8) -> bool {
    Gem::ALL.into_iter().any(|gem| colors >> gem.index() & 1 == 1 && board.gems_of(gem).meets(cells))
}
