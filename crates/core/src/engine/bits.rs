//! A set of cells, one bit each, in `N` machine words.
//!
//! The compiler is left to inline these operations. Forced, they give the same code, but take it far longer.

use std::array::from_fn;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Shl, Shr};

/// Bit = column × height + row from the bottom, so that ascending bits are fill order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Bits<const N: usize>(pub(crate) [u64; N]);

/// Enough words for the largest board. Everything is stored this wide, and narrowed for play.
pub(crate) const WIDE: usize = 4;

#[doc(hidden)]
impl<const N: usize> Bits<N> {
    pub const NONE: Self = Bits([0; N]);

    #[inline]
    pub fn single(bit: u32) -> Self {
        Bits(from_fn(|word| u64::from(N == 1 || bit as usize / 64 == word) << (bit % 64)))
    }

    /// Every bit, or none.
    #[inline]
    pub fn splat(set: bool) -> Self {
        Bits([u64::from(set).wrapping_neg(); N])
    }

    #[inline]
    pub(crate) fn resize<const M: usize>(self) -> Bits<M> {
        Bits(from_fn(|word| if word < N { self.0[word] } else { 0 }))
    }

    /// The first two words.
    #[inline]
    pub(crate) fn to_u128(self) -> u128 {
        let [low, high] = self.resize().0;
        u128::from(low) | u128::from(high) << 64
    }

    /// Overwrites the low words of `wide`. Its others are known to be zero.
    #[inline]
    pub(crate) fn store(self, wide: &mut Bits<WIDE>) {
        wide.0[..N].copy_from_slice(&self.0);
    }

    /// The words laid over each other.
    #[inline]
    pub(crate) fn folded(self) -> u64 {
        self.0.iter().fold(0, |all, word| all | word)
    }

    #[inline]
    pub fn any(self) -> bool {
        self.folded() != 0
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        (self & other).any()
    }

    #[inline]
    pub fn has(self, bit: u32) -> bool {
        self.0[bit as usize / 64 % N] >> (bit % 64) & 1 == 1
    }

    #[cfg_attr(not(smallest), inline(always))]
    pub fn count(self) -> u32 {
        self.0.iter().fold(0, |count, word| count + word.count_ones())
    }

    #[inline]
    pub(crate) fn wrapping_add(self, other: Self) -> Self {
        let mut carry = false;
        Bits(from_fn(|word| {
            let sum;
            (sum, carry) = self.0[word].carrying_add(other.0[word], carry);
            sum
        }))
    }

    /// The set as a number, minus one: flips the lowest bit and all below it.
    #[inline]
    pub(crate) fn decrement(self) -> Self {
        self.wrapping_add(!Self::NONE)
    }

    /// Only the first cell in fill order.
    #[inline]
    pub fn first(self) -> Self {
        self & !self.decrement()
    }

    /// The number of the lowest bit. The set must not be empty.
    #[inline]
    pub fn first_bit(self) -> u32 {
        let zeros_from = |above: u32, &word: &u64| if word == 0 { 64 + above } else { word.trailing_zeros() };
        self.0.iter().rev().fold(0, zeros_from)
    }

    /// The part that lies in `preferred`, or all of it if no part does.
    #[inline]
    pub(crate) fn prefer(self, preferred: Self) -> Self {
        if self.meets(preferred) { self & preferred } else { self }
    }

    #[inline]
    pub fn insert(&mut self, bit: u32) {
        self.0[bit as usize / 64 % N] |= 1 << (bit % 64);
    }

    #[inline]
    pub(crate) fn set(&mut self, bit: u32, value: bool) {
        let word = &mut self.0[bit as usize / 64 % N];
        *word = *word & !(1 << (bit % 64)) | u64::from(value) << (bit % 64);
    }

    /// Every bit moved so far up, or down if that is negative. None may leave the board.
    #[inline]
    pub(crate) fn moved(self, by: i32) -> Self {
        if N <= 2 {
            let wide = self.to_u128().rotate_left(by as u32 % 128);
            return Bits([wide as u64, (wide >> 64) as u64]).resize();
        }
        let (words, bits) = (by.div_euclid(64), by.rem_euclid(64));
        let source = |word: i32| self.0.get((word - words) as usize).copied().unwrap_or(0);
        Bits(from_fn(|word| source(word as i32) << bits | source(word as i32 - 1) >> 1 >> (63 - bits)))
    }

