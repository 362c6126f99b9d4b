//! Why no board was made.

use thiserror::Error;

use super::negotiation::MAX_WORDS;
use crate::boggle::{Size, SolveError};

/// Why a [`Maker`](super::Maker) made no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum MakeError {
    /// There are over 256 words.
    #[error("a board is made from at most {MAX_WORDS} words")]
    TooManyWords,
    /// The words cannot fit this size, since their letters alone need this many cells.
    #[error("it is impossible to fit that on {0}: the letters alone need {1} cells")]
    TooManyLetters(Size, usize),
    /// The words cannot fit this size: every way was tried.
    #[error("it is impossible to fit that on {0}: every way was tried")]
    Impossible(Size),
    /// No way to fit this size was found in the time, but there may be one.
    #[error("gave up trying to fit that on {0}, though there may be a way")]
    GaveUp(Size),
    /// A board could not be checked.
    #[error(transparent)]
    Failed(#[from] SolveError),
}
