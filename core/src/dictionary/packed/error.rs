//! Why a pack does not open.

use thiserror::Error;

use super::format::NEWEST_VERSION;

/// Why some bytes do not open as a [`Packed`](crate::dictionary::Packed) dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PackError {
    /// They do not start with the magic number.
    #[error("this is not a packed dictionary")]
    NotAPack,
    /// They are in this version of the format, which a later release wrote.
    #[error(
        "the pack is in format version {0}, and this release reads up to version {NEWEST_VERSION}"
    )]
    NewerVersion(u32),
    /// They end too soon.
    #[error("the pack is truncated")]
    Truncated,
    /// They have changed since they were written.
    #[error("the pack is damaged: its checksum is {found:08x}, not {expected:08x}")]
    Checksum {
        /// The checksum in the header.
        expected: u32,
        /// The checksum of the bytes.
        found: u32,
    },
    /// They do not follow the format.
    #[error("the pack is damaged: it does not follow the format")]
    Malformed,
}
