//! A player's settings.

use super::request::{Request, USUAL_LETTERS};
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
}

impl Preferences {
    pub(crate) const FIRST: Self = Self {
        size: Size::square(4),
        seconds: Some(180),
        vocabulary: Vocabulary::Everyday,
        rival: 3,
        letters: USUAL_LETTERS,
        language: Language::English,
    };

    /// Makes `request` leave open whatever has changed since `old`.
    pub(crate) fn overrule(self, old: Self, request: &mut Request) {
        let vocabulary = match request {
            Request::Boggle(options) => {
                if self.size != old.size {
                    (options.size, options.dice) = (None, None);
                }
                if self.seconds != old.seconds {
                    (options.seconds, options.untimed) = (None, false);
                }
                &mut options.vocabulary
            }
            Request::Goblin(options) => {
                options.letters.take_if(|_| self.letters != old.letters);
                &mut options.vocabulary
            }
            Request::Daily(options) => &mut options.vocabulary,
        };
        vocabulary.take_if(|_| self.vocabulary != old.vocabulary);
    }
}
