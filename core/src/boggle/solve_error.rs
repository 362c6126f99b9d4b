//! Why a board was not solved.

use core::fmt;

use crate::pool::PoolExhausted;

/// Why a board was not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SolveError {
    /// One word has too many possible paths to settle. It takes a long word that repeats
    /// a few letters, on a maze of those letters: the general problem is NP-complete.
    Tangled,
    /// The board has more cells than brute force can try.
    TooLargeForBruteForce,
    /// The pool cannot hold the words found.
    PoolExhausted,
}

impl From<PoolExhausted> for SolveError {
    fn from(PoolExhausted: PoolExhausted) -> Self {
        Self::PoolExhausted
    }
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Tangled => {
                f.write_str("a word has too many possible paths on this board to settle")
            }
            Self::TooLargeForBruteForce => {
                f.write_str("brute force takes boards of up to 16 cells")
            }
            Self::PoolExhausted => PoolExhausted.fmt(f),
        }
    }
}

impl core::error::Error for SolveError {}
