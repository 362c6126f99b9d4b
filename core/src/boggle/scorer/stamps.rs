//! Counts each word once, however many paths spell it.

use fearless_simd::prelude::*;

use super::{
    column::{Column, Vector},
    node::{INDEX, POINTS_AT},
};
use crate::boggle::Score;

/// For each node, the stamp of the last board on which its word was found.
pub(super) struct Stamps<'a> {
    /// A power of two long, so that one mask both takes out a word's index and bounds it.
    stamps: &'a mut [u8],
    nodes: usize,
    current: u8,
}

impl<'a> Stamps<'a> {
    pub(super) fn bytes_needed(nodes: usize) -> usize {
        nodes.next_power_of_two()
    }

    pub(super) fn new(storage: &'a mut [u8], nodes: usize) -> Self {
        Self {
            stamps: &mut storage[..Self::bytes_needed(nodes)],
            nodes,
            current: u8::MAX,
        }
    }

    /// Forgets every word.
    pub(super) fn next_board(&mut self) {
        if self.current == u8::MAX {
            self.stamps[..self.nodes].fill(0);
            self.current = 0;
        }
        self.current += 1;
        // Node 0 is no word, and pads vectors.
        self.stamps[0] = self.current;
    }

    /// Stamps the first `len` words, each a node's index below its points, and adds
    /// the new ones to `score`. `earlier` is room to work in.
    #[inline(always)]
    pub(super) fn count<S: Simd, V: Vector<S>>(
        &mut self,
        simd: S,
        (words, len): (&mut Column<V::Element>, usize),
        earlier: &mut Column<V::Element>,
        score: &mut Score,
    ) {
        let (zero, one) = (V::all(simd, 0_u32), V::all(simd, 1_u32));
        zero.store(words, len);
        let len = len.next_multiple_of(V::LEN);

        let mask = (self.stamps.len() - 1) & INDEX as usize;
        let (stamps, current) = (&mut self.stamps[..=mask], self.current);
        let vectors = words[..len].chunks_exact(V::LEN);
        for (earlier, words) in earlier.chunks_exact_mut(V::LEN).zip(vectors) {
            for (earlier, &word) in earlier.iter_mut().zip(words) {
                let stamp = &mut stamps[word.into() as usize & mask];
                *earlier = u32::from(core::mem::replace(stamp, current)).into();
            }
        }

        let (mut count, mut points) = (zero, zero);
        for at in (0..len).step_by(V::LEN) {
            let is_repeat = V::load(simd, earlier, at).simd_eq(V::all(simd, current));
            count += is_repeat.select(zero, one);
            points += is_repeat.select(zero, V::load(simd, words, at) >> POINTS_AT);
        }
        score.words += count.reduce_sum().into() as u32;
        score.points += points.reduce_sum().into() as u32;
    }
}
