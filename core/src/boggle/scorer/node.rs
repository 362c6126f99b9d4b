//! The eight bytes that a step through the trie fetches.

/// In [`ScoringNode::letters`].
pub(super) const ENDS_WORD: u32 = 1 << 31;
/// In [`ScoringNode::base`]: seven bits, for up to 128 points.
pub(super) const POINTS_AT: u32 = 25;
/// The rest of [`ScoringNode::base`].
pub(super) const INDEX: u32 = (1 << POINTS_AT) - 1;

/// Storage for one distinct prefix in a [`ScoringTrie`](crate::boggle::ScoringTrie).
#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(8))]
pub struct ScoringNode {
    /// A bit for each child's letter, and whether a word ends here.
    pub(super) letters: u32,
    /// The index that a child for `a` would have, below the word's points less one.
    pub(super) base: u32,
}

impl ScoringNode {
    /// A node with no children yet, which is a word if it has points.
    pub(super) fn worth(points: u32) -> Self {
        points.checked_sub(1).map_or_else(Self::default, |extra| {
            let (letters, base) = (ENDS_WORD, extra << POINTS_AT);
            Self { letters, base }
        })
    }
}
