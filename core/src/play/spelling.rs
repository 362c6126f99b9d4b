//! A word as its list spells it, and the marking of an attempt at it.

use core::ops::Range;

use crate::{
    accents::is_invisible,
    commands::HAS_DESK,
    text::{Phrase, capitals, phrase},
};

/// Each accent that can come after its letter, the letters that take it, and what they become.
const ACCENTS: [(char, &str, &str); 6] = [
    ('\u{300}', "aeiouAEIOU", "àèìòùÀÈÌÒÙ"),
    ('\u{301}', "aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ"),
    ('\u{302}', "aeiouAEIOU", "âêîôûÂÊÎÔÛ"),
    ('\u{303}', "anoANO", "ãñõÃÑÕ"),
    ('\u{308}', "aeiouyAEIOU", "äëïöüÿÄËÏÖÜ"),
    ('\u{327}', "cC", "çÇ"),
];

/// A word to be spelled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub(crate) text: Phrase,
    /// Whether its list's capitals say nothing.
    pub(super) ignores_case: bool,
}

impl Spelling {
    /// As its list has it.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// A list that is all in capitals gives no sign of a name.
    pub(super) fn may_be_a_name(&self) -> bool {
        self.text.contains(char::is_uppercase)
            && (!self.ignores_case || self.text.contains(char::is_lowercase))
    }

    /// Whether the pupil's character will do for the list's. A capital always does.
    fn accepts(&self, wanted: char, typed: char) -> bool {
        let is_capital_of = |capital, small| capitals(small).eq([capital]);
        plain(wanted) == typed
            || is_capital_of(typed, wanted)
            || self.ignores_case && is_capital_of(wanted, typed)
    }
}

/// What a pupil typed for a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// The word that was asked.
    pub word: Spelling,
    pub(crate) typed: Phrase,
    /// The bytes between what the two start and end with in common: the attempt's, and the word's.
    pub(crate) differences: [Range<usize>; 2],
}

impl Attempt {
    /// `None` if nothing was typed.
    pub(super) fn new(word: Spelling, typed: &str) -> Option<Self> {
        let typed = Some(tidy(typed)).filter(|typed| !typed.is_empty())?;
        let (mut own, mut wanted) = (typed.chars(), word.text.chars());
        let agree = |pair: Option<(char, char)>| pair.is_some_and(|(a, b)| word.accepts(a, b));
        while agree(wanted.clone().next().zip(own.clone().next())) {
            (_, _) = (own.next(), wanted.next());
        }
        let start = |whole: &str, rest: &str| whole.len() - rest.len();
        let starts = (
            start(&typed, own.as_str()),
            start(&word.text, wanted.as_str()),
        );
        while agree(wanted.clone().next_back().zip(own.clone().next_back())) {
            (_, _) = (own.next_back(), wanted.next_back());
        }
        let differences = [
            starts.0..starts.0 + own.as_str().len(),
            starts.1..starts.1 + wanted.as_str().len(),
        ];
        Some(Self {
            word,
            typed,
            differences,
        })
    }

    /// Whether every letter, accent, apostrophe and hyphen is right, and each capital that counts.
    pub fn is_right(&self) -> bool {
        self.differences.iter().all(Range::is_empty)
    }
}

/// What a keyboard has for a mark that a word processor or a phone makes.
pub(super) fn plain(c: char) -> char {
    match c {
        '’' | '‘' | 'ʼ' | '´' | '`' => '\'',
        '\u{2010}'..='\u{2013}' => '-',
        '\t' | '\u{a0}' => ' ',
        _ => c,
    }
}

/// With plain marks, whole letters, and single spaces that are all between words.
fn tidy(typed: &str) -> Phrase {
    let mut text = Phrase::new();
    for c in typed.chars().map(plain).filter(|&c| !is_invisible(c)) {
        let last = text.chars().next_back();
        if let (true, Some(letter)) = (HAS_DESK, last.and_then(|last| accented(last, c))) {
            text.pop();
            let _ = text.push(letter);
        } else if c != ' ' || last.is_some_and(|last| last != ' ') {
            let _ = text.push(c);
        }
    }
    phrase(text.trim_ascii_end())
}

fn accented(letter: char, accent: char) -> Option<char> {
    let (_, bare, whole) = ACCENTS.iter().find(|row| row.0 == accent)?;
    whole.chars().nth(bare.find(letter)?)
}
