//! Why a board was not solved.

use thiserror::Error;

use crate::pool::PoolExhausted;

/// Why a board was not solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum SolveError {
    /// One word has too many possible paths to settle. It takes a long word that repeats
    /// a few letters, on a maze of those letters: the general problem is NP-complete.
    #[error("a word has too many possible paths on this board to settle")]
    Tangled,
    /// The board has more cells than brute force can try.
    #[error("brute force takes boards of up to 16 cells")]
    TooLargeForBruteForce,
    /// The pool cannot hold the words found.
    #[error("{}", PoolExhausted)]
    PoolExhausted,
}

impl From<PoolExhausted> for SolveError {
    fn from(PoolExhausted: PoolExhausted) -> Self {
        Self::PoolExhausted
    }
}
