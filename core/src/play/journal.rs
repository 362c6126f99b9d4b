//! Where records are kept.

use core::{fmt, ops::Range};

use super::{
    profile::Profile,
    record::{Game, Record},
};
use crate::{
    alphabet::{Alphabet, Language},
    boggle::Board,
    commands::Preferences,
    date::Date,
    name::Name,
    text::words,
    word::Word,
};

const DAILY_BOARDS: usize = 16;
/// Room for every word of several daily boards, bonus words and all.
const DAILY_LETTERS: usize = 3072;

/// Keeps a player's history: in a file, in flash, or [in memory](MemoryJournal).
pub trait Journal {
    /// What all that was written adds up to.
    fn profile(&mut self) -> Profile;

    /// Keeps a game, or a step on a daily board.
    fn write(&mut self, record: &Record, board: Option<&Board>);

    /// Keeps the player's settings.
    fn write_preferences(&mut self, preferences: Preferences);

    /// Visits the words found so far on a daily board, by anybody who shares the journal, and returns all its steps
    /// [as one](Record::absorb), if it has any.
    fn daily(
        &mut self,
        date: Date,
        board: &Board,
        visit: &mut dyn FnMut(Word<'_>),
    ) -> Option<Record>;

    /// Says how the words and boards that it is given, and asked for, are written from now on.
    /// Until then they are English.
    fn use_alphabet(&mut self, _alphabet: &Alphabet) {}

    /// The local date. Without one, the player is asked.
    fn today(&self) -> Option<Date> {
        None
    }

    /// Where there is no calendar, the day that was last [given](Self::write_date), to offer again.
    fn last_date(&mut self) -> Option<Date> {
        None
    }

    /// Keeps the day that the player says it is.
    fn write_date(&mut self, _today: Date) {}

    /// Whether it keeps named players apart, beside the one with no name.
    fn has_players(&self) -> bool {
        false
    }

    /// Makes all else be about this player, who may be new. False if there is no room for them.
    fn choose_player(&mut self, name: Option<&Name>) -> bool {
        name.is_none()
    }

    /// The chosen player, as their name was first written.
    fn player(&mut self) -> Option<Name> {
        None
    }

    /// Visits the named players who have had anything written, oldest first.
    fn for_each_player(&mut self, _visit: &mut dyn FnMut(&Name)) {}

    /// Visits the words that were missed in practice, and not known twice running since.
    fn for_each_hard_word(&mut self, _visit: &mut dyn FnMut(Word<'_>)) {}

    /// Prints every player's games and settings as JSON Lines. False if it keeps no such list.
    fn print(&mut self, _out: &mut dyn fmt::Write) -> bool {
        false
    }

    /// Why writing has failed, if it has. Play goes on regardless.
    fn fault(&self) -> Option<&dyn fmt::Display> {
        None
    }
}

/// A [`Journal`] that lasts until reset. It knows its last 16 daily boards again, and keeps the
/// words of as many of them as fit in 3 KB.
#[derive(Clone, Debug, Default)]
pub struct MemoryJournal {
    /// All but those daily boards.
    profile: Profile,
    /// Oldest first, each with the length of its words.
    dailies: heapless::Vec<(Record, usize), DAILY_BOARDS>,
    /// Board after board, with a space after each word.
    words: heapless::Vec<u8, DAILY_LETTERS>,
    /// That of the boards that it is asked about, if it has been told one.
    language: Option<Language>,
}

impl MemoryJournal {
    /// One with nothing in it.
    pub const fn new() -> Self {
        Self {
            profile: Profile::new(),
            dailies: heapless::Vec::new(),
            words: heapless::Vec::new(),
            language: None,
        }
    }

    fn place_of(&self, date: Option<Date>) -> Option<usize> {
        let is_spoken =
            |record: &Record| self.language.is_none() || record.language == self.language;
        self.dailies
            .iter()
            .position(|(record, _)| record.date == date && is_spoken(record))
    }

    fn words_of(&self, place: usize) -> Range<usize> {
        let start = self.dailies[..place].iter().map(|daily| daily.1).sum();
        start..start + self.dailies[place].1
    }

    fn forget_words(&mut self, place: usize) {
        self.words.drain(self.words_of(place));
        self.dailies[place].1 = 0;
    }

    fn add_word(&mut self, place: usize, word: Word<'_>) {
        for other in (0..self.dailies.len()).filter(|&other| other != place) {
            if self.words.len() + word.len() >= DAILY_LETTERS {
                self.forget_words(other);
            }
        }
        if self.words.len() + word.len() < DAILY_LETTERS {
            let end = self.words_of(place).end;
            self.words
                .extend(word.as_bytes().iter().chain(b" ").copied());
            self.words[end..].rotate_right(word.len() + 1);
            self.dailies[place].1 += word.len() + 1;
        }
    }
}

impl Journal for MemoryJournal {
    fn use_alphabet(&mut self, alphabet: &Alphabet) {
        self.language = alphabet.language();
    }

    fn profile(&mut self) -> Profile {
        let mut profile = self.profile.clone();
        self.dailies.iter().for_each(|daily| profile.add(&daily.0));
        profile
    }

    fn write(&mut self, record: &Record, _: Option<&Board>) {
        if record.game != Game::Daily {
            return self.profile.add(record);
        }
        let place = self.place_of(record.date).unwrap_or_else(|| {
            while self.dailies.push((*record, 0)).is_err() {
                self.forget_words(0);
                self.profile.add(&self.dailies.remove(0).0);
            }
            self.dailies.len() - 1
        });
        self.dailies[place].0.absorb(record);
        if let Some(word) = &record.word {
            self.add_word(place, word.as_word());
        }
    }

    fn write_preferences(&mut self, preferences: Preferences) {
        self.profile.preferences = preferences;
    }

    fn daily(&mut self, date: Date, _: &Board, visit: &mut dyn FnMut(Word<'_>)) -> Option<Record> {
        let place = self.place_of(Some(date))?;
        let found = words(&self.words[self.words_of(place)]);
        found.map(Word::trusted).for_each(visit);
        Some(self.dailies[place].0)
    }
}
