//! The English for whatever goes wrong above the engines. Each follows "Sorry:".

use core::fmt::{self, Display, Formatter};

use super::phrasing::typed;
use crate::{
    alphabet::Alphabet,
    commands::{HAS_PLAY, Mistake, StartError},
    date::DateError,
    history::Fault,
    name::NameError,
    play::LessonError,
    text::{bare, joined},
};

impl Display for Mistake<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::Unknown(word) => {
                let word = typed(&Alphabet::ENGLISH, word);
                return write!(f, "'{word}' is unknown here; try help");
            }
            Self::Number(name, least, most) => {
                return write!(f, "{} takes a number from {least} to {most}", bare(name));
            }
            Self::Choice(name, [others @ .., last]) => {
                let others = joined(", ", || others.iter().map(|label| bare(label.name)));
                return write!(f, "{} is {others} or {}", bare(name), bare(last.name));
            }
            Self::Choice(name, []) => name,
            Self::Board(error) => return error.fmt(f),
            Self::Start(error) => return error.fmt(f),
            Self::PointList => "scoring takes up to 32 numbers from 0 to 65535, as in 100,400,800",
            Self::BoardAndRoll => "a given board takes no seed, size, dice or min-words",
            Self::UntimedWithTime => "an untimed round takes no time",
            Self::OwnDice => "dice names English dice, and this alphabet has its own",
            Self::PerfectAndFair => "the goblin is perfect or fair, not both",
            Self::SeedWithoutFair => "only a fair goblin takes a seed",
            Self::NothingToSolve => "solve takes a board, as in: solve pers/late/sind",
            Self::LineTooLong => "that line is too long",
            Self::KeysLost => "some keys were lost, so type that line again",
            Self::NoPlay => "this firmware has no room for the full screen",
            _ if !HAS_PLAY => "",
            Self::Date(error) => return error.fmt(f),
            Self::Name(error) => return error.fmt(f),
            Self::RivalTogether => "players who play together have no rival",
            Self::SizeTooLong => "that size is too long for the full screen",
            Self::OneLanguage => "these words are in one language",
            Self::NoRoomForPlayer => "there is no room for another player",
            Self::OnlyAtTheMenu => "that is only for the menu",
        })
    }
}

impl Display for StartError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Goblin(error) => return error.fmt(f),
            Self::Boggle(error) => return error.fmt(f),
            Self::NoGameYet => "no game has been played yet",
            _ if !HAS_PLAY => "",
            Self::OtherLanguage(language) => {
                let language = language.english_name();
                return write!(f, "that challenge is in {language}, and this list is not");
            }
            Self::NoDate => "today's date is not known",
            Self::NoDailyWords => "this list's daily board has no words",
            Self::NothingSaved => "there is no game to continue",
            Self::NotRestored => "the saved game was played on another list, or is damaged",
            Self::BadCode => "that challenge's code is mistyped or cut short",
            Self::NewerCode => "that challenge's code needs a later release",
            Self::OtherList => "that challenge was made on another list",
            Self::BadPlayers => "it takes two to six players, each with their own name",
            Self::NotAShortList => "practice takes a list of 1 to 256 words",
        })
    }
}

impl Display for DateError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a date is a real day, as YYYY-MM-DD")
    }
}

impl Display for NameError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("a name is 1 to 24 characters, with no control code")
    }
}

impl Display for LessonError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Damaged => "that lesson is damaged or cut short",
            Self::Newer => "that lesson needs a later release",
            Self::Length => "a lesson has 1 to 256 words",
        })
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let reason = match self {
            Self::Full => "storage is full",
            Self::Forbidden => "storage is forbidden",
            Self::Failed => "storage has failed",
            Self::LaterRelease => "a later release of Wordhoard wrote it",
            Self::TooManyPlayers => "it has no room for another player",
        };
        write!(f, "your history cannot be saved: {reason}")
    }
}
