//! What can be wrong with a line of options.

use core::fmt;

use super::names::Label;
use crate::{
    boggle::BoardError,
    play::{DateError, StartError},
    text::Typed,
};

/// Why some options were refused.
#[derive(Clone, Copy, Debug)]
pub enum Mistake<'a> {
    /// This word means nothing here.
    Unknown(&'a [u8]),
    /// This option takes a number from the first to the second.
    Number(&'static str, u32, u32),
    /// This option takes one of these names.
    Choice(&'static str, &'static [Label]),
    /// A board or a size is wrong.
    Board(BoardError),
    /// A date is wrong.
    Date(DateError),
    /// They are good, but the match cannot be had.
    Start(StartError),
    /// As the message says.
    Other(&'static str),
}

impl Mistake<'_> {
    pub(crate) const NO_GAME_YET: Self = Self::Other("no game has been played yet");
}

impl From<StartError> for Mistake<'_> {
    fn from(error: StartError) -> Self {
        Self::Start(error)
    }
}

impl fmt::Display for Mistake<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unknown(word) => write!(f, "'{}' is unknown here; try help", Typed(word)),
            Self::Number(option, least, most) => {
                write!(f, "{option} takes a number from {least} to {most}")
            }
            Self::Choice(option, labels) => {
                f.write_str(option)?;
                for (number, label) in (1..).zip(labels) {
                    f.write_str(match number {
                        1 => " is ",
                        _ if number < labels.len() => ", ",
                        _ => " or ",
                    })?;
                    f.write_str(label.name)?;
                }
                Ok(())
            }
            Self::Board(error) => error.fmt(f),
            Self::Date(error) => error.fmt(f),
            Self::Start(error) => error.fmt(f),
            Self::Other(message) => f.write_str(message),
        }
    }
}
