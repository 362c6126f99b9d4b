//! A trie in which a node's child is at its base plus the letter's rank.

use super::{
    node::{INDEX, ScoringNode},
    slots::{RESERVED, Slots},
};
use crate::{
    boggle::Rules,
    dictionary::{Sorted, StorageFull},
    word::{Word, rank},
};

/// A word list and the rules, prepared for a [`Scorer`](super::Scorer).
#[derive(Clone, Copy, Debug)]
pub struct ScoringTrie<'a> {
    /// `None` if there are too many nodes to number, which leaves every board to `words`.
    pub(super) root: Option<ScoringNode>,
    pub(super) nodes: &'a [ScoringNode],
    pub(super) words: Sorted<'a>,
    /// For each node that is a word, its place in `words`.
    pub(super) places: Option<&'a [u32]>,
    pub(super) rules: Rules,
}

impl<'a> ScoringTrie<'a> {
    /// A length of storage that is enough for these words.
    pub fn nodes_needed(words: Sorted<'_>) -> usize {
        Builder::run(words, Rules::default(), &mut []).map_or(0, |(_, len)| len)
    }

    /// Builds the trie in `storage`.
    pub fn build(
        words: Sorted<'a>,
        rules: Rules,
        storage: &'a mut [ScoringNode],
    ) -> Result<Self, StorageFull> {
        let reserved = storage.len().min(RESERVED);
        storage[..reserved].fill(ScoringNode::default());
        let (root, len) = Builder::run(words, rules, storage).unzip();
        let capacity = storage.len();
        let nodes = storage.get(..len.unwrap_or(0));
        Ok(Self {
            root,
            nodes: nodes.ok_or(StorageFull { capacity })?,
            words,
            places: None,
            rules,
        })
    }

    /// Notes which word each node is, so that [`Scorer::solve`](super::Scorer::solve) is quick.
    /// It needs as long a `storage` as the nodes did.
    pub fn indexed(self, storage: &'a mut [u32]) -> Result<Self, StorageFull> {
        let capacity = storage.len();
        let places = (storage.get_mut(..self.nodes.len())).ok_or(StorageFull { capacity })?;
        let Some(root) = self.root else {
            return Ok(self);
        };
        for (place, word) in (0..).zip(self.words.words()) {
            let (mut node, mut index) = (root, 0);
            for &letter in word.as_bytes() {
                index = node.child(rank(letter) as u8) as usize;
                node = self.nodes[index];
            }
            places[index] = place;
        }
        let places = Some(&*places);
        Ok(Self { places, ..self })
    }
}

struct Builder<'a> {
    slots: Slots,
    nodes: &'a mut [ScoringNode],
    rules: Rules,
}

impl<'a> Builder<'a> {
    /// The root and the length that the trie needs, whatever the rules, if it can be numbered.
    /// Writes as much of it as fits.
    fn run(
        words: Sorted<'_>,
        rules: Rules,
        nodes: &'a mut [ScoringNode],
    ) -> Option<(ScoringNode, usize)> {
        let slots = Slots::new();
        let mut builder = Self {
            slots,
            nodes,
            rules,
        };
        let root = builder.node(words.words(), 0);
        let len = builder.slots.len();
        (len <= INDEX as usize).then_some((root, len))
    }

    /// Writes the descendants of the prefix of `depth` letters that `words` share.
    fn node(&mut self, words: &[Word<'_>], depth: usize) -> ScoringNode {
        let (mut node, longer) = match words {
            [word, longer @ ..] if word.len() == depth => {
                let length = if self.rules.allows(depth) { depth } else { 0 };
                (ScoringNode::ending(length), longer)
            }
            _ => (ScoringNode::default(), words),
        };
        if longer.is_empty() {
            return node;
        }
        let letter = |word: &Word<'_>| word.as_bytes()[depth];
        let letters = longer
            .iter()
            .fold(0, |letters, word| letters | 1 << rank(letter(word)));
        let base = self.slots.claim(depth, letters);
        node.base |= base as u32;

        for branch in longer.chunk_by(|a, b| letter(a) == letter(b)) {
            let letter = letter(&branch[0]);
            let child = self.node(branch, depth + 1);
            // A child that leads to no word that counts keeps its slot, but is never visited.
            if child.has_words()
                && let Some(slot) = self.nodes.get_mut(base + rank(letter))
            {
                *slot = child;
                node.letters |= 1 << rank(letter);
            }
        }
        node
    }
}
