//! What the player enters.

use core::fmt;

/// UTF-8 with its ASCII in lower case and no surrounding spaces, or why it was rejected whole.
pub(crate) type Line<'a> = Result<&'a [u8], Spoiled>;

#[derive(Clone, Copy)]
pub(crate) enum Spoiled {
    TooLong,
    KeysLost,
}

impl fmt::Display for Spoiled {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLong => "that line is too long",
            Self::KeysLost => "some keys were lost, so type that line again",
        })
    }
}
