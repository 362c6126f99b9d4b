//! Finds the entries in a cell, and folds each to a word or says why it is none.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use wordhoard_core::{
    accents::{is_invisible, letters_of},
    word::MAX_LETTERS,
};

/// Why an entry is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reason {
    Heading,
    Elsewhere,
    Name,
    Apostrophe,
    Hyphen,
    Phrase,
    OtherAlphabet,
    Symbols,
    TooLong,
    Merged,
    Repeat,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Case {
    Lower,
    Upper,
    Mixed,
}

/// A cell without its padding, quotes, numbering, emphasis, or a note such as `(noun)` or `n.`
pub(super) fn trim(cell: &str) -> &str {
    if cell.starts_with(char::is_alphabetic) && cell.ends_with(char::is_alphabetic) {
        return cell;
    }
    let is_padding = |c: char| c.is_whitespace() || is_invisible(c) || "\"“”[]{},;".contains(c);
    let cell = cell.trim_matches(is_padding);
    let cell = match cell.split_once(['.', ')']) {
        Some((number, rest)) if number.parse::<u16>().is_ok() && is_word(rest.trim()) => {
            rest.trim()
        }
        _ => cell,
    };
    let cell = match cell.split_once(' ') {
        Some((word, "n." | "v." | "adj." | "adv.")) => word,
        Some((word, note)) if note.starts_with('(') && note.ends_with(')') => word,
        _ => cell,
    };
    let is_mark = |c: char| "'‘’*_`".contains(c);
    match cell.starts_with("**") || cell.starts_with(is_mark) && cell.ends_with(is_mark) {
        true => cell.trim_matches(is_mark),
        false => cell,
    }
}

/// The entries of a cell: itself, or each item if it is a list of three or more, mostly words.
pub(super) fn listed(cell: &str) -> impl Iterator<Item = &str> {
    let items = || cell.split([',', ';']).map(trim);
    let is_list = items().nth(2).is_some() && most(items(), is_word);
    let is_gap = move |c| is_list && matches!(c, ',' | ';');
    cell.split(is_gap).map(|item| tiles(trim(item)))
}

/// Games list a word as its tiles and then its spellings, as in `CAFE café`.
fn tiles(entry: &str) -> &str {
    let (tiles, rest) = entry.split_once(' ').unwrap_or((entry, ""));
    let spelling = rest.split_whitespace().next().unwrap_or(tiles);
    let differs = spelling != tiles && case_of(tiles) != Some(Case::Mixed);
    if differs && is_same_word(tiles, spelling) {
        tiles
    } else {
        entry
    }
}

/// Whether more than half of `items` pass `test`.
pub(super) fn most<T>(items: impl IntoIterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    let vote = |item| if test(item) { 1 } else { -1 };
    items.into_iter().map(vote).sum::<isize>() > 0
}

pub(super) fn is_number(cell: &str) -> bool {
    let is_part = |c: char| c.is_ascii_digit() || ".,%+-eE()".contains(c);
    cell.contains(|c: char| c.is_ascii_digit()) && cell.chars().all(is_part)
}

pub(super) fn has_letters(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

pub(super) fn is_word(entry: &str) -> bool {
    case_of(entry).is_some()
}

/// Whether both are words, and fold to the same one.
pub(super) fn is_same_word(one: &str, other: &str) -> bool {
    let (mut a, mut b) = (Vec::new(), Vec::new());
    fold(one, &mut a).and(fold(other, &mut b)).is_ok() && a == b
}

/// The case of `entry`, if it is a word.
pub(super) fn case_of(entry: &str) -> Option<Case> {
    fold(entry, &mut Vec::new()).ok()
}

/// Leaves `entry` in `word`, in lower case and without accents.
pub(super) fn fold(entry: &str, word: &mut Vec<u8>) -> Result<Case, Reason> {
    word.clear();
    let is_lower = entry.bytes().all(|byte| byte.is_ascii_lowercase());
    let is_upper = entry.bytes().all(|byte| byte.is_ascii_uppercase());
    match is_lower || is_upper || entry.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        true => word.extend_from_slice(entry.as_bytes()),
        false => strip_accents(entry, word)?,
    }
    let case = match () {
        () if is_lower || !word.iter().any(u8::is_ascii_uppercase) => Case::Lower,
        () if is_upper || !word.iter().any(u8::is_ascii_lowercase) => Case::Upper,
        () => Case::Mixed,
    };
    if case != Case::Lower {
        word.make_ascii_lowercase();
    }
    match word.len() {
        0 => Err(Reason::Symbols),
        1..=MAX_LETTERS => Ok(case),
        _ => Err(Reason::TooLong),
    }
}

/// Keeps the case, which tells a name from a word.
fn strip_accents(entry: &str, word: &mut Vec<u8>) -> Result<(), Reason> {
    for c in entry.nfkd() {
        match (c, letters_of(c)) {
            (_, Some(letters)) if c.is_uppercase() => {
                word.extend(letters.iter().map(u8::to_ascii_uppercase));
            }
            (_, Some(letters)) => word.extend(letters),
            _ if is_combining_mark(c) => {}
            ('\'' | '‘' | '’' | 'ʼ' | '`', _) => return Err(Reason::Apostrophe),
            ('-' | '‐'..='—', _) => return Err(Reason::Hyphen),
            _ if c.is_whitespace() => return Err(Reason::Phrase),
            _ if c.is_alphabetic() => return Err(Reason::OtherAlphabet),
            _ => return Err(Reason::Symbols),
        }
    }
    Ok(())
}
