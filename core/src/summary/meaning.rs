//! A word's definition or clue, from the game's glossary. With none, they are empty.

use core::fmt::{self, Display};

use crate::{
    dictionary::blanked,
    play::Wordhoard,
    text::{Phrase, phrase},
    word::Word,
};

/// Such as `otter: a freshwater mammal`.
pub(crate) fn meaning(game: &Wordhoard<'_>, word: Word<'_>) -> Phrase {
    match definition(game, word) {
        gloss if gloss.is_empty() => gloss,
        gloss => phrase(format_args!("{word}: {gloss}")),
    }
}

/// The list's clue or else the definition, with the word blanked.
pub(crate) fn clue(game: &Wordhoard<'_>, word: Word<'_>) -> Phrase {
    let (glossary, alphabet) = (game.kit().glossary, game.kit().alphabet);
    let given = phrase(written(|f| {
        glossary.is_some_and(|glossary| glossary.clue(word, f))
    }));
    let clue = if given.is_empty() {
        definition(game, word)
    } else {
        given
    };
    // An inflected word's definition starts by naming its lemma, which would give it away.
    let inflected = clue
        .strip_prefix("form of ")
        .and_then(|rest| rest.split_once(": "));
    match inflected.and_then(|(lemma, rest)| Some((Word::new(lemma).ok()?, rest))) {
        Some((lemma, rest)) => phrase(blanked(
            alphabet,
            &phrase(blanked(alphabet, rest, word)),
            lemma,
        )),
        None => phrase(blanked(alphabet, &clue, word)),
    }
}

fn definition(game: &Wordhoard<'_>, word: Word<'_>) -> Phrase {
    // Definitions are of English words.
    let glossary = game
        .kit()
        .glossary
        .filter(|_| game.kit().alphabet.is_english());
    phrase(written(|f| {
        glossary.is_some_and(|glossary| glossary.define(word, f))
    }))
}

fn written(write: impl Fn(&mut fmt::Formatter<'_>) -> bool) -> impl Display {
    fmt::from_fn(move |f| {
        write(f);
        Ok(())
    })
}
