//! The eight bytes that a step through the trie fetches.

/// In [`ScoringNode::base`]: a byte, which is 0 unless a word ends here.
pub(super) const POINTS_AT: u32 = 24;
/// The rest of [`ScoringNode::base`].
pub(super) const INDEX: u32 = (1 << POINTS_AT) - 1;

/// Storage for one distinct prefix in a [`ScoringTrie`](crate::boggle::ScoringTrie).
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(8))]
pub struct ScoringNode {
    /// A bit for each child's letter.
    pub(super) letters: u32,
    /// The index that a child for `a` would have, below the word's points.
    pub(super) base: u32,
}

impl ScoringNode {
    /// A node with no children yet, which is a word if it has points.
    pub(super) fn worth(points: u32) -> Self {
        let (letters, base) = (0, points << POINTS_AT);
        Self { letters, base }
    }

    /// Whether it is a word, or leads to one.
    pub(super) fn has_words(self) -> bool {
        self.letters != 0 || self.base > INDEX
    }
}
