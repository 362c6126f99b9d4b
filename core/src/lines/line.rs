//! What the player enters.

use thiserror::Error;

/// UTF-8 with no surrounding spaces, or why it was rejected whole.
pub(crate) type Line<'a> = Result<&'a [u8], Spoiled>;

#[derive(Clone, Copy, Debug, Error)]
pub(crate) enum Spoiled {
    #[error("that line is too long")]
    TooLong,
    #[error("some keys were lost, so type that line again")]
    KeysLost,
}
