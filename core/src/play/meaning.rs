//! A word's definition or clue, from the kit's glossary. With none, they are empty.

use core::fmt;

use super::kit::Kit;
use crate::{
    dictionary::{Glossary, blanked_within, inflection},
    text::{Phrase, phrase},
    word::Word,
};

impl Kit<'_> {
    pub(crate) fn definition(&self, word: Word<'_>) -> Phrase {
        // Definitions are of English words.
        self.ask(|glossary, f| self.alphabet.is_english() && glossary.define(word, f))
    }

    /// The list's clue or else the definition, with the word blanked.
    pub(crate) fn clue(&self, word: Word<'_>) -> Phrase {
        let given = Some(self.ask(|glossary, f| glossary.clue(word, f)));
        let clue = (given.filter(|clue| !clue.is_empty())).unwrap_or_else(|| self.definition(word));
        // To name an inflected word's lemma would give it away.
        let (lemma, clue) = inflection(&clue).unwrap_or((word, &clue));
        let clue = phrase(blanked_within(self.alphabet, clue, word));
        phrase(blanked_within(self.alphabet, &clue, lemma))
    }

    /// `clue` with each word of `spelling` blanked.
    pub(super) fn hiding(&self, spelling: &str, clue: &str) -> Phrase {
        spelling.split(' ').fold(phrase(clue), |clue, part| {
            let mut letters = self.spell(part);
            letters.retain(|&letter| self.alphabet.letters().contains(letter));
            match Word::new(&letters) {
                Ok(word) => phrase(blanked_within(self.alphabet, &clue, word)),
                Err(_) => clue,
            }
        })
    }

    fn ask(&self, write: impl Fn(&dyn Glossary, &mut fmt::Formatter<'_>) -> bool) -> Phrase {
        phrase(fmt::from_fn(|f| {
            self.glossary.map(|glossary| write(glossary, f));
            Ok(())
        }))
    }
}
