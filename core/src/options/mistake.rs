//! What can be wrong with a line of options.

use core::fmt;

use thiserror::Error;

use super::names::Label;
use crate::{
    boggle::BoardError,
    play::{DateError, StartError},
    text::{Ascii, Typed},
};

/// Why some options were refused.
#[derive(Clone, Copy, Debug, Error)]
pub enum Mistake<'a> {
    /// This word means nothing here.
    #[error("'{}' is unknown here; try help", Typed(.0))]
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
    pub(crate) const NO_GAME_YET: Self = Self::Other("no game has been played yet");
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
