//! A trie of cells, in which a node's child is at its base plus the letter's rank.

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
            rules,
        })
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
                (ScoringNode::worth(self.rules.points(depth)), longer)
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
            let child = match letter {
                b'q' => self.node(with_u_at(branch, depth + 1), depth + 2),
                _ => self.node(branch, depth + 1),
            };
            // A child that leads to no points keeps its slot, but is never visited.
            if child.letters != 0
                && let Some(slot) = self.nodes.get_mut(base + rank(letter))
            {
                *slot = child;
                node.letters |= 1 << rank(letter);
            }
        }
        node
    }
}

/// Those of `words`, which share their first `depth` letters, that go on with a `u`.
fn with_u_at<'a, 'w>(words: &'a [Word<'w>], depth: usize) -> &'a [Word<'w>] {
    let before = |letter| words.partition_point(|word| word.as_bytes().get(depth) < Some(&letter));
    &words[before(b'u')..before(b'v')]
}
