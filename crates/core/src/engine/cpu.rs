//! The choice of CPU instructions at run time. All of the crate's `unsafe` is here.
//!
//! A stock x86-64 build may not assume `popcnt`, BMI or AVX2. `docs/performance.md` gives what they gain.

#![allow(unsafe_code)]

use super::bits::Bits;

/// A set of instructions that this machine is known to have. Every set plays the same games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cpu {
    /// True only once the instructions have been detected: the `unsafe` below rests on that.
    modern: bool,
}

impl Cpu {
    /// What every machine has.
    pub const PORTABLE: Cpu = Cpu { modern: false };

    /// The fastest set that this machine has.
    pub fn best() -> Cpu {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("avx2")
        {
            return Cpu { modern: true };
        }
        Cpu::PORTABLE
    }

    /// Every set that this machine has.
    pub fn available() -> Vec<Cpu> {
        let mut all = vec![Cpu::PORTABLE, Cpu::best()];
        all.dedup();
        all
    }

    /// Runs inlined `work` compiled for these instructions.
    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce(Cpu) -> T) -> T {
        #[cfg(target_arch = "x86_64")]
        if self.modern {
            #[target_feature(enable = "popcnt,bmi1,bmi2,avx2")]
            fn modern<T>(work: impl FnOnce(Cpu) -> T) -> T {
                work(Cpu { modern: true })
            }
            // SAFETY: `best` detected exactly these features.
            return unsafe { modern(work) };
        }
        #[inline(never)]
        fn portable<T>(work: impl FnOnce(Cpu) -> T) -> T {
            work(Cpu::PORTABLE)
        }
        portable(work)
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
        #[cfg(target_arch = "x86_64")]
        if self.modern {
            // SAFETY: `best` detected BMI2.
            return base + unsafe { std::arch::x86_64::_pdep_u64(1 << nth, word) }.trailing_zeros();
        }
        base + (0..nth).fold(word, |word, _| word & word.wrapping_sub(1)).trailing_zeros()
    }
}
