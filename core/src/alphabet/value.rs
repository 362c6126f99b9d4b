//! An alphabet, and how it spells and shows.

use core::fmt::{self, Write};

use super::{language::Language, own::Own, qu::Qu};
use crate::{
    accents::{OTHER, letters_of, take_char, visible},
    word::{HAS_ALPHABETS, Letters, WordBuf},
};

/// Up to 32 letters in order: how each is written in either case, what folds into them, and
/// their dice. The default is English.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Alphabet(pub(super) [Option<Own>; HAS_ALPHABETS as usize]);

impl Alphabet {
    /// `a` to `z`, with every accent folded away, Qu, and the real dice.
    pub const ENGLISH: Self = Self([const { None }; _]);

    /// Without the feature, every language is written as English.
    #[cfg(not(feature = "alphabets"))]
    pub(crate) fn of(_: Language) -> Self {
        Self::ENGLISH
    }

    /// `None` for English. Without the feature it always is, so the rest is never linked.
    #[inline(always)]
    pub(super) fn own(&self) -> Option<&Own> {
        self.0.first()?.as_ref()
    }

    pub(super) fn from_own(own: Own) -> Self {
        Self(core::array::from_fn(|_| Some(own.clone())))
    }

    /// Whether it is [`ENGLISH`](Self::ENGLISH).
    #[inline(always)]
    pub fn is_english(&self) -> bool {
        self.own().is_none()
    }

    /// The language, if it is one of those built in.
    #[inline(always)]
    pub fn language(&self) -> Option<Language> {
        self.own()
            .map_or(Some(Language::English), |own| own.language)
    }

    /// All of its letters.
    #[inline(always)]
    pub fn letters(&self) -> Letters {
        self.own()
            .map_or(Letters::ALL, |own| Letters::first(own.glyphs.len()))
    }

    /// The letters that `text`, in UTF-8, stands for, in either case and composed or not.
    ///
    /// ASCII that is no letter passes through. Any other character becomes some byte that is no
    /// letter, so that [`Word::new`](crate::word::Word::new) refuses it.
    pub fn spell(&self, mut text: &[u8]) -> impl Iterator<Item = u8> + Clone {
        let mut waiting = None;
        core::iter::from_fn(move || {
            waiting.take().or_else(|| {
                let (first, second) = self.take(&mut text)?;
                waiting = second;
                Some(first)
            })
        })
    }

    /// Takes the next visible character off `text`, and spells it as one byte or two.
    pub(crate) fn take(&self, text: &mut &[u8]) -> Option<(u8, Option<u8>)> {
        // A Latin letter that the alphabet lacks is kept as a capital, to be shown as it was typed.
        let latin = |&ascii: &u8| match self.own() {
            Some(own) => (own.letter_of(ascii.into())).unwrap_or(ascii.to_ascii_uppercase()),
            None => ascii,
        };
        loop {
            let c = take_char(text)?;
            return match (self.own().and_then(|own| own.take(c, text)), letters_of(c)) {
                (Some(letters), _) => Some(letters),
                (_, Some([first, rest @ ..])) => Some((latin(first), rest.first().map(latin))),
                _ if c.is_ascii() => Some((c as u8, None)),
                (_, Some([])) => continue,
                (_, None) => Some((OTHER, None)),
            };
        }
    }

    /// Displays [spelled](Self::spell) letters in lower case. It ignores any width.
    pub fn show(&self, letters: &[u8]) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            (letters.iter()).try_for_each(|&letter| f.write_char(self.small(letter)))
        })
    }

    /// Likewise, for a word.
    pub fn text(&self, word: impl Into<WordBuf>) -> impl fmt::Display {
        let word = word.into();
        fmt::from_fn(move |f| write!(f, "{}", self.show(word.as_word().as_bytes())))
    }

    /// As [`show`](Self::show), in capitals.
    pub fn show_capitals(&self, letters: &[u8]) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            (letters.iter()).try_for_each(|&letter| f.write_char(self.capital(letter)))
        })
    }

    /// A letter in lower case. Any other byte is itself if it is visible ASCII, and else `?`.
    #[inline(always)]
    pub(crate) fn small(&self, letter: u8) -> char {
        match self.own() {
            Some(own) => own.glyphs_of(letter)[0],
            None => visible(letter).into(),
        }
    }

    #[inline(always)]
    pub(crate) fn capital(&self, letter: u8) -> char {
        match self.own() {
            Some(own) => own.glyphs_of(letter)[1],
            None => visible(letter).to_ascii_uppercase().into(),
        }
    }

    #[inline(always)]
    pub(crate) fn qu(&self) -> Qu {
        self.own().map_or(Qu::ENGLISH, |own| own.qu)
    }

    /// The faces of its own dice. English has the `real` ones.
    #[inline(always)]
    pub(crate) fn faces_or<'a>(&'a self, real: &'a [u8]) -> &'a [u8] {
        self.own().map_or(real, |own| &own.faces)
    }
}

/// The letters, in order.
impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.letters().iter()).try_for_each(|letter| f.write_char(self.small(letter)))
    }
}

impl fmt::Debug for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Alphabet({self})")
    }
}
