//! A player's settings.

use super::request::{Request, TogetherOptions, USUAL_LETTERS};
use crate::{alphabet::Language, boggle::Size, dictionary::Vocabulary};

/// What a player's games are like, unless they ask for something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preferences {
    /// The size of a Boggle board.
    pub size: Size,
    /// The time for a round, if there is a clock.
    pub seconds: Option<u32>,
    /// The words of both games.
    pub vocabulary: Vocabulary,
    /// The rival's level. It rises with each win, and falls with each loss.
    pub rival: u32,
    /// The length of the goblin's word.
    pub letters: usize,
    /// The language of the words, where the game has [several](crate::play::Languages).
    pub language: Language,
    /// The language of the messages, unless it is the system's.
    pub messages: Option<Language>,
}

impl Preferences {
    pub(crate) const FIRST: Self = Self {
        size: Size::square(4),
        seconds: Some(180),
        vocabulary: Vocabulary::Everyday,
        rival: 3,
        letters: USUAL_LETTERS,
        language: Language::English,
        messages: None,
    };

    pub(crate) fn with(self, changes: Changes) -> Self {
        Self {
            size: changes.size.unwrap_or(self.size),
            seconds: (changes.seconds.or(self.seconds)).filter(|_| !changes.untimed),
            vocabulary: changes.vocabulary.unwrap_or(self.vocabulary),
            rival: changes.rival.unwrap_or(self.rival),
            letters: changes.letters.unwrap_or(self.letters),
            language: changes.language.unwrap_or(self.language),
            messages: changes.messages.unwrap_or(self.messages),
        }
    }
}

/// The [`Preferences`] that are to change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub(crate) size: Option<Size>,
    pub(crate) seconds: Option<u32>,
    pub(crate) untimed: bool,
    pub(crate) vocabulary: Option<Vocabulary>,
    pub(crate) rival: Option<u32>,
    pub(crate) letters: Option<usize>,
    pub(crate) language: Option<Language>,
    pub(crate) messages: Option<Option<Language>>,
}

impl Changes {
    /// Makes `request` leave open whatever they set.
    pub(crate) fn overrule(self, request: &mut Request) {
        let vocabulary = match request {
            Request::Boggle(options)
            | Request::Together(TogetherOptions { round: options, .. }) => {
                if self.size.is_some() {
                    (options.size, options.dice) = (None, None);
                }
                if self.seconds.is_some() || self.untimed {
                    (options.seconds, options.untimed) = (None, false);
                }
                &mut options.vocabulary
            }
            Request::Goblin(options) => {
                options.letters.take_if(|_| self.letters.is_some());
                &mut options.vocabulary
            }
            Request::Daily(options) => &mut options.vocabulary,
            Request::Practice => return,
        };
        vocabulary.take_if(|_| self.vocabulary.is_some());
    }
}

impl From<Preferences> for Changes {
    fn from(all: Preferences) -> Self {
        Self {
            size: Some(all.size),
            seconds: all.seconds,
            untimed: all.seconds.is_none(),
            vocabulary: Some(all.vocabulary),
            rival: Some(all.rival),
            letters: Some(all.letters),
            language: Some(all.language),
            messages: all.messages.map(Some),
        }
    }
}
