//! A trie of cells, in which a node's child is at its base plus the letter's rank.

use super::{
    node::{INDEX, ScoringNode},
    slots::{RESERVED, Slots},
};
use crate::{
    alphabet::{Alphabet, Qu},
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
    pub(super) qu: Qu,
}

impl<'a> ScoringTrie<'a> {
    /// A length of storage that is enough for these words.
    pub fn nodes_needed(words: Sorted<'_>) -> usize {
        Self::nodes_needed_in(&Alphabet::ENGLISH, words)
    }

    /// As [`nodes_needed`](Self::nodes_needed), for words in any alphabet.
    pub fn nodes_needed_in(alphabet: &Alphabet, words: Sorted<'_>) -> usize {
        Builder::run(words, Rules::default(), alphabet.qu(), &mut []).map_or(0, |(_, len)| len)
    }

    /// Builds the trie in `storage`.
    pub fn build(
        words: Sorted<'a>,
        rules: Rules,
        storage: &'a mut [ScoringNode],
    ) -> Result<Self, StorageFull> {
        Self::build_in(&Alphabet::ENGLISH, words, rules, storage)
    }

    /// As [`build`](Self::build), for words in any alphabet.
    pub fn build_in(
        alphabet: &Alphabet,
        words: Sorted<'a>,
        rules: Rules,
        storage: &'a mut [ScoringNode],
    ) -> Result<Self, StorageFull> {
        let qu = alphabet.qu();
        let reserved = storage.len().min(RESERVED);
        storage[..reserved].fill(ScoringNode::default());
        let (root, len) = Builder::run(words, rules, qu, storage).unzip();
        let capacity = storage.len();
        let nodes = storage.get(..len.unwrap_or(0));
        Ok(Self {
            root,
            nodes: nodes.ok_or(StorageFull { capacity })?,
            words,
            rules,
            qu,
        })
    }
}

struct Builder<'a> {
    slots: Slots,
    nodes: &'a mut [ScoringNode],
    rules: Rules,
    qu: Qu,
}

impl<'a> Builder<'a> {
    /// The root and the length that the trie needs, whatever the rules, if it can be numbered.
    /// Writes as much of it as fits.
    fn run(
        words: Sorted<'_>,
        rules: Rules,
        qu: Qu,
        nodes: &'a mut [ScoringNode],
    ) -> Option<(ScoringNode, usize)> {
        let slots = Slots::new();
        let mut builder = Self {
            slots,
            nodes,
            rules,
            qu,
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
            let child = match self.qu.letters() {
                [q, u] if letter == q => self.node(going_on_with(u, branch, depth + 1), depth + 2),
                _ => self.node(branch, depth + 1),
            };
            // A child that leads to no points keeps its slot, but is never visited.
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

/// Those of `words`, which share their first `depth` letters, that go on with `letter`.
fn going_on_with<'a, 'w>(letter: u8, words: &'a [Word<'w>], depth: usize) -> &'a [Word<'w>] {
    let before = |letter| words.partition_point(|word| word.as_bytes().get(depth) < Some(&letter));
    &words[before(letter)..before(letter + 1)]
}
