//! Every word of a lesson in turn, until each has been spelled right.

use core::cell::Cell;

use super::{
    kit::Kit,
    lesson::Lesson,
    short_list::for_each_word,
    spelling::{Spelling, plain},
};
use crate::{
    array::Array,
    boggle::SolveError,
    commands::{HAS_DESK, StartError},
    dictionary::Vocabulary,
    random::{Random, hash},
    text::{Phrase, phrase},
};

/// The words between a slip and its next turn.
const BREATHER: usize = 3;
/// The most words from earlier days that it starts with.
const MOST_DUE: usize = 10;
/// What ends a word: one whose capitals count, and one whose capitals do not.
const ENDS: [u32; 2] = [0, 1];

/// A practice in progress. [`Wordhoard::answer`](super::Wordhoard::answer) takes its answers.
pub struct Practice<'a> {
    /// Each word's characters, and then one of the [`ENDS`].
    text: Array<'a, u32>,
    /// Where each word starts, in the order that they come: once, and again for each slip.
    queue: Array<'a, u32>,
    /// How many of the queue have been answered.
    pub(crate) played: usize,
    total: usize,
    /// How many at the front are from earlier days.
    pub(crate) due: usize,
    pub(super) seed: u32,
}

impl<'a> Practice<'a> {
    /// Of the lesson or, with none, of the kit's words, if they are few enough.
    pub(super) fn new(
        kit: &Kit<'a>,
        lesson: Option<Lesson<'_>>,
        seed: u32,
    ) -> Result<Self, StartError> {
        let full = StartError::Boggle(SolveError::PoolExhausted);
        let mut practice = Self {
            text: Array::new(kit.pool).or(Err(full))?,
            queue: Array::new(kit.pool).or(Err(full))?,
            played: 0,
            total: 0,
            due: 0,
            seed,
        };
        let mut has_room = true;
        let mut add =
            |word: &str, ignores_case| has_room &= practice.place_for(word, ignores_case).is_some();
        if let Some(lesson) = lesson {
            let ignores_case = lesson.ignores_case();
            (lesson.entries()).for_each(|(spelling, _)| add(spelling, ignores_case));
        } else {
            let vocabulary = kit.vocabulary.unwrap_or(Vocabulary::Full);
            let is_short = for_each_word(kit, vocabulary, &mut |word| {
                add(&phrase(kit.alphabet.text(word)), false)
            });
            if !is_short || practice.total == 0 {
                return Err(StartError::NotAShortList);
            }
        }
        let (queue, mut random) = (practice.queue.cells(), Random::new(seed));
        for (place, start) in queue.iter().enumerate() {
            start.swap(&queue[random.index(place + 1)]);
        }
        has_room.then_some(practice).ok_or(full)
    }

    /// Asks `word` after the others that are due and before the rest, unless those are enough.
    pub(super) fn add_due(&mut self, word: &str, ignores_case: bool) {
        if self.due < MOST_DUE
            && let Some(place) = self.place_for(word, ignores_case)
            && place >= self.due
        {
            let queue = self.queue.cells();
            ((self.due..place).rev()).for_each(|at| queue[at].swap(&queue[at + 1]));
            self.due += 1;
        }
    }

    /// Moves on from the word. After a slip, it comes again.
    pub(super) fn mark(&mut self, is_right: bool) {
        if let Ok(start) = self.queue.get(self.played) {
            self.played += 1;
            if !is_right {
                // With no room to repeat it, the history still has the slip.
                let _ = (self.queue).insert((self.played + BREATHER).min(self.queue.len()), start);
            }
        }
    }

    /// The word to spell now, unless all have been right.
    pub fn word(&self) -> Option<Spelling> {
        self.word_at(self.played)
    }

    /// The words to spell.
    pub fn total(&self) -> usize {
        self.total
    }

    /// How many of them have been right.
    pub fn known(&self) -> usize {
        self.total - (self.queue.len() - self.played)
    }

