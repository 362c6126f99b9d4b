//! What a history's entries add up to.

use std::collections::BTreeMap;

use wordhoard_core::{
    play::{Date, Game, Profile, Record},
    word::WordBuf,
};

use super::line::Entry;

/// All the steps on one daily board.
pub(crate) struct DailyBoard {
    pub(crate) record: Record,
    /// Each followed by a space.
    pub(super) words: String,
}

#[derive(Default)]
pub(crate) struct Ledger {
    /// All but the daily boards, which can still change.
    settled: Profile,
    /// By date and board, since another list makes another board of the same date.
    dailies: BTreeMap<(Option<Date>, String), DailyBoard>,
}

impl Ledger {
    /// Returns whether the entry is a game that it had not met.
    pub(crate) fn add(&mut self, entry: &Entry<'_>) -> bool {
        match entry {
            Entry::Settings(preferences) => {
                self.settled.preferences = *preferences;
                false
            }
            Entry::Game(record, board) if record.game == Game::Daily => {
                let known = self.dailies.len();
                let key = (record.date, board.as_deref().unwrap_or_default().into());
                let new = || DailyBoard {
                    record: *record,
                    words: String::new(),
                };
                let daily = self.dailies.entry(key).or_insert_with(new);
                daily.record.absorb(record);
                if let Some(word) = record.word.as_ref().map(WordBuf::as_word) {
                    daily.words.extend([word.as_str(), " "]);
                }
                self.dailies.len() > known
            }
            Entry::Game(record, _) => {
                self.settled.add(record);
                true
            }
        }
    }

    pub(crate) fn profile(&self) -> Profile {
        let mut profile = self.settled.clone();
        self.dailies
            .values()
            .for_each(|daily| profile.add(&daily.record));
        profile
    }

    pub(crate) fn daily(&self, date: Option<Date>, board: &str) -> Option<&DailyBoard> {
        self.dailies.get(&(date, board.into()))
    }
}
