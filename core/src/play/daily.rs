//! The board of the day.

use core::ops::RangeInclusive;

use super::{boggle::BoggleMatch, date::Date, options::BoggleOptions};
use crate::{
    alphabet::Alphabet,
    boggle::{Board, Dealer, Dice, Rules, Size, SolveError, Solver, Within},
    dictionary::Vocabulary,
    random::Random,
};

const WORDS: RangeInclusive<u32> = 30..=90;
/// About one roll in four will do.
const TRIES: u32 = 300;
/// Keeps these boards apart from those of any seed.
const STREAM: u32 = 0xda11;

/// One untimed 4×4 board for each date. The aim is to find all of its everyday words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Daily {
    /// The board's day.
    pub date: Date,
    /// Whether that day is today, so that the board counts towards the streak.
    pub is_todays: bool,
}

impl Daily {
    /// The words that keep a streak alive.
    pub const STREAK_WORDS: u32 = 10;
    const VOCABULARY: Vocabulary = Vocabulary::Everyday;

    /// The board for `date`: 30 to 90 everyday words, with every cell in one of them. On a
    /// list that makes no such board, it is the nearest that could be had.
    pub fn board(solver: &dyn Solver, date: Date) -> Result<Board, SolveError> {
        Self::board_in(&Alphabet::ENGLISH, solver, date)
    }

    /// As [`board`](Self::board), for words in any alphabet.
    pub fn board_in(
        alphabet: &Alphabet,
        solver: &dyn Solver,
        date: Date,
    ) -> Result<Board, SolveError> {
        let words = Within::new(solver, Self::VOCABULARY);
        let mut dealer = Dealer::new(
            alphabet,
            words,
            Rules::default(),
            (Dice::New, Size::default()),
            None,
        );
        (dealer.wanted, dealer.tries) = (WORDS, TRIES);
        let random = &mut Random::stream(date.ordinal(), STREAM);
        Ok(dealer.deal(random)?.board)
    }

    /// The round that is played on that board.
    pub(super) fn options(solver: &dyn Solver, date: Date) -> Result<BoggleOptions, SolveError> {
        Ok(BoggleOptions {
            board: Some(Self::board(solver, date)?),
            vocabulary: Some(Self::VOCABULARY),
            ..BoggleOptions::default()
        })
    }
}

/// How far the player has come on a daily board, with nothing to spoil it for others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct DailyProgress {
    /// Which board.
    pub daily: Daily,
    /// The words found, of the `total`.
    pub found: u32,
    /// The words to find.
    pub total: u32,
    /// The other words found.
    pub bonus: u32,
    /// The player's streak, in days.
    pub streak: u32,
}

impl DailyProgress {
    pub(super) fn new(daily: Daily, total: u32) -> Self {
        Self {
            daily,
            found: 0,
            total,
            bonus: 0,
            streak: 0,
        }
    }

    /// With the words that `boggle` now has.
    pub(super) fn on(self, boggle: &BoggleMatch<'_>) -> Self {
        let found = boggle.round().progress().words;
        let bonus = boggle.round().score().words - found;
        Self {
            found,
            bonus,
            ..self
        }
    }

    /// All the words found, bonus words too.
    pub fn words(&self) -> u32 {
        self.found + self.bonus
    }

    /// How many [words](Self::words) keep the streak alive, if this board counts towards it.
    pub fn words_for_streak(&self) -> Option<u32> {
        self.daily.is_todays.then_some(Daily::STREAK_WORDS)
    }

    /// Whether the board counts towards the streak, and has enough words for it.
    pub fn keeps_streak(&self) -> bool {
        self.words_for_streak()
            .is_some_and(|enough| self.words() >= enough)
    }
}