    /// The words that had a slip, each once.
    pub fn hard_words(&self) -> impl Iterator<Item = Spelling> {
        let queue = self.queue.cells();
        let is_first = |&place: &usize| !queue[..place].contains(&queue[place]);
        let slips = (0..self.played).filter(|&place| self.was_slip(place));
        (slips.filter(is_first)).filter_map(|place| self.word_at(place))
    }

    pub(super) fn is_over(&self) -> bool {
        self.played == self.queue.len()
    }

    /// Whether the answer at this place in the queue was wrong.
    pub(super) fn was_slip(&self, place: usize) -> bool {
        let queue = self.queue.cells();
        queue[place + 1..].contains(&queue[place])
    }

    /// The words that were [due](Self::add_due), in their order.
    pub(super) fn due_words(&self) -> impl Iterator<Item = Spelling> {
        let queue = self.queue.cells();
        let firsts = (0..queue.len()).filter(|&place| !queue[..place].contains(&queue[place]));
        (firsts.take(self.due)).filter_map(|place| self.word_at(place))
    }

    /// Whether any word has a capital that counts.
    pub(crate) fn needs_capitals(&self) -> bool {
        let needs = |word: Spelling| !word.ignores_case && word.text.contains(char::is_uppercase);
        HAS_DESK
            && (0..self.queue.len())
                .filter_map(|at| self.word_at(at))
                .any(needs)
    }

    /// The characters of its words that are `wanted`, each once, in an order that gives nothing away.
    pub(crate) fn characters(&self, wanted: impl Fn(char) -> bool) -> impl Iterator<Item = char> {
        let after = move |last: &char| {
            let all = self.text.iter().filter_map(char::from_u32).map(plain);
            all.filter(|&c| c > *last && wanted(c)).min()
        };
        core::iter::successors(after(&'\u{1f}'), after)
    }

    /// Those that a keyboard may lack.
    pub(crate) fn marks(&self) -> impl Iterator<Item = char> {
        self.characters(|c| HAS_DESK && !c.is_ascii())
    }

    /// What a key stands for: 1 to 9 are the [marks](Self::marks), unless a word has a digit.
    pub(crate) fn meaning_of(&self, key: char) -> char {
        let has_digits = || self.characters(|c| c.is_ascii_digit()).next().is_some();
        match key {
            '1'..='9' if HAS_DESK && !has_digits() => {
                self.marks().nth(key as usize - '1' as usize).unwrap_or(key)
            }
            _ => key,
        }
    }

    /// A number that another list would hardly give.
    pub(super) fn check(&self) -> u32 {
        (self.text.iter()).fold(0, |sum, glyph| hash(sum, &glyph.to_le_bytes()))
    }

    /// The place of `word` in the queue.
    pub(super) fn find(&self, word: &str) -> Option<usize> {
        let is_it = |start| self.glyphs(start).eq(word.chars().map(u32::from));
        self.queue.iter().position(is_it)
    }

    /// Likewise, having added it if it was not there.
    fn place_for(&mut self, word: &str, ignores_case: bool) -> Option<usize> {
        self.find(word).or_else(|| {
            let (start, end) = (self.text.len(), ENDS[usize::from(ignores_case)]);
            let mut glyphs = word.chars().map(u32::from).chain([end]);
            glyphs.try_for_each(|glyph| self.text.push(glyph)).ok()?;
            self.queue.push(start as u32).ok()?;
            self.total += 1;
            Some(self.total - 1)
        })
    }

    fn glyphs(&self, start: u32) -> impl Iterator<Item = u32> {
        let rest = self.text.cells()[start as usize..].iter().map(Cell::get);
        rest.take_while(|&glyph| glyph > ENDS[1])
    }

    fn word_at(&self, place: usize) -> Option<Spelling> {
        let (start, mut text) = (self.queue.get(place).ok()?, Phrase::new());
        let mut end = start as usize;
        for glyph in self.glyphs(start) {
            text.push(char::from_u32(glyph)?).ok()?;
            end += 1;
        }
        let ignores_case = self.text.get(end) == Ok(ENDS[1]);
        Some(Spelling { text, ignores_case })
    }
}
