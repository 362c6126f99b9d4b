//! A word's definition or clue, from the kit's glossary. It is of any length, and never held whole.

use core::fmt::{self, Display};

use super::kit::Kit;
use crate::{
    alphabet::Alphabet,
    dictionary::{Glossary, blanked_within, inflection},
    text::{Phrase, for_each_glyph, phrase, width_of},
    word::Word,
};

/// It displays as nothing if the glossary has nothing.
#[derive(Clone, Copy)]
pub(crate) struct Meaning<'m> {
    glossary: Option<&'m dyn Glossary>,
    alphabet: &'m Alphabet,
    word: Word<'m>,
    is_clue: bool,
}

impl Kit<'_> {
    pub(crate) fn definition<'m>(&'m self, word: Word<'m>) -> Meaning<'m> {
        Meaning {
            glossary: self.glossary,
            alphabet: self.alphabet,
            word,
            is_clue: false,
        }
    }

    /// The list's clue or else the definition, with the word blanked.
    pub(crate) fn clue<'m>(&'m self, word: Word<'m>) -> Meaning<'m> {
        Meaning {
            is_clue: true,
            ..self.definition(word)
        }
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
}

impl Meaning<'_> {
    pub(crate) fn is_empty(&self) -> bool {
        width_of(self) == 0
    }
}

impl Display for Meaning<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Some(glossary), alphabet) = (self.glossary, self.alphabet) else {
            return Ok(());
        };
        let text = fmt::from_fn(|f| {
            // Definitions are of English words.
            if !(self.is_clue && glossary.clue(self.word, f)) && alphabet.is_english() {
                glossary.define(self.word, f);
            }
            Ok(())
        });
        // To name an inflected word's lemma would give it away.
        let start = phrase(&text);
        let (lemma, rest) =
            (inflection(&start).filter(|_| self.is_clue)).unwrap_or((self.word, &start));
        let (mut skipped, mut piece) = (0..start.len() - rest.len(), Phrase::new());
        let mut outcome = Ok(());
        let mut flush = |piece: Phrase| {
            outcome = outcome.and(match self.is_clue {
                true => blanked_within(
                    alphabet,
                    &phrase(blanked_within(alphabet, &piece, self.word)),
                    lemma,
                )
                .fmt(f),
                false => f.write_str(&piece),
            })
        };
        for_each_glyph(text, &mut |glyph| {
            if skipped.next().is_none() {
                if glyph == ' ' || piece.len() + glyph.len_utf8() > piece.capacity() {
                    flush(core::mem::take(&mut piece));
                }
                let _ = piece.push(glyph);
            }
        });
        flush(piece);
        outcome
    }
}
