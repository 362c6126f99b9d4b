//! Turns the game from one language's words to another's.

use super::{game::Wordhoard, kit::Kit};
use crate::alphabet::Language;

impl Wordhoard<'_> {
    /// Between matches, turns to the kit's own language, or else to the player's if the next match
    /// is `play`'s.
    pub(crate) fn follow_language(&mut self, is_play: bool) {
        if self.kit.languages.is_some() && self.current.is_none() {
            let preferred = is_play.then(|| self.history.profile().preferences.language);
            self.speak(self.kit.language.or(preferred).unwrap_or_default());
        }
    }

    /// Takes the words of `language`, if it can, and says whether it now has them.
    pub(super) fn speak(&mut self, language: Language) -> bool {
        let has_them = |kit: &Kit<'_>| kit.alphabet.language() == Some(language);
        if !has_them(&self.kit)
            && let Some(other) = self.kit.languages.and_then(|all| all.kit(language))
        {
            self.kit = Kit {
                alphabet: other.alphabet,
                words: other.words,
                solver: other.solver,
                dealer: other.dealer,
                glossary: other.glossary,
                coarse: other.coarse,
                ..self.kit
            };
            self.history.todays = None;
        }
        has_them(&self.kit)
    }
}
