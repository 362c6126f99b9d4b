//! Why a match did not start.

use thiserror::Error;

use crate::{alphabet::Language, boggle::SolveError, goblin::GoblinError};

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
    /// There is nothing to play again.
    #[error("no game has been played yet")]
    NoGameYet,
}

/// Why a challenge, a round of several players or a practice did not start. These stand apart
/// from [`StartError`], whose messages the smallest firmware links.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("{}", self.reason())]
#[non_exhaustive]
pub enum Unplayable {
    /// As for any match.
    #[error(transparent)]
    Start(#[from] StartError),
    /// A challenge's code fails its check.
    BadCode,
    /// It is of a later version.
    NewerCode,
    /// This list has other words on its board.
    OtherList,
    /// A challenge is in this language, whose words the game lacks.
    OtherLanguage(Language),
    /// There are too few players or too many, or one is named twice.
    BadPlayers,
    /// The list has too many words, or none.
    NotAShortList,
}

impl Unplayable {
    pub(crate) fn reason(self) -> &'static str {
        match self {
            Self::Start(_) => "the match cannot start",
            Self::BadCode => "that challenge's code is mistyped or cut short",
            Self::NewerCode => "that challenge's code needs a later release",
            Self::OtherList => "that challenge was made on another list",
            Self::OtherLanguage(language) => match language {
                Language::English => "that challenge is in English, and this list is not",
                Language::Spanish => "that challenge is in Spanish, and this list is not",
                Language::French => "that challenge is in French, and this list is not",
                Language::German => "that challenge is in German, and this list is not",
            },
            Self::BadPlayers => "it takes two to six players, each with their own name",
            Self::NotAShortList => "practice takes a list of 1 to 256 words",
        }
    }
}
