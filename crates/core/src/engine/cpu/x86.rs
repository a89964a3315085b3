//! `popcnt`, BMI and AVX2, which a stock x86-64 build may not assume. All of the crate's `unsafe` is here.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::sync::LazyLock;

use crate::Stream;
use crate::chance::{GOLDEN, MULTIPLIERS};

/// Proof that this machine has the instructions: only [`Modern::detect`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Modern(());

impl Modern {
    pub(crate) fn detect() -> Option<Modern> {
        static USABLE: LazyLock<bool> = LazyLock::new(|| {
            is_x86_feature_detected!("popcnt")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("avx2")
                && !has_slow_deposit()
        });
        USABLE.then_some(Modern(()))
    }

    /// Runs inlined `work` compiled for these instructions.
    #[inline(always)]
    pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "popcnt,bmi1,bmi2,avx2")]
        fn modern<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: `self` proves that these features were detected.
        unsafe { modern(work) }
    }

    /// Gathers the `bits` that lie under `mask` at the low end, in order.
    #[inline(always)]
    pub(crate) fn extract(self, bits: u64, mask: u64) -> u64 {
        // SAFETY: `self` proves that BMI2 was detected.
        unsafe { _pext_u64(bits, mask) }
    }

    /// Spreads the low `bits` over the ones of `mask`, in order.
    #[inline(always)]
    pub(crate) fn deposit(self, bits: u64, mask: u64) -> u64 {
        // SAFETY: `self` proves that BMI2 was detected.
        unsafe { _pdep_u64(bits, mask) }
    }

    /// The stream's next eight picks from the first `len` codes, as three planes of eight bits.
    #[inline(always)]
    pub(crate) fn pick_eight(self, stream: &Stream, codes: &[u32; 8], len: usize) -> [u64; 3] {
        // SAFETY: `self` proves that AVX2 was detected.
        unsafe { pick_eight(stream, codes, len) }
    }
}

/// AMD's CPUs before Zen 3 (family 0x19), and Hygon's, run `pdep` and `pext` in microcode.
fn has_slow_deposit() -> bool {
    let vendor = __cpuid(0).ebx.to_le_bytes();
    let signature = __cpuid(1).eax;
    let family = (signature >> 8 & 0xF) + (signature >> 20 & 0xFF);
    matches!(&vendor, b"Auth" | b"Hygo") && family < 0x19
}

#[inline]
#[target_feature(enable = "avx2")]
fn pick_eight(stream: &Stream, codes: &[u32; 8], len: usize) -> [u64; 3] {
    let (even, odd) = (pick_four(stream, 0, len), pick_four(stream, 1, len));
    let picks = _mm256_blend_epi32::<0b1010_1010>(_mm256_srli_epi64::<32>(even), odd);
    // SAFETY: `codes` is 32 readable bytes, and this load needs no alignment.
    let codes = unsafe { _mm256_loadu_si256(codes.as_ptr().cast()) };
    let picked = _mm256_permutevar8x32_epi32(codes, picks);
    [
        _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_slli_epi32::<31>(picked))) as u64,
        _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_slli_epi32::<30>(picked))) as u64,
        _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_slli_epi32::<29>(picked))) as u64,
    ]
}

/// [`Stream::pick`] for the coming draws `first`, `first + 2`, … Each pick is the high half of its lane.
#[inline]
#[target_feature(enable = "avx2")]
fn pick_four(stream: &Stream, first: u64, len: usize) -> __m256i {
    let step = |lane: u64| GOLDEN.wrapping_mul(first + 2 * lane + 1) as i64;
    let z = _mm256_add_epi64(splat(stream.state()), _mm256_setr_epi64x(step(0), step(1), step(2), step(3)));
    let z = multiply(_mm256_xor_si256(z, _mm256_srli_epi64::<30>(z)), MULTIPLIERS[0]);
    let z = multiply(_mm256_xor_si256(z, _mm256_srli_epi64::<27>(z)), MULTIPLIERS[1]);
    let draws = _mm256_xor_si256(z, _mm256_srli_epi64::<31>(z));
    _mm256_mul_epu32(_mm256_srli_epi64::<32>(draws), splat(len as u64))
}

/// A wrapping 64-bit product, from the 32-bit ones that AVX2 has.
#[inline]
#[target_feature(enable = "avx2")]
fn multiply(lanes: __m256i, by: u64) -> __m256i {
    let crossed = _mm256_add_epi64(
        _mm256_mul_epu32(_mm256_srli_epi64::<32>(lanes), splat(by)),
        _mm256_mul_epu32(lanes, splat(by >> 32)),
    );
    _mm256_add_epi64(_mm256_mul_epu32(lanes, splat(by)), _mm256_slli_epi64::<32>(crossed))
}

#[inline]
#[target_feature(enable = "avx2")]
fn splat(value: u64) -> __m256i {
    _mm256_set1_epi64x(value as i64)
}
