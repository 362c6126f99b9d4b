//! What choices are called.

use crate::{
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

pub(super) const fn label(name: &'static str, _about: &'static str) -> Label {
    Label {
        name,
        #[cfg(feature = "help")]
        about: _about,
    }
}

/// A type with a few values, each with a name.
pub trait Named: Copy + PartialEq + 'static {
    /// The values.
    const ALL: &[(Self, Label)];

    /// The value with this name.
    fn named(name: &[u8]) -> Option<Self> {
        let found = Self::ALL
            .iter()
            .find(|(_, label)| label.name.as_bytes() == name);
        found.map(|&(value, _)| value)
    }

    /// This value's name.
    fn name(self) -> &'static str {
        let found = Self::ALL.iter().find(|(value, _)| *value == self);
        found.map_or("", |(_, label)| label.name)
    }
}

#[rustfmt::skip]
impl Named for Vocabulary {
    const ALL: &[(Self, Label)] = &[
        (Self::Basic, label("basic", "What a child or a learner knows")),
        (Self::Everyday, label("everyday", "What most adults know")),
        (Self::Clean, label("clean", "Everything but coarse words")),
        (Self::Full, label("full", "Everything")),
    ];
}

#[rustfmt::skip]
impl Named for Scoring {
    const ALL: &[(Self, Label)] = &[
        (Self::Standard, label("standard", "1 point up to four letters, then 2, 3, 5, and 11 from eight")),
        (Self::Linear, label("linear", "1 point for the shortest word, and 1 more for each further letter")),
        (Self::Super, label("super", "As standard, but 2 points a letter from nine letters")),
    ];
}

#[rustfmt::skip]
impl Named for Dice {
    const ALL: &[(Self, Label)] = &[
        (Self::New, label("new", "The 16 dice sold today")),
        (Self::Classic, label("classic", "The 16 earlier dice")),
        (Self::Big, label("big", "The 25 dice of the 5x5 game")),
        (Self::Super, label("super", "The 36 dice of the 6x6 game, with double letters and blanks")),
    ];
}
