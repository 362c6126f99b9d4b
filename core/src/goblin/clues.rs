//! What the player knows, and where words that fit it come from.

use core::{fmt, ops::ControlFlow};

use super::settings::Settings;
use crate::{
    alphabet::Alphabet,
    dictionary::{Guide, PrefixDictionary, Vocabulary},
    text::has,
    word::{Letters, MAX_LETTERS, Word, rank},
};

const HIDDEN: u8 = b'-';

/// All that the goblin has admitted. It displays as the pattern, such as `pa--e-`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    pattern: [u8; MAX_LETTERS],
    len: usize,
    unguessed: Letters,
    repeats: bool,
    vocabulary: Vocabulary,
}

impl Clues {
    pub(crate) fn new(settings: &Settings) -> Self {
        Self {
            pattern: [HIDDEN; MAX_LETTERS],
            len: settings.letters,
            unguessed: settings.alphabet,
            repeats: settings.repeats,
            vocabulary: settings.vocabulary,
        }
    }

    /// The length of the word.
    pub fn letters(&self) -> usize {
        self.len
    }

    /// A byte for each place: its letter, or a dash while that is hidden.
    pub fn pattern(&self) -> &[u8] {
        &self.pattern[..self.len]
    }

    /// The vocabulary that the word is in.
    pub fn vocabulary(&self) -> Vocabulary {
        self.vocabulary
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
        !has(self.pattern(), HIDDEN)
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
        Alphabet::ENGLISH.show(self.pattern()).fmt(f)
    }
}

/// Where the goblin gets his words: any [`PrefixDictionary`], in alphabetical order, or a
/// slice of distinct words, in its own order.
pub trait WordSource {
    /// Visits the words that [fit](Clues::fits), once each and always in the same order,
    /// until `visit` breaks. A source with grades keeps to the clues' [vocabulary](Clues::vocabulary).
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
        // This is a reply's whole cost on a microcontroller, so all that can be is worked out first.
        let (len, unique) = (clues.len, if clues.repeats { 0 } else { u32::MAX });
        // For each place, the letters allowed there and those that the prefix has used up.
        let places = &mut [(Letters::NONE, Letters::NONE); MAX_LETTERS];
        for (place, (allowed, _)) in places.iter_mut().enumerate() {
            *allowed = clues.allowed_at(place, Letters::NONE);
        }
        let vocabulary = clues.vocabulary;
        let first = places[0].0;
        let guide: Guide<'_> = &mut move |prefix, grade| {
            let place = prefix.len();
            if place >= len {
                if grade.is_some_and(|grade| vocabulary.holds(grade)) {
                    visit(prefix)?;
                }
                return ControlFlow::Continue(Letters::NONE);
            }
            let last = Letters(1 << rank(prefix.as_bytes()[place - 1]) & unique);
            let used_before = places[place - 1].1 | last;
            places[place].1 = used_before;
            ControlFlow::Continue(places[place].0 - used_before)
        };
        self.walk_graded(first, len, guide);
    }
}