    /// The bits whose numbers pass a test.
    #[cfg_attr(not(smallest), inline(always))]
    pub fn filter(self, test: impl Fn(u32) -> bool) -> Self {
        let mut passed = Self::NONE;
        for word in 0..N {
            let mut left = self.0[word];
            while left != 0 {
                let bit = left.trailing_zeros();
                passed.0[word] |= u64::from(test(64 * word as u32 + bit)) << bit;
                left &= left - 1;
            }
        }
        passed
    }

    /// Visits the bits' numbers, ascending, a little more quickly than `iter`.
    #[cfg_attr(not(smallest), inline(always))]
    pub fn for_each(self, mut visit: impl FnMut(u32)) {
        for (base, mut word) in (0..).step_by(64).zip(self.0) {
            while word != 0 {
                visit(base + word.trailing_zeros());
                word &= word - 1;
            }
        }
    }

    /// The bits' numbers, ascending.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = u32> {
        Ascending { left: self, word: 0 }
    }
}

struct Ascending<const N: usize> {
    left: Bits<N>,
    /// No word before this one has a bit left. A narrow set does without, and so stays in registers.
    word: usize,
}

impl<const N: usize> Iterator for Ascending<N> {
    type Item = u32;

    #[cfg_attr(not(smallest), inline(always))]
    fn next(&mut self) -> Option<u32> {
        if N <= 2 {
            let bit = self.left.any().then(|| self.left.first_bit());
            self.left &= self.left.decrement();
            return bit;
        }
        while *self.left.0.get(self.word)? == 0 {
            self.word += 1;
        }
        let bits = &mut self.left.0[self.word];
        let bit = 64 * self.word as u32 + bits.trailing_zeros();
        *bits &= *bits - 1;
        Some(bit)
    }
}

macro_rules! wordwise {
    ($trait:ident $method:ident $assign_trait:ident $assign:ident $operator:tt) => {
        impl<const N: usize> $trait for Bits<N> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Bits(from_fn(|word| self.0[word] $operator other.0[word]))
            }
        }

        impl<const N: usize> $assign_trait for Bits<N> {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
}

wordwise!(BitAnd bitand BitAndAssign bitand_assign &);
wordwise!(BitOr bitor BitOrAssign bitor_assign |);
wordwise!(BitXor bitxor BitXorAssign bitxor_assign ^);

impl<const N: usize> Not for Bits<N> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Bits(from_fn(|word| !self.0[word]))
    }
}

// No rule looks further than two columns, 32 bits, so a shift never skips a whole word.
impl<const N: usize> Shl<u32> for Bits<N> {
    type Output = Self;

    #[inline]
    fn shl(self, by: u32) -> Self {
        debug_assert!(by < 64);
        let shifted = |word: usize| (joined(self.0[word], self.0[word - 1]) << (by % 64) >> 64) as u64;
        Bits(from_fn(|word| if word > 0 { shifted(word) } else { self.0[word] << by }))
    }
}

impl<const N: usize> Shr<u32> for Bits<N> {
    type Output = Self;

    #[inline]
    fn shr(self, by: u32) -> Self {
        debug_assert!(by < 64);
        let shifted = |word: usize| (joined(self.0[word + 1], self.0[word]) >> (by % 64)) as u64;
        Bits(from_fn(|word| if word + 1 < N { shifted(word) } else { self.0[word] >> by }))
    }
}

/// Two words as one number, which a CPU shifts in one instruction.
#[inline]
fn joined(high: u64, low: u64) -> u128 {
    u128::from(high) << 64 | u128::from(low)
}

impl FromIterator<u32> for Bits<WIDE> {
    fn from_iter<I: IntoIterator<Item = u32>>(bits: I) -> Self {
        bits.into_iter().fold(Self::NONE, |set, bit| set | Self::single(bit))
    }
}
