//! Every word of a short list in turn, until all are known.

use super::{
    goblin::GoblinMatch,
    kit::Kit,
    short_list::{SHORT_LIST, for_each_word},
};
use crate::{
    array::Array, boggle::SolveError, commands::StartError, dictionary::Vocabulary,
    history::Winner, random::Random, word::WordBuf, word_array::WordArray,
};

/// The wrong letters that still count as knowing a word. A hint is one.
const SLIPS: u32 = 1;

/// A practice in progress.
pub struct Practice<'a> {
    words: WordArray<'a>,
    /// Their numbers, in the order that they come: each once, and then each miss again.
    queue: Array<'a, u32>,
    total: usize,
    /// How many of the queue have been played.
    played: usize,
}

impl<'a> Practice<'a> {
    /// A longer list cannot be practised.
    pub const MOST_WORDS: usize = SHORT_LIST;

    pub(super) fn new(kit: &Kit<'a>, random: &mut Random) -> Result<Self, StartError> {
        let full = |_| StartError::Boggle(SolveError::PoolExhausted);
        let mut words = WordArray::new(kit.pool).map_err(full)?;
        let (mut queue, mut stored) = (Array::new(kit.pool).map_err(full)?, Ok(()));
        let vocabulary = kit.vocabulary.unwrap_or(Vocabulary::Full);
        let is_short = for_each_word(kit, vocabulary, &mut |word| {
            let number = queue.len() as u32;
            stored = stored.and(words.push(word)).and(queue.push(number));
        });
        if !is_short || queue.is_empty() {
            return Err(StartError::NotAShortList);
        }
        stored.map_err(full)?;
        for (place, number) in queue.cells().iter().enumerate() {
            number.swap(&queue.cells()[random.index(place + 1)]);
        }
        Ok(Self {
            total: queue.len(),
            played: 0,
            words,
            queue,
        })
    }

    /// Moves the word with these letters to the front, if it is in the list.
    pub(super) fn start_with(&mut self, letters: &[u8]) {
        let is_it = |&place: &usize| self.word(place).is_some_and(|it| it.as_ref() == letters);
        let (place, cells) = ((0..self.total).find(is_it), self.queue.cells());
        for at in (0..place.unwrap_or(0)).rev() {
            cells[at].swap(&cells[at + 1]);
        }
    }

    /// Where it stands: how many words have been played, and then the queue.
    pub(super) fn numbers(&self) -> impl Iterator<Item = u32> {
        core::iter::once(self.played as u32).chain(self.queue.iter())
    }

    /// Goes back to where those [numbers](Self::numbers) say, if they fit its list.
    pub(super) fn restore(&mut self, mut numbers: impl Iterator<Item = u32>) -> Option<()> {
        self.played = numbers.next()? as usize;
        self.queue.truncate(0);
        numbers.try_for_each(|number| self.queue.push(number).ok())?;
        let repeats = self.queue.len().checked_sub(self.total)?;
        (repeats <= self.played && self.played < self.queue.len()).then_some(())
    }

    /// The word to play next, unless all are known.
    pub(super) fn next_word(&self) -> Option<WordBuf> {
        self.word(self.played)
    }

    /// Takes the match that has just ended, which the player won if they knew its word.
    pub(super) fn mark(&mut self, ended: &GoblinMatch<'_>) -> Winner {
        self.played += 1;
        if Self::was_known(ended) {
            return Winner::Player;
        }
        if let Ok(number) = self.queue.get(self.played - 1) {
            // With no room to repeat it, the history still has the miss.
            let _ = self.queue.push(number);
        }
        Winner::Opponent
    }

    pub(crate) fn was_known(ended: &GoblinMatch<'_>) -> bool {
        ended.winner() == Some(Winner::Player) && ended.slips() <= SLIPS
    }

    /// The words in the list.
    pub fn total(&self) -> usize {
        self.total
    }

    /// How many of them are known.
    pub fn known(&self) -> usize {
        self.total - (self.queue.len() - self.played)
    }

    /// The words that were missed, each once.
    pub fn hard_words(&self) -> impl Iterator<Item = WordBuf> {
        let repeats = &self.queue.cells()[self.total..];
        let is_first = |&place: &usize| !repeats[..place].contains(&repeats[place]);
        let places = (0..repeats.len()).filter(is_first);
        places.filter_map(|place| self.word(self.total + place))
    }

    fn word(&self, place: usize) -> Option<WordBuf> {
        let number = self.queue.get(place).ok()?;
        Some(self.words.iter().nth(number as usize)?.spell())
    }
}
