//! Why a match did not start.

use thiserror::Error;

use crate::{boggle::SolveError, goblin::GoblinError};

/// Why a [`Request`](super::Request) did not start a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum StartError {
    /// The goblin could not be set up.
    #[error(transparent)]
    Goblin(#[from] GoblinError),
    /// The board could not be solved.
    #[error(transparent)]
    Boggle(#[from] SolveError),
    /// Today's board was asked for, and nothing says what day it is.
    #[error("today's date is not known")]
    NoDate,
    /// The daily board would have nothing to find.
    #[error("this list's daily board has no words")]
    NoDailyWords,
}
