//! What only a front end can do.

use super::node::Ink;
use crate::messages::Message;

/// What a front end offers, beyond a pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    /// Whether there is anywhere to go from the game.
    pub can_quit: bool,
    /// Whether it has a keyboard.
    pub can_type: bool,
    /// Whether it can copy text, follow links, and export and import the history.
    pub has_files: bool,
}

/// How a [`Copy`](super::Button::Copy) or an [`Import`](super::Button::Import) went.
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
    pub(super) fn notice(self) -> (Ink, Message<'static>) {
        match self {
            Self::Copied => (Ink::Good, Message::Copied),
            Self::NotCopied => (Ink::Bad, Message::NotCopied),
            Self::Imported(games) => (Ink::Good, Message::Imported(games)),
            Self::NotAHistory => (Ink::Bad, Message::NotAHistory),
            Self::NotStored => (Ink::Bad, Message::NotStored),
        }
    }
}
