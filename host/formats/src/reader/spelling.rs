//! Folds an entry to a word of an alphabet, or says why it is none.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use wordhoard_core::{
    accents::is_invisible,
    alphabet::{Alphabet, takes_one_cell},
    word::MAX_LETTERS,
};

use super::remark::{FOREIGN, Reason};

const SYMBOLS: Reason = "with digits or symbols";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Case {
    Lower,
    Upper,
    Mixed,
}

/// The case of `entry`, if it has the shape of a word in some alphabet.
pub(super) fn case_of(entry: &str) -> Option<Case> {
    let case = fold(entry, None, &mut Vec::new()).ok()?;
    entry.nfkd().any(takes_one_cell).then_some(case)
}

pub(super) fn word_of(entry: &str, alphabet: Option<&Alphabet>) -> Option<Vec<u8>> {
    let mut word = Vec::new();
    fold(entry, alphabet, &mut word).ok().map(|_| word)
}

/// Leaves `entry` in `word`, as `alphabet` spells it. With none, any letter stays as it is written.
pub(super) fn fold(
    entry: &str,
    alphabet: Option<&Alphabet>,
    word: &mut Vec<u8>,
) -> Result<Case, Reason> {
    word.clear();
    let is_english = alphabet.is_none_or(Alphabet::is_english);
    let mut case = Case::Lower;
    if is_english && entry.bytes().all(|byte| byte.is_ascii_lowercase()) {
        word.extend_from_slice(entry.as_bytes());
    } else {
        if is_english && entry.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            word.extend(entry.bytes().map(|byte| byte.to_ascii_lowercase()));
        } else if !alphabet.is_some_and(|alphabet| spell(entry, alphabet, word)) {
            entry
                .nfc()
                .try_for_each(|c| fold_letter(c, alphabet, word))?;
        }
        if entry.contains(char::is_uppercase) {
            case = if entry.contains(char::is_lowercase) {
                Case::Mixed
            } else {
                Case::Upper
            };
        }
    }
    match alphabet.map_or_else(|| entry.chars().count().min(word.len()), |_| word.len()) {
        0 => Err(SYMBOLS),
        1..=MAX_LETTERS => Ok(case),
        _ => Err("of over 64 letters"),
    }
}

/// Adds `text` to `word`, if the core can spell all of it.
fn spell(text: &str, alphabet: &Alphabet, word: &mut Vec<u8>) -> bool {
    let (start, letters) = (word.len(), alphabet.letters());
    word.extend(alphabet.spell(text.as_bytes()));
    let is_spelled = word[start..].iter().all(|&letter| letters.contains(letter));
    word.truncate(if is_spelled { word.len() } else { start });
    is_spelled
}

/// A character that is no letter as it stands is taken apart, as are `ﬁ` and `ễ`.
fn fold_letter(c: char, alphabet: Option<&Alphabet>, word: &mut Vec<u8>) -> Result<(), Reason> {
    let mut add = |c: char| {
        let room = &mut [0; 4];
        let text = &*c.encode_utf8(room);
        match alphabet {
            _ if is_combining_mark(c) || is_invisible(c) => true,
            Some(alphabet) => spell(text, alphabet, word),
            None if c.is_alphabetic() && c != 'ʼ' => {
                word.extend(text.bytes());
                true
            }
            None => false,
        }
    };
    if add(c) {
        return Ok(());
    }
    match c.nfkd().find(|&part| !add(part)) {
        None => Ok(()),
        Some('\'' | '‘' | '’' | 'ʼ' | '`') => Err("with an apostrophe"),
        Some('-' | '‐'..='—') => Err("with a hyphen"),
        Some(part) if part.is_whitespace() => Err("as a phrase"),
        Some(part) if part.is_alphabetic() => Err(FOREIGN),
        Some(_) => Err(SYMBOLS),
    }
}
