//! What can be wrong with a line of options.

use core::fmt;

use thiserror::Error;

use crate::{
    alphabet::Alphabet,
    boggle::BoardError,
    commands::Label,
    play::{DateError, NameError, StartError, Unplayable},
    text::{Ascii, Typed},
};

/// Why some options were refused.
#[derive(Clone, Copy, Debug, Error)]
pub enum Mistake<'a> {
    /// This word means nothing here.
    #[error("'{}' is unknown here; try help", Typed(&Alphabet::ENGLISH, .0))]
    Unknown(&'a [u8]),
    /// This option takes a number from the first to the second.
    #[error("{} takes a number from {} to {}", Ascii(.0.as_bytes()), .1, .2)]
    Number(&'static str, u32, u32),
    /// This option takes one of these names.
    #[error("{} is {}", Ascii(.0.as_bytes()), one_of(.1))]
    Choice(&'static str, &'static [Label]),
    /// A board or a size is wrong.
    #[error(transparent)]
    Board(BoardError),
    /// A date is wrong.
    #[error(transparent)]
    Date(DateError),
    /// They are good, but the match cannot be had.
    #[error(transparent)]
    Start(#[from] StartError),
    /// As the message says.
    #[error("{}", Ascii(.0.as_bytes()))]
    Other(&'static str),
}

impl Mistake<'_> {
    pub(crate) const NO_ROOM_FOR_PLAYER: Self = Self::Other("there is no room for another player");
}

/// These are kept as text, so that firmware that never meets them links none of it.
impl From<Unplayable> for Mistake<'_> {
    fn from(error: Unplayable) -> Self {
        match error {
            Unplayable::Start(error) => Self::Start(error),
            _ => Self::Other(error.reason()),
        }
    }
}

impl From<NameError> for Mistake<'_> {
    fn from(_: NameError) -> Self {
        Self::Other(NameError::MESSAGE)
    }
}

fn one_of(labels: &[Label]) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        (1..).zip(labels).try_for_each(|(number, label)| {
            f.write_str(match number {
                1 => "",
                _ if number < labels.len() => ", ",
                _ => " or ",
            })?;
            f.write_str(label.name)
        })
    })
}
