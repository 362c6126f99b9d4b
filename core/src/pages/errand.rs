//! What only a front end can do.

use super::{node::Ink, players::name_of};
use crate::{
    alphabet::Language,
    messages::Message,
    name::Name,
    text::{Phrase, joined, phrase},
};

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
pub enum Errand<'a> {
    /// The text is on the clipboard.
    Copied,
    /// It could not be put there.
    NotCopied,
    /// The history gained this many games, which are these players'.
    Imported(u32, &'a [Option<Name>]),
    /// The file was no history.
    NotAHistory,
    /// It was one, but could not be stored.
    NotStored,
}

impl Errand<'_> {
    pub(super) fn notice(self, language: Language) -> (Ink, Phrase) {
        let (ink, message) = match self {
            Self::Copied => (Ink::Good, Message::Copied),
            Self::NotCopied => (Ink::Bad, Message::NotCopied),
            Self::Imported(games, []) => (Ink::Good, Message::Imported(games)),
            Self::Imported(games, players) => {
                let names = joined(", ", || {
                    players
                        .iter()
                        .map(|it| name_of(it.as_ref()).in_language(language))
                });
                let [games, whose] = [Message::Imported(games), Message::WhoseGames(&names)]
                    .map(|it| it.in_language(language));
                return (Ink::Good, phrase(format_args!("{games} {whose}")));
            }
            Self::NotAHistory => (Ink::Bad, Message::NotAHistory),
            Self::NotStored => (Ink::Bad, Message::NotStored),
        };
        (ink, phrase(message.in_language(language)))
    }
}
