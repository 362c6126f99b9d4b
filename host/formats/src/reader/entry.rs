//! Folds one entry to a word, or says why it is none.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use wordhoard_core::word::MAX_LETTERS;

/// Why an entry is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reason {
    Heading,
    Name,
    Apostrophe,
    Hyphen,
    Phrase,
    OtherAlphabet,
    Symbols,
    TooLong,
    Repeat,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Case {
    Lower,
    Upper,
    Mixed,
}

impl Case {
    pub(super) fn has_capitals(self) -> bool {
        self != Self::Lower
    }
}

/// The case of `entry`, if it is a word.
pub(super) fn case_of(entry: &str) -> Option<Case> {
    fold(entry, &mut Vec::new()).ok()
}

/// Leaves `entry` in `word`, in lower case and without accents.
pub(super) fn fold(entry: &str, word: &mut Vec<u8>) -> Result<Case, Reason> {
    word.clear();
    if entry.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        word.extend_from_slice(entry.as_bytes());
    } else {
        strip_accents(entry, word)?;
    }
    let case = match word
        .iter()
        .filter(|letter| letter.is_ascii_uppercase())
        .count()
    {
        0 => Case::Lower,
        capitals if capitals == word.len() => Case::Upper,
        _ => Case::Mixed,
    };
    word.make_ascii_lowercase();
    match word.len() {
        0 => Err(Reason::Symbols),
        1..=MAX_LETTERS => Ok(case),
        _ => Err(Reason::TooLong),
    }
}

fn strip_accents(entry: &str, word: &mut Vec<u8>) -> Result<(), Reason> {
    // Cyrillic or Greek in an old code page decodes as nothing but accented letters.
    let all_accented = || !entry.contains(|c: char| c.is_ascii()) && entry.chars().count() > 2;
    if all_accented() && entry.chars().all(|c| matches!(c, '¨'..='ÿ')) {
        return Err(Reason::OtherAlphabet);
    }
    for c in entry
        .nfkd()
        .filter(|&c| !is_combining_mark(c) && !is_invisible(c))
    {
        match (c, spelled_out(c)) {
            ('a'..='z' | 'A'..='Z', _) => word.push(c as u8),
            (_, Some(letters)) if c.is_uppercase() => {
                word.extend(letters.to_ascii_uppercase().bytes())
            }
            (_, Some(letters)) => word.extend(letters.bytes()),
            ('\'' | '‘' | '’' | 'ʼ' | '`', _) => return Err(Reason::Apostrophe),
            ('-' | '‐'..='—', _) => return Err(Reason::Hyphen),
            _ if c.is_whitespace() => return Err(Reason::Phrase),
            _ if c.is_alphabetic() => return Err(Reason::OtherAlphabet),
            _ => return Err(Reason::Symbols),
        }
    }
    Ok(())
}

/// Soft hyphens, zero-width marks, and the end-of-file mark of DOS.
pub(super) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}

/// The Latin letters that Unicode does not take apart.
fn spelled_out(c: char) -> Option<&'static str> {
    Some(match c.to_lowercase().next()? {
        'ß' => "ss",
        'æ' => "ae",
        'œ' => "oe",
        'þ' => "th",
        'ø' => "o",
        'đ' | 'ð' => "d",
        'ł' => "l",
        'ı' => "i",
        _ => return None,
    })
}
