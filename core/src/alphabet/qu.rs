//! The letter that stands for two on a board.

use crate::word::HAS_ALPHABETS;

/// An alphabet's Q and U, if its Q is Qu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Qu([[u8; 2]; HAS_ALPHABETS as usize]);

impl Qu {
    pub(crate) const ENGLISH: Self = Self::new(*b"qu");
    /// Its letters are none of any word's.
    pub(super) const NONE: Self = Self::new([0; 2]);

    pub(super) const fn new(letters: [u8; 2]) -> Self {
        Self([letters; _])
    }

    #[inline(always)]
    pub(crate) fn letters(self) -> [u8; 2] {
        self.0.first().copied().unwrap_or(*b"qu")
    }
}
