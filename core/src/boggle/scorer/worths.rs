//! Turns a vector of words' lengths into points, by shuffles of bytes.

use fearless_simd::prelude::*;

use super::column::Vector;
use crate::{boggle::Rules, word::MAX_LETTERS};

/// A shuffle chooses among 16 bytes, and the first is kept for no word.
const LENGTHS: usize = 15;
/// In the widest vector.
const BYTES: usize = 64;

/// For each run of lengths, the low and the high bytes of their points.
pub(super) struct Worths([[[u8; BYTES]; 2]; MAX_LETTERS.div_ceil(LENGTHS)]);

impl Worths {
    pub(super) fn new(rules: Rules) -> Self {
        use core::array::from_fn;
        let points = |run: usize, at: usize| match at % (LENGTHS + 1) {
            0 => 0,
            place => rules.points(run * LENGTHS + place),
        };
        Self(from_fn(|run| {
            from_fn(|half| from_fn(|at| points(run, at).to_le_bytes()[half]))
        }))
    }

    /// A length of 0 is worth nothing.
    #[inline(always)]
    pub(super) fn of<S: Simd, V: Vector<S>>(&self, simd: S, mut lengths: V) -> V {
        let (zero, longest) = (V::all(simd, 0_u32), V::all(simd, LENGTHS as u32));
        let mut points = zero;
        for run in &self.0 {
            let is_longer = lengths.simd_gt(longest);
            let places = is_longer.select(zero, lengths).to_bytes();
            for (shift, bytes) in [0, 8].into_iter().zip(run) {
                let bytes = V::ByteVector::from_slice(simd, &bytes[..V::ByteVector::LEN]);
                points += V::from_bytes(bytes.swizzle_dyn_within_blocks(places)) << shift;
            }
            if !is_longer.any_true() {
                break;
            }
            lengths = is_longer.select(lengths - longest, zero);
        }
        points
    }
}
