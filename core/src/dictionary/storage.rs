//! The error of a dictionary that is built in the caller's memory.

use core::fmt;

/// The storage given is too small for the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct StorageFull {
    /// The number of elements that the storage has.
    pub capacity: usize,
}

impl fmt::Display for StorageFull {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the words need storage of more than {}", self.capacity)
    }
}

impl core::error::Error for StorageFull {}
