//! When each word that a player has practised comes back.

use super::{
    loan::{Loan, Notes},
    record::{Record, Winner},
};
use crate::{
    accents::letters_of, alphabet::Language, commands::HAS_DESK, date::Date, pool::Pool,
    text::Phrase,
};

/// The days until a word is due, at each step. Right on a day when it is due, it goes up one.
const GAPS: [i16; 3] = [1, 3, 7];
/// A slip puts a word on step 0. Below this one it is hard, and a word that is right at once starts here.
const FAIR: u32 = 2;
/// It comes back no more.
const SECURE: u32 = GAPS.len() as u32;
/// In place of a language's number.
const OWN_ALPHABET: u32 = 7;

/// Where one word stands.
#[derive(Clone, Copy)]
pub(crate) struct Standing {
    step: u32,
    /// When it came to that step, as the low bits of an ordinal. It is 0 if nobody knew the day.
    day: u16,
    language: u32,
    pub(crate) ignores_case: bool,
    /// Whether it has only been guessed, in the hangman that practice once was.
    pub(crate) is_untested: bool,
}

impl Standing {
    fn from_tag(tag: u32) -> Self {
        Self {
            day: tag as u16,
            step: tag >> 16 & 3,
            language: tag >> 18 & 7,
            ignores_case: tag >> 21 & 1 == 1,
            is_untested: tag >> 22 & 1 == 1,
        }
    }

    fn tag(self) -> u32 {
        let flags = u32::from(self.ignores_case) << 21 | u32::from(self.is_untested) << 22;
        u32::from(self.day) | self.step << 16 | self.language << 18 | flags
    }

    /// With no calendar, every practice is on a later day.
    fn is_due(self, today: u16) -> bool {
        let has_waited =
            |gap| self.day == 0 || today == 0 || today.wrapping_sub(self.day) as i16 >= gap;
        GAPS.get(self.step as usize)
            .copied()
            .is_some_and(has_waited)
    }
}

/// The words in the order that they were met, each tagged with its [`Standing`].
pub(crate) struct Schedule<'a>(Notes<'a>);

impl<'a> Schedule<'a> {
    pub(super) fn new(pool: &'a Pool<'a, u32>) -> Self {
        Self(Notes(Loan::new(pool)))
    }

    /// Takes in an answer.
    pub(super) fn add(&mut self, word: &str, record: &Record<'_>) {
        let (is_right, is_untested) = (
            record.winner == Some(Winner::Player),
            record.typed.is_none(),
        );
        if HAS_DESK && !is_untested {
            self.forget_hangmans(word);
        }
        let old = self.0.tag_of(word).map(Standing::from_tag);
        let day = day_of(record.date.filter(|_| !is_untested));
        let step = match old {
            // Hangman proves nothing, but its misses stay hard for as long as they used to.
            Some(old) if is_untested && !old.is_untested => return,
            None if is_untested && is_right => return,
            _ if !is_right => 0,
            None => FAIR,
            Some(old) if old.is_due(day) => old.step + 1,
            Some(_) => return,
        };
        let language = record.alphabet.is_none().then_some(record.language);
        let new = Standing {
            step,
            day,
            language: number_of(language),
            ignores_case: record.ignores_case,
            is_untested,
        };
        match old {
            Some(old) if is_untested && step == FAIR => _ = self.0.remove(old.tag(), word),
            Some(_) => self.0.retag(word, new.tag()),
            None => while !self.0.push(new.tag(), word) && self.make_room(step) {},
        }
    }

    /// Visits the words of `language` that are due, the hard ones first.
    pub(crate) fn for_each_due(
        &self,
        language: Option<Language>,
        today: Option<Date>,
        visit: &mut dyn FnMut(&str, Standing),
    ) {
        for step in 0..SECURE {
            self.for_each(&mut |word, it| {
                if (it.step, it.language) == (step, number_of(language)) && it.is_due(day_of(today))
                {
                    visit(word, it);
                }
            });
        }
    }

    pub(super) fn for_each_hard_word(&self, visit: &mut dyn FnMut(&str)) {
        self.for_each(&mut |word, standing| {
            if standing.step < FAIR {
                visit(word);
            }
        });
    }

    /// How many words are secure, and how many have been tested.
    pub(crate) fn secure_and_tested(&self) -> (u32, u32) {
        let (mut secure, mut tested) = (0, 0);
        self.for_each(&mut |_, standing| {
            secure += u32::from(standing.step == SECURE);
            tested += u32::from(!standing.is_untested);
        });
        (secure, tested)
    }

    fn for_each(&self, visit: &mut dyn FnMut(&str, Standing)) {
        (self.0).for_each(&mut |tag, word| visit(word, Standing::from_tag(tag)));
    }

    /// Forgets the oldest of the best-known words, unless all are harder than one at `step`.
    fn make_room(&mut self, step: u32) -> bool {
        let mut steps = (step..=SECURE).rev();
        steps.any(|step| (self.0).remove_oldest(&|tag| Standing::from_tag(tag).step == step))
    }

    /// Hangman had *École* as "ecole". The word as it is spelled takes its place.
    fn forget_hangmans(&mut self, word: &str) {
        let (letters, mut folded) = (word.chars().filter_map(letters_of).flatten(), Phrase::new());
        letters.for_each(|&letter| _ = folded.push(letter.into()));
        if folded != word
            && let Some(tag) = self.0.tag_of(&folded)
            && Standing::from_tag(tag).is_untested
        {
            self.0.remove(tag, &folded);
        }
    }
}

fn day_of(date: Option<Date>) -> u16 {
    date.map_or(0, |date| date.ordinal() as u16)
}

fn number_of(language: Option<Language>) -> u32 {
    language.map_or(OWN_ALPHABET, |language| language as u32)
}
