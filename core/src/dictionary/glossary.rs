//! What words mean.

use core::fmt::{self, Write};

use crate::{alphabet::Alphabet, text::is_alphabetic, word::Word};

pub(super) const FORM_OF: &str = "form of ";

/// Definitions, and perhaps a teacher's clues. Each is one line of text.
pub trait Glossary {
    /// Writes what `word` means, and says whether it knew.
    fn define(&self, word: Word<'_>, out: &mut dyn Write) -> bool;

    /// Writes the clue that the word's list gave it, and says whether there was one.
    fn clue(&self, _word: Word<'_>, _out: &mut dyn Write) -> bool {
        false
    }
}

/// `clue` with a blank wherever `word` stands, in any case, alone or at the start of a longer word.
///
/// ```
/// use wordhoard_core::{alphabet::Alphabet, dictionary::blanked, word::Word};
///
/// let clue = blanked(&Alphabet::ENGLISH, "Ships? A ship's worship.", Word::new("ship")?);
/// assert_eq!(clue.to_string(), "____s? A ____'s worship.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn blanked(alphabet: &Alphabet, clue: &str, word: Word<'_>) -> impl fmt::Display {
    blank(alphabet, clue, word, false)
}

/// As [`blanked`], and within a longer word too, since "unhappy" spells *happy*.
pub fn blanked_within(alphabet: &Alphabet, clue: &str, word: Word<'_>) -> impl fmt::Display {
    blank(alphabet, clue, word, word.len() > 2)
}

fn blank(alphabet: &Alphabet, clue: &str, word: Word<'_>, is_anywhere: bool) -> impl fmt::Display {
    fmt::from_fn(move |f| {
        let (mut rest, mut is_in_word) = (clue, false);
        while let Some(first) = rest.chars().next() {
            match after(alphabet, word, rest).filter(|_| is_anywhere || !is_in_word) {
                Some(after) => {
                    write!(f, "{:_<1$}", "", word.len())?;
                    (rest, is_in_word) = (after, true);
                }
                None => {
                    f.write_char(first)?;
                    (rest, is_in_word) = (&rest[first.len_utf8()..], is_alphabetic(first));
                }
            }
        }
        Ok(())
    })
}

/// What follows `word`, if `text` starts with it. A word of one or two letters starts too many
/// others, and must stand alone. An apostrophe or a hyphen does not break it.
fn after<'t>(alphabet: &Alphabet, word: Word<'_>, text: &'t str) -> Option<&'t str> {
    let (mut wanted, mut rest) = (word.as_bytes(), text.as_bytes());
    while !wanted.is_empty() {
        let is_joint = wanted.len() < word.len()
            && matches!(rest, [b'\'' | b'-', ..] | [0xe2, 0x80, 0x99, ..]);
        let (first, second) = alphabet.take(&mut rest)?;
        if is_joint {
            continue;
        }
        wanted = wanted
            .strip_prefix(&[first])?
            .strip_prefix(second.as_slice())?;
    }
    let rest = text.get(text.len() - rest.len()..)?;
    (word.len() > 2 || !rest.starts_with(is_alphabetic)).then_some(rest)
}

/// The lemma that an inflected word's definition starts by naming, and the rest.
pub(crate) fn inflection(definition: &str) -> Option<(Word<'_>, &str)> {
    let (lemma, rest) = definition.strip_prefix(FORM_OF)?.split_once(':')?;
    Some((Word::new(lemma).ok()?, rest.strip_prefix(' ')?))
}
