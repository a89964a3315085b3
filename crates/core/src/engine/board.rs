//! What stands on the board, as planes of bits.

use super::bits::{Bits, WIDE};
use super::shape::Shape;
use crate::{Cell, Gem, Special};

const COIN: u8 = 4;

/// Each cell has a three-bit code, which `gem`, `token` and `fixed` give a meaning:
///
/// | `gem` | `token` | `fixed` | the cell holds | its code |
/// |---|---|---|---|---|
/// | 1 | 0 | 0 or 1 | a loose or a chained gem | the colour |
/// | 0 | 1 | 0 | a special or a coin | `-` 0, `\|` 1, `*` 2, `@` 3, coin 4 |
/// | 0 | 0 | 1 | a crate | its layers |
/// | 0 | 0 | 0 | nothing | 0 |
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board<const N: usize> {
    pub(crate) code: [Bits<N>; 3],
    pub(crate) gem: Bits<N>,
    pub(crate) token: Bits<N>,
    pub(crate) fixed: Bits<N>,
    /// Layers of ice in binary, low bit first.
    pub(crate) ice: [Bits<N>; 2],
}

impl<const N: usize> Board<N> {
    pub(crate) const EMPTY: Self = Board {
        code: [Bits::NONE; 3],
        gem: Bits::NONE,
        token: Bits::NONE,
        fixed: Bits::NONE,
        ice: [Bits::NONE; 2],
    };

    #[inline(always)]
    pub(crate) fn load(shape: Shape<N>, wide: &Board<WIDE>) -> Self {
        wide.resize().at_rest(shape)
    }

    /// The same board, between two waves. Of a plain one, it tells the compiler every plane but the colours.
    #[inline(always)]
    pub(crate) fn at_rest(self, shape: Shape<N>) -> Self {
        if shape.plain { Board { code: self.code, gem: shape.cells(), ..Self::EMPTY } } else { self }
    }

    #[inline(always)]
    pub(crate) fn store(&self, shape: Shape<N>, wide: &mut Board<WIDE>) {
        self.code[0].store(&mut wide.code[0]);
        self.code[1].store(&mut wide.code[1]);
        self.code[2].store(&mut wide.code[2]);
        if !shape.plain {
            self.gem.store(&mut wide.gem);
            self.token.store(&mut wide.token);
            self.fixed.store(&mut wide.fixed);
            self.ice[0].store(&mut wide.ice[0]);
            self.ice[1].store(&mut wide.ice[1]);
        }
    }

    #[inline(always)]
    pub(crate) fn resize<const M: usize>(&self) -> Board<M> {
        Board {
            code: [self.code[0].resize(), self.code[1].resize(), self.code[2].resize()],
            gem: self.gem.resize(),
            token: self.token.resize(),
            fixed: self.fixed.resize(),
            ice: [self.ice[0].resize(), self.ice[1].resize()],
        }
    }

    #[inline(always)]
    pub(crate) fn loose(&self) -> Bits<N> {
        self.loose_gems() | self.token
    }

    #[inline(always)]
    pub(crate) fn loose_gems(&self) -> Bits<N> {
        self.gem & !self.fixed
    }

    #[inline(always)]
    pub(crate) fn chained(&self) -> Bits<N> {
        self.gem & self.fixed
    }

    #[inline(always)]
    pub(crate) fn crates(&self) -> Bits<N> {
        self.fixed & !self.gem
    }

    #[inline(always)]
    pub(crate) fn specials(&self) -> Bits<N> {
        self.token & !self.code[2]
    }

    #[inline(always)]
    pub(crate) fn coins(&self) -> Bits<N> {
        self.token & self.code[2]
    }

    #[inline(always)]
    pub(crate) fn iced(&self) -> Bits<N> {
        self.ice[0] | self.ice[1]
    }

    #[inline(always)]
    pub(crate) fn empty(&self, shape: Shape<N>) -> Bits<N> {
        shape.cells() & !(self.gem | self.token | self.fixed)
    }

    #[inline(always)]
    fn with_code(&self, code: u8) -> Bits<N> {
        let agrees = |plane: usize| self.code[plane] ^ Bits::splat(code >> plane & 1 == 0);
        agrees(0) & agrees(1) & agrees(2)
    }

