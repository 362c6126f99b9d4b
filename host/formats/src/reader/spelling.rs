//! Folds an entry to a word of an alphabet, or says why it is none.

use std::io::Write;

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use wordhoard_core::{accents::is_invisible, alphabet::*, word::MAX_LETTERS};

use super::remark::Reason;

pub(super) const APOSTROPHES: [char; 5] = ['\'', '‘', '’', 'ʼ', '`'];
pub(super) const HYPHENS: [char; 3] = ['-', '‐', '‑'];

type Folded = Result<Case, Reason>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Case {
    Lower,
    Upper,
    Mixed,
}

pub(super) fn is_joiner(c: char) -> bool {
    APOSTROPHES.contains(&c) || HYPHENS.contains(&c)
}

/// The case of `entry`, if it has the shape of a word in some alphabet.
pub(super) fn case_of(entry: &str) -> Option<Case> {
    let case = fold(None, entry, &mut Vec::new()).ok()?;
    (entry.is_ascii() || entry.nfkd().any(takes_one_cell)).then_some(case)
}

/// One entry as `alphabet` spells it, if it is a word. With none, letters stay as they are written.
pub fn spell<'a>(alphabet: impl Into<Option<&'a Alphabet>>, entry: &str) -> Option<Vec<u8>> {
    let mut word = Vec::new();
    fold(alphabet.into(), entry, &mut word).ok().map(|_| word)
}

/// As [`spell`], with the word left in `word`.
pub(super) fn fold(alphabet: Option<&Alphabet>, entry: &str, word: &mut Vec<u8>) -> Folded {
    word.clear();
    if alphabet.is_none_or(Alphabet::is_english) && entry.bytes().all(|b| b.is_ascii_alphabetic()) {
        word.extend(entry.bytes().map(|byte| byte.to_ascii_lowercase()));
    } else if !alphabet.is_some_and(|alphabet| add(alphabet, entry, word)) {
        let mut add = |c: char| match (alphabet, c.encode_utf8(&mut [0; 4])) {
            _ if is_combining_mark(c) || is_invisible(c) => true,
            (Some(alphabet), text) => add(alphabet, text, word),
            _ if !c.is_alphabetic() || c == 'ʼ' => false,
            (None, text) => word.write_all(text.as_bytes()).is_ok(),
        };
        // A character that is no letter as it stands is taken apart, as are `ﬁ` and `ễ`.
        let stray = |c: char| (!add(c)).then(|| c.nfkd().find(|&part| !add(part)))?;
        match entry.nfc().find_map(stray) {
            None => {}
            Some(c) if APOSTROPHES.contains(&c) => return Err(Reason::Apostrophe),
            Some('-' | '‐'..='—') => return Err(Reason::Hyphen),
            Some(c) if c.is_whitespace() => return Err(Reason::Phrase),
            Some(c) if c.is_alphabetic() => return Err(Reason::Foreign),
            Some(_) => return Err(Reason::Symbols),
        }
    }
    match alphabet.map_or_else(|| entry.chars().count().min(word.len()), |_| word.len()) {
        0 => Err(Reason::Symbols),
        len if len > MAX_LETTERS => Err(Reason::TooLong),
        _ if word == entry.as_bytes() && entry.is_ascii() => Ok(Case::Lower),
        _ if !entry.contains(char::is_uppercase) => Ok(Case::Lower),
        _ if !entry.contains(char::is_lowercase) => Ok(Case::Upper),
        _ => Ok(Case::Mixed),
    }
}

/// Adds `text` to `word`, if all of it is letters.
fn add(alphabet: &Alphabet, text: &str, word: &mut Vec<u8>) -> bool {
    let (start, letters) = (word.len(), alphabet.letters());
    word.extend(alphabet.spell(text.as_bytes()));
    let is_spelled = word[start..].iter().all(|&letter| letters.contains(letter));
    word.truncate(if is_spelled { word.len() } else { start });
    is_spelled
}
