//! Where records are kept.

use core::fmt;

use super::{
    date::Date,
    profile::{Preferences, Profile},
    record::{Game, Record},
};
use crate::{boggle::Board, text::words, word::Word};

/// Room for every word of a daily board, bonus words and all.
const DAILY_LETTERS: usize = 2048;

/// Keeps a player's history: in a file, in flash, or [in memory](MemoryJournal).
pub trait Journal {
    /// What all that was written adds up to.
    fn profile(&mut self) -> Profile;

    /// Keeps a game, or a step on a daily board.
    fn write(&mut self, record: &Record, board: Option<&Board>);

    /// Keeps the player's settings.
    fn write_preferences(&mut self, preferences: Preferences);

    /// Visits the words found so far on a daily board, and returns all its steps
    /// [as one](Record::absorb), if it has any.
    fn daily(
        &mut self,
        date: Date,
        board: &Board,
        visit: &mut dyn FnMut(Word<'_>),
    ) -> Option<Record>;

    /// The local date. Without one, the player is asked.
    fn today(&self) -> Option<Date> {
        None
    }

    /// Why writing has failed, if it has. Play goes on regardless.
    fn fault(&self) -> Option<&dyn fmt::Display> {
        None
    }
}

/// A [`Journal`] that lasts until reset. Only the last daily board can be resumed.
#[derive(Clone, Debug, Default)]
pub struct MemoryJournal {
    /// All but the last daily board.
    profile: Profile,
    daily: Option<Record>,
    /// Each followed by a space.
    daily_words: heapless::Vec<u8, DAILY_LETTERS>,
}

impl MemoryJournal {
    /// One with nothing in it.
    pub const fn new() -> Self {
        Self {
            profile: Profile::new(),
            daily: None,
            daily_words: heapless::Vec::new(),
        }
    }
}

impl Journal for MemoryJournal {
    fn profile(&mut self) -> Profile {
        let mut profile = self.profile.clone();
        self.daily.iter().for_each(|daily| profile.add(daily));
        profile
    }

    fn write(&mut self, record: &Record, _: Option<&Board>) {
        if record.game != Game::Daily {
            return self.profile.add(record);
        }
        if let Some(earlier) = self.daily.take_if(|daily| daily.date != record.date) {
            self.profile.add(&earlier);
            self.daily_words.clear();
        }
        self.daily.get_or_insert(*record).absorb(record);
        if let Some(word) = &record.word
            && self
                .daily_words
                .extend_from_slice(word.as_word().as_bytes())
                .is_ok()
        {
            let _ = self.daily_words.push(b' ');
        }
    }

    fn write_preferences(&mut self, preferences: Preferences) {
        self.profile.preferences = preferences;
    }

    fn daily(&mut self, date: Date, _: &Board, visit: &mut dyn FnMut(Word<'_>)) -> Option<Record> {
        let record = self.daily.filter(|daily| daily.date == Some(date))?;
        words(&self.daily_words).map(Word::trusted).for_each(visit);
        Some(record)
    }
}
