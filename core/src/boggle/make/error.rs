//! Why no board was made.

use core::fmt;

use super::layout::MAX_WORDS;
use crate::boggle::{Size, SolveError};

/// Why a [`Maker`](super::Maker) made no board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MakeError {
    /// There are over 256 words.
    TooManyWords,
    /// The words cannot fit this size, since their letters alone need this many cells.
    TooManyLetters(Size, usize),
    /// The words cannot fit this size: every way was tried.
    Impossible(Size),
    /// No way to fit this size was found in the time, but there may be one.
    GaveUp(Size),
    /// A board could not be checked.
    Failed(SolveError),
}

impl From<SolveError> for MakeError {
    fn from(error: SolveError) -> Self {
        Self::Failed(error)
    }
}

impl fmt::Display for MakeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TooManyWords => write!(f, "a board is made from at most {MAX_WORDS} words"),
            Self::TooManyLetters(size, cells) => write!(
                f,
                "it is impossible to fit that on {size}: the letters alone need {cells} cells"
            ),
            Self::Impossible(size) => {
                write!(
                    f,
                    "it is impossible to fit that on {size}: every way was tried"
                )
            }
            Self::GaveUp(size) => {
                write!(
                    f,
                    "gave up trying to fit that on {size}, though there may be a way"
                )
            }
            Self::Failed(error) => error.fmt(f),
        }
    }
}

impl core::error::Error for MakeError {}
