//! What players have done. A [`Journal`] appends [entries](Entry) and replays them, and one fold
//! adds them up: a [`Career`] for each player. `docs/history.md` specifies what is kept.

mod boards;
mod career;
mod entry;
mod fold;
mod household;
mod json;
mod kept;
mod loan;
mod profile;
mod record;
mod schedule;
mod shelf;
mod streak;

pub use career::Career;
pub use entry::{Bookmark, Entry, Fact, Fault, Handover, Journal};
pub use json::{LATER_VERSION, VERSION};
pub use profile::Profile;
pub use record::{Game, Record, Winner};
pub use shelf::Shelf;

pub(crate) use household::History;
pub(crate) use record::{code_of, show, spell};
