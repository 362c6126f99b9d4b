//! Why a match did not start.

use core::fmt;

use crate::{boggle::SolveError, goblin::GoblinError};

/// Why a [`Request`](super::Request) did not start a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum StartError {
    /// The goblin could not be set up.
    Goblin(GoblinError),
    /// The board could not be solved.
    Boggle(SolveError),
    /// Today's board was asked for, and nothing says what day it is.
    NoDate,
    /// The daily board would have nothing to find.
    NoDailyWords,
}

impl From<GoblinError> for StartError {
    fn from(error: GoblinError) -> Self {
        Self::Goblin(error)
    }
}

impl From<SolveError> for StartError {
    fn from(error: SolveError) -> Self {
        Self::Boggle(error)
    }
}

impl fmt::Display for StartError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Goblin(error) => error.fmt(f),
            Self::Boggle(error) => error.fmt(f),
            Self::NoDate => f.write_str("today's date is not known"),
            Self::NoDailyWords => f.write_str("this list's daily board has no words"),
        }
    }
}

impl core::error::Error for StartError {}