    #[inline(always)]
    pub(crate) fn gems_of(&self, gem: Gem) -> Bits<N> {
        self.gem & self.with_code(gem as u8)
    }

    #[inline(always)]
    pub(crate) fn specials_of(&self, special: Special) -> Bits<N> {
        self.token & self.with_code(special as u8)
    }

    #[inline(always)]
    fn code_at(&self, cell: Bits<N>) -> u8 {
        let bit = |plane: usize| u8::from(self.code[plane].meets(cell)) << plane;
        bit(0) | bit(1) | bit(2)
    }

    /// The colour of the gem that `cell` is known to hold.
    #[inline(always)]
    pub(crate) fn gem_at(&self, cell: Bits<N>) -> Gem {
        Gem::ALL[usize::from(self.code_at(cell))]
    }

    /// The special that `cell` is known to hold.
    #[inline(always)]
    pub(crate) fn special_at(&self, cell: Bits<N>) -> Special {
        Special::ALL[usize::from(self.code_at(cell) & 3)]
    }

    #[inline(always)]
    pub(crate) fn put_code(&mut self, cells: Bits<N>, code: u8) {
        for plane in 0..3 {
            self.code[plane] |= cells & Bits::splat(code >> plane & 1 == 1);
        }
    }

    /// Changes alike every plane that travels with a loose piece.
    #[inline(always)]
    pub(crate) fn rearrange(&mut self, change: impl Fn(Bits<N>) -> Bits<N>) {
        self.code = [change(self.code[0]), change(self.code[1]), change(self.code[2])];
        self.gem = change(self.gem);
        self.token = change(self.token);
    }

    /// Takes the loose pieces in `cells` off the board.
    #[inline(always)]
    pub(crate) fn remove(&mut self, cells: Bits<N>) {
        self.rearrange(|plane| plane & !cells);
    }

    /// Exchanges the contents of two cells, `distance` bits apart, of which `lower` is the first.
    #[inline(always)]
    pub(crate) fn exchange(&mut self, lower: Bits<N>, distance: u32) {
        self.rearrange(|plane| {
            let differs = (plane ^ plane >> distance) & lower;
            plane ^ differs ^ differs << distance
        });
    }
}

impl Board<WIDE> {
    /// What a cell holds. A hole reads as empty.
    #[inline]
    pub(crate) fn get(&self, bit: u32) -> Cell {
        let code = (0..3).fold(0, |code, plane| code | u8::from(self.code[plane].has(bit)) << plane);
        match (self.gem.has(bit), self.token.has(bit), self.fixed.has(bit)) {
            (true, _, false) => Cell::Gem(Gem::ALL[usize::from(code)]),
            (true, _, true) => Cell::Chained(Gem::ALL[usize::from(code)]),
            (false, true, _) if code == COIN => Cell::Coin,
            (false, true, _) => Cell::Special(Special::ALL[usize::from(code & 3)]),
            (false, false, true) => Cell::Crate(code),
            (false, false, false) => Cell::Empty,
        }
    }

    /// Fills an empty cell. A gem that is yet to be dealt gets code 0.
    pub(crate) fn put(&mut self, bit: u32, content: Cell) {
        let cell = Bits::single(bit);
        let (plane, code) = match content {
            Cell::Hole | Cell::Empty | Cell::Token(_) => return,
            Cell::Gem(gem) | Cell::Chained(gem) => (&mut self.gem, gem as u8),
            Cell::Undealt | Cell::UndealtChained => (&mut self.gem, 0),
            Cell::Special(special) => (&mut self.token, special as u8),
            Cell::Coin => (&mut self.token, COIN),
            Cell::Crate(layers) => (&mut self.fixed, layers),
        };
        *plane |= cell;
        self.fixed |= cell & Bits::splat(content.is_fixed());
        self.put_code(cell, code);
    }

    #[inline]
    pub(crate) fn ice_at(&self, bit: u32) -> u8 {
        u8::from(self.ice[0].has(bit)) | u8::from(self.ice[1].has(bit)) << 1
    }
}
