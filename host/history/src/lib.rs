//! A player's history as JSON Lines, wherever they are stored. `docs/history.md` specifies them.

#![forbid(unsafe_code)]

mod journal;
mod ledger;
mod line;
mod merge;
mod read;

pub use journal::{History, Store};
pub use ledger::Ledger;
pub use line::{Entry, Line};
pub use merge::{Merged, merge};
pub use read::{Reading, read};
