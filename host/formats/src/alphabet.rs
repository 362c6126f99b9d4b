//! Makes an alphabet from its letters alone, with Unicode's cases and accents.

use std::{
    borrow::Cow,
    collections::{BTreeMap, BTreeSet},
};

use unicode_normalization::UnicodeNormalization;
use wordhoard_core::{
    accents::is_invisible,
    alphabet::{Alphabet, AlphabetError, Language, takes_one_cell},
    word::Word,
};

const MOST_LETTERS: usize = 32;

/// Where each script starts. Those without a name are rare, or no script at all.
#[rustfmt::skip]
const SCRIPTS: [(u32, &str); 31] = [
    (0, "Latin"), (0x370, "Greek"), (0x400, "Cyrillic"), (0x530, "Armenian"), (0x590, "Hebrew"),
    (0x600, "Arabic"), (0x700, ""), (0x900, "Devanagari"), (0x980, "Bengali"), (0xa00, "Gurmukhi"),
    (0xa80, "Gujarati"), (0xb00, ""), (0xb80, "Tamil"), (0xc00, "Telugu"), (0xc80, ""),
    (0xe00, "Thai"), (0xe80, ""), (0x10a0, "Georgian"), (0x1100, "Hangul"), (0x1200, ""),
    (0x1e00, "Latin"), (0x1f00, "Greek"), (0x2000, ""), (0x3040, "Japanese"), (0x3100, ""),
    (0x3130, "Hangul"), (0x3190, ""), (0x3400, "Chinese"), (0xa000, ""), (0xac00, "Hangul"),
    (0xd800, ""),
];

/// The letters that a list is read in.
#[derive(Clone, Debug, Default)]
pub enum Lettering {
    /// English, or a pack's own.
    #[default]
    Usual,
    /// Those that it has.
    Auto,
    /// These.
    Given(Box<Alphabet>),
}

impl Lettering {
    /// `None` while the letters are yet to be found.
    pub(crate) fn alphabet(&self) -> Option<&Alphabet> {
        match self {
            Self::Usual => Some(&Alphabet::ENGLISH),
            Self::Auto => None,
            Self::Given(alphabet) => Some(alphabet),
        }
    }
}

impl From<Alphabet> for Lettering {
    fn from(alphabet: Alphabet) -> Self {
        Self::Given(alphabet.into())
    }
}

/// Why some letters cannot be played with.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum LettersError {
    #[error(
        "{} letters are more than the limit of {MOST_LETTERS} ({}{}): list those to keep, \
         and the others are folded or left out",
        .0.len(),
        String::from_iter(.0.iter().take(64)),
        if .0.len() > 64 { "..." } else { "" },
    )]
    TooMany(Vec<char>),
    #[error(
        "{}, as in {:?}, does not take one cell a letter",
        match script_of(*.0) { "" => "this script".into(), name => format!("the {name} script") },
        .0,
    )]
    Script(char),
    #[error("{0:?} is not a letter")]
    NotALetter(char),
    #[error(transparent)]
    Other(#[from] AlphabetError),
}

/// The alphabet of `letters`, in their order. Spaces and commas between them are forgiven.
pub fn from_letters(letters: &str) -> Result<Alphabet, LettersError> {
    let is_gap = |c: char| c.is_whitespace() || is_invisible(c) || c == ',';
    let given = Vec::from_iter(letters.nfc().filter(|&c| !is_gap(c)));
    if let Some(&unfit) = given.iter().find(|&&c| !takes_one_cell(c)) {
        return Err(match unfit.is_alphabetic() {
            true => LettersError::Script(unfit),
            false => LettersError::NotALetter(unfit),
        });
    }
    let is_turkish = given.iter().any(|c| matches!(c, 'ı' | 'İ'));
    let mut letters = Vec::new();
    for c in given {
        // `AaBb` is two letters.
        let letter = if is_turkish && c == 'I' {
            'ı'
        } else {
            small(c)
        };
        if !letters.contains(&letter) {
            letters.push(letter);
        }
    }
    if letters.iter().copied().eq('a'..='z') {
        return Ok(Alphabet::ENGLISH);
    } else if letters.len() > MOST_LETTERS {
        return Err(LettersError::TooMany(letters));
    }
    let cases = Vec::from_iter(letters.iter().map(|&c| [c, capital(c, is_turkish)]));
    let mut alphabet = Alphabet::new(cases.iter().copied())?;
    // The core folds Latin accents by itself. Of the rest, the rarest may find no room.
    for &c in cases.as_flattened() {
        let decomposed = String::from_iter(c.nfd());
        if decomposed.chars().count() == 2 {
            alphabet.add_fold(&decomposed, &c.to_string())?;
        }
    }
    for c in ('Ά'..='ԯ').filter(|&c| takes_one_cell(c)) {
        let (written, plain) = (c.to_string(), String::from_iter(c.nfd().take(1).map(small)));
        if Word::new(&Vec::from_iter(alphabet.spell(written.as_bytes()))).is_err() {
            let _ = alphabet.add_fold(&written, &plain);
        }
    }
    Ok(alphabet)
}

/// The alphabet of the letters in `text`, in Unicode's order. If they are too many, only those of
/// the main script are taken.
pub fn from_text(text: impl Iterator<Item = char>) -> Result<Alphabet, LettersError> {
    let mut counts = BTreeMap::<char, u64>::new();
    text.for_each(|c| *counts.entry(c).or_default() += 1);
    let commonest = counts.iter().max_by_key(|(_, count)| **count);
    let Some((&commonest, _)) = commonest else {
        return Ok(Alphabet::ENGLISH);
    };
    if !takes_one_cell(commonest) {
        return Err(LettersError::Script(commonest));
    }
    let fitting = counts.keys().copied().filter(|&c| takes_one_cell(c));
    let mut letters = BTreeSet::from_iter(fitting.map(small));
    if counts.contains_key(&'İ') && counts.contains_key(&'I') {
        letters.insert('ı');
    }
    if letters.len() > MOST_LETTERS {
        letters.retain(|&c| script_of(c) == script_of(commonest));
    }
    from_letters(&String::from_iter(letters))
}

/// A word as text. An English one is its own.
pub fn text_of<'w>(alphabet: &Alphabet, word: Word<'w>) -> Cow<'w, str> {
    match alphabet.is_english() {
        true => word.as_str().into(),
        false => alphabet.show(word.as_bytes()).to_string().into(),
    }
}

/// What a message calls an alphabet.
pub fn describe(alphabet: &Alphabet) -> String {
    match alphabet.language() {
        Some(Language::English) => "a-z".into(),
        Some(language) => language.english_name().into(),
        None => alphabet.to_string(),
    }
}

fn script_of(c: char) -> &'static str {
    SCRIPTS[SCRIPTS.partition_point(|&(start, _)| start <= c.into()) - 1].1
}

fn small(c: char) -> char {
    match c {
        'ς' => 'σ',
        _ => c.to_lowercase().next().unwrap_or(c),
    }
}

/// A letter without a capital of its own stays as it is.
fn capital(letter: char, is_turkish: bool) -> char {
    match (letter, &Vec::from_iter(letter.to_uppercase())[..]) {
        ('i', _) if is_turkish => 'İ',
        ('ı', _) => 'I',
        ('ß', _) => 'ẞ',
        (_, &[capital]) if takes_one_cell(capital) && small(capital) == letter => capital,
        _ => letter,
    }
}
