//! The eight bytes that a step through the trie fetches.

/// In [`ScoringNode::base`]: a byte, the length of the word that ends here, or 0.
pub(super) const LENGTH_AT: u32 = 24;
/// The rest of [`ScoringNode::base`].
pub(super) const INDEX: u32 = (1 << LENGTH_AT) - 1;

/// Storage for one distinct prefix in a [`ScoringTrie`](crate::boggle::ScoringTrie).
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(8))]
pub struct ScoringNode {
    /// A bit for each child's letter.
    pub(super) letters: u32,
    /// The index that a child for `a` would have, below the word's length.
    pub(super) base: u32,
}

impl ScoringNode {
    /// A node with no children yet, which is a word unless `length` is 0.
    pub(super) fn ending(length: usize) -> Self {
        let (letters, base) = (0, (length as u32) << LENGTH_AT);
        Self { letters, base }
    }

    /// The index of the child for the letter of this rank; or 0, whose node is empty.
    #[inline(always)]
    pub(super) fn child(self, rank: u8) -> u32 {
        ((self.base & INDEX) + u32::from(rank)) * (self.letters >> rank & 1)
    }

    /// Whether it is a word, or leads to one.
    pub(super) fn has_words(self) -> bool {
        self.letters != 0 || self.base > INDEX
    }
}
