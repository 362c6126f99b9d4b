//! A player's history as JSON Lines, wherever they are stored. `docs/history.md` specifies them.

#![forbid(unsafe_code)]

mod events;
mod journal;
mod levels;
mod lines;
mod merge;
mod parse;
mod read;

pub use journal::{JsonJournal, Store};
pub use lines::Reading;
pub use merge::{Merged, merge};
pub use read::read;

/// A pool of this many slots lets a `Career` count each daily board of forty years once.
pub const POOL_SLOTS: usize = 1 << 20;
