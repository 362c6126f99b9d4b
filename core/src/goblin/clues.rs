//! What the player knows, and where words that fit it come from.

use core::{fmt, ops::ControlFlow};

use crate::{
    dictionary::PrefixDictionary,
    word::{Letters, MAX_LETTERS, Word},
};

const HIDDEN: u8 = b'-';

/// All that the goblin has admitted. It displays as the pattern, such as `pa--e-`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    pattern: [u8; MAX_LETTERS],
    len: usize,
    unguessed: Letters,
    repeats: bool,
}

impl Clues {
    pub(super) fn new(len: usize, repeats: bool) -> Self {
        Self {
            pattern: [HIDDEN; MAX_LETTERS],
            len,
            unguessed: Letters::ALL,
            repeats,
        }
    }

    /// The length of the word.
    pub fn letters(&self) -> usize {
        self.len
    }

    /// Whether the goblin could still be thinking of `word`.
    pub fn fits(&self, word: Word<'_>) -> bool {
        let mut used = Letters::NONE;
        word.len() == self.len
            && word.as_bytes().iter().enumerate().all(|(place, &letter)| {
                let allowed = self.allowed_at(place, used);
                used = used | Letters::only(letter);
                allowed.contains(letter)
            })
    }

    /// The letters that may stand at `place`, after those `used` before it.
    #[inline(always)]
    fn allowed_at(&self, place: usize, used: Letters) -> Letters {
        match self.pattern[place] {
            HIDDEN if self.repeats => self.unguessed,
            HIDDEN => self.unguessed - used,
            shown => Letters::only(shown),
        }
    }

    pub(super) fn unguessed(&self) -> Letters {
        self.unguessed
    }

    pub(super) fn repeats(&self) -> bool {
        self.repeats
    }

    pub(super) fn is_complete(&self) -> bool {
        !self.pattern[..self.len].contains(&HIDDEN)
    }

    /// Records that `letter` stands at `places` and nowhere else.
    pub(super) fn reveal(&mut self, letter: u8, mut places: u64) {
        self.unguessed = self.unguessed - Letters::only(letter);
        for shown in &mut self.pattern {
            if places & 1 != 0 {
                *shown = letter;
            }
            places >>= 1;
        }
    }
}

impl fmt::Display for Clues {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(str::from_utf8(&self.pattern[..self.len]).unwrap_or_default())
    }
}

/// Where the goblin gets his words: any [`PrefixDictionary`], in alphabetical order, or a
/// slice of distinct words, in its own order.
pub trait WordSource {
    /// Visits the words that [fit](Clues::fits), once each and always in the same order,
    /// until `visit` breaks.
    fn for_each_fit(&self, clues: &Clues, visit: &mut dyn FnMut(Word<'_>) -> ControlFlow<()>);
}

impl WordSource for &[Word<'_>] {
    fn for_each_fit(&self, clues: &Clues, visit: &mut dyn FnMut(Word<'_>) -> ControlFlow<()>) {
        let mut fitting = self.iter().copied().filter(|&word| clues.fits(word));
        let _ = fitting.try_for_each(visit);
    }
}

impl<D: PrefixDictionary> WordSource for D {
    fn for_each_fit(&self, clues: &Clues, visit: &mut dyn FnMut(Word<'_>) -> ControlFlow<()>) {
        // By length, the letters of each prefix of the present one.
        let mut used = [Letters::NONE; MAX_LETTERS];
        self.walk(clues.allowed_at(0, Letters::NONE), |prefix, is_word| {
            let len = prefix.len();
            if len == clues.len {
                if is_word {
                    visit(prefix)?;
                }
                return ControlFlow::Continue(Letters::NONE);
            }
            used[len] = used[len - 1] | Letters::only(prefix.as_bytes()[len - 1]);
            ControlFlow::Continue(clues.allowed_at(len, used[len]))
        });
    }
}
