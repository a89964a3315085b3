//! What stands on the board, as planes of bits.

use std::marker::PhantomData;

use super::bits::{Bits, WIDE};
use super::shape::Shape;
use super::tier::{Full, Tier};
use crate::catalogue::{BOMB, CHAINS, COINS, CRATES, GEMS, ICE, PRISM, Parts, ROCKET, Row};
use crate::{Direction, Gem};

/// The code of what leaves at an exit, and of any other loose piece that has no colour and is no special.
pub(super) const EXITS: u8 = COINS;
pub(super) const INERT: u8 = COINS + 1;

/// The planes describe each cell's top. A three-bit code gets its meaning from `gem`, `token` and `fixed`:
///
/// | `gem` | `token` | `fixed` | a base top | with `own` | its code |
/// |---|---|---|---|---|---|
/// | 1 | 0 | 0 | a gem | a loose, coloured piece | the colour |
/// | 1 | 0 | 1 | a chained gem | a fixed top that shows a colour | the colour |
/// | 1 | 1 | 0 | | a coloured special | the colour |
/// | 0 | 1 | 0 | a special | a special | `-` 0, `\|` 1, `*` 2, `@` 3; with `own`, 0 |
/// | 0 | 1 | 0 | a coin | any other loose piece | [`EXITS`] or [`INERT`] |
/// | 0 | 0 | 1 | a crate | any other fixed top | a crate's layers |
/// | 0 | 0 | 0 | nothing | | 0 |
///
/// So matching, falling and the legal moves treat a level's own pieces as they treat the base ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board<const N: usize, T> {
    pub(crate) code: [Bits<N>; 3],
    pub(crate) gem: Bits<N>,
    pub(crate) token: Bits<N>,
    pub(crate) fixed: Bits<N>,
    /// Layers of ice in binary, low bit first.
    pub(crate) ice: [Bits<N>; 2],
    /// The cells whose top is a level's own piece or cover. [`Own`](super::own::Own) says which.
    pub(crate) own: Bits<N>,
    pub(crate) tier: PhantomData<T>,
}

/// A board as a game keeps it.
pub(crate) type Stored = Board<WIDE, Full>;

/// One cell's bits in every plane but the ice.
#[derive(Clone, Copy, Default)]
pub(super) struct Face {
    pub(super) code: u8,
    pub(super) gem: bool,
    pub(super) token: bool,
    pub(super) fixed: bool,
    pub(super) own: bool,
}

/// The code of a base piece that has no colour.
#[cfg_attr(not(smallest), inline(always))]
pub(super) fn base_code(piece: Parts) -> u8 {
    match piece.row {
        ROCKET => (piece.direction == Some(Direction::Column)).into(),
        CRATES => piece.count,
        row => row,
    }
}

impl<const N: usize, T: Tier> Board<N, T> {
    pub(crate) const EMPTY: Self = Board {
        code: [Bits::NONE; 3],
        gem: Bits::NONE,
        token: Bits::NONE,
        fixed: Bits::NONE,
        ice: [Bits::NONE; 2],
        own: Bits::NONE,
        tier: PhantomData,
    };

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn load(shape: Shape<N, T>, stored: &Stored) -> Self {
        stored.resize().at_rest(shape)
    }

