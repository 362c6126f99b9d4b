//! Words, and sets of letters.

use core::{fmt, ops, str};

use thiserror::Error;

/// The most letters that a word may have.
pub const MAX_LETTERS: usize = 64;

pub(crate) const HAS_ALPHABETS: bool = cfg!(feature = "alphabets");
/// The kinds of letter that words can have.
pub(crate) const LETTER_KINDS: usize = if HAS_ALPHABETS { 32 } else { 26 };
/// The byte of the letter after `z`. It and the next five are neither ASCII nor the start of any
/// character, so no text is mistaken for them, and they follow `z` modulo 32.
const AFTER_Z: u8 = b'z' + 1 + 64;

/// A borrowed word: 1 to [`MAX_LETTERS`] letters from `a` to `z`, or as another
/// [alphabet](crate::alphabet) spells them. It displays as English.
///
/// ```
/// use wordhoard_core::word::{Word, WordError};
///
/// assert_eq!(Word::new("ramen")?.len(), 5);
/// assert_eq!(Word::new("Ramen"), Err(WordError::NotALetter(b'R')));
/// # Ok::<(), WordError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word<'a>(&'a [u8]);

impl<'a> Word<'a> {
    /// Checks that `text`, a string or bytes, is a word.
    pub fn new(text: &'a (impl AsRef<[u8]> + ?Sized)) -> Result<Self, WordError> {
        let bytes = text.as_ref();
        match bytes.iter().find(|&&byte| !is_letter(byte)) {
            Some(&stray) => Err(WordError::NotALetter(stray)),
            None if bytes.is_empty() => Err(WordError::Empty),
            None if bytes.len() > MAX_LETTERS => Err(WordError::TooLong),
            None => Ok(Self(bytes)),
        }
    }

    /// Wraps letters that this crate spelled itself.
    pub(crate) const fn trusted(letters: &'a [u8]) -> Self {
        Self(letters)
    }

    /// The letters: in English, as ASCII.
    pub const fn as_bytes(self) -> &'a [u8] {
        self.0
    }

    /// The letters of an English word as a string.
    pub fn as_str(self) -> &'a str {
        str::from_utf8(self.0).unwrap_or_default()
    }

    /// The number of letters.
    #[expect(clippy::len_without_is_empty, reason = "no word is empty")]
    pub const fn len(self) -> usize {
        self.0.len()
    }

    /// How many letters two words share before they first differ.
    pub(crate) fn common_prefix(self, other: Word<'_>) -> usize {
        let pairs = self.0.iter().zip(other.0);
        pairs.take_while(|(a, b)| a == b).count()
    }
}

impl fmt::Display for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Word<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

/// A word that owns its letters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct WordBuf {
    len: u8,
    letters: [u8; MAX_LETTERS],
}

impl WordBuf {
    /// No letters yet: only this crate sees one in that state.
    pub(crate) const EMPTY: Self = Self {
        len: 0,
        letters: [0; MAX_LETTERS],
    };

    /// Borrows the word.
    pub fn as_word(&self) -> Word<'_> {
        Word(&self.letters[..usize::from(self.len)])
    }

    pub(crate) fn push(&mut self, letter: u8) {
        self.letters[usize::from(self.len)] = letter;
        self.len += 1;
    }
}

impl From<Word<'_>> for WordBuf {
    fn from(word: Word<'_>) -> Self {
        let mut owned = Self::EMPTY;
        word.0.iter().for_each(|&letter| owned.push(letter));
        owned
    }
}

impl AsRef<[u8]> for WordBuf {
    fn as_ref(&self) -> &[u8] {
        self.as_word().0
    }
}

impl fmt::Display for WordBuf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_word().fmt(f)
    }
}

impl fmt::Debug for WordBuf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.as_word(), f)
    }
}

/// Why some text is not a [`Word`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum WordError {
    /// It has no letters.
    #[error("a word needs at least one letter")]
    Empty,
    /// It has more than [`MAX_LETTERS`].
    #[error("a word has at most {MAX_LETTERS} letters")]
    TooLong,
    /// It holds this byte, which is not from `a` to `z`.
    #[error("'{}' is not a letter from a to z", .0.escape_ascii())]
    NotALetter(u8),
}

/// A letter's place in the alphabet, from 0.
#[inline(always)]
pub(crate) const fn rank(letter: u8) -> usize {
    let rank = (letter - b'a') as usize;
    if HAS_ALPHABETS {
        rank % LETTER_KINDS
    } else {
        rank
    }
}

/// The letter at a place in the alphabet.
#[inline(always)]
pub(crate) const fn letter_at(rank: usize) -> u8 {
    match rank as u8 {
        rank @ 26.. if HAS_ALPHABETS => AFTER_Z - 26 + rank,
        rank => b'a' + rank,
    }
}

/// Whether `byte` is a letter of some alphabet.
#[inline(always)]
pub(crate) const fn is_letter(byte: u8) -> bool {
    byte.is_ascii_lowercase() || HAS_ALPHABETS && byte.wrapping_sub(AFTER_Z) < 6
}

/// A set of letters. It iterates in alphabetical order.
///
/// ```
/// use wordhoard_core::word::Letters;
///
/// let vowels: Letters = b"uoiea".iter().copied().collect();
/// assert!(vowels.contains(b'e') && !(Letters::ALL - vowels).contains(b'e'));
/// assert!(vowels.iter().eq(*b"aeiou"));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Letters(pub(crate) u32);

impl Letters {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// The whole English alphabet.
    pub const ALL: Self = Self::first(26);
    /// The letters of any alphabet.
    pub const ANY: Self = Self::first(LETTER_KINDS);

    /// The letters of an alphabet that has from 1 to 32.
    pub(crate) const fn first(count: usize) -> Self {
        Self(u32::MAX >> (32 - count))
    }

    /// The set of just this letter; empty for any other byte.
    #[inline(always)]
    pub const fn only(letter: u8) -> Self {
        match is_letter(letter) {
            true => Self(1 << rank(letter)),
            false => Self::NONE,
        }
    }

    /// Whether `letter` is in the set.
    #[inline(always)]
    pub const fn contains(self, letter: u8) -> bool {
        self.0 & Self::only(letter).0 != 0
    }

    /// Whether the set has no letters.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The letters: in English, as ASCII.
    pub fn iter(self) -> impl Iterator<Item = u8> {
        let mut left = self.0;
        core::iter::from_fn(move || {
            let letter = (left != 0).then(|| letter_at(left.trailing_zeros() as usize))?;
            left &= left - 1;
            Some(letter)
        })
    }
}

impl FromIterator<u8> for Letters {
    fn from_iter<I: IntoIterator<Item = u8>>(letters: I) -> Self {
        let sets = letters.into_iter().map(Self::only);
        sets.fold(Self::NONE, ops::BitOr::bitor)
    }
}

impl From<Word<'_>> for Letters {
    fn from(word: Word<'_>) -> Self {
        word.0.iter().copied().collect()
    }
}

impl ops::BitOr for Letters {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl ops::Sub for Letters {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
