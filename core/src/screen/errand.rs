//! What only a front end can do, and what is said of it.

use core::fmt;

use crate::text::Counted;

/// How an [`Action::Copy`](super::Action::Copy) or an [`Import`](super::Action::Import) went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Errand {
    /// The text is on the clipboard.
    Copied,
    /// It could not be put there.
    NotCopied,
    /// The history gained this many games.
    Imported(u32),
    /// The file was no history.
    NotAHistory,
    /// It was one, but could not be stored.
    NotStored,
}

impl Errand {
    pub(super) fn has_succeeded(self) -> bool {
        matches!(self, Self::Copied | Self::Imported(_))
    }
}

impl fmt::Display for Errand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::Copied => "Copied.",
            Self::NotCopied => "Sorry: that could not be copied.",
            Self::Imported(games) => return write!(f, "Imported {}.", Counted(games, "new game")),
            Self::NotAHistory => "Sorry: that file is not a history.",
            Self::NotStored => "Sorry: there is no room to keep that.",
        })
    }
}
