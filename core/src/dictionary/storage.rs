//! The error of a dictionary that is built in the caller's memory.

use thiserror::Error;

/// The storage given is too small for the words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[error("the words need storage of more than {capacity}")]
pub struct StorageFull {
    /// The number of elements that the storage has.
    pub capacity: usize,
}
