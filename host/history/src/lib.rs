//! A player's history as JSON Lines, wherever they are stored. `docs/history.md` specifies them.

#![forbid(unsafe_code)]

mod journal;
mod merge;
mod parse;
mod read;

pub use journal::{JsonJournal, Store};
pub use merge::{Merged, merge};
pub use read::{Reading, read};

/// A pool of this many slots lets a `Career` count each daily board of forty years once.
pub const POOL_SLOTS: usize = 1 << 20;
