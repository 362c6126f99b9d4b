//! What a player's records add up to.

use core::fmt;

use heapless::HistoryBuf;

use super::{
    record::{Game, Record, Winner, show, spell},
    streak::Streaks,
};
use crate::{
    alphabet::Language,
    commands::{BoggleOptions, Preferences, usual_guesses},
    date::Date,
    word::WordBuf,
};

const RECENT_ROUNDS: usize = 12;
/// One more would let the player try the whole alphabet.
const MOST_GUESSES: u32 = 25;

/// A player's statistics and next opponents, in a fixed size however much they have played.
///
/// ```
/// use wordhoard_core::play::{Game, Profile, Record, Winner};
///
/// let (mut profile, mut record) = (Profile::default(), Record::new(Game::Boggle));
/// (record.winner, record.level) = (Some(Winner::Player), Some(3));
/// profile.add(&record);
/// assert_eq!(profile.preferences.rival, 4);
/// ```
#[derive(Clone, Debug)]
pub struct Profile {
    /// The player's settings.
    pub preferences: Preferences,
    /// For each kind of game, how many were won and how many played.
    pub(crate) games: [(u32, u32); 4],
    pub(crate) best_round: u32,
    pub(crate) longest_word: Option<WordBuf>,
    pub(crate) longest_word_language: Language,
    pub(crate) recent: HistoryBuf<(u32, Option<Winner>), RECENT_ROUNDS>,
    pub(crate) streaks: Streaks,
    /// The wrong guesses that the goblin allows beyond the usual.
    pub spare_guesses: i32,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            preferences: Preferences::FIRST,
            games: [(0, 0); 4],
            best_round: 0,
            longest_word: None,
            longest_word_language: Language::English,
            recent: HistoryBuf::new(),
            streaks: Streaks::NONE,
            spare_guesses: 0,
        }
    }
}

impl Profile {
    /// Counts a game. Give rounds and goblins in the order that they were played, and each daily
    /// board once, in the order of their dates. A [`Career`](super::Career) sees to that.
    pub fn add(&mut self, record: &Record<'_>) {
        let (won, played) = &mut self.games[record.game as usize];
        *won += u32::from(record.winner == Some(Winner::Player));
        *played += u32::from(!record.is_later_step);
        match (record.game, record.level, record.word) {
            (Game::Goblin, Some(guesses), Some(word)) => {
                let usual = usual_guesses(word.chars().count()) as i32;
                let played = usual - guesses.min(MOST_GUESSES) as i32;
                self.spare_guesses = -next_level(-self.spare_guesses, played, record.winner);
            }
            (Game::Boggle, Some(level), _) => {
                let (rival, most) = (&mut self.preferences.rival, BoggleOptions::MAX_RIVAL);
                let next = next_level(*rival as i32, level.min(most) as i32, record.winner);
                *rival = next.clamp(1, most as i32) as u32;
            }
            _ => {}
        }
        match (record.game, record.date) {
            (Game::Goblin | Game::Practice, _) => return,
            (Game::Boggle, _) => {
                self.best_round = self.best_round.max(record.points);
                self.recent.write((record.points, record.winner));
            }
            (Game::Daily, Some(date)) if record.keeps_streak => self.streaks.add(date.ordinal()),
            (Game::Daily, _) => {}
        }
        // A word of a list's own alphabet could not be shown without that list.
        let longest = self.longest_word.map_or(0, |word| word.as_word().len());
        if let (Some(text), None) = (record.word, record.alphabet)
            && text.chars().count() > longest
            && let Some(word) = spell(text, record.letters())
        {
            (self.longest_word, self.longest_word_language) = (Some(word), record.language);
        }
    }

    /// The days in a row, up to today or yesterday, on which the daily board was played.
    pub fn streak(&self, today: Option<Date>) -> u32 {
        self.streaks.up_to(today)
    }

    /// The most days in a row that there have been.
    pub fn best_streak(&self) -> u32 {
        self.streaks.best
    }

    /// Whether `day` is one of a recent streak's.
    pub fn has_kept_streak_on(&self, day: Date) -> bool {
        self.streaks.has(day)
    }

    /// How many games of one kind were won, and how many played.
    pub fn won_and_played(&self, game: Game) -> (u32, u32) {
        self.games[game as usize]
    }

    /// The most points in a round of Boggle.
    pub fn best_round(&self) -> u32 {
        self.best_round
    }

    /// The longest word found on any board.
    pub fn longest_word(&self) -> Option<impl fmt::Display + use<>> {
        let letters = self.longest_word_language.letters();
        Some(show(self.longest_word?.as_word(), letters))
    }

    /// The points and winner of the last few rounds, oldest first.
    pub fn recent_rounds(&self) -> impl Iterator<Item = (u32, Option<Winner>)> {
        self.recent.oldest_ordered().copied()
    }

    /// The wrong guesses that the goblin allows next.
    pub fn guesses(&self, letters: usize) -> u32 {
        let guesses = usual_guesses(letters).saturating_add_signed(self.spare_guesses);
        guesses.clamp(1, MOST_GUESSES)
    }
}

/// One step past the level that was `played`, so that everybody wins about half. A win never
/// makes the next game easier, nor a loss harder.
fn next_level(own: i32, played: i32, winner: Option<Winner>) -> i32 {
    match winner {
        Some(Winner::Player) => own.max(played + 1),
        Some(Winner::Opponent) => own.min(played - 1),
        _ => own,
    }
}