    /// The same board, between two waves. Of a plain one, it tells the compiler every plane but the colours.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn at_rest(self, shape: Shape<N, T>) -> Self {
        if T::PLAIN { Board { code: self.code, gem: shape.cells(), ..Self::EMPTY } } else { self }
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn store(&self, stored: &mut Stored) {
        self.code[0].store(&mut stored.code[0]);
        self.code[1].store(&mut stored.code[1]);
        self.code[2].store(&mut stored.code[2]);
        if !T::PLAIN {
            self.gem.store(&mut stored.gem);
            self.token.store(&mut stored.token);
            self.fixed.store(&mut stored.fixed);
            self.ice[0].store(&mut stored.ice[0]);
            self.ice[1].store(&mut stored.ice[1]);
        }
        if T::FULL {
            self.own.store(&mut stored.own);
        }
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn resize<const M: usize, U: Tier>(&self) -> Board<M, U> {
        Board {
            code: [self.code[0].resize(), self.code[1].resize(), self.code[2].resize()],
            gem: self.gem.resize(),
            token: self.token.resize(),
            fixed: self.fixed.resize(),
            ice: [self.ice[0].resize(), self.ice[1].resize()],
            own: if U::FULL { self.own().resize() } else { Bits::NONE },
            tier: PhantomData,
        }
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn own(&self) -> Bits<N> {
        if T::FULL { self.own } else { Bits::NONE }
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn loose(&self) -> Bits<N> {
        self.loose_gems() | self.token
    }

    /// The loose pieces that have a colour.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn loose_gems(&self) -> Bits<N> {
        self.gem & !self.fixed
    }

    /// The loose base gems.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn plain_gems(&self) -> Bits<N> {
        self.loose_gems() & !self.own()
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn chained(&self) -> Bits<N> {
        self.gem & self.fixed & !self.own()
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn crates(&self) -> Bits<N> {
        self.fixed & !self.gem & !self.own()
    }

    #[cfg_attr(not(smallest), inline(always))]
    fn colorless_tokens(&self) -> Bits<N> {
        if T::FULL { self.token & !self.gem } else { self.token }
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn specials(&self) -> Bits<N> {
        if T::FULL { self.token & (self.gem | !self.code[2]) } else { self.triggers() }
    }

    /// The specials that have no colour, and so fire when they are tapped or swapped.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn triggers(&self) -> Bits<N> {
        self.colorless_tokens() & !self.code[2]
    }

    /// The coins, and the other pieces that leave at an exit.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn exiting(&self) -> Bits<N> {
        let others = self.colorless_tokens() & self.code[2];
        if T::FULL { others & !self.code[0] } else { others }
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn iced(&self) -> Bits<N> {
        self.ice[0] | self.ice[1]
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn empty(&self, shape: Shape<N, T>) -> Bits<N> {
        shape.cells() & !(self.gem | self.token | self.fixed)
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn with_code(&self, code: u8) -> Bits<N> {
        let agrees = |plane: usize| self.code[plane] ^ Bits::splat(code >> plane & 1 == 0);
        agrees(0) & agrees(1) & agrees(2)
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn gems_of(&self, gem: Gem) -> Bits<N> {
        self.gem & self.with_code(gem as u8)
    }

    /// How much of a base kind each cell shows, in binary, low bit first. What is covered is left out.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn amounts(&self, row: Row) -> [Bits<N>; 2] {
        let tokens = self.token & !self.own();
        let once = match row {
            ICE => return self.ice,
            CRATES => return [self.code[0] & self.crates(), self.code[1] & self.crates()],
            GEMS => self.gem & !self.own(),
            CHAINS => self.chained(),
            ROCKET => tokens & !self.code[1] & !self.code[2],
            BOMB | PRISM | COINS => tokens & self.with_code(row),
            _ => Bits::NONE,
        };
        [once, Bits::NONE]
    }

    #[cfg_attr(not(smallest), inline(always))]
    fn code_at(&self, cell: Bits<N>) -> u8 {
        let bit = |plane: usize| u8::from(self.code[plane].meets(cell)) << plane;
        bit(0) | bit(1) | bit(2)
    }

    /// The colour that `cell` is known to show.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn gem_at(&self, cell: Bits<N>) -> Gem {
        Gem::ALL[usize::from(self.code_at(cell))]
    }

    /// The base special or coin that `cell` is known to hold.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn token_at(&self, cell: Bits<N>) -> Parts {
        base_token(self.code_at(cell))
    }

    /// The base piece in a cell that is not [`own`](Board::own).
    #[inline]
    pub(crate) fn base_piece(&self, bit: u32) -> Option<Parts> {
        let code = (0..3).fold(0, |code, plane| code | u8::from(self.code[plane].has(bit)) << plane);
        let colored = |row| Parts { color: Some(Gem::ALL[usize::from(code)]), ..Parts::of(row) };
        match (self.gem.has(bit), self.token.has(bit), self.fixed.has(bit)) {
            (true, _, false) => Some(colored(GEMS)),
            (true, _, true) => Some(colored(CHAINS)),
            (false, true, _) => Some(base_token(code)),
            (false, false, true) => Some(Parts { count: code, ..Parts::of(CRATES) }),
            (false, false, false) => None,
        }
    }

    #[inline]
    pub(crate) fn ice_at(&self, bit: u32) -> u8 {
        u8::from(self.ice[0].has(bit)) | u8::from(self.ice[1].has(bit)) << 1
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn put_code(&mut self, cells: Bits<N>, code: u8) {
        for plane in 0..3 {
            self.code[plane] |= cells & Bits::splat(code >> plane & 1 == 1);
        }
    }

    /// Replaces all of a cell but its ice.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn put_face(&mut self, bit: u32, face: Face) {
        for plane in 0..3 {
            self.code[plane].set(bit, face.code >> plane & 1 == 1);
        }
        self.gem.set(bit, face.gem);
        self.token.set(bit, face.token);
        self.fixed.set(bit, face.fixed);
        self.own.set(bit, face.own);
    }

    /// Changes alike every plane that travels with a loose piece.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn rearrange(&mut self, change: impl Fn(Bits<N>) -> Bits<N>) {
        self.code = [change(self.code[0]), change(self.code[1]), change(self.code[2])];
        self.gem = change(self.gem);
        self.token = change(self.token);
        if T::FULL {
            self.own = change(self.own);
        }
    }

    /// Adds the pieces and covers that `source` has in `cells`, so many bits further on.
    #[cfg_attr(not(smallest), inline(always))]
    pub(super) fn add_moved(&mut self, source: &Self, cells: Bits<N>, by: i32) {
        let [low, middle, high] = &mut self.code;
        let planes = [low, middle, high, &mut self.gem, &mut self.token, &mut self.fixed, &mut self.own];
        let Board { code: [low, middle, high], gem, token, fixed, own, .. } = *source;
        for (plane, from) in planes.into_iter().zip([low, middle, high, gem, token, fixed, own]) {
            if from.meets(cells) {
                *plane |= (from & cells).moved(by);
            }
        }
    }

    /// Takes the loose pieces in `cells` off the board.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn remove(&mut self, cells: Bits<N>) {
        self.rearrange(|plane| plane & !cells);
    }

    /// Exchanges the contents of two neighbours.
    #[cfg_attr(not(smallest), inline(always))]
    pub(crate) fn exchange(&mut self, both: Bits<N>) {
        // A plane changes where it has one of the two bits: more than none of them, and less than both.
        let pair = both.folded();
        self.rearrange(|plane| {
            plane ^ both & Bits::splat((plane & both).folded().wrapping_sub(1) < pair - 1)
        });
    }
}

#[cfg_attr(not(smallest), inline(always))]
fn base_token(code: u8) -> Parts {
    let direction = [Some(Direction::Row), Some(Direction::Column), None][usize::from(code.min(2))];
    Parts { direction, ..Parts::of(code.max(ROCKET)) }
}
