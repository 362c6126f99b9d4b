//! Counts each word once, however many paths spell it.

use fearless_simd::prelude::*;

use super::{
    column::{Column, ROOM, Vector, count},
    compress::compress,
    node::{INDEX, LENGTH_AT},
    trie::ScoringTrie,
    worths::Worths,
};
use crate::boggle::Score;

/// For each node, the stamp of the last board on which its word was found.
pub(super) struct Stamps<'a> {
    /// A power of two long, so that one mask both takes out a word's index and bounds it.
    stamps: &'a mut [u8],
    nodes: usize,
    current: u8,
    /// The first `len` are this board's words, each a node's index below its length.
    found: &'a mut [u32; ROOM],
    len: usize,
    points: u32,
    worths: Worths,
    /// Only an indexed trie can say what they are.
    keeps_words: bool,
}

impl<'a> Stamps<'a> {
    pub(super) fn bytes_needed(nodes: usize) -> usize {
        nodes.next_power_of_two()
    }

    pub(super) fn new(
        storage: &'a mut [u8],
        trie: &ScoringTrie<'_>,
        found: &'a mut [u32; ROOM],
    ) -> Self {
        let nodes = trie.nodes.len();
        Self {
            stamps: &mut storage[..Self::bytes_needed(nodes)],
            nodes,
            current: u8::MAX,
            found,
            len: 0,
            points: 0,
            worths: Worths::new(trie.rules),
            keeps_words: trie.places.is_some(),
        }
    }

    /// Forgets every word.
    pub(super) fn next_board(&mut self) {
        if self.current == u8::MAX {
            self.stamps[..self.nodes].fill(0);
            self.current = 0;
        }
        self.current += 1;
        (self.len, self.points) = (0, 0);
        // Node 0 is no word, and pads vectors.
        self.stamps[0] = self.current;
    }

    /// Stamps the first `len` words and adds up the new ones. `None` if they cannot be kept.
    /// `earlier` is room to work in.
    #[inline(always)]
    pub(super) fn add<S: Simd, V: Vector<S>>(
        &mut self,
        simd: S,
        (words, len): (&mut Column<V::Element>, usize),
        earlier: &mut Column<V::Element>,
    ) -> Option<()> {
        let zero = V::all(simd, 0_u32);
        zero.store(words, len);
        let len = len.next_multiple_of(V::LEN);

        // No address here depends on a stamp, so their cache misses overlap.
        let mask = (self.stamps.len() - 1) & INDEX as usize;
        let (stamps, current) = (&mut self.stamps[..=mask], self.current);
        let vectors = words[..len].chunks_exact(V::LEN);
        for (earlier, words) in earlier.chunks_exact_mut(V::LEN).zip(vectors) {
            for (earlier, &word) in earlier.iter_mut().zip(words) {
                let stamp = &mut stamps[word.into() as usize & mask];
                *earlier = u32::from(core::mem::replace(stamp, current)).into();
            }
        }

        let (mut new, mut points) = (0, zero);
        for at in (0..len).step_by(V::LEN) {
            let is_new = V::load(simd, earlier, at).simd_ne(V::all(simd, current));
            let vector = V::load(simd, words, at);
            points += self
                .worths
                .of(simd, is_new.select(vector >> LENGTH_AT, zero));
            if self.keeps_words {
                compress(vector, is_new).store(words, new);
            }
            new += count(is_new);
        }
        if self.keeps_words {
            let places = self.found.get_mut(self.len..self.len + new)?;
            for (place, &word) in places.iter_mut().zip(&*words) {
                *place = word.into() as u32;
            }
        }
        self.len += new;
        self.points += points.reduce_sum().into() as u32;
        Some(())
    }

    pub(super) fn score(&self) -> Score {
        let (words, points) = (self.len as u32, self.points);
        Score { words, points }
    }

    pub(super) fn found(&mut self) -> &mut [u32] {
        &mut self.found[..self.len]
    }
}
