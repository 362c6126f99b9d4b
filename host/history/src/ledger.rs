//! What a history's entries add up to.

use std::collections::BTreeMap;

use wordhoard_core::{
    boggle::Rules,
    play::{Date, Game, Profile, Record, Winner},
    word::{Word, WordBuf},
};

use crate::line::Entry;

/// All the steps on one daily board.
struct DailyBoard {
    record: Record,
    /// Each once, and followed by a space.
    words: Vec<u8>,
    /// Theirs. Two windows that write at once each know only their own.
    points: u32,
}

impl DailyBoard {
    fn words(&self) -> impl Iterator<Item = Word<'_>> {
        self.words.split(|&byte| byte == b' ').flat_map(Word::new)
    }

    fn absorb(&mut self, step: &Record) {
        self.record.absorb(step);
        if let Some(word) = step.word.as_ref().map(WordBuf::as_word)
            && !self.words().any(|known| known == word)
        {
            self.words.extend(word.as_bytes().iter().chain(b" "));
            self.points += Rules::default().points(word.len());
            self.record.points = self.record.points.max(self.points);
        }
    }
}

/// What one player's entries add up to.
#[derive(Default)]
pub struct Ledger {
    /// All but the daily boards, which can still change.
    settled: Profile,
    /// By date and board, since another list makes another board of the same date.
    dailies: BTreeMap<(Option<Date>, String), DailyBoard>,
    /// The words missed in practice, with how many more times running each must be known.
    hard: BTreeMap<String, u8>,
}

impl Ledger {
    /// Returns whether the entry is a game that it had not met.
    pub fn add(&mut self, entry: &Entry<'_>) -> bool {
        match entry {
            Entry::Settings(preferences) => {
                self.settled.preferences = *preferences;
                false
            }
            Entry::Game(record, board, _) if record.game == Game::Daily => {
                let known = self.dailies.len();
                let key = (record.date, board.as_deref().unwrap_or_default().into());
                let new = || DailyBoard {
                    record: *record,
                    words: Vec::new(),
                    points: 0,
                };
                self.dailies.entry(key).or_insert_with(new).absorb(record);
                self.dailies.len() > known
            }
            Entry::Game(record, _, alphabet) => {
                self.settled.add(record);
                if let (Game::Practice, Some(word)) = (record.game, record.word) {
                    let owed = self
                        .hard
                        .entry(alphabet.text(word).to_string())
                        .or_default();
                    let is_known = record.winner == Some(Winner::Player);
                    *owed = if is_known { owed.saturating_sub(1) } else { 2 };
                }
                true
            }
        }
    }

    /// The player's profile. No day after `today` counts towards a streak.
    pub fn profile(&self, today: Option<Date>) -> Profile {
        let mut profile = self.settled.clone();
        for DailyBoard { record, .. } in self.dailies.values() {
            let mut record = *record;
            record.keeps_streak &= today.is_none() || record.date <= today;
            profile.add(&record);
        }
        profile
    }

    /// The words that were missed in practice, and not known twice running since.
    pub fn hard_words(&self) -> impl Iterator<Item = &str> {
        let hard = self.hard.iter().filter(|&(_, &owed)| owed > 0);
        hard.map(|(word, _)| word.as_str())
    }

    /// A daily board's steps as one, and its words.
    pub fn daily(
        &self,
        date: Option<Date>,
        board: &str,
    ) -> Option<(Record, impl Iterator<Item = Word<'_>> + use<'_>)> {
        let daily = self.dailies.get(&(date, board.into()))?;
        Some((daily.record, daily.words()))
    }
}
