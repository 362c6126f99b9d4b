//! Why a command was not obeyed. The catalogue of messages has their words.

use thiserror::Error;

use super::names::Label;
use crate::{
    alphabet::Language,
    boggle::{BoardError, SolveError},
    date::DateError,
    goblin::GoblinError,
    name::NameError,
};

/// Why a line or a command was refused.
#[derive(Clone, Copy, Debug, Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "their messages say it")]
pub enum Mistake<'a> {
    Unknown(&'a [u8]),
    /// This option takes a number from the first to the second.
    Number(&'static str, u32, u32),
    /// This option takes one of these names.
    Choice(&'static str, &'static [Label]),
    Board(BoardError),
    Date(DateError),
    Name(NameError),
    Start(StartError),
    PointList,
    BoardAndRoll,
    UntimedWithTime,
    OwnDice,
    PerfectAndFair,
    SeedWithoutFair,
    RivalTogether,
    NothingToSolve,
    SizeTooLong,
    OneLanguage,
    NoRoomForPlayer,
    NameTaken,
    NotStored,
    LineTooLong,
    KeysLost,
    NotShownHere,
    NoPlay,
}

/// Why a match did not start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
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
    /// There is nothing to play again.
    NoGameYet,
    /// There is nothing to continue.
    NothingSaved,
    /// The saved match is of another list, or cannot be read.
    NotRestored,
    /// A challenge's code fails its check.
    BadCode,
    /// It is of a later version.
    NewerCode,
    /// This list has other words on its board.
    OtherList,
    /// The player has seen the words of the challenge's board.
    AlreadyPlayed,
    /// The match is in this language, whose words the game lacks.
    OtherLanguage(Language),
    /// There are too few players or too many, or one is named twice.
    BadPlayers,
    /// The list has too many words to practise, or none.
    NotAShortList,
}

/// An error's message is all that it says, so none of these is given as a `source` too.
macro_rules! wrap {
    ($($inner:ty => $outer:ty: $wrap:expr;)*) => {$(
        impl From<$inner> for $outer {
            fn from(error: $inner) -> Self {
                $wrap(error)
            }
        }
    )*};
}

wrap! {
    GoblinError => StartError: Self::Goblin;
    SolveError => StartError: Self::Boggle;
    BoardError => Mistake<'_>: Self::Board;
    DateError => Mistake<'_>: Self::Date;
    NameError => Mistake<'_>: Self::Name;
    StartError => Mistake<'_>: Self::Start;
}
