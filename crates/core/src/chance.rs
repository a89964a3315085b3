//! The random generator that the rules fix: SplitMix64, in numbered streams.

pub(crate) const GOLDEN: u64 = 0x9E37_79B9_7F4A_7C15;
pub(crate) const MULTIPLIERS: [u64; 2] = [0xBF58_476D_1CE4_E5B9, 0x94D0_49BB_1331_11EB];

pub(crate) const DEAL_STREAM: u64 = 0;
pub(crate) const REFILL_STREAM: u64 = 1;
pub(crate) const FIRST_SHUFFLE_STREAM: u64 = 2;
pub(crate) const CHOICE_STREAM: u64 = 1 << 63;
const BOT_STREAM: u64 = u64::MAX;

/// Output `index`, counted from 0, of SplitMix64 started at `start`.
#[inline]
pub const fn mix(start: u64, index: u64) -> u64 {
    scramble(start.wrapping_add(GOLDEN.wrapping_mul(index.wrapping_add(1))))
}

#[inline(always)]
const fn scramble(mut z: u64) -> u64 {
    z = (z ^ z >> 30).wrapping_mul(MULTIPLIERS[0]);
    z = (z ^ z >> 27).wrapping_mul(MULTIPLIERS[1]);
    z ^ z >> 31
}

/// A stream of random draws that is the same on every machine and in every release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stream(u64);

impl Stream {
    /// Stream `number` of `seed`. Those above 2^63 never affect a game.
    #[inline]
    pub const fn new(seed: u64, number: u64) -> Stream {
        Stream(mix(seed, number))
    }

    /// The stream from which bots draw their choices and imagined futures in the game with this seed.
    #[inline]
    pub const fn for_bots(seed: u64) -> Stream {
        Stream::new(seed, BOT_STREAM)
    }

    /// The next 64 random bits.
    #[inline(always)]
    pub const fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(GOLDEN);
        scramble(self.0)
    }

    /// Picks a place in a list of `len` items, with one draw.
    #[inline(always)]
    pub const fn pick(&mut self, len: usize) -> usize {
        ((self.draw() >> 32).wrapping_mul(len as u64) >> 32) as usize
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    pub(crate) const fn state(&self) -> u64 {
        self.0
    }

    /// The same stream, `draws` draws further on.
    #[inline(always)]
    pub(crate) const fn skipped(&self, draws: u64) -> Stream {
        Stream(self.0.wrapping_add(GOLDEN.wrapping_mul(draws)))
    }
}
