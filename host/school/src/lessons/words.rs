//! The game's words and sentences, as the desk needs them.

use wordhoard_core::{
    alphabet::Language,
    messages::Message,
    pages::Ink,
    play::{Kit, Wordhoard},
};

/// An answer to the last action, in the player's language.
pub(super) struct Notice(pub(super) Ink, pub(super) String);

impl Notice {
    pub(super) fn good(game: &mut Wordhoard<'_>, message: Message<'_>) -> Self {
        Self(Ink::Good, say(game, message))
    }

    pub(super) fn bad(game: &mut Wordhoard<'_>, message: Message<'_>) -> Self {
        Self(Ink::Bad, say(game, message))
    }
}

pub(super) fn say(game: &mut Wordhoard<'_>, message: Message<'_>) -> String {
    message.in_language(game.messages()).to_string()
}

/// The real words of a lesson's language, if the game has them.
pub(super) fn kit_for<'a>(game: &Wordhoard<'a>, language: Option<Language>) -> Option<Kit<'a>> {
    let own = *game.kit();
    match own.alphabet.language() == language {
        true => Some(own),
        false => own.languages?.kit(language?),
    }
}
