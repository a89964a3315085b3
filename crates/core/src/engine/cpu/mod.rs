//! The choice of CPU instructions at run time. `docs/performance.md` gives what it gains.

#[cfg_attr(target_arch = "x86_64", path = "x86.rs")]
#[cfg_attr(not(target_arch = "x86_64"), path = "absent.rs")]
mod modern;

pub(crate) use modern::Modern;

use super::bits::Bits;

/// A set of instructions that this machine is known to have. Every set plays the same games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cpu {
    pub(crate) modern: Option<Modern>,
}

impl Cpu {
    /// What every machine has.
    pub const PORTABLE: Cpu = Cpu { modern: None };

    /// The fastest set that this machine has.
    pub fn best() -> Cpu {
        Cpu { modern: Modern::detect() }
    }

    /// Every set that this machine has.
    pub fn available() -> Vec<Cpu> {
        let mut all = vec![Cpu::PORTABLE, Cpu::best()];
        all.dedup();
        all
    }

    /// Runs inlined `work`, compiled once for each set. In each copy its argument is a constant.
    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce(Cpu) -> T) -> T {
        #[inline(never)]
        fn portable<T>(work: impl FnOnce(Cpu) -> T) -> T {
            work(Cpu::PORTABLE)
        }
        match self.modern {
            _ if cfg!(smallest) => portable(work),
            Some(modern) => modern.run(
                #[inline(always)]
                move || work(Cpu { modern: Some(modern) }),
            ),
            None => portable(work),
        }
    }

    /// The number of the set's `nth` lowest bit, counted from 0.
    #[inline(always)]
    pub(crate) fn nth_bit<const N: usize>(self, bits: Bits<N>, mut nth: u32) -> u32 {
        let (mut word, mut base) = (bits.0[0], 0);
        for next in 1..N {
            let count = word.count_ones();
            let moved_on = (bits.0[next], 64 * next as u32, nth.wrapping_sub(count));
            (word, base, nth) = std::hint::select_unpredictable(nth >= count, moved_on, (word, base, nth));
        }
        let from_nth = match self.modern {
            Some(modern) => modern.deposit(1 << nth, word),
            None => (0..nth).fold(word, |word, _| word & word.wrapping_sub(1)),
        };
        base + from_nth.trailing_zeros()
    }
}
