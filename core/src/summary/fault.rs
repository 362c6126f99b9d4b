//! Why the history is not being kept, in words.

use core::fmt;

use crate::history::Fault;

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reason = match self {
            Self::Full => "storage is full",
            Self::Forbidden => "storage is forbidden",
            Self::Failed => "storage has failed",
            Self::LaterRelease => "a later release of Wordhoard wrote it",
            Self::TooManyPlayers => "it has no room for another player",
        };
        write!(f, "your history cannot be saved: {reason}")
    }
}
