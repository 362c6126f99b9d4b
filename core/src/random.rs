//! Seeded randomness.

use oorandom::Rand32;

/// A PCG generator: a seed gives the same numbers on every target and in every release.
///
/// ```
/// use wordhoard_core::random::Random;
///
/// let mut random = Random::new(7);
/// assert_eq!(random.below(6), Random::new(7).below(6));
/// ```
#[derive(Clone, Debug)]
pub struct Random(Rand32);

impl Random {
    /// Starts the sequence that `seed` names.
    pub fn new(seed: u32) -> Self {
        Self::stream(seed, 0)
    }

    /// One of many independent sequences for the same seed.
    pub(crate) fn stream(seed: u32, stream: u32) -> Self {
        let state = u64::from(stream) << 32 | u64::from(seed);
        Self(Rand32::new_inc(state, stream.into()))
    }

    /// A number from 0 up to, but not including, `bound`; 0 if `bound` is 0.
    pub fn below(&mut self, bound: u32) -> u32 {
        // Scaling needs no division, and its bias is under `bound` parts in 2³².
        ((u64::from(self.0.rand_u32()) * u64::from(bound)) >> 32) as u32
    }

    /// An index into `len` things.
    pub(crate) fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }
}

/// Scatters the bits of a number, one to one, for hash tables.
#[inline]
pub(crate) const fn scatter(number: u32) -> u32 {
    let number = (number ^ number >> 16).wrapping_mul(0x7feb_352d);
    let number = (number ^ number >> 15).wrapping_mul(0x846c_a68b);
    number ^ number >> 16
}

/// A number that depends on `seed` and every one of `bytes`.
pub(crate) fn hash(seed: u32, bytes: &[u8]) -> u32 {
    (bytes.iter()).fold(seed, |hash, &byte| scatter(hash ^ u32::from(byte)))
}
