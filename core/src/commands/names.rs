//! What choices are called.

use crate::{
    alphabet::{Alphabet, Language},
    boggle::{Dice, Scoring},
    dictionary::Vocabulary,
};

/// The name of an option or a choice and, off a microcontroller, what it means.
#[derive(Clone, Copy, Debug)]
pub struct Label {
    /// What the player types.
    pub name: &'static str,
    /// One line for `--help`.
    #[cfg(feature = "help")]
    pub about: &'static str,
}

pub(crate) const fn label(name: &'static str, _about: &'static str) -> Label {
    Label {
        name,
        #[cfg(feature = "help")]
        about: _about,
    }
}

/// Whether `typed` is `name`, in any case and with any accent.
pub(crate) fn is_named(typed: &[u8], name: &str) -> bool {
    Alphabet::ENGLISH.spell(typed).eq(name.bytes())
}

/// A type with a few values, each with a name.
pub trait Named: Copy + PartialEq + 'static {
    /// The values.
    const ALL: &[Self];
    /// Their names, in the same order.
    const LABELS: &[Label];

    /// The value with this name.
    fn named(name: &[u8]) -> Option<Self> {
        let is_it = |label: &Label| label.name.as_bytes() == name;
        Self::ALL.get(Self::LABELS.iter().position(is_it)?).copied()
    }

    /// This value's name.
    fn name(self) -> &'static str {
        let place = Self::ALL.iter().position(|&value| value == self);
        (place.and_then(|place| Self::LABELS.get(place))).map_or("", |label| label.name)
    }
}

#[rustfmt::skip]
impl Named for Vocabulary {
    const ALL: &[Self] = &[Self::Basic, Self::Everyday, Self::Clean, Self::Full];
    const LABELS: &[Label] = &[
        label("basic", "What a child or a learner knows"),
        label("everyday", "What most adults know"),
        label("clean", "Everything but coarse words"),
        label("full", "Everything"),
    ];
}

#[rustfmt::skip]
impl Named for Scoring {
    const ALL: &[Self] = &[Self::Standard, Self::Linear, Self::Super];
    const LABELS: &[Label] = &[
        label("standard", "1 point up to four letters, then 2, 3, 5, and 11 from eight"),
        label("linear", "1 point for the shortest word, and 1 more for each further letter"),
        label("super", "As standard, but 2 points a letter from nine letters"),
    ];
}

#[rustfmt::skip]
impl Named for Dice {
    const ALL: &[Self] = &[Self::New, Self::Classic, Self::Big, Self::Super];
    const LABELS: &[Label] = &[
        label("new", "The 16 dice sold today"),
        label("classic", "The 16 earlier dice"),
        label("big", "The 25 dice of the 5x5 game"),
        label("super", "The 36 dice of the 6x6 game, with double letters and blanks"),
    ];
}

#[rustfmt::skip]
impl Named for Language {
    const ALL: &[Self] = Self::ALL;
    const LABELS: &[Label] = &[
        label("en", "English"),
        label("es", "Spanish: ñ is a letter, and accents fold"),
        label("fr", "French: accents fold"),
        label("de", "German: ä is ae, and ß is ss"),
    ];
}

/// The language of the messages, unless that is left to the system.
#[rustfmt::skip]
impl Named for Option<Language> {
    const ALL: &[Self] = &[None, Some(Language::English), Some(Language::Spanish), Some(Language::French), Some(Language::German)];
    const LABELS: &[Label] = &[
        label("auto", "The system's language"),
        label("en", "English"),
        label("es", "Spanish"),
        label("fr", "French"),
        label("de", "German"),
    ];
}
