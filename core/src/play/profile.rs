//! What a player's records add up to.

use heapless::HistoryBuf;

use super::{
    date::Date,
    options::{BoggleOptions, usual_guesses},
    record::{Game, Record, Winner, longer},
};
use crate::{
    boggle::{Dice, Size},
    dictionary::Vocabulary,
    word::WordBuf,
};

const RECENT_ROUNDS: usize = 12;
/// One more would let the player try the whole alphabet.
const MOST_GUESSES: u32 = 25;

/// What a player's games are like, unless they ask for something else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preferences {
    /// The size of a Boggle board.
    pub size: Size,
    /// The time for a round, if there is a clock.
    pub seconds: Option<u32>,
    /// The words of both games.
    pub vocabulary: Vocabulary,
    /// The rival's level. It rises with each win, and falls with each loss.
    pub rival: u32,
}

impl Preferences {
    const FIRST: Self = Self {
        size: Dice::New.size(),
        seconds: Some(180),
        vocabulary: Vocabulary::Everyday,
        rival: 3,
    };
}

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
    games: [(u32, u32); 3],
    best_round: u32,
    longest_word: Option<WordBuf>,
    recent: HistoryBuf<(u32, Option<Winner>), RECENT_ROUNDS>,
    streak: u32,
    /// The ordinal of the streak's last day.
    streak_end: u32,
    /// The wrong guesses that the goblin allows beyond the usual.
    spare_guesses: i32,
}

impl Default for Profile {
    fn default() -> Self {
        Self::new()
    }
}

impl Profile {
    pub(super) const fn new() -> Self {
        Self {
            preferences: Preferences::FIRST,
            games: [(0, 0); 3],
            best_round: 0,
            longest_word: None,
            recent: HistoryBuf::new(),
            streak: 0,
            streak_end: 0,
            spare_guesses: 0,
        }
    }

    /// Counts a game. Give rounds and goblins in the order that they were played, and each
    /// daily board once, in the order of their dates.
    pub fn add(&mut self, record: &Record) {
        let (won, played) = &mut self.games[record.game as usize];
        *won += u32::from(record.winner == Some(Winner::Player));
        *played += 1;
        // Everybody should win about half.
        let step = match record.winner {
            Some(Winner::Player) => 1,
            Some(Winner::Opponent) => -1,
            _ => 0,
        };
        match record.game {
            Game::Goblin => {
                if let (Some(guesses), Some(word)) = (record.level, &record.word) {
                    let usual = usual_guesses(word.as_word().len());
                    self.spare_guesses = guesses.min(MOST_GUESSES) as i32 - usual as i32 - step;
                }
                return;
            }
            Game::Boggle => {
                self.best_round = self.best_round.max(record.points);
                self.recent.write((record.points, record.winner));
                if let Some(level) = record.level {
                    let next = level.saturating_add_signed(step);
                    self.preferences.rival = next.clamp(1, BoggleOptions::MAX_RIVAL);
                }
            }
            Game::Daily => {
                let day = record
                    .date
                    .filter(|_| record.keeps_streak)
                    .map(Date::ordinal);
                if let Some(day) = day.filter(|&day| day > self.streak_end) {
                    let so_far = if day == self.streak_end + 1 {
                        self.streak
                    } else {
                        0
                    };
                    (self.streak, self.streak_end) = (so_far + 1, day);
                }
            }
        }
        self.longest_word = longer(self.longest_word, record.word);
    }

    /// The days in a row, up to today or yesterday, on which the daily board was played.
    pub fn streak(&self, today: Option<Date>) -> u32 {
        let has_lapsed = today.is_some_and(|today| today.ordinal() > self.streak_end + 1);
        if has_lapsed { 0 } else { self.streak }
    }

    pub(crate) fn has_kept_streak_on(&self, day: Date) -> bool {
        self.streak_end == day.ordinal()
    }

    pub(crate) fn won_and_played(&self, game: Game) -> (u32, u32) {
        self.games[game as usize]
    }

    pub(crate) fn best_round(&self) -> u32 {
        self.best_round
    }

    pub(crate) fn longest_word(&self) -> Option<WordBuf> {
        self.longest_word
    }

    /// The points and winner of the last few rounds, oldest first.
    pub(crate) fn recent_rounds(&self) -> impl Iterator<Item = (u32, Option<Winner>)> {
        self.recent.oldest_ordered().copied()
    }

    /// The wrong guesses that the goblin allows next.
    pub(crate) fn guesses(&self, letters: usize) -> u32 {
        let guesses = usual_guesses(letters).saturating_add_signed(self.spare_guesses);
        guesses.clamp(1, MOST_GUESSES)
    }
}
