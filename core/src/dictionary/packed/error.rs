//! Why a pack does not open.

use core::fmt;

use super::format::VERSION;

/// Why some bytes do not open as a [`Packed`](crate::dictionary::Packed) dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PackError {
    /// They do not start with the magic number.
    NotAPack,
    /// They are in this version of the format, which a later release wrote.
    NewerVersion(u32),
    /// They end too soon.
    Truncated,
    /// They have changed since they were written.
    Checksum {
        /// The checksum in the header.
        expected: u32,
        /// The checksum of the bytes.
        found: u32,
    },
    /// They do not follow the format.
    Malformed,
}

impl fmt::Display for PackError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotAPack => f.write_str("this is not a packed dictionary"),
            Self::NewerVersion(found) => write!(
                f,
                "the pack is in format version {found}, and this release reads up to version {VERSION}"
            ),
            Self::Truncated => f.write_str("the pack is truncated"),
            Self::Checksum { expected, found } => write!(
                f,
                "the pack is damaged: its checksum is {found:08x}, not {expected:08x}"
            ),
            Self::Malformed => f.write_str("the pack is damaged: it does not follow the format"),
        }
    }
}

impl core::error::Error for PackError {}
